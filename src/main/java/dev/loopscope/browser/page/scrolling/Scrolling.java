package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Layout;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Event;
import dev.loopscope.web.url.Percent;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Scroll positions, which change at once or glide, and their events, which wait for the next frame. */
public final class Scrolling {
    private static final RealmLocal<Scrolling> OF_REALM = new RealmLocal<>(realm -> new Scrolling(Window.of(realm)));

    private final Window window;

    /** Those that are not at their origin. */
    private final Set<Element> scrolled = new LinkedHashSet<>();

    private final Set<Element> moved = new LinkedHashSet<>();
    private final Set<Element> ending = new LinkedHashSet<>();
    private boolean isTouched;
    private final Map<Element, Glide> gliding = new LinkedHashMap<>();
    private final Map<Element, ScrollPromise> awaited = new HashMap<>(0);
    private final Map<Element, Anchor> anchors = new LinkedHashMap<>();
    private final SnapTargets snapTargets = new SnapTargets();
    private double pageY;

    private Scrolling(Window window) {
        this.window = window;
    }

    /** It costs nothing until something scrolls or snaps. */
    public static Layout.Listener listenerFor(Window window) {
        return new Layout.Listener() {
            @Override
            public void beforeLayout() {
                Scrolling scrolling = window.realm().peek(OF_REALM);
                if (scrolling != null) {
                    scrolling.chooseAnchors();
                }
            }

            @Override
            public void afterLayout(List<Element> snapping) {
                if (!snapping.isEmpty() || window.realm().peek(OF_REALM) != null) {
                    window.realm().get(OF_REALM).keepPlaces(snapping);
                }
            }
        };
    }

    public static boolean hasEventsWaiting(Window window) {
        Scrolling scrolling = window.realm().peek(OF_REALM);
        return scrolling != null && !(scrolling.moved.isEmpty() && scrolling.gliding.isEmpty());
    }

    public static void runScrollSteps(Window window) {
        Scrolling scrolling = window.realm().peek(OF_REALM);
        if (scrolling != null) {
            scrolling.fireEvents();
        }
    }

    /** Scrolls the nearest box that can go that way, or else the page. */
    public static void byUser(Element target, double deltaY) {
        PageView.of(target.scope()).update();
        for (Element box = target; box != null; box = Box.containerOf(box)) {
            if (!Geometry.scrolls(box)) {
                continue;
            }
            Scrolling scrolling = of(box);
            scrolling.stopGliding(box, true);
            Rect now = Geometry.scrollPosition(box);
            if (hasNoHeight(box)) {
                scrolling.set(box, now.x(), Math.max(0, now.y() + deltaY));
            } else if (takesWheel(box) && (scrolling.go(box, now.moved(0, deltaY), true, false) || keepsWheel(box))) {
                return;
            }
        }
    }

    /** What taking focus does: each box in which it is out of sight scrolls it to the middle. */
    public static void reveal(Element element) {
        IntoView.ifUnseen(Measurements.laidOut(element, "focus"));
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
            new IntoView("start", "nearest", "auto", false).scroll(target, null);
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

    /**
     * Scrolls a box for script, and returns where it will end up.
     *
     * @param relative it was asked to go some way, so that it snaps only in that direction
     * @param behavior any but "smooth" and "instant" leaves it to the box's style
     */
    static Rect goTo(Element box, Rect wanted, boolean relative, String behavior, @Nullable ScrollPromise promise) {
        if (!Geometry.scrolls(box)) {
            return Rect.EMPTY;
        }
        boolean byStyle = Box.of(box).style().get("scroll-behavior").equals("smooth") && !behavior.equals("instant");
        of(box).go(box, wanted, relative, byStyle || behavior.equals("smooth"));
        Glide glide = of(box).gliding.get(box);
        if (glide != null && promise != null) {
            promise.awaitGlide();
            of(box).awaited.put(box, promise);
        }
        return glide == null ? Geometry.scrollPosition(box) : new Rect(glide.toX(), glide.toY(), 0, 0);
    }

    /** The nearest whole position that the box can be scrolled to. */
    static double within(Element box, boolean across, double position) {
        Rect range = Geometry.scrollRange(box);
        double size = Geometry.visibleArea(box).size(across);
        double extent = (double) (Math.round(range.size(across) + size) - Math.round(size));
        double least = range.start(across) < 0 ? -extent : 0;
        return Double.isFinite(position) ? (double) Math.round(LayoutUnit.clamp(position, least, least + extent)) : 0;
    }

    private static void scrollPage(Window window, double y, String behavior) {
        Element root = window.document().documentElement();
        if (ofPage(window) != y && root != null) {
            PageView.of(window).update();
            goTo(root, new Rect(Geometry.scrollPosition(root).x(), y, 0, 0), false, behavior, null);
        }
    }

    private static Scrolling of(Element element) {
        return element.scope().realm().get(OF_REALM);
    }

    /** A short example seldom makes its page tall enough to scroll. If its user scrolls, the page is taken to be. */
    private static boolean hasNoHeight(Element box) {
        return Geometry.isRoot(box) && Geometry.scrollRange(box).height() <= 0;
    }

    private static boolean takesWheel(Element box) {
        Element body = box.document().body();
        boolean byBody = Geometry.isRoot(box) && !Box.of(box).css().scrolls && body != null && Geometry.isLaidOut(body);
        return !Box.of(byBody ? Objects.requireNonNull(body) : box)
                .css()
                .get("overflow-y")
                .equals("hidden");
    }

    private static boolean keepsWheel(Element box) {
        return Names.hasWord("contain none", Box.of(box).style().get("overscroll-behavior-y"));
    }

    /** Returns whether it moves. */
    private boolean go(Element box, Rect wanted, boolean relative, boolean smooth) {
        stopGliding(box, true);
        Rect now = Geometry.scrollPosition(box);
        Rect end = new Rect(within(box, true, wanted.x()), within(box, false, wanted.y()), 0, 0);
        end = snapTargets.snap(box, end, relative ? now : null);
        if (end.equals(now)) {
            return false;
        }
        if (smooth) {
            gliding.put(box, new Glide(now, end.x(), end.y(), box.meter().now()));
            window.rendering().requestFrame();
        } else {
            set(box, end.x(), end.y());
        }
        return true;
    }

    private void stopGliding(Element box, boolean interrupted) {
        gliding.remove(box);
        ScrollPromise promise = awaited.remove(box);
        if (promise != null) {
            promise.finished(interrupted);
        }
    }

    private void moveTo(Element box, double x, double y) {
        set(box, within(box, true, x), within(box, false, y));
    }

    private void set(Element box, double x, double y) {
        Rect now = Geometry.scrollPosition(box);
        if (now.x() != x || now.y() != y) {
            Geometry.setScroll(box, x, y);
            pageY = Geometry.isRoot(box) ? y : pageY;
            scrolled.add(box);
            moved.add(box);
            ending.add(box);
            window.rendering().requestFrame();
        }
    }

    private void chooseAnchors() {
        scrolled.removeIf(box -> !box.isConnected()
                || (Geometry.hasSize(box) && Geometry.scrollPosition(box).equals(Rect.EMPTY)));
        window.meter().charge(Cost.ELEMENT_SCANNED, scrolled.size());
        for (Element box : scrolled) {
            if (Geometry.scrolls(box)) {
                anchors.put(box, Anchor.in(box));
            }
        }
    }

    /** Content may have moved under a scroll position, or shrunk from under it. */
    private void keepPlaces(List<Element> snapping) {
        anchors.forEach((box, anchor) -> {
            if (Geometry.scrolls(box)) {
                Rect now = Geometry.scrollPosition(box);
                double shift = gliding.containsKey(box) ? 0 : anchor.shift();
                if (!hasNoHeight(box) || anchor.couldScroll()) {
                    moveTo(box, now.x(), now.y() + shift);
                }
            } else if (Geometry.isLaidOut(box)) {
                Geometry.setScroll(box, 0, 0);
            }
        });
        anchors.clear();
        for (Element box : snapping) {
            if (Geometry.scrolls(box) && !gliding.containsKey(box)) {
                Rect end = snapTargets.snapAgain(box);
                set(box, end.x(), end.y());
            }
        }
    }

    /** A scroll by a finger ends only when that lifts. */
    public static void setTouched(Element target, boolean touched) {
        of(target).isTouched = touched;
        target.scope().rendering().requestFrame();
    }

    private void fireEvents() {
        glideOn();
        List<Element> boxes = List.copyOf(moved);
        List<Element> ended = ending.stream()
                .filter(box -> !gliding.containsKey(box) && !isTouched)
                .toList();
        moved.clear();
        ending.removeIf(box -> !isTouched);
        snapTargets.fireChanging();
        boxes.forEach(box -> fire(box, new Event("scroll", flagsFor(box))));
        snapTargets.fireChanged(gliding.keySet());
        ended.forEach(box -> fire(box, new Event("scrollend", flagsFor(box))));
    }

    private void glideOn() {
        if (gliding.isEmpty()) {
            return;
        }
        window.touched(Touch.CLOCK);
        PageView.of(window).update();
        long now = window.rendering().frameTimePs();
        new LinkedHashMap<>(gliding).forEach((box, glide) -> {
            if (!Geometry.scrolls(box)) {
                stopGliding(box, true);
                return;
            }
            moveTo(box, glide.xAt(now), glide.yAt(now));
            if (glide.isOver(now)) {
                ending.add(box);
                stopGliding(box, false);
            } else {
                window.rendering().requestFrame();
            }
        });
    }

    /** The page's events are the document's, and bubble to the window. */
    static Event.Flag[] flagsFor(Element box) {
        return Geometry.isRoot(box) ? new Event.Flag[] {Event.Flag.BUBBLES} : new Event.Flag[0];
    }

    static void fire(Element box, Event event) {
        (Geometry.isRoot(box) ? box.document() : box).fire(event);
    }
}
