package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.timing.Press;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A press of the mouse's main button. If the mouse then moves, it slides a slider, drags an element or selects text. */
final class MouseContact extends Contact {

    private final Mouse mouse;
    private final Pointer pointer;
    private final int count;
    private Spot origin;
    private boolean mayDrag = true;
    private @Nullable DragAndDrop drag;

    /** @param count 2 for the second press of a double click */
    MouseContact(Window window, Press press, int count) {
        super(window, press);
        this.mouse = Pointers.of(window).mouse;
        this.pointer = mouse.pointer;
        this.count = count;
        this.origin = pointer.spot;
    }

    @Override
    void down(Gesture gesture, Spot spot) {
        origin = spot;
        pointer.placeAt(spot);
        pointer.buttons = 1;
        Element target = mouse.arrive(gesture);
        if (target == null) {
            return;
        }
        UserActivation.note(window);
        firePointerDown(gesture, pointer, target);
        boolean wasRemoved = window.document().pressedElement() == null;
        Element still = pressed.stream()
                .skip(wasRemoved ? 1 : 0)
                .filter(node -> node instanceof Element && node.isConnected())
                .map(Element.class::cast)
                .findFirst()
                .orElse(null);
        if (firesMouseEvents && still != null) {
            fireMouseDown(gesture, pointer, still, count);
        }
    }

    @Override
    void move(Gesture gesture, List<Spot> path) {
        if (drag != null) {
            pointer.moveAlong(path);
            drag.move(gesture);
            return;
        }
        Element target = mouse.move(gesture, path, firesMouseEvents);
        if (target == null
                || !actsByDefault
                || slide(pointer)
                || Math.hypot(pointer.spot.x() - origin.x(), pointer.spot.y() - origin.y()) < Chromium.DRAG_START_PX) {
            return;
        }
        drag = mayDrag ? DragAndDrop.start(gesture, pointer, pressed, origin) : null;
        mayDrag = false;
        if (drag == null) {
            PointerSelection.extend(pressed, target, pointer.spot);
        } else {
            cancel(gesture, pointer, target);
            mouse.leaveToDrag();
            drag.move(gesture);
        }
    }

    @Override
    @Nullable
    Element up(Gesture gesture) {
        pointer.buttons = 0;
        if (drag != null) {
            drag.drop(gesture);
            return null;
        }
        pointer.placeAt(pointer.spot);
        Element target = pressed.isEmpty() ? null : mouse.arrive(gesture);
        boolean wasRemoved = setActive(null) == null;
        if (target == null) {
            return null;
        }
        boolean captured = pointer.isCaptured();
        firePointerUp(gesture, pointer, target);
        fireMouseUp(gesture, pointer, target, count);
        PointerSelection.release(target);
        pointer.releaseCapture(gesture);
        Element clicked = captured ? target : commonAncestor(pressed, target);
        if (clicked != null && !wasRemoved && pressed.get(0).isConnected()) {
            fireClick(gesture, pointer, clicked, count);
        }
        window.rendering().layOutForInput();
        if (captured) {
            mouse.arrive(gesture);
        }
        return captured ? null : target;
    }
}
