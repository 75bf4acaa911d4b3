package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.messaging.MessageEvent;

/** <a href="https://w3c.github.io/ServiceWorker/#serviceworker-interface">ServiceWorker</a>. */
final class ServiceWorker extends EventTarget implements MessageEvent.Source {
    static final HostClass<ServiceWorker> CLASS =
            HostClass.of("ServiceWorker", ServiceWorker.class, EventTarget.CLASS, members -> members.getter(
                            "scriptURL", worker -> worker.version.script.url().href())
                    .getter("state", worker -> worker.state.label())
                    .action("postMessage", 1, ServiceWorker::postMessage)
                    .with(handlers("statechange", "error")));

    private final BrowserScope owner;
    private final Version version;
    private Version.State state;

    ServiceWorker(BrowserScope owner, Version.Snapshot seen) {
        super(owner);
        this.owner = owner;
        this.version = seen.of();
        this.state = seen.state();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    void change(Version.State next) {
        state = next;
        fire(new Event("statechange"));
    }

    private void postMessage(Call call) {
        Clone message = Clone.ofMessage(call);
        owner.meter().chargeStep(Cost.MESSAGE_POST);
        owner.tellBrowser(() -> version.dispatch(
                JobKind.MESSAGE,
                scope -> new ExtendableMessageEvent(
                        message.receive(),
                        owner.origin(),
                        owner instanceof ServiceWorkerScope sender
                                ? scope.mirror().worker(sender.version().snapshot())
                                : new Client(scope, owner)),
                succeeded -> {}));
    }
}
