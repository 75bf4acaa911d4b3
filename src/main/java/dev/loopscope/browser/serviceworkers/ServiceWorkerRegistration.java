package dev.loopscope.browser.serviceworkers;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;

/** <a href="https://w3c.github.io/ServiceWorker/#serviceworkerregistration-interface">ServiceWorkerRegistration</a>. */
final class ServiceWorkerRegistration extends EventTarget {
    static final HostClass<ServiceWorkerRegistration> CLASS = HostClass.of(
            "ServiceWorkerRegistration", ServiceWorkerRegistration.class, EventTarget.CLASS, members -> members.getter(
                            "installing", self -> self.mirror.workerOrNull(self.seen.installing()))
                    .getter("waiting", self -> self.mirror.workerOrNull(self.seen.waiting()))
                    .getter("active", self -> self.mirror.workerOrNull(self.seen.active()))
                    .getter("scope", self -> self.seen.of().scope)
                    .getter("updateViaCache", self -> self.seen.of().updateViaCache)
                    .getter("sync", self -> self.sync)
                    .promising("update", 0, (self, call) -> self.checkForUpdate())
                    .promising("unregister", 0, (self, call) -> self.unregister())
                    .with(handlers("updatefound")));

    private final Mirror mirror;
    private final SyncManager sync;
    private Registration.Snapshot seen;

    ServiceWorkerRegistration(Mirror mirror, Registration.Snapshot seen) {
        super(mirror.scope);
        this.mirror = mirror;
        this.seen = seen;
        this.sync = new SyncManager(mirror, seen.of());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    void update(Registration.Snapshot next) {
        seen = next;
    }

    /** A scenario's files never change, so there is never a new script. */
    private JsValue checkForUpdate() {
        return mirror.ask("update", reply -> {
            boolean registered = mirror.registry.has(seen.of());
            reply.with(() -> {
                if (!registered) {
                    throw DomException.of(
                            "InvalidStateError",
                            "Failed to update a ServiceWorker: The object is in an invalid state.");
                }
                return this;
            });
        });
    }

    private JsValue unregister() {
        Registration registration = seen.of();
        return mirror.ask(
                "unregister",
                reply -> mirror.registry.schedule(registration.scope, done -> {
                    boolean removed = mirror.registry.remove(registration);
                    reply.with(() -> removed);
                    registration.settle();
                    done.run();
                }));
    }
}
