package dev.loopscope.browser.page.measuring;

import dev.loopscope.browser.ErrorEvent;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.rendering.DomRect;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.svg.SvgGeometry;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.Observing;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/resize-observer/">ResizeObserver</a>, which runs after layout and before paint. */
@Touches(Touch.PAGE)
public final class ResizeObserver extends HostObject {
    static final HostClass<ResizeObserver> CLASS = HostClass.of(
            "ResizeObserver", ResizeObserver.class, null, members -> members.constructor(1, ResizeObserver::new)
                    .action("observe", 1, ResizeObserver::observe)
                    .action("unobserve", 1, (observer, call) -> observer.watched.remove(call.peer(0, Element.CLASS)))
                    .action("disconnect", 0, (observer, call) -> observer.watched.clear()));

    private static final String UNDELIVERED = "ResizeObserver loop completed with undelivered notifications.";

    /** Those that watch something, in the order that they were made. */
    private static final class All {
        final TreeMap<Integer, ResizeObserver> active = new TreeMap<>();
        int made;
    }

    private static final RealmLocal<All> ALL = new RealmLocal<>(realm -> new All());

    private static final class Watch {
        final boolean borderBox;

        @Nullable
        Rect reported;

        Watch(boolean borderBox) {
            this.borderBox = borderBox;
        }

        Rect sizeOf(Element element) {
            return ResizeObserver.sizeOf(element, borderBox);
        }
    }

    private final Window window;
    private final JsValue callback;
    private final @Nullable Site site;
    private final int order;
    private final Map<Element, Watch> watched = new LinkedHashMap<>();

    private ResizeObserver(Call call) {
        callback = call.callback(0);
        Observing.announce(callback);
        window = Window.of(call.realm());
        site = window.meter().site();
        order = call.realm().get(ALL).made++;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void observe(Call call) {
        Element element = call.peer(0, Element.CLASS);
        boolean borderBox = new Dictionary(call, call.arg(1), "ResizeObserverOptions")
                .choice("box", "ResizeObserverBoxOptions", "content-box", "border-box", "device-pixel-content-box")
                .equals("border-box");
        Watch watch = watched.get(element);
        if (watch == null || watch.borderBox != borderBox) {
            watched.put(element, new Watch(borderBox));
            call.realm().get(ALL).active.put(order, this);
            window.rendering().requestLayout();
        }
    }

    public static void deliverObservations(Window window) {
        All all = window.realm().peek(ALL);
        if (all != null) {
            deliverAll(window, all.active.values());
        }
    }

    public static boolean isWatching(Element element) {
        All all = element.scope().realm().peek(ALL);
        return all != null && all.active.values().stream().anyMatch(observer -> observer.watched.containsKey(element));
    }

    /** Each round reports only elements deeper than the round before, which is what makes it end. */
    private static void deliverAll(Window window, Collection<ResizeObserver> observers) {
        for (int below = 0; !observers.isEmpty(); ) {
            observers.removeIf(observer -> observer.watched.isEmpty());
            PageView.of(window).update();
            Map<ResizeObserver, List<Element>> due = new LinkedHashMap<>();
            int shallowest = Integer.MAX_VALUE;
            boolean skipped = false;
            for (ResizeObserver observer : observers) {
                for (Element element : observer.resized()) {
                    int depth = depthOf(element);
                    skipped |= depth <= below;
                    if (depth > below) {
                        due.computeIfAbsent(observer, unused -> new ArrayList<>())
                                .add(element);
                        shallowest = Math.min(shallowest, depth);
                    }
                }
            }
            if (due.isEmpty()) {
                if (skipped) {
                    window.rendering().requestFrame();
                    window.fire(new ErrorEvent(UNDELIVERED));
                }
                return;
            }
            due.forEach(ResizeObserver::deliver);
            below = shallowest;
        }
    }

    private List<Element> resized() {
        window.meter().charge(Cost.DOM_VISIT, watched.size());
        return watched.entrySet().stream()
                .filter(entry -> !PageView.of(window).layout().skipped().hides(entry.getKey(), true))
                .filter(entry -> !entry.getValue().sizeOf(entry.getKey()).equals(entry.getValue().reported))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void deliver(List<Element> elements) {
        List<ObserverEntry> entries = new ArrayList<>();
        for (Element element : elements) {
            Watch watch = watched.get(element);
            if (watch != null) {
                window.meter().chargeStep(Cost.GEOMETRY_READ);
                watch.reported = watch.sizeOf(element);
                Rect content = contentOf(element);
                entries.add(new ObserverEntry(
                        ObserverEntry.RESIZE,
                        element,
                        new DomRect(content, false),
                        sizes(content),
                        sizes(sizeOf(element, true)),
                        sizes(inDevicePixels(element, content))));
            }
        }
        if (!entries.isEmpty()) {
            window.meter().setSite(site);
            EntryPoint.call(window, "ResizeObserverCallback", callback, () -> callback.call(this, entries, this));
        }
    }

    private static Rect sizeOf(Element element, boolean borderBox) {
        Rect box = borderBox && Geometry.hasSize(element) ? Geometry.pageRect(element) : contentOf(element);
        return new Rect(0, 0, box.width(), box.height());
    }

    private static Rect contentOf(Element element) {
        return SvgGeometry.isInside(element) ? SvgGeometry.ownSize(element) : Geometry.contentRect(element);
    }

    /** Each edge goes to the nearest pixel, so the size depends on where the box is. */
    private static Rect inDevicePixels(Element element, Rect content) {
        Rect place = Geometry.pageRect(element);
        Rect box = new Rect(place.x(), place.y(), content.width(), content.height());
        return new Rect(0, 0, (double) (Math.round(box.right()) - Math.round(box.x())), (double)
                (Math.round(box.bottom()) - Math.round(box.y())));
    }

    private static List<ObserverEntry> sizes(Rect box) {
        return List.of(new ObserverEntry(ObserverEntry.SIZE, box.width(), box.height()));
    }

    private static int depthOf(Element element) {
        int depth = 0;
        for (Element above = element; above != null; above = Box.containerOf(above)) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            depth++;
        }
        return depth;
    }
}
