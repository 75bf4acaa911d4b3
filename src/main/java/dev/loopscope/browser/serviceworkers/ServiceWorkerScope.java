package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.workers.WorkerScope;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Thrown;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/ServiceWorker/#serviceworkerglobalscope-interface">ServiceWorkerGlobalScope</a>: one spell of a service worker's running. */
public final class ServiceWorkerScope extends WorkerScope {
    private final Version version;
    private final Consumer<Boolean> started;
    private final ServiceWorkerRegistration registration;
    private final ServiceWorker self;

    ServiceWorkerScope(Version version, Consumer<Boolean> started) {
        super(version.registration.registry.world, "service-worker", version.script);
        this.version = version;
        this.started = started;
        this.registration = mirror().registration(version.registration.snapshot());
        this.self = mirror().worker(version.snapshot());
    }

    public static void declare(Members<ServiceWorkerScope> members) {
        members.value("clients", realm -> new Clients((ServiceWorkerScope) of(realm)))
                .readOnlyValues("clients")
                .getter("registration", scope -> scope.registration)
                .getter("serviceWorker", scope -> scope.self)
                .promising("skipWaiting", 0, (scope, call) -> scope.skipWaiting())
                .with(handlers("install", "activate", "fetch", "message", "messageerror", "sync"))
                .exposes(ServiceWorker.CLASS, ServiceWorkerRegistration.CLASS, SyncManager.CLASS)
                .exposes(Clients.CLASS, Client.CLASS, Client.WINDOW_CLASS)
                .exposes(
                        ExtendableEvent.CLASS,
                        ExtendableEvent.INSTALL_CLASS,
                        ExtendableMessageEvent.CLASS,
                        SyncEvent.CLASS,
                        FetchEvent.CLASS);
    }

    @Override
    public boolean canBlock() {
        return false;
    }

    Version version() {
        return version;
    }

    Mirror mirror() {
        return realm().get(Mirror.OF_REALM);
    }

    @Override
    protected void failedToLoad(@Nullable Thrown error) {
        if (error != null) {
            unhandledError(error);
        }
        tellBrowser(() -> started.accept(false));
    }

    @Override
    protected void scriptRan(boolean threw) {
        openInbox();
        version.handlesFetch = hasListeners("fetch");
        tellBrowser(() -> started.accept(!threw));
    }

    private JsValue skipWaiting() {
        return mirror().ask("skipWaiting", reply -> {
            version.skipsWaiting = true;
            version.registration.settle();
            reply.with(() -> JsValue.UNDEFINED);
        });
    }
}
