package dev.loopscope.browser;

import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.js.Modules;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.result.ErrorKind;
import dev.loopscope.web.EntryScripts;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.messaging.PortEnd;
import dev.loopscope.web.messaging.PortHost;
import dev.loopscope.web.timeline.TimelineHost;
import dev.loopscope.web.url.Url;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a window and a worker's global have in common. */
public abstract class BrowserScope extends GlobalScope implements PortHost, TimelineHost {
    private final BrowserAgent agent;
    private final ErrorReports errors = new ErrorReports(this);
    private @Nullable Set<Runnable> closingSteps;
    private @Nullable String clientId;
    private boolean closed;

    protected BrowserScope(BrowserAgent agent) {
        super(agent);
        this.agent = agent;
    }

    public static BrowserScope of(Realm realm) {
        return (BrowserScope) realm.host();
    }

    /** What relative addresses are resolved against. */
    public abstract String url();

    @Override
    public Url baseUrl() {
        return ownUrl();
    }

    @Override
    public Url ownUrl() {
        return Url.of(url());
    }

    @Override
    public final boolean has(Quirk quirk) {
        return Chromium.QUIRKS.contains(quirk);
    }

    @Override
    public final MessagePort newPort(PortEnd end) {
        return new MessagePort(this, end);
    }

    @Override
    public final MessagePort.Queue newPortQueue() {
        TaskQueue queue = agent.tasks().newQueue(Priority.NORMAL);
        return (readyAtPs, task) -> {
            if (current().agent() == agent && readyAtPs <= agent.now()) {
                queue.post(task);
            } else {
                queue.postAt(readyAtPs, task);
            }
        };
    }

    /** When a timer that is due then really fires. A hidden page fires it later. */
    public long throttle(long duePs, int nestingLevel) {
        return duePs;
    }

    /** No listener cancelled the error event. A worker passes it on to its owner. */
    protected void unhandledError(Thrown thrown) {
        recorder().uncaught(agent, ErrorKind.EXCEPTION, thrown);
    }

    @Override
    public final BrowserAgent agent() {
        return agent;
    }

    /** Queues a task of this scope's own, to run as soon as it can. */
    public final Job queueTask(TaskSource source, String kind, Runnable body) {
        return queueTask(source, task(kind, body));
    }

    public final Job queueTask(TaskSource source, JobKind kind, Runnable body) {
        return queueTask(source, task(kind, body));
    }

    @Override
    public final Job queueTask(TaskSource source, Job task) {
        return agent.tasks().of(source).post(task);
    }

    /** Has the browser's own process take a step, as {@link World#at} does. Steps keep their order. */
    public final void tellBrowser(Runnable step) {
        world().at(world().now() + Cost.PROCESS_HOP.ps(), step);
    }

    /** As {@link #queueFromBrowser(TaskSource, JobKind, Runnable)}, for a task that nothing treats specially. */
    public final Job queueFromBrowser(TaskSource source, String kindName, Runnable body) {
        return queueFromBrowser(source, JobKind.other(kindName), body);
    }

    /** Queues a task that the browser's own process, or another tab, sends to this scope. */
    public final Job queueFromBrowser(TaskSource source, JobKind kind, Runnable body) {
        Job task = task(kind, body);
        return closed || !agent.isAlive() ? task : agent.postAt(world().now() + Cost.PROCESS_HOP.ps(), source, task);
    }

    @Override
    public String origin() {
        return Url.of(url()).origin();
    }

    /** What locks and service workers know it by. */
    public final String clientId() {
        if (clientId == null) {
            byte[] name = world().nextName("client").getBytes(StandardCharsets.UTF_8);
            clientId = UUID.nameUUIDFromBytes(name).toString();
        }
        return clientId;
    }

    @Override
    public final boolean isClosed() {
        return closed;
    }

    /** The step runs as it closes, perhaps on another agent, and so must run no script. The result takes it off again. */
    public final Runnable whenClosed(Runnable step) {
        Set<Runnable> steps = closingSteps == null ? new LinkedHashSet<>() : closingSteps;
        closingSteps = steps;
        steps.add(step);
        return () -> steps.remove(step);
    }

    /** Discards its tasks and lets go of all that it holds: its page is gone, or its worker has ended. */
    public final void close() {
        closed = true;
        List<Runnable> steps = closingSteps == null ? List.of() : List.copyOf(closingSteps);
        closingSteps = null;
        steps.forEach(Runnable::run);
        if (agent.isAlive()) {
            agent.waiting().filter(task -> task.realm().host() == this).toList().forEach(Job::cancel);
        }
    }

    /** As a worker's own {@code close()}: the running task is its last. */
    public final void closeAfterTask() {
        closed = true;
        agent.afterTask(this::close);
    }

    /** Runs a classic script that the page or worker starts with. */
    public final void runClassicScript(Script script) {
        runCallback(() -> EntryScripts.compile(this, () -> realm().scripts().compile(script))
                .run());
    }

    /** Runs a module. If a top-level await fails later, that is an error event too. False if an import could not be had. */
    public final boolean runModuleScript(Script script) {
        return runModule(() -> realm().modules().link(script));
    }

    /** As above for the module at that address, unless it has run already. */
    public final boolean runModuleScript(String url) {
        return runModule(() -> realm().modules().link(url));
    }

    /** A failure to load is listed, but is no event on the global. */
    private boolean runModule(Supplier<Modules.Linked> link) {
        List<Thrown> failures = new ArrayList<>(0);
        agent.runCallback(() -> {
            Thrown thrown = Thrown.by(() -> evaluate(EntryScripts.compile(this, link)));
            if (thrown != null && ModuleArrivals.of(this).isFailure(thrown)) {
                failures.add(thrown);
                unhandledError(thrown);
            } else if (thrown != null) {
                report(thrown);
            }
        });
        return failures.isEmpty();
    }

    protected final void evaluate(Modules.Linked module) {
        JsPromise done = module.evaluate();
        if (done.state() == JsPromise.State.REJECTED) {
            throw JsError.throwing(done.result());
        }
        if (done.state() == JsPromise.State.PENDING) {
            done.whenModuleEnds(value -> {}, error -> report(Thrown.of(error, meter().site())));
        }
    }

    @Override
    public final void report(Thrown thrown) {
        errors.exception(thrown, ErrorWording::ofThrown);
    }

    /** The classic script of that name came from another origin without CORS. */
    public final void muteErrorsOf(String script) {
        errors.mute(script);
    }

    @Override
    public final void runCallback(Runnable callback) {
        super.runCallback(errors.watching(callback));
    }

    /** {@code reportError}. */
    public final void reportError(JsValue error) {
        errors.exception(Thrown.of(error, meter().site()), ErrorWording::ofReported);
    }

    @Override
    public final void rejected(JsValue promise) {
        errors.rejected(promise);
    }

    @Override
    public final void rejectionHandled(JsValue promise) {
        errors.rejectionHandled(promise);
    }

    @Override
    public boolean canBlock() {
        return false;
    }

    @Override
    public final long clockGrainPs() {
        return Chromium.CLOCK_GRAIN_PS;
    }

    @Override
    public final void afterDelay(long delayPs, Job task) {
        if (delayPs == 0) {
            queueTask(TaskSource.TIMER, task);
        } else {
            agent.postAt(agent.now() + delayPs, TaskSource.TIMER, task);
        }
    }

    @Override
    public final ModuleSource moduleSource() {
        return new BrowserModules(this);
    }
}
