package dev.loopscope.browser;

import dev.loopscope.browser.input.Scheduling;
import dev.loopscope.browser.input.UserActivation;
import dev.loopscope.browser.locks.LockManager;
import dev.loopscope.browser.serviceworkers.ServiceWorkerContainer;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.web.fetch.Body;
import dev.loopscope.web.fetch.Headers;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;

/** The {@code navigator} of a window or a worker. Each API adds its own members here. */
public final class Navigator extends HostObject {
    public static final RealmLocal<Navigator> OF_REALM =
            new RealmLocal<>(realm -> new Navigator(BrowserScope.of(realm)));

    public static final HostClass<Navigator> CLASS =
            HostClass.of("Navigator", Navigator.class, null, members -> members.with(Navigator::declareShared)
                    .with(Scheduling::declare)
                    .with(UserActivation::declare)
                    .getter("serviceWorker", self -> self.scope.realm().get(ServiceWorkerContainer.OF_REALM))
                    .getter("cookieEnabled", self -> true)
                    .getter("maxTouchPoints", self -> 0)
                    .method("sendBeacon", 1, Navigator::sendBeacon)
                    .getter("vendor", self -> "Google Inc.")
                    .getter("vendorSub", self -> "")
                    .getter("productSub", self -> "20030107")
                    .query("javaEnabled", 0, (self, call) -> false)
                    .getter("webdriver", self -> false));

    public static final HostClass<Navigator> WORKER_CLASS =
            HostClass.of("WorkerNavigator", Navigator.class, null, Navigator::declareShared);

    private static final String VERSION =
            "5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36";
    private static final RealmLocal<JsValue> LANGUAGES =
            new RealmLocal<>(realm -> JsValue.of(List.of("en-US", "en")).freeze());

    private final BrowserScope scope;

    private Navigator(BrowserScope scope) {
        this.scope = scope;
    }

    /** What windows and workers both have. */
    private static void declareShared(Members<Navigator> members) {
        members.getter("appCodeName", self -> "Mozilla")
                .getter("appName", self -> "Netscape")
                .getter("appVersion", self -> VERSION)
                .getter("platform", self -> "Linux x86_64")
                .getter("product", self -> "Gecko")
                .getter("userAgent", self -> "Mozilla/" + VERSION)
                .getter("language", self -> "en-US")
                .getter("languages", self -> self.scope.realm().get(LANGUAGES))
                .getter("locks", self -> self.scope.realm().get(LockManager.OF_REALM))
                .touching(Touch.NOTHING, "locks")
                .getter("onLine", self -> true)
                .getter("deviceMemory", self -> 8)
                .getter("hardwareConcurrency", self -> 4);
    }

    @Override
    public HostClass<?> hostClass() {
        return scope instanceof Window ? CLASS : WORKER_CLASS;
    }

    public BrowserScope scope() {
        return scope;
    }

    private boolean sendBeacon(Call call) {
        Url url = scope.baseUrl().resolve(call.text(0));
        if (url == null || !url.isHttp()) {
            throw call.typeError("The URL argument is ill-formed or unsupported.");
        }
        Headers headers = new Headers();
        Blob body = call.arg(1).isNullish() ? null : new Blob(Body.extract(call.arg(1), headers), "");
        Network.of(scope)
                .send(new HttpRequest("POST", url, headers.pairs(), Map.of(), body), "sendBeacon", answer -> {});
        return true;
    }
}
