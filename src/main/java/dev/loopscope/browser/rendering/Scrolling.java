package dev.loopscope.browser.rendering;

import dev.loopscope.browser.Window;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.rendering.layout.Box;
import dev.loopscope.browser.rendering.layout.Geometry;
import dev.loopscope.browser.rendering.layout.Rect;
import dev.loopscope.browser.rendering.style.Lengths;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.events.Event;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Scroll positions, which change at once, and their events, which wait for the next frame. */
public final class Scrolling {
    private static final RealmLocal<Scrolling> OF_REALM = new RealmLocal<>(realm -> new Scrolling(Window.of(realm)));

    private final Window window;
    private final Set<Element> moved = new LinkedHashSet<>();

    private Scrolling(Window window) {
        this.window = window;
        window.rendering().on(Rendering.Step.SCROLL, this::fireEvents);
    }

    static void declareOnWindow(Members<Window> members) {
        for (String name : List.of("scrollX", "pageXOffset", "scrollY", "pageYOffset")) {
            members.property(
                    name,
                    window -> root(window)
                            .map(root -> position(root, name, name.contains("X")))
                            .orElse(0.0),
                    (window, value) -> window.realm().global().define(name, value));
        }
        for (String name : List.of("scroll", "scrollTo", "scrollBy")) {
            members.action(name, 0, (window, call) -> root(window).ifPresent(root -> scroll(root, name, call)));
        }
    }

    static void declareOnElement(Members<Element> members) {
        for (String name : List.of("scrollLeft", "scrollTop")) {
            boolean across = name.equals("scrollLeft");
            members.property(name, element -> position(element, name, across), (element, value) -> {
                double wanted = value.toNumber();
                Rect now = Geometry.scrollArea(Measurements.laidOut(element, name));
                moveTo(element, across ? wanted : now.x(), across ? now.y() : wanted);
            });
        }
        for (String name : List.of("scroll", "scrollTo", "scrollBy")) {
            members.action(name, 0, (element, call) -> scroll(element, name, call));
        }
        members.action("scrollIntoView", 0, Scrolling::intoView);
    }

    /** Scrolls the nearest box that can go that way, or else the page. */
    public static void byUser(Element target, double deltaY) {
        PageView.of(target.scope()).update();
        for (Element box = target; box != null; box = Box.containerOf(box)) {
            Rect now = Geometry.scrollArea(box);
            if (Geometry.isRoot(box) && now.height() <= Lengths.VIEWPORT_HEIGHT) {
                // A lesson on scrolling seldom gives its page a height. The user did scroll, so it must have had one.
                set(box, now.x(), Math.max(0, now.y() + deltaY));
            } else if (moveTo(box, now.x(), now.y() + deltaY)) {
                return;
            }
        }
    }

    /** Its content may have shrunk. A page with no height of its own keeps the position that the user gave it. */
    static void keepInRange(Element box) {
        Rect now = Geometry.scrollArea(box);
        if (!Geometry.isRoot(box) || now.height() > Lengths.VIEWPORT_HEIGHT) {
            moveTo(box, now.x(), now.y());
        }
    }

    /** What taking focus does: each box in which it is out of sight scrolls it to the middle. */
    public static void reveal(Element element) {
        align(Measurements.laidOut(element, "focus"), "center-if-unseen");
    }

    private static Optional<Element> root(Window window) {
        return Optional.ofNullable(window.document().documentElement());
    }

    private static double position(Element element, String api, boolean across) {
        Rect now = Geometry.scrollArea(Measurements.laidOut(element, api));
        return across ? now.x() : now.y();
    }

    private static void scroll(Element element, String api, Call call) {
        JsValue left = call.count() > 1 ? call.arg(0) : call.options(0).get("left");
        JsValue top = call.count() > 1 ? call.arg(1) : call.options(0).get("top");
        double x = left.toNumber();
        double y = top.toNumber();
        Rect now = Geometry.scrollArea(Measurements.laidOut(element, api));
        boolean relative = api.equals("scrollBy");
        moveTo(
                element,
                left.isUndefined() ? now.x() : x + (relative ? now.x() : 0),
                top.isUndefined() ? now.y() : y + (relative ? now.y() : 0));
    }

    private static void intoView(Element element, Call call) {
        JsValue how = call.arg(0);
        String block =
                how.isObject() ? how.get("block").toText() : how.isUndefined() || how.toBoolean() ? "start" : "end";
        align(Measurements.laidOut(element, "scrollIntoView"), block);
    }

    private static void align(Element element, String block) {
        if (!Box.isDisplayed(element)) {
            return;
        }
        for (Element box = Box.containerOf(element); box != null; box = Box.containerOf(box)) {
            if (Geometry.scrolls(box)) {
                Rect own = Geometry.clientRect(element);
                Rect view = Geometry.clipRect(box);
                double toStart = own.y() - view.y();
                double toEnd = own.bottom() - view.bottom();
                double distance =
                        switch (block) {
                            case "end" -> toEnd;
                            case "center" -> (toStart + toEnd) / 2;
                            case "center-if-unseen" ->
                                own.bottom() > view.y() && own.y() < view.bottom() ? 0 : (toStart + toEnd) / 2;
                            case "nearest" ->
                                toStart * toEnd <= 0 ? 0 : Math.abs(toStart) < Math.abs(toEnd) ? toStart : toEnd;
                            default -> toStart;
                        };
                Rect now = Geometry.scrollArea(box);
                if (distance != 0) {
                    moveTo(box, now.x(), now.y() + distance);
                }
            }
        }
    }

    private static boolean moveTo(Element element, double x, double y) {
        Rect all = Geometry.scrollArea(element);
        Rect view = Geometry.visibleArea(element);
        return Geometry.scrolls(element)
                && set(element, within(x, all.width() - view.width()), within(y, all.height() - view.height()));
    }

    private static double within(double position, double most) {
        return Double.isFinite(position) ? (double) Math.round(Math.max(0, Math.min(position, most))) : 0;
    }

    private static boolean set(Element element, double x, double y) {
        Rect now = Geometry.scrollArea(element);
        if (now.x() == x && now.y() == y) {
            return false;
        }
        Geometry.setScroll(element, x, y);
        element.scope().realm().get(OF_REALM).moved.add(element);
        element.scope().rendering().requestFrame();
        return true;
    }

    private void fireEvents() {
        List<Element> boxes = List.copyOf(moved);
        moved.clear();
        for (String type : List.of("scroll", "scrollend")) {
            for (Element box : boxes) {
                if (Geometry.isRoot(box)) {
                    window.document().fire(new Event(type, Event.Flag.BUBBLES));
                } else {
                    box.fire(new Event(type));
                }
            }
        }
    }
}
