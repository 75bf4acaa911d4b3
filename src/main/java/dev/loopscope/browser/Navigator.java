package dev.loopscope.browser;

import dev.loopscope.browser.locks.LockManager;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import java.util.List;

/** The {@code navigator} of a window or a worker. Each API adds its own members here. */
public final class Navigator extends HostObject {
    public static final RealmLocal<Navigator> OF_REALM =
            new RealmLocal<>(realm -> new Navigator(BrowserScope.of(realm)));

    public static final HostClass<Navigator> CLASS =
            HostClass.of("Navigator", Navigator.class, null, members -> members.with(Navigator::declareShared)
                    .getter("cookieEnabled", self -> true)
                    .getter("maxTouchPoints", self -> 0)
                    .getter("vendor", self -> "Google Inc.")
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
}
