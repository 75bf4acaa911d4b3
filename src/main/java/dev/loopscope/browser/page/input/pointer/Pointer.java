package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.EventOrigins;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.browser.page.input.hit.Aim;
import dev.loopscope.browser.page.input.hit.HitTest;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.web.Event;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/pointerevents/">A pointer</a>: where it is, what it is over and captured by, and its events. */
final class Pointer {
    final Window window;
    final int id;
    final boolean isTouch;
    final Crossing crossing = new Crossing("pointer");
    Spot spot = new Spot(0, 0, null);
    int buttons;

    /** Capture that script has asked for. It begins with the pointer's next event. */
    @Nullable
    Element wantedCaptor;

    private @Nullable Element captor;
    private @Nullable Spot previous;
    private List<Spot> skipped = List.of();
    private boolean isMoving;

    Pointer(Window window, int id, boolean isTouch) {
        this.window = window;
        this.id = id;
        this.isTouch = isTouch;
    }

    /** The next events are those of a press or a release there. */
    void placeAt(Spot to) {
        spot = to;
        isMoving = false;
    }

    /** The next events are those of one move that passed all those spots. */
    void moveAlong(List<Spot> path) {
        previous = crossing.target() == null ? null : spot;
        spot = path.get(path.size() - 1);
        skipped = path;
        isMoving = true;
    }

    /** Settles capture, and gives the target of the next event: the captor, or else what is under it. */
    @Nullable
    Element target(Gesture gesture) {
        Element next = wantedCaptor != null && wantedCaptor.isConnected() ? wantedCaptor : null;
        Element old = captor;
        captor = next;
        if (old != null && old != next) {
            gesture.fireUntimed(old.isConnected() ? old : window.document(), event("lostpointercapture", old));
        }
        if (next != null && old != next) {
            gesture.fireUntimed(next, event("gotpointercapture", next));
        }
        return next != null ? next : spot.under(window.document());
    }

    boolean isCaptured() {
        return captor != null;
    }

    void releaseCapture(Gesture gesture) {
        wantedCaptor = null;
        if (captor != null) {
            target(gesture);
        }
    }

    /** The browser takes over, to scroll or to drag and drop. */
    void cancel(Gesture gesture, Element target) {
        buttons = 0;
        gesture.fire(target, event("pointercancel", target), null);
        releaseCapture(gesture);
        crossing.moveTo(gesture, this, null);
    }

    boolean isOnBackdropOf(Element target) {
        return spot.held() != null
                ? !Aim.encloses(target, spot.held()) && target.isIn(ElementState.MODAL)
                : HitTest.isOnBackdrop(target, spot.x(), spot.y());
    }

    /** A pointer, mouse or drag event, as its type says. */
    UiEvent event(String type, Node target) {
        EventKind kind = type.equals("wheel")
                ? EventKind.WHEEL
                : type.startsWith("dr")
                        ? EventKind.DRAG
                        : type.contains("pointer") || type.equals("click") ? EventKind.POINTER : EventKind.MOUSE;
        UiEvent event = at(spot, new UiEvent(kind, type, flagsOf(type)), target);
        if (type.endsWith("move") && previous != null && isMoving) {
            event.with("movementX", (int) (spot.x() - previous.x())).with("movementY", (int) (spot.y() - previous.y()));
        }
        if (type.equals("pointermove")) {
            event.with(
                    "coalesced",
                    skipped.stream()
                            .map(each -> at(each, new UiEvent(kind, type), target))
                            .toList());
        }
        return event;
    }

    private UiEvent at(Spot place, UiEvent event, Node target) {
        List<UiEvent> placed = new ArrayList<>(1);
        // Chromium works these out only if script reads them.
        window.meter().free(() -> placed.add(locate(place, event, target)));
        return placed.get(0);
    }

    private UiEvent locate(Spot place, UiEvent event, Node target) {
        Element root = window.document().documentElement();

        return event.with("buttons", buttons)
                .with("button", isMoving && event.type().contains("pointer") ? -1 : 0)
                .with("hasNoButton", isMoving && buttons == 0)
                .with("pointerId", id)
                .with("pointerType", isTouch ? "touch" : "mouse")
                .with("pressure", isTouch && buttons > 0 ? 1.0 : 0.0)
                .with("isPrimary", !event.type().equals("click"))
                .at(
                        place.x(),
                        place.y(),
                        EventOrigins.of(target),
                        root == null ? Rect.EMPTY : Geometry.scrollPosition(root));
    }

    private static Event.Flag[] flagsOf(String type) {
        return switch (type) {
            case "pointerenter", "pointerleave", "mouseenter", "mouseleave" -> new Event.Flag[0];
            case "gotpointercapture", "lostpointercapture", "pointercancel", "dragleave", "dragend" ->
                new Event.Flag[] {Event.Flag.BUBBLES, Event.Flag.COMPOSED};
            default -> Gesture.cancelable();
        };
    }
}
