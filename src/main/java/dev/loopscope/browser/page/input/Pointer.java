package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.html.DialogElement;
import dev.loopscope.browser.page.dom.html.OpenDialogs;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import dev.loopscope.timing.Press;
import dev.loopscope.web.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One click of the mouse's main button, in the order of <a href="https://w3c.github.io/pointerevents/">Pointer Events</a>. */
final class Pointer {
    /** Enter and leave events go to no more ancestors than a parsed page can have. */
    private static final int MOST_ANCESTORS = 512;

    static final int ID = 1;

    private final Input input;
    private final Press press;
    private @Nullable Element movedSlider;
    private @Nullable DialogElement dismissed;

    /** What was pressed and its ancestors, as they were then. Empty if the click missed. */
    private List<Node> pressed = List.of();

    private Rect place = Rect.EMPTY;
    private boolean firesMouseEvents;
    private int buttons = 1;

    Pointer(Input input, Press press) {
        this.input = input;
        this.press = press;
    }

    /** A wheel event, then the scroll unless it is cancelled. A {@code scroll} input has only the scroll. */
    static void turnWheel(Gesture gesture, Input input) {
        Document document = gesture.window.document();
        Element target = input.target() != null
                ? gesture.find(input)
                : document.body() != null ? document.body() : document.documentElement();
        if (target != null
                && (input.type() == InputType.SCROLL
                        || gesture.fireUntimed(
                                target,
                                new UiEvent(EventKind.WHEEL, "wheel", Gesture.cancelable())
                                        .with("deltaY", input.deltaY())))) {
            Scrolling.byUser(target, input.deltaY());
        }
    }

    void down(Gesture gesture) {
        Element named = gesture.find(input);
        if (named == null) {
            press.miss();
            return;
        }
        PageView.of(gesture.window).update();
        Element target = underPointer(named);
        press.setTarget(Write.selectorOf(target));
        place = Geometry.clientRect(target);
        pressed = ancestry(target);
        dismissed = OpenDialogs.of(gesture.window).dismissedBy(named);
        moveTo(gesture, target);
        gesture.window.document().setPressedElement(target.isConnected() ? target : null);
        Capture.of(gesture.window).allow();
        UserActivation.note(gesture.window);
        firesMouseEvents = gesture.fire(target, event("pointerdown", target), press);
        Element still = nearestConnected();
        if (firesMouseEvents && still != null) {
            Runnable focus = () -> Focus.of(gesture.window).byPointer(still);
            if (isDisabled(still)) {
                focus.run();
            } else {
                gesture.fire(still, event("mousedown", still), null, () -> {
                    movedSlider = Controls.slideToMiddle(still) ? still : null;
                    focus.run();
                });
            }
        }
    }

    void up(Gesture gesture) {
        buttons = 0;
        gesture.window.document().setPressedElement(null);
        if (pressed.isEmpty()) {
            return;
        }
        PageView.of(gesture.window).update();
        Capture capture = Capture.of(gesture.window);
        Element captor = capture.captor();
        Element target = captor != null ? captor : nearestShown();
        if (target == null) {
            capture.end();
            return;
        }
        if (captor != null) {
            gesture.fireUntimed(captor, event("gotpointercapture", captor));
        }
        PageView.of(gesture.window).attentionChanged(target);
        gesture.fire(target, event("pointerup", target), press);
        if (dismissed != null) {
            dismissed.requestClose(null, true);
        }
        if (firesMouseEvents && !isDisabled(target)) {
            gesture.fire(target, event("mouseup", target), null);
        }
        if (movedSlider != null) {
            // Not announceChange: in Chromium this does not make it :user-valid.
            movedSlider.fire(new Event("change", Event.Flag.BUBBLES));
        }
        capture.end();
        if (captor != null) {
            gesture.fireUntimed(captor, event("lostpointercapture", captor));
        }
        // A press on an element that has gone since makes no click.
        if (pressed.get(0).isConnected() && target.isConnected() && !isDisabled(target)) {
            gesture.fire(target, event("click", target).with("isPrimary", false), press, () -> Controls.choose(target));
        }
    }

    private void moveTo(Gesture gesture, Element target) {
        Document document = gesture.window.document();
        Element before = document.hoveredElement();
        PageView.of(gesture.window).attentionChanged(before);
        PageView.of(gesture.window).attentionChanged(target);
        if (before == target) {
            return;
        }
        document.setHoveredElement(target);
        List<Node> left = before == null ? List.of() : ancestry(before);
        List<Node> entered = new ArrayList<>(pressed);
        Collections.reverse(entered);
        for (String device : List.of("pointer", "mouse")) {
            if (before != null) {
                cross(gesture, device + "out", List.of(before), List.of(), target);
                cross(gesture, device + "leave", left, entered, target);
            }
            cross(gesture, device + "over", List.of(target), List.of(), before);
            cross(gesture, device + "enter", entered, left, before);
        }
    }

    private void cross(Gesture gesture, String type, List<Node> nodes, List<Node> except, @Nullable Element related) {
        for (Node node : nodes) {
            if (except.contains(node)) {
                continue;
            }
            UiEvent event = event(type, node).with("relatedTarget", related);
            if (type.startsWith("mouse") && !event.bubbles() && !node.hasListeners(type)) {
                gesture.fireUntimed(node, event);
            } else {
                gesture.fire(node, event, null);
            }
        }
    }

    private UiEvent event(String type, Node target) {
        boolean isPointer = !type.startsWith("mouse");
        boolean bubbles = !type.endsWith("enter") && !type.endsWith("leave");
        boolean counts = type.equals("click") || type.equals("mousedown") || type.equals("mouseup");
        Element root = target.document().documentElement();
        Rect scrolled = root == null ? Rect.EMPTY : Geometry.scrollArea(root);
        double x = Math.floor(place.x() + place.width() / 2);
        double y = Math.floor(place.y() + place.height() / 2);
        return new UiEvent(
                        isPointer ? EventKind.POINTER : EventKind.MOUSE,
                        type,
                        bubbles ? Gesture.cancelable() : new Event.Flag[0])
                .with("buttons", buttons)
                .with("detail", counts ? 1 : 0)
                .with("pointerId", ID)
                .with("pointerType", "mouse")
                .with("isPrimary", true)
                .at(x, y, place, scrolled);
    }

    private @Nullable Element nearestConnected() {
        return pressed.stream()
                .filter(node -> node instanceof Element && node.isConnected())
                .map(Element.class::cast)
                .findFirst()
                .orElse(null);
    }

    /** What is under the pointer once the pressed element has gone, or has been hidden. */
    private @Nullable Element nearestShown() {
        Element element = nearestConnected();
        while (element != null && !element.is("option") && !Box.isDisplayed(element)) {
            element = Box.containerOf(element);
        }
        return element == null ? null : underPointer(element);
    }

    private static Element underPointer(Element named) {
        Element reached = Focus.of(named.scope()).reachedByPressOn(named);
        for (Element element = reached; element != null; element = Box.containerOf(element)) {
            Style style = Box.styleOf(element);
            if (style == null
                    || !(style.get("pointer-events").equals("none")
                            || style.get("visibility").equals("hidden"))) {
                return element;
            }
        }
        return reached;
    }

    private static boolean isDisabled(Element target) {
        return ancestry(target).stream()
                .anyMatch(node -> node instanceof Element element
                        && !element.is("fieldset")
                        && element.isIn(ElementState.DISABLED));
    }

    private static List<Node> ancestry(Element element) {
        return Stream.<Node>iterate(element, Objects::nonNull, Node::parentOrHost)
                .filter(node -> !(node instanceof ShadowRoot))
                .limit(MOST_ANCESTORS)
                .toList();
    }
}
