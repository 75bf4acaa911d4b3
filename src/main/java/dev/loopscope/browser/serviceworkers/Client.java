package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.messaging.Clone;

/** <a href="https://w3c.github.io/ServiceWorker/#client-interface">Client</a>: a page, as a service worker sees it. */
final class Client extends HostObject {
    static final HostClass<Client> CLASS =
            HostClass.of("Client", Client.class, null, members -> members.getter("url", client -> client.url)
                    .getter("id", client -> client.target.clientId())
                    .getter("type", client -> "window")
                    .getter(
                            "frameType",
                            client -> client.target instanceof Window page
                                            && page.context().parent() != null
                                    ? "nested"
                                    : "top-level")
                    .action("postMessage", 1, Client::postMessage));

    static final HostClass<Client> WINDOW_CLASS =
            HostClass.of("WindowClient", Client.class, CLASS, members -> members.getter(
                            "visibilityState", client -> client.hidden ? "hidden" : "visible")
                    .getter("focused", client -> !client.hidden)
                    .promising("focus", 0, (client, call) -> {
                        throw DomException.of("InvalidAccessError", "Not allowed to focus a window.");
                    }));

    private final ServiceWorkerScope scope;
    private final BrowserScope target;
    private final String url;
    private final boolean hidden;

    Client(ServiceWorkerScope scope, BrowserScope target) {
        this.scope = scope;
        this.target = target;
        this.url = target.url();
        this.hidden = target instanceof Window page && page.rendering().isHidden();
    }

    @Override
    public HostClass<?> hostClass() {
        return WINDOW_CLASS;
    }

    private void postMessage(Call call) {
        Clone message = Clone.ofMessage(call);
        scope.meter().chargeStep(Cost.MESSAGE_POST);
        scope.tellBrowser(() -> {
            Version.Snapshot sender = scope.version().snapshot();
            Realm realm = target.realm();
            target.queueFromBrowser(TaskSource.DOM, JobKind.MESSAGE, () -> realm.get(ServiceWorkerContainer.OF_REALM)
                            .fire(message.toEvent(
                                    scope.origin(), realm.get(Mirror.OF_REALM).worker(sender))))
                    .labelled(scope.agent().name());
        });
    }
}
