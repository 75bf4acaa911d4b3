package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.messaging.MessageEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Another window on the same loop, as one realm sees it. It follows the tab from page to page. */
final class WindowProxy extends HostObject implements MessageEvent.Source, HostObject.Named {
    private static final HostClass<WindowProxy> CLASS = HostClass.of(
            "Window", WindowProxy.class, null, members -> members.action("postMessage", 1, WindowProxy::postMessage)
                    .action("close", 0, (proxy, call) -> Opening.closeByScript(proxy.tab))
                    .action("focus", 0, (proxy, call) -> {})
                    .action("blur", 0, (proxy, call) -> {})
                    .getter("closed", proxy -> proxy.tab.isClosing())
                    .property("opener", proxy -> openerOf(proxy.tab), (proxy, value) -> proxy.tab.opener = null)
                    .property("location", WindowProxy::location, (proxy, value) -> proxy.location()
                            .assign(value)));

    private static final RealmLocal<Map<BrowsingContext, WindowProxy>> OF_REALM =
            new RealmLocal<>(realm -> new HashMap<>());

    private final BrowsingContext tab;
    private final Map<JsValue, JsValue> methods = new HashMap<>(0);

    private WindowProxy(BrowsingContext tab) {
        this.tab = tab;
    }

    /** That tab's window, for the running realm. */
    static HostObject of(BrowsingContext tab) {
        return of(tab, Window.of(Realm.current()));
    }

    static @Nullable HostObject openerOf(BrowsingContext tab) {
        return tab.opener == null || tab.opener.isClosing() ? null : of(tab.opener);
    }

    private static HostObject of(BrowsingContext tab, Window viewer) {
        return tab == viewer.tab() ? viewer : viewer.realm().get(OF_REALM).computeIfAbsent(tab, WindowProxy::new);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public List<String> names() {
        return isReachable() ? inside(() -> global().keys()) : List.of();
    }

    @Override
    public @Nullable Object named(String name) {
        if (!isReachable() && name.equals("then")) {
            return null;
        }
        checkReachable();
        JsValue global = global();
        JsValue value = inside(() -> global.get(name));
        if (value.equals(global)) {
            return this;
        }
        // A method of the global needs that global as its this, and its realm to be the running one.
        if (value.isCallable() && !value.isConstructor()) {
            return methods.computeIfAbsent(value, unused -> Realm.current()
                    .newFunction(name, call -> inside(() -> value.apply(global, call.from(0)))));
        }
        return value.isUndefined() ? null : value;
    }

    @Override
    public boolean setNamed(String name, JsValue value) {
        checkReachable();
        return inside(() -> {
            global().set(name, value);
            return true;
        });
    }

    @Override
    public void deleteNamed(String name) {
        checkReachable();
        inside(() -> global().delete(name));
    }

    private void postMessage(Call call) {
        WindowMessages.post(call, tab.window(), of(Window.of(call.realm()).tab(), tab.window()));
    }

    private LocationObject location() {
        return LocationObject.of(tab.window());
    }

    private JsValue global() {
        return tab.window().realm().global();
    }

    private boolean isReachable() {
        return GlobalScope.current().origin().equals(tab.window().origin());
    }

    private void checkReachable() {
        if (!isReachable()) {
            throw DomException.of(
                    "SecurityError",
                    "Blocked a frame with origin \"" + GlobalScope.current().origin()
                            + "\" from accessing a cross-origin frame.");
        }
    }

    private <T> T inside(Supplier<T> code) {
        Realm viewer = Realm.current();
        tab.window().realm().enter();
        try {
            return code.get();
        } finally {
            viewer.enter();
        }
    }
}
