package dev.loopscope.browser.workers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.messaging.PortEnd;

/** <a href="https://html.spec.whatwg.org/#shared-workers-and-the-sharedworker-interface">SharedWorker</a>: one page's connection. */
public final class SharedWorker extends EventTarget {
    public static final HostClass<SharedWorker> CLASS =
            HostClass.of("SharedWorker", SharedWorker.class, EventTarget.CLASS, members -> members.constructor(
                            1,
                            call -> new SharedWorker(
                                    BrowserScope.of(call.realm()), WorkerScript.of(call, "SharedWorker", true)))
                    .getter("port", worker -> worker.port)
                    .with(handlers("error")));

    private final BrowserScope owner;
    private final MessagePort port;

    private SharedWorker(BrowserScope owner, WorkerScript script) {
        super(owner);
        PortEnd end = new PortEnd();
        PortEnd inner = end.entangle();
        this.owner = owner;
        this.port = owner.newPort(end);
        owner.meter().chargeStep(Cost.MESSAGE_POST);
        owner.tellBrowser(() -> SharedWorkerScope.connect(this, script, inner));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    BrowserScope owner() {
        return owner;
    }

    void fail() {
        owner.queueFromBrowser(TaskSource.DOM, "error", () -> fire(new Event("error")))
                .labelled("SharedWorker");
    }
}
