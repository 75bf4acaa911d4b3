package dev.loopscope.browser.workers;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Modules;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Backlog;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import dev.loopscope.web.DomException;
import dev.loopscope.web.resources.Admission;
import dev.loopscope.web.resources.Blocked;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-workerglobalscope-common-interface">WorkerGlobalScope</a>, on an agent of its own. */
public abstract class WorkerScope extends BrowserScope {

    private final WorkerScript script;
    private final TaskQueue inbox;
    private long lastArrivalPs;

    /** What was sent before its inbox opened; null from then on. */
    private @Nullable List<Job> early = new ArrayList<>();

    protected WorkerScope(World world, String kind, WorkerScript script) {
        super(BrowserAgent.start(world, world.nextName(kind), world.now(), false));
        this.script = script;
        this.inbox = agent().tasks().newQueue(Priority.NORMAL);
        whenClosed(agent()::end);
    }

    /** The members that every kind of worker has. */
    public static <T extends WorkerScope> void declareWorker(Members<T> members) {
        members.getter("self", scope -> scope)
                .touching(Touch.NOTHING, "self")
                .getter("location", scope -> scope.realm().get(WorkerLocation.OF_REALM))
                .action("importScripts", 0, WorkerScope::importScripts)
                .with(handlers("languagechange"))
                .exposes(WorkerLocation.CLASS);
    }

    @Override
    public final String url() {
        return script.url().href();
    }

    @Override
    public boolean canBlock() {
        return true;
    }

    public final WorkerScript script() {
        return script;
    }

    /** Runs its script once a thread and a realm have been made. Any agent may call this. */
    public final void start() {
        inbox.postAt(
                world().now() + Cost.WORKER_START.ps(),
                task(JobKind.SCRIPT, this::runScript)
                        .labelled(script.resource().name())
                        .at(new Location(script.resource().name(), 1, 1)));
    }

    /** Queues a task from outside. They keep their order, and wait for its script to run. */
    public final void deliver(Job task) {
        if (isClosed() || !agent().isAlive()) {
            return;
        }
        if (early != null) {
            Backlog.checkRoom(early.size());
            early.add(task);
        } else {
            // A sender may be a little ahead of whoever opens the inbox.
            lastArrivalPs = Math.max(lastArrivalPs, Math.max(world().now(), task.queuedAtPs()) + Cost.WAKE_UP.ps());
            inbox.postAt(lastArrivalPs, task);
        }
    }

    /** Its script, or one that it imports, is missing or does not parse. The error is null if missing. */
    protected abstract void failedToLoad(@Nullable Thrown error);

    /** Its script has run, up to any top-level await. It must now {@linkplain #openInbox open its inbox}. */
    protected abstract void scriptRan(boolean threw);

    protected final void openInbox() {
        List<Job> waiting = Objects.requireNonNull(early);
        early = null;
        waiting.forEach(this::deliver);
    }

    /** Ends it for want of a script. */
    protected final void fail(@Nullable Thrown error) {
        failedToLoad(error);
        close();
    }

    private void runScript() {
        Script code = script.resource().script();
        List<Runnable> compiled = new ArrayList<>(1);
        Thrown unusable = Thrown.by(() -> {
            if (script.module()) {
                Modules.Linked module = realm().modules().link(code);
                compiled.add(() -> evaluate(module));
            } else {
                compiled.add(realm().scripts().compile(code)::run);
            }
        });
        // DEPARTURE: Chromium reports a dedicated worker's classic script that does not parse as if it had thrown.
        if (unusable != null && (script.module() || !(this instanceof DedicatedWorkerScope))) {
            fail(unusable);
            return;
        }
        AtomicBoolean finished = new AtomicBoolean();
        runCallback(() -> {
            if (unusable != null) {
                report(unusable);
            } else {
                compiled.get(0).run();
                finished.set(true);
            }
        });
        scriptRan(!finished.get());
    }

    private void importScripts(Call call) {
        String failure = "Failed to execute 'importScripts' on 'WorkerGlobalScope': ";
        List<String> given = call.from(0).stream().map(JsValue::toText).toList();
        if (script.module()) {
            throw JsError.typeError(failure + "Module scripts don't support importScripts().");
        }
        List<Url> urls = new ArrayList<>();
        for (String address : given) {
            Url url = script.url().resolve(address);
            if (url == null) {
                throw DomException.of("SyntaxError", failure + "The URL '" + address + "' is invalid.");
            }
            urls.add(url);
        }
        // Resolved first, so that a script which revokes the next one's blob URL does not stop it.
        List<Resource> resources = urls.stream()
                .map(url -> Resources.load(this, url, "importScripts"))
                .toList();
        for (Resource resource : resources) {
            long arrivalPs = agent().now() + resource.delayPs() + Cost.SCRIPT_FETCH.ps();
            agent().blockUntil(() -> arrivalPs);

            Blocked.Reason refusal =
                    resource.isOk() && resource.url().isHttp() ? Admission.ofImportedScript(resource) : null;
            if (refusal != null) {
                refusal.report(this, resource.url(), Site.locationOf(meter().site()));
            }
            if (!resource.isOk() || refusal != null) {
                throw DomException.of(
                        "NetworkError", failure + "The script at '" + resource.url() + "' failed to load.");
            }
            Site caller = meter().site();
            realm().scripts().compile(resource.script()).run();
            meter().setSite(caller);
        }
    }
}
