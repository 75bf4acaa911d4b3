package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.input.Controls;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.browser.page.overlays.LightDismiss;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.timing.Press;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One press of a button or a finger up to its release, and the mouse events and default actions that both have. */
abstract class Contact {
    final Window window;
    final Press press;

    /** What was pressed and its ancestors, as they were then. Empty if the press missed, or the browser has taken over. */
    List<Node> pressed = List.of();

    /** Cancelling {@code pointerdown} turns them off. */
    boolean firesMouseEvents;

    /** {@code mousedown} was not cancelled. */
    boolean actsByDefault;

    private @Nullable LightDismiss dismissal;
    private @Nullable Slider slider;
    private boolean isOnSelection;

    Contact(Window window, Press press) {
        this.window = window;
        this.press = press;
    }

    abstract void down(Gesture gesture, Spot spot);

    abstract void move(Gesture gesture, List<Spot> path);

    /** Returns what was under it. */
    abstract @Nullable Element up(Gesture gesture);

    final void firePointerDown(Gesture gesture, Pointer pointer, Element target) {
        press.setTarget(Write.selectorOf(target));
        pressed = Crossing.ancestry(target);
        setActive(target.isConnected() ? target : null);
        dismissal = new LightDismiss(target, pointer.isOnBackdropOf(target));
        slider = Slider.of(target);
        firesMouseEvents = gesture.fire(target, pointer.event("pointerdown", target), press);
    }

    final void firePointerUp(Gesture gesture, Pointer pointer, Element target) {
        gesture.fire(target, pointer.event("pointerup", target), press);
        if (dismissal != null) {
            dismissal.release(target, pointer.isOnBackdropOf(target));
        }
    }

    final void fireMouseDown(Gesture gesture, Pointer pointer, Element target, int count) {
        Focus.of(window).notePress(target);
        if (isDisabled(target)) {
            if (!target.refusesClicks()) {
                gesture.fire(target, pointer.event("mousedown", target).with("detail", count), null);
            }
            Focus.of(window).byPointer();
            return;
        }
        actsByDefault = gesture.fire(target, pointer.event("mousedown", target).with("detail", count), null, () -> {
            if (slide(pointer) && !pointer.isTouch) {
                pointer.wantedCaptor = target;
            }
            boolean hadFocus = window.document().focusedElement() == target;
            Focus.of(window).byPointer();
            if (hadFocus || !PointerSelection.isSelectedAt(target, pointer.spot)) {
                isOnSelection = PointerSelection.press(target, pointer.spot, count);
            }
        });
    }

    final void fireMouseUp(Gesture gesture, Pointer pointer, Element target, int count) {
        if (firesMouseEvents && !target.refusesClicks()) {
            gesture.fire(target, pointer.event("mouseup", target).with("detail", count), null);
        }
        commitSlider();
        if (!pressed.isEmpty() && pressed.get(0) == target && !isDisabled(target)) {
            Controls.choose(target);
        }
    }

    final void fireClick(Gesture gesture, Pointer pointer, Element target, int count) {
        if (isOnSelection) {
            PointerSelection.dismiss(target, pointer.spot);
        }
        if (target.isConnected() && !target.refusesClicks()) {
            gesture.fire(target, pointer.event("click", target).with("detail", count), press);
            if (count == 2) {
                gesture.fire(target, pointer.event("dblclick", target).with("detail", count), null);
            }
        }
    }

    /** Returns false if no slider was pressed. */
    final boolean slide(Pointer pointer) {
        if (slider != null) {
            slider.slideTo(pointer.spot.x());
        }
        return slider != null;
    }

    final void commitSlider() {
        if (slider != null) {
            slider.commit();
        }
    }

    /** For {@code :active}. Returns the element that was so, unless it has been removed since. */
    final @Nullable Element setActive(@Nullable Element element) {
        Element before = window.document().pressedElement();
        window.document().setPressedElement(element);
        PageView.of(window).attentionChanged(before);
        PageView.of(window).attentionChanged(element);
        return before;
    }

    /** A press that the browser takes over is no interaction. */
    final void cancel(Gesture gesture, Pointer pointer, Element target) {
        pressed = List.of();
        press.miss();
        setActive(null);
        pointer.cancel(gesture, target);
    }

    static @Nullable Element commonAncestor(List<Node> ancestry, Element other) {
        return Crossing.ancestry(other).stream()
                .filter(node -> node instanceof Element && ancestry.contains(node))
                .map(Element.class::cast)
                .findFirst()
                .orElse(null);
    }

    private static boolean isDisabled(Element target) {
        return Crossing.ancestry(target).stream().anyMatch(Node::refusesClicks);
    }
}
