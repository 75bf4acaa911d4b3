package dev.loopscope.browser.workers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.World;
import dev.loopscope.web.files.FileReaderSync;
import dev.loopscope.web.messaging.MessageEvent;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.messaging.PortEnd;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#sharedworkerglobalscope">SharedWorkerGlobalScope</a>. It lives as long as a page that connected to it. */
public final class SharedWorkerScope extends WorkerScope {
    private record Identity(String origin, String url, String name) {}

    private static final World.Shared<Map<Identity, SharedWorkerScope>> RUNNING =
            new World.Shared<>(world -> new HashMap<>());

    private final Set<BrowserScope> owners = new HashSet<>();
    private final List<SharedWorker> awaitingScript = new ArrayList<>();
    private boolean loaded;

    private SharedWorkerScope(World world, WorkerScript script) {
        super(world, "shared-worker", script);
        world.at(world.now() + script.fetchPs(), () -> {
            if (script.resource().isOk()) {
                start();
            } else {
                fail(null);
            }
        });
    }

    public static void declare(Members<SharedWorkerScope> members) {
        members.value("name", realm -> ((WorkerScope) realm.host()).script().name())
                .replaceableValues("name")
                .action("close", 0, (scope, call) -> scope.closeAfterTask())
                .with(handlers("connect"))
                .exposes(FileReaderSync.CLASS);
    }

    /** The standard's shared worker manager. */
    static void connect(SharedWorker outside, WorkerScript script, PortEnd end) {
        BrowserScope owner = outside.owner();
        if (owner.isClosed()) {
            return;
        }
        SharedWorkerScope scope = owner.world()
                .get(RUNNING)
                .compute(
                        new Identity(owner.storageKey(), script.url().href(), script.name()),
                        (identity, known) -> known == null || known.isClosed()
                                ? new SharedWorkerScope(owner.world(), script)
                                : known);
        if (scope.script().module() == script.module()
                && scope.script().credentials().equals(script.credentials())) {
            scope.accept(outside, end);
        } else {
            outside.fail();
        }
    }

    @Override
    protected void failedToLoad(@Nullable Thrown error) {
        if (error != null) {
            unhandledError(error);
        }
        awaitingScript.forEach(SharedWorker::fail);
    }

    @Override
    protected void scriptRan(boolean threw) {
        loaded = true;
        openInbox();
        awaitingScript.clear();
    }

    private void accept(SharedWorker outside, PortEnd end) {
        BrowserScope owner = outside.owner();
        if (!loaded) {
            awaitingScript.add(outside);
        }
        if (owners.add(owner)) {
            owner.whenClosed(() -> {
                owners.remove(owner);
                // What the page sent as it closed is still on its way.
                world().at(world().now() + Cost.WORKER_START.ps(), () -> {
                    if (owners.isEmpty()) {
                        close();
                    }
                });
            });
        }
        deliver(task("connect", () -> {
                    MessagePort port = newPort(end);
                    fire(new MessageEvent("connect", JsValue.NULL, "", port, List.of(port)));
                })
                .labelled(owner.agent().name()));
    }
}
