package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.web.Event;
import dev.loopscope.web.url.Percent;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Scroll positions, which change at once or glide, and their events, which wait for the next frame. */
public final class Scrolling {
    private static final RealmLocal<Scrolling> OF_REALM = new RealmLocal<>(realm -> new Scrolling(Window.of(realm)));

    private final Window window;
    private final Set<Element> moved = new LinkedHashSet<>();
    private final Map<Element, Glide> gliding = new LinkedHashMap<>();
    private double pageY;

    private Scrolling(Window window) {
        this.window = window;
    }

    public static void declareOnWindow(Members<Window> members) {
        for (String name : List.of("scrollX", "pageXOffset", "scrollY", "pageYOffset")) {
            members.property(
                            name,
                            window -> root(window)
                                    .map(root -> position(root, name, name.contains("X")))
                                    .orElse(0.0),
                            (window, value) -> window.realm().global().define(name, value))
                    .touching(Touch.PAGE, name);
        }
        for (String name : List.of("scroll", "scrollTo", "scrollBy")) {
            members.action(name, 0, (window, call) -> root(window).ifPresent(root -> scroll(root, name, call)))
                    .touching(Touch.PAGE, name);
        }
    }

    public static void declareOnElement(Members<Element> members) {
        for (String name : List.of("scrollLeft", "scrollTop")) {
            boolean across = name.equals("scrollLeft");
            members.property(name, element -> position(element, name, across), (element, value) -> {
                double wanted = value.toNumber();
                Rect now = Geometry.scrollArea(Measurements.laidOut(element, name));
                goTo(element, across ? wanted : now.x(), across ? now.y() : wanted, "auto");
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
            of(box).gliding.remove(box);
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
    public static void keepInRange(Element box) {
        Rect now = Geometry.scrollArea(box);
        if (!Geometry.isRoot(box) || now.height() > Lengths.VIEWPORT_HEIGHT) {
            moveTo(box, now.x(), now.y());
        }
    }

    /** What taking focus does: each box in which it is out of sight scrolls it to the middle. */
    public static void reveal(Element element) {
        align(Measurements.laidOut(element, "focus"), "center-if-unseen", "auto");
    }

    /** <a href="https://html.spec.whatwg.org/#scroll-to-the-fragment-identifier">Scrolls to a fragment</a>. */
    public static void toFragment(Document document, String fragment) {
        String name = Percent.decode(fragment);
        Element target = document.elementById(name);
        if (target == null && !name.isEmpty()) {
            target = document.find(Element.class, element -> element.is("a") && name.equals(element.attribute("name")));
        }
        if (target != null) {
            PageView.of(document.scope()).update();
            align(target, "start", "auto");
        } else if (name.isEmpty() || name.equalsIgnoreCase("top")) {
            scrollPage(document.scope(), 0, "auto");
        }
    }

    /** How far down the page was last scrolled, which takes no layout to tell. */
    public static double ofPage(Window window) {
        Scrolling scrolling = window.realm().peek(OF_REALM);
        return scrolling == null ? 0 : scrolling.pageY;
    }

    public static void restore(Window window, double y) {
        scrollPage(window, y, "instant");
    }

    private static void scrollPage(Window window, double y, String behavior) {
        if (ofPage(window) != y) {
            PageView.of(window).update();
            root(window).ifPresent(root -> goTo(root, Geometry.scrollArea(root).x(), y, behavior));
        }
    }

    private static Scrolling of(Element element) {
        return element.scope().realm().get(OF_REALM);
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
        goTo(
                element,
                left.isUndefined() ? now.x() : x + (relative ? now.x() : 0),
                top.isUndefined() ? now.y() : y + (relative ? now.y() : 0),
                call.count() > 1 ? "auto" : call.options(0).get("behavior").toText());
    }

    private static void intoView(Element element, Call call) {
        JsValue how = call.arg(0);
        String block =
                how.isObject() ? how.get("block").toText() : how.isUndefined() || how.toBoolean() ? "start" : "end";
        align(
                Measurements.laidOut(element, "scrollIntoView"),
                block,
                how.isObject() ? how.get("behavior").toText() : "auto");
    }

    private static void align(Element element, String block, String behavior) {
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
                    goTo(box, now.x(), now.y() + distance, behavior);
                }
            }
        }
    }

    /** Any behaviour but "smooth" and "instant" leaves it to the box's style. */
    private static void goTo(Element box, double x, double y, String behavior) {
        if (!Geometry.scrolls(box)) {
            return;
        }
        of(box).gliding.remove(box);
        Style style = Box.styleOf(box);
        boolean byStyle = style != null && style.get("scroll-behavior").equals("smooth");
        if (behavior.equals("instant") || !(behavior.equals("smooth") || byStyle)) {
            moveTo(box, x, y);
            return;
        }
        Rect all = Geometry.scrollArea(box);
        Rect view = Geometry.visibleArea(box);
        Glide glide = new Glide(
                all,
                within(x, all.width() - view.width()),
                within(y, all.height() - view.height()),
                box.meter().now());
        if (glide.toX() != all.x() || glide.toY() != all.y()) {
            of(box).gliding.put(box, glide);
            box.scope().rendering().requestFrame();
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
        if (Geometry.isRoot(element)) {
            of(element).pageY = y;
        }
        of(element).moved.add(element);
        element.scope().rendering().requestFrame();
        return true;
    }

    public static void runScrollSteps(Window window) {
        Scrolling scrolling = window.realm().peek(OF_REALM);
        if (scrolling != null) {
            scrolling.fireEvents();
        }
    }

    private void fireEvents() {
        Set<Element> ended = glideOn();
        List<Element> boxes = List.copyOf(moved);
        moved.clear();
        boxes.stream().filter(box -> !gliding.containsKey(box)).forEach(ended::add);
        boxes.forEach(box -> fire(box, "scroll"));
        ended.forEach(box -> fire(box, "scrollend"));
    }

    /** Returns the boxes that have arrived. */
    private Set<Element> glideOn() {
        Set<Element> arrived = new LinkedHashSet<>();
        gliding.keySet().removeIf(box -> !box.isConnected());
        if (!gliding.isEmpty()) {
            window.touched(Touch.CLOCK);
            PageView.of(window).update();
        }
        long now = window.rendering().frameTimePs();
        gliding.forEach((box, glide) -> {
            moveTo(box, glide.xAt(now), glide.yAt(now));
            if (glide.isOver(now)) {
                arrived.add(box);
            } else {
                window.rendering().requestFrame();
            }
        });
        gliding.keySet().removeAll(arrived);
        return arrived;
    }

    private void fire(Element box, String type) {
        if (Geometry.isRoot(box)) {
            window.document().fire(new Event(type, Event.Flag.BUBBLES));
        } else {
            box.fire(new Event(type));
        }
    }
}
