package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.UiEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a pointer is over, and the out, leave, over and enter events when that changes. */
final class Crossing {
    /** Enter and leave events go to no more ancestors than a parsed page can have. */
    private static final int MOST_ANCESTORS = 512;

    private final String family;

    /** What it is over and its ancestors, as they were then. */
    private List<Node> path = List.of();

    private boolean targetLeft;

    /** @param family "pointer" or "mouse" */
    Crossing(String family) {
        this.family = family;
    }

    static List<Node> ancestry(Element element) {
        return Stream.<Node>iterate(
                        element,
                        Objects::nonNull,
                        node -> Slots.slotOf(node) != null ? Slots.slotOf(node) : node.parentOrHost())
                .filter(node -> !(node instanceof ShadowRoot))
                .limit(MOST_ANCESTORS)
                .toList();
    }

    @Nullable
    Element target() {
        return path.isEmpty() ? null : (Element) path.get(0);
    }

    /** The target has been removed, though it may be back. */
    void targetLeft() {
        targetLeft = true;
    }

    void moveTo(Gesture gesture, Pointer pointer, @Nullable Element target) {
        Element before = targetLeft || target() == null || !path.get(0).isConnected() ? null : target();
        if (before != null && before == target) {
            return;
        }
        List<Node> left = path.stream()
                .skip(before == null ? 1 : 0)
                .filter(Node::isConnected)
                .toList();
        path = target == null ? List.of() : ancestry(target);
        targetLeft = false;
        List<Node> entered = new ArrayList<>(path);
        Collections.reverse(entered);
        fire(gesture, pointer, "out", Stream.ofNullable(before), target);
        fire(gesture, pointer, "leave", left.stream().filter(node -> !entered.contains(node)), target);
        fire(gesture, pointer, "over", Stream.ofNullable(target), before);
        fire(gesture, pointer, "enter", entered.stream().filter(node -> !left.contains(node)), before);
    }

    private void fire(
            Gesture gesture, Pointer pointer, String step, Stream<? extends Node> nodes, @Nullable Element related) {
        String type = family + step;
        nodes.forEachOrdered(node -> {
            UiEvent event = pointer.event(type, node).with("relatedTarget", related);
            if (family.equals("mouse") && !event.bubbles() && !node.hasListeners(type)) {
                gesture.fireUntimed(node, event);
            } else {
                gesture.fire(node, event, null);
            }
        });
    }
}
