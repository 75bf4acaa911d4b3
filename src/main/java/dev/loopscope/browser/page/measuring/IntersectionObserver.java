package dev.loopscope.browser.page.measuring;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.frames.FrameSight;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.rendering.DomRect;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.Observing;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/IntersectionObserver/">IntersectionObserver</a>: looks in each frame, tells in a task. */
@Touches(Touch.PAGE)
public final class IntersectionObserver extends HostObject {
    static final HostClass<IntersectionObserver> CLASS =
            HostClass.of("IntersectionObserver", IntersectionObserver.class, null, members -> members.constructor(
                            1, IntersectionObserver::new)
                    .getter("root", observer -> observer.root)
                    .getter("scrollMargin", observer -> String.join(" ", observer.scrollMargins))
                    .getter("rootMargin", observer -> String.join(" ", observer.margins))
                    .getter("thresholds", observer -> JsValue.of(observer.thresholds)
                            .freeze())
                    .action("observe", 1, IntersectionObserver::observe)
                    .action("unobserve", 1, (observer, call) -> observer.watched.remove(call.peer(0, Element.CLASS)))
                    .action("disconnect", 0, (observer, call) -> observer.disconnect())
                    .method("takeRecords", 0, (observer, call) -> observer.take()));

    private static final List<String> NO_MARGINS = Collections.nCopies(4, "0px");
    private static final int UNREPORTED = -1;
    private static final RealmLocal<Set<IntersectionObserver>> ACTIVE =
            new RealmLocal<>(realm -> new LinkedHashSet<>());

    private final Window window;
    private final JsValue callback;
    private final @Nullable Site site;
    private final @Nullable Node root;
    private final List<String> margins;
    private final List<String> scrollMargins;
    private final List<Double> thresholds;

    /** For each target, how many thresholds it had passed when last reported. */
    private final Map<Element, Integer> watched = new LinkedHashMap<>();

    private List<ObserverEntry> records = new ArrayList<>();

    private IntersectionObserver(Call call) {
        callback = call.callback(0);
        Observing.announce(callback);
        window = Window.of(call.realm());
        site = window.meter().site();
        Dictionary options = new Dictionary(call, call.arg(1), "IntersectionObserverInit");
        JsValue givenRoot = options.value().get("root");
        root = givenRoot.peer(Node.class);
        if (!givenRoot.isNullish() && !(root instanceof Element || root instanceof Document)) {
            throw options.failure("root", "The provided value is not of type '(Document or Element)'.");
        }
        margins = marginsIn(call, options, "rootMargin");
        scrollMargins = marginsIn(call, options, "scrollMargin");
        if (options.flag("trackVisibility")) {
            Unsupported.note(window, "IntersectionObserver's trackVisibility");
        }
        JsValue given = options.value().get("threshold");
        List<JsValue> listed = given.isObject() ? given.toList() : given.isUndefined() ? List.of() : List.of(given);
        thresholds = listed.isEmpty()
                ? List.of(0.0)
                : listed.stream().map(JsValue::toNumber).sorted().toList();
        if (!thresholds.stream().allMatch(Double::isFinite)) {
            throw options.failure("threshold", "The provided double value is non-finite.");
        }
        if (!thresholds.stream().allMatch(threshold -> threshold >= 0 && threshold <= 1)) {
            throw JsError.rangeError(call.failure("Threshold values must be numbers between 0 and 1"));
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static List<String> marginsIn(Call call, Dictionary options, String name) {
        List<String> sides = new ArrayList<>(Names.words(options.text(name, "")));
        if (sides.size() > 4 || !sides.stream().allMatch(side -> side.matches(Lengths.NUMBER + "(px|pt|in|cm|mm|%)"))) {
            throw DomException.of(
                    "SyntaxError", call.failure(name + " must be specified in absolute length units or percent."));
        }
        sides.replaceAll(side -> side.endsWith("%") ? side : (long) Math.floor(Lengths.pixels(side, 0, 0)) + "px");
        while (sides.size() < 4) {
            sides.add(sides.isEmpty() ? "0px" : sides.get(Math.max(0, sides.size() - 2)));
        }
        return sides;
    }

    private void observe(Call call) {
        if (watched.putIfAbsent(call.peer(0, Element.CLASS), UNREPORTED) == null) {
            call.realm().get(ACTIVE).add(this);
            window.rendering().requestLayout();
        }
    }

    private void disconnect() {
        watched.clear();
        take();
    }

    private List<ObserverEntry> take() {
        List<ObserverEntry> taken = records;
        records = new ArrayList<>();
        return taken;
    }

    public static void updateObservations(Window window) {
        Set<IntersectionObserver> active = window.realm().peek(ACTIVE);
        if (active != null) {
            lookAll(window, active);
        }
    }

    private static void lookAll(Window window, Set<IntersectionObserver> active) {
        active.removeIf(observer -> observer.watched.isEmpty());
        PageView.of(window).update();
        active.forEach(observer -> observer.watched.replaceAll(observer::look));
        List<IntersectionObserver> due =
                active.stream().filter(observer -> !observer.records.isEmpty()).toList();
        if (!due.isEmpty()) {
            window.queueTask(TaskSource.DOM, "intersection-observer", () -> due.forEach(IntersectionObserver::deliver))
                    .running(due.get(0).callback)
                    .at(due.get(0).site);
        }
    }

    private void deliver() {
        List<ObserverEntry> entries = take();
        if (!entries.isEmpty()) {
            window.meter().setSite(site);
            EntryPoint.call(window, "IntersectionObserverCallback", callback, () -> callback.call(this, entries, this));
        }
    }

    private int look(Element target, int before) {
        window.meter().chargeStep(Cost.GEOMETRY_READ);
        Rect bounds = bounds();
        Rect own = Geometry.clientRect(target);
        boolean skipped = PageView.of(window).layout().skipped().hides(target, true);
        Rect seen = skipped
                ? null
                : Geometry.unclipped(
                        target, root instanceof Element element ? element : null, port -> widened(port, scrollMargins));
        Rect visible = seen == null ? null : seen.intersection(bounds);
        visible = root == null ? clipToTab(target, visible) : visible;
        double ratio = visible == null ? 0 : own.area() == 0 ? 1 : Math.rint(visible.area() / own.area() * 1e9) / 1e9;
        int passed = visible == null
                ? 0
                : (int) thresholds.stream()
                        .filter(threshold -> threshold <= ratio)
                        .count();
        if (passed != before) {
            if (visible != null) {
                reportClips(target);
            }
            records.add(new ObserverEntry(
                    ObserverEntry.INTERSECTION,
                    window.toRelativeMs(window.agent().now()),
                    new DomRect(bounds, false),
                    new DomRect(own, false),
                    new DomRect(visible == null ? Rect.EMPTY : visible, false),
                    passed > 0,
                    ratio,
                    target));
        }
        return passed;
    }

    private void reportClips(Element target) {
        for (Element above = target;
                above != null && above != root && Geometry.isLaidOut(above);
                above = Geometry.containingBlock(above)) {
            BoxStyle css = Box.of(above).css();
            if (css.has("clip-path") || (css.isOutOfFlow() && css.has("clip"))) {
                window.recorder()
                        .emit(new Unsupported("clip or clip-path in an IntersectionObserver", Site.locationOf(site)));
            }
        }
    }

    /** In a frame the implicit root is the tab's viewport, and a margin should widen that one. */
    private @Nullable Rect clipToTab(Element target, @Nullable Rect visible) {
        Rect clipped = FrameSight.clip(target.scope(), visible);
        if (!Objects.equals(clipped, visible) && !bounds().equals(Geometry.viewport(window.document()))) {
            window.recorder()
                    .emit(new Unsupported(
                            "a rootMargin inside an iframe that is partly out of sight", Site.locationOf(site)));
        }
        return clipped;
    }

    private Rect bounds() {
        Rect area = root instanceof Element element ? Geometry.clipRect(element) : Geometry.viewport(window.document());
        boolean scrolls = !(root instanceof Element element) || Geometry.scrolls(element);
        return widened(widened(area, margins), scrolls ? scrollMargins : NO_MARGINS);
    }

    private static Rect widened(Rect area, List<String> margins) {
        if (margins.equals(NO_MARGINS)) {
            return area;
        }
        double[] by = new double[4];
        Arrays.setAll(by, side -> -Lengths.pixels(margins.get(side), side % 2 == 0 ? area.height() : area.width(), 0));
        return area.inset(new Sides(by[0], by[1], by[2], by[3]));
    }
}
