package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.api.Navigation;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import org.jspecify.annotations.Nullable;

/** A page's <a href="https://html.spec.whatwg.org/#the-history-interface">{@code history}</a>. */
@Touches(Touch.LOADING)
public final class History extends HostObject {
    private static final RealmLocal<History> OF_REALM = new RealmLocal<>(realm -> new History(Window.of(realm)));

    private static final HostClass<History> CLASS =
            HostClass.of("History", History.class, null, members -> members.getter(
                            "length", history -> history.entries().joint().length())
                    .property(
                            "scrollRestoration",
                            history -> history.entries().current().restoresScroll ? "auto" : "manual",
                            History::setScrollRestoration)
                    .getter("state", History::state)
                    .action("back", 0, (history, call) -> history.go(-1))
                    .action("forward", 0, (history, call) -> history.go(1))
                    .action("go", 0, (history, call) -> history.go(call.arg(0).toInt32()))
                    .action("pushState", 2, (history, call) -> history.changeState(call, NavigationType.PUSH))
                    .action("replaceState", 2, (history, call) -> history.changeState(call, NavigationType.REPLACE)));

    private final Window window;

    /** {@code state} gives the same copy until the entry changes. */
    private @Nullable HistoryEntry copied;

    private JsValue state = JsValue.NULL;

    private History(Window window) {
        this.window = window;
    }

    public static History of(Window window) {
        return window.realm().get(OF_REALM);
    }

    public static void declare(Members<Window> members) {
        members.getter("history", History::of)
                .property("location", LocationObject::of, (window, value) -> LocationObject.of(window)
                        .assign(value))
                .action("stop", 0, (window, call) -> window.context()
                        .navigations()
                        .stop())
                .touching(Touch.LOADING, "history", "location")
                .unforgeable("location")
                .with(EventTarget.handlers("popstate", "hashchange"))
                .with(Navigation::declare)
                .exposes(CLASS, LocationObject.CLASS, HistoryEvents.POP_STATE, HistoryEvents.HASH_CHANGE);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** The user's back button. The page hears of it in a later task. */
    public void back() {
        entries().joint().traverseBy(window, -1, true);
    }

    public void forward() {
        entries().joint().traverseBy(window, 1, true);
    }

    /** True if a page at the one address may take on the other without loading. */
    public static boolean canRewrite(Url from, Url to) {
        return from.isHttp()
                ? to.scheme().equals(from.scheme()) && to.hostAndPort().equals(from.hostAndPort())
                : to.withFragment(null)
                        .withQuery(null)
                        .equals(from.withFragment(null).withQuery(null));
    }

    JsValue state() {
        HistoryEntry entry = entries().current();
        if (copied != entry) {
            copied = entry;
            state = entry.classicState == null ? JsValue.NULL : entry.classicState.read();
        }
        return state;
    }

    private ContextHistory entries() {
        if (window.isClosed()) {
            throw DomException.of(
                    "SecurityError",
                    "May not use a History object associated with a Document that is not fully active");
        }
        if (Tabs.of(window.world()).spansAgents(window.context())) {
            window.agent().synchronize();
        }
        return window.context().history();
    }

    private void go(int delta) {
        if (delta == 0) {
            window.context().navigations().reload(entries().current().state());
        } else {
            SessionHistory joint = entries().joint();
            if (NavigationRate.admits(window)) {
                joint.traverseBy(window, delta, false);
            }
        }
    }

    private void changeState(Call call, NavigationType type) {
        String address = call.arg(2).isNullish() ? "" : call.text(2);
        Clone copy = Clone.forStorage(call, call.arg(0));
        Url own = entries().current().url;
        Url target = address.isEmpty() ? own : window.baseUrl().resolve(address);
        if (target == null || !canRewrite(own, target)) {
            throw DomException.of(
                    "SecurityError",
                    call.failure("A history state object with URL '" + (target == null ? address : target)
                            + "' cannot be created in a document with origin '" + window.origin() + "' and URL '" + own
                            + "'."));
        }
        if (NavigationRate.admits(window)) {
            window.context().navigations().changeState(target, type, copy);
        }
    }

    private void setScrollRestoration(JsValue value) {
        String text = value.toText();
        if (text.equals("auto") || text.equals("manual")) {
            entries().current().restoresScroll = text.equals("auto");
        }
    }
}
