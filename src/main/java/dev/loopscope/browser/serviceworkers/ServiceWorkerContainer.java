package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.url.Url;
import java.util.List;

/** <a href="https://w3c.github.io/ServiceWorker/#serviceworkercontainer-interface">ServiceWorkerContainer</a>: {@code navigator.serviceWorker}. */
public final class ServiceWorkerContainer extends EventTarget {
    static final HostClass<ServiceWorkerContainer> CLASS = HostClass.of(
            "ServiceWorkerContainer", ServiceWorkerContainer.class, EventTarget.CLASS, members -> members.getter(
                            "controller", container -> container.mirror.controller())
                    .getter("ready", container -> container.mirror.ready())
                    .promising("register", 1, (container, call) -> Register.start(container.mirror, call))
                    .promising("getRegistration", 0, ServiceWorkerContainer::getRegistration)
                    .promising("getRegistrations", 0, (container, call) -> container.getRegistrations())
                    .action("startMessages", 0, (container, call) -> {})
                    .with(handlers("controllerchange", "message", "messageerror")));

    public static final RealmLocal<ServiceWorkerContainer> OF_REALM =
            new RealmLocal<>(realm -> new ServiceWorkerContainer(realm.get(Mirror.OF_REALM)));

    private final Mirror mirror;

    private ServiceWorkerContainer(Mirror mirror) {
        super(mirror.scope);
        this.mirror = mirror;
    }

    public static void declare(Members<Window> members) {
        members.exposes(CLASS, ServiceWorker.CLASS, ServiceWorkerRegistration.CLASS, SyncManager.CLASS);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue getRegistration(Call call) {
        Url url = mirror.scope.baseUrl().resolve(call.text(0, ""));
        if (url == null || !url.origin().equals(mirror.scope.origin())) {
            throw DomException.of(
                    "SecurityError",
                    "Failed to get a ServiceWorkerRegistration: The origin of the provided documentURL does not match the current origin.");
        }
        return mirror.ask("getRegistration", reply -> {
            Registration match = mirror.registry.match(url.href());
            Registration.Snapshot snapshot = match == null || match.newest() == null ? null : match.snapshot();
            reply.with(() -> snapshot == null ? JsValue.UNDEFINED : mirror.registration(snapshot));
        });
    }

    private JsValue getRegistrations() {
        return mirror.ask("getRegistrations", reply -> {
            List<Registration.Snapshot> all = mirror.registry.all().stream()
                    .filter(registration ->
                            registration.newest() != null && registration.scope.startsWith(mirror.scope.origin() + "/"))
                    .map(Registration::snapshot)
                    .toList();
            reply.with(() ->
                    JsValue.of(all.stream().map(mirror::registration).toList()).freeze());
        });
    }
}
