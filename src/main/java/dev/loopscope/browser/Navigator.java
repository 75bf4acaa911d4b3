package dev.loopscope.browser;

import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.fetch.Body;
import dev.loopscope.web.fetch.Headers;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;

/** The {@code navigator} of a window or a worker, which says what Chromium's would. */
public final class Navigator extends HostObject {
    private static final RealmLocal<JsValue> LANGUAGES =
            new RealmLocal<>(realm -> JsValue.of(List.of("en-US", "en")).freeze());

    private final BrowserScope scope;
    private final HostClass<Navigator> hostClass;

    public Navigator(BrowserScope scope, HostClass<Navigator> hostClass) {
        this.scope = scope;
        this.hostClass = hostClass;
    }

    /** What only a window's has. */
    public static void declareOnWindow(Members<Navigator> members) {
        members.getter("cookieEnabled", self -> true)
                .getter(
                        "maxTouchPoints",
                        self -> self.scope.world().scenario().device().hasTouchScreen() ? Chromium.TOUCH_POINTS : 0)
                .method("sendBeacon", 1, Navigator::sendBeacon)
                .getter("vendor", self -> "Google Inc.")
                .getter("vendorSub", self -> "")
                .getter("productSub", self -> "20030107")
                .query("javaEnabled", 0, (self, call) -> false)
                .getter("webdriver", self -> false);
    }

    /** What windows and workers both have. */
    public static void declareShared(Members<Navigator> members) {
        members.getter("appCodeName", self -> "Mozilla")
                .getter("appName", self -> "Netscape")
                .getter("appVersion", self -> Chromium.APP_VERSION)
                .getter("platform", self -> Chromium.PLATFORM)
                .getter("product", self -> "Gecko")
                .getter("userAgent", self -> "Mozilla/" + Chromium.APP_VERSION)
                .getter("language", self -> "en-US")
                .getter("languages", self -> self.scope.realm().get(LANGUAGES))
                .getter("onLine", self -> true)
                .getter("deviceMemory", self -> Chromium.DEVICE_MEMORY_GB)
                .getter("hardwareConcurrency", self -> Chromium.CORES);
    }

    @Override
    public HostClass<?> hostClass() {
        return hostClass;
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
        return Network.of(scope)
                        .sendKeptAlive(
                                new HttpRequest("POST", url, headers.pairs(), Map.of(), body),
                                Network.BEACON,
                                answer -> {})
                != null;
    }
}
