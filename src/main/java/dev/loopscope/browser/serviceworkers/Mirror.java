package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.workers.WorkerScope;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Event;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One realm's objects for the browser's registrations and workers, which follow them a task behind. */
final class Mirror {
    static final RealmLocal<Mirror> OF_REALM = new RealmLocal<>(realm -> new Mirror(BrowserScope.of(realm)));

    /** Settles a promise from the browser's side. The supplier runs in the realm, and may throw. */
    interface Reply {
        void with(Supplier<@Nullable Object> result);
    }

    final BrowserScope scope;
    final Registry registry;
    private final Map<Version, ServiceWorker> workers = new HashMap<>();
    private final Map<Registration, ServiceWorkerRegistration> registrations = new HashMap<>();
    private @Nullable ServiceWorker controller;
    private @Nullable JsValue ready;
    private @Nullable Reply readyReply;

    private Mirror(BrowserScope scope) {
        this.scope = scope;
        this.registry = scope.world().get(Registry.OF_RUN);
        Version version = registry.controllerOf(scope);
        this.controller = version == null ? null : worker(version.snapshot());
        registry.watch(this);
    }

    /** Has the browser answer a call. Returns the promise. */
    JsValue ask(String label, Consumer<Reply> step) {
        Deferred result = scope.realm().newDeferred();
        scope.meter().chargeStep(Cost.MESSAGE_POST);
        scope.tellBrowser(() -> step.accept(value -> queue(label, () -> result.settleWith(value))));
        return result.promise();
    }

    void queue(String label, Runnable body) {
        if (scope instanceof WorkerScope worker) {
            worker.deliver(scope.task("service-worker", body).labelled(label));
        } else {
            scope.queueFromBrowser(TaskSource.DOM, "service-worker", body).labelled(label);
        }
    }

    @Nullable
    ServiceWorker controller() {
        return controller;
    }

    @Nullable
    ServiceWorker workerOrNull(Version.@Nullable Snapshot version) {
        return version == null ? null : worker(version);
    }

    ServiceWorker worker(Version.Snapshot version) {
        return workers.computeIfAbsent(version.of(), unused -> new ServiceWorker(scope, version));
    }

    ServiceWorkerRegistration registration(Registration.Snapshot registration) {
        return registrations.computeIfAbsent(
                registration.of(), unused -> new ServiceWorkerRegistration(this, registration));
    }

    JsValue ready() {
        if (ready == null) {
            ready = ask("ready", reply -> {
                readyReply = reply;
                checkReady();
            });
        }
        return ready;
    }

    void checkReady() {
        Registration match = registry.match(scope.url());
        if (readyReply != null && match != null && match.active() != null) {
            Registration.Snapshot snapshot = match.snapshot();
            readyReply.with(() -> registration(snapshot));
            readyReply = null;
        }
    }

    void changed(Registration.Snapshot registration, Version.Snapshot version) {
        queue(version.state().label(), () -> {
            ServiceWorker known = workers.get(version.of());
            ServiceWorkerRegistration object = registrations.get(registration.of());
            if (object != null) {
                object.update(registration);
            }
            if (known != null) {
                known.change(version.state());
            }
        });
    }

    void updateFound(Registration registration) {
        queue("updatefound", () -> {
            ServiceWorkerRegistration object = registrations.get(registration);
            if (object != null) {
                object.fire(new Event("updatefound"));
            }
        });
    }

    void controllerChanged(Version.Snapshot version) {
        queue("controllerchange", () -> {
            controller = worker(version);
            scope.realm().get(ServiceWorkerContainer.OF_REALM).fire(new Event("controllerchange"));
        });
    }
}
