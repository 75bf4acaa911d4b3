package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A page's <a href="https://html.spec.whatwg.org/#the-history-interface">session history</a>, as Chromium keeps it. */
@Touches(Touch.LOADING)
public final class History extends HostObject {
    private static final RealmLocal<History> OF_REALM = new RealmLocal<>(realm -> new History(Window.of(realm)));

    private static final HostClass<History> CLASS =
            HostClass.of("History", History.class, null, members -> members.getter(
                            "length",
                            history -> history.entries.size()
                                    + history.window.tab().navigations().otherPages())
                    .property("scrollRestoration", history -> history.scrollRestoration, History::setScrollRestoration)
                    .getter("state", History::state)
                    .action("back", 0, (history, call) -> history.back())
                    .action("forward", 0, (history, call) -> history.forward())
                    .action("go", 0, (history, call) -> history.go(call.arg(0).toInt32()))
                    .action("pushState", 2, (history, call) -> history.changeState(call, false))
                    .action("replaceState", 2, (history, call) -> history.changeState(call, true)));

    private static final int MAX_ENTRIES = 50;

    /** A traversal goes through the browser's own process and back. */
    private static final long TRAVERSAL_PS = 3 * Time.MS;

    /** No record, since two entries that are alike must stay apart. */
    private static final class Entry {
        final Url url;
        final @Nullable Clone state;

        /** How far down the page was when the user left this entry. */
        double scrollY;

        Entry(Url url, @Nullable Clone state) {
            this.url = url;
            this.state = state;
        }
    }

    private final Window window;
    private final List<Entry> entries = new ArrayList<>();
    private int index;

    /** Where the latest traversal that is under way leads. The next one counts from there. */
    private @Nullable Entry heading;

    private @Nullable JsValue state;
    private String scrollRestoration = "auto";

    private History(Window window) {
        this.window = window;
        entries.add(new Entry(Url.of(window.url()), null));
    }

    public static History of(Window window) {
        return window.realm().get(OF_REALM);
    }

    public static void declare(Members<Window> members) {
        members.getter("history", History::of)
                .property("location", LocationObject::of, (window, value) -> LocationObject.of(window)
                        .assign(value))
                .touching(Touch.LOADING, "history", "location")
                .with(EventTarget.handlers("popstate", "hashchange"))
                .exposes(CLASS, LocationObject.CLASS, HistoryEvents.POP_STATE, HistoryEvents.HASH_CHANGE);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** The window, blank until now, is to show the page at that address. */
    public static void restart(Window window, Url url) {
        of(window).add(new Entry(url, null), true);
    }

    /** The user's back button, or script's. The page hears of it in a later task. */
    public void back() {
        go(-1);
    }

    public void forward() {
        go(1);
    }

    /** Follows a link or an assignment to {@code location}. A change of fragment alone stays in the document. */
    public void navigate(Url target, boolean replace) {
        Url from = url();
        if (target.fragment() == null || !target.withFragment(null).equals(from.withFragment(null))) {
            window.tab().navigations().navigate(target, replace);
            return;
        }
        add(
                new Entry(target, null),
                replace || target.equals(from) || !PageLoader.of(window).hasLoaded());
        announce(from);
        Document document = window.documentIfMade();
        if (document != null) {
            Scrolling.toFragment(document, target.fragment());
        }
    }

    Url url() {
        return entries.get(index).url;
    }

    /** As the page resolves it, which a {@code base} element can change. */
    @Nullable
    Url resolve(String address) {
        return window.baseUrl().resolve(address);
    }

    void reload() {
        window.tab().navigations().navigate(url(), true);
    }

    private void go(int delta) {
        if (delta == 0) {
            reload();
            return;
        }
        int from = entries.indexOf(heading);
        long next = (long) (from < 0 ? index : from) + delta;
        Runnable step;
        if (next == index) {
            // DEPARTURE: Chromium drops a traversal to the entry that still shows.
            return;
        } else if (next >= 0 && next < entries.size()) {
            Entry target = entries.get((int) next);
            heading = target;
            step = () -> traverse(target);
        } else {
            long beyond = next < 0 ? next : next - entries.size() + 1;
            step = () -> window.tab().navigations().traverse(beyond);
        }
        Job task = window.task("history", step).labelled(delta < 0 ? "back" : "forward");
        window.agent().postAt(window.agent().now() + TRAVERSAL_PS, TaskSource.HISTORY, task);
    }

    private void traverse(Entry target) {
        heading = heading == target ? null : heading;
        int next = entries.indexOf(target);
        if (next >= 0 && next != index) {
            Url from = url();
            entries.get(index).scrollY = Scrolling.ofPage(window);
            moveTo(next);
            announce(from);
            if (scrollRestoration.equals("auto")) {
                Scrolling.restore(window, target.scrollY);
            }
        }
    }

    private void announce(Url from) {
        Url to = url();
        PageView.targetChanged(window);
        window.fire(new HistoryEvents.PopState(state()));
        if (!Objects.equals(from.fragment(), to.fragment())
                && from.withFragment(null).equals(to.withFragment(null))) {
            window.queueTask(TaskSource.DOM, "hashchange", () -> window.fire(new HistoryEvents.HashChange(from, to)));
        }
    }

    private void changeState(Call call, boolean replace) {
        String address = call.arg(2).isNullish() ? "" : call.text(2);
        Clone copy = Clone.forStorage(call, call.arg(0));
        Url target = address.isEmpty() ? url() : resolve(address);
        if (target == null
                || !target.scheme().equals(url().scheme())
                || !target.hostAndPort().equals(url().hostAndPort())) {
            throw DomException.of(
                    "SecurityError",
                    call.failure("A history state object with URL '" + (target == null ? address : target)
                            + "' cannot be created in a document with origin '" + url().origin() + "' and URL '" + url()
                            + "'."));
        }
        add(new Entry(target, copy), replace);
    }

    private void add(Entry entry, boolean replace) {
        window.meter().chargeStep(Cost.HISTORY_ENTRY);
        if (replace) {
            entries.set(index, entry);
            moveTo(index);
            return;
        }
        entries.get(index).scrollY = Scrolling.ofPage(window);
        entries.subList(index + 1, entries.size()).clear();
        if (entries.size() == MAX_ENTRIES) {
            entries.remove(0);
        }
        entries.add(entry);
        moveTo(entries.size() - 1);
    }

    private void moveTo(int next) {
        index = next;
        state = null;
        window.setUrl(url().href());
    }

    private JsValue state() {
        if (state == null) {
            Clone stored = entries.get(index).state;
            state = stored == null ? JsValue.NULL : stored.read();
        }
        return state;
    }

    private void setScrollRestoration(JsValue value) {
        String text = value.toText();
        scrollRestoration = text.equals("auto") || text.equals("manual") ? text : scrollRestoration;
    }
}
