package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.timing.Press;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finger on the screen, with its pointer events and <a href="https://w3c.github.io/touch-events/">touch events</a>. If it
 * stays put it is a tap, and mouse events follow in a task of their own. If it moves, it scrolls unless the page forbids that.
 */
final class TouchContact extends Contact {

    private final Pointers pointers;
    private @Nullable Pointer finger;
    private @Nullable Element target;
    private Spot origin = new Spot(0, 0, null);

    /** A listener has cancelled a touch event, and with it the tap or the scroll. */
    private boolean isConsumed;

    private boolean hasStrayed;
    private boolean scrolls;
    private double scrolledToY;

    TouchContact(Window window, Press press) {
        super(window, press);
        this.pointers = Pointers.of(window);
    }

    @Override
    void down(Gesture gesture, Spot spot) {
        Pointer pointer = pointers.newFinger();
        Element touched = spot.under(window.document());
        finger = pointer;
        target = touched;
        origin = spot;
        if (touched != null) {
            pointer.placeAt(spot);
            pointer.buttons = 1;
            pointer.wantedCaptor = touched;
            pointer.crossing.moveTo(gesture, pointer, touched);
            firePointerDown(gesture, pointer, touched);
            isConsumed = !gesture.fire(touched, touchEvent("touchstart", pointer, touched), null);
        }
    }

    @Override
    void move(Gesture gesture, List<Spot> path) {
        Spot to = path.get(path.size() - 1);
        boolean strays = !hasStrayed && Math.hypot(to.x() - origin.x(), to.y() - origin.y()) > Chromium.TOUCH_SLOP_PX;
        if (finger == null || target == null) {
            return;
        }
        hasStrayed |= strays;
        finger.moveAlong(path);
        Element over = scrolls ? null : finger.target(gesture);
        if (over != null) {
            finger.crossing.moveTo(gesture, finger, over);
            gesture.fireUntimed(over, finger.event("pointermove", over));
        }
        boolean uncancelled =
                (!hasStrayed && !isConsumed) || gesture.fireUntimed(target, touchEvent("touchmove", finger, target));
        if (!hasStrayed || isConsumed || !uncancelled || slide(finger)) {
            return;
        }
        if (!scrolls && mayPan(Math.abs(to.x() - origin.x()) > Math.abs(to.y() - origin.y()))) {
            scrolls = true;
            Scrolling.setTouched(target, true);
            scrolledToY = origin.y()
                    + Math.copySign(
                            Math.min(Chromium.TOUCH_SLOP_PX, Math.abs(to.y() - origin.y())), to.y() - origin.y());
            cancel(gesture, finger, Objects.requireNonNullElse(over, target));
        }
        if (scrolls) {
            UserScroll.by(target, scrolledToY - to.y());
            scrolledToY = to.y();
        }
    }

    /** By the {@code touch-action} of what was touched and of its ancestors, up to the box that would scroll. */
    private boolean mayPan(boolean across) {
        for (Element above = target; above != null; above = Box.containerOf(above)) {
            String action = TextRole.valueOf(above, "touch-action");
            if (!action.matches("|auto|manipulation")
                    && !action.matches(across ? ".*pan-(x|left|right).*" : ".*pan-(y|up|down).*")) {
                return false;
            } else if (Geometry.scrolls(above)) {
                if (across
                        && Geometry.scrollArea(above).width()
                                > Geometry.visibleArea(above).width()) {
                    Unsupported.note(window, "scrolling sideways by touch");
                }
                break;
            }
        }
        return true;
    }

    @Override
    @Nullable
    Element up(Gesture gesture) {
        if (finger == null || target == null) {
            return null;
        }
        finger.buttons = 0;
        finger.placeAt(finger.spot);
        setActive(null);
        Element over = scrolls ? null : finger.target(gesture);
        if (over != null) {
            UserActivation.note(window);
            finger.crossing.moveTo(gesture, finger, over);
            firePointerUp(gesture, finger, over);
            finger.releaseCapture(gesture);
            finger.crossing.moveTo(gesture, finger, null);
        }
        if (scrolls) {
            Scrolling.setTouched(target, false);
        }
        pointers.active.remove(finger.id);
        isConsumed |= !gesture.fire(target, touchEvent("touchend", finger, target), null);
        commitSlider();
        return null;
    }

    /** Each of its events goes to what is under the finger by then. */
    void tap(Gesture gesture) {
        Pointer pointer = finger;
        Element under = pointer == null || isConsumed || hasStrayed ? null : origin.under(window.document());
        if (pointer == null || under == null) {
            return;
        }
        pointers.mouse.followTap(gesture, pointer, under);
        if (firesMouseEvents) {
            gesture.fireUntimed(under, pointer.event("mousemove", under));
            under = Objects.requireNonNullElse(origin.under(window.document()), under);
            pointer.buttons = 1;
            fireMouseDown(gesture, pointer, under, 1);
            pointer.buttons = 0;
        }
        List<Node> tapped = Crossing.ancestry(under);
        Element released = Objects.requireNonNullElse(origin.under(window.document()), under);
        fireMouseUp(gesture, pointer, released, 1);
        Element clicked = commonAncestor(tapped, released);
        if (clicked != null) {
            fireClick(gesture, pointer, clicked, 1);
        }
    }

    /** The browser waits for an answer, and so lets it be cancelled, only where some listener is not passive. */
    private UiEvent touchEvent(String type, Pointer pointer, Element touched) {
        List<String> asking = type.equals("touchend") ? List.of(type) : List.of("touchstart", "touchmove");
        boolean cancelable = !scrolls
                && Stream.<EventTarget>concat(Crossing.ancestry(touched).stream(), Stream.of(window))
                        .anyMatch(above -> asking.stream().anyMatch(above::hasActiveListeners));
        TouchList changed = new TouchList(List.of(new TouchPoint(pointer, touched)));
        TouchList down = type.equals("touchend") ? new TouchList(List.of()) : changed;
        return new UiEvent(
                        EventKind.TOUCH,
                        type,
                        cancelable ? Gesture.cancelable() : new Event.Flag[] {Event.Flag.BUBBLES, Event.Flag.COMPOSED})
                .with("changedTouches", changed)
                .with("touches", down)
                .with("targetTouches", down);
    }
}
