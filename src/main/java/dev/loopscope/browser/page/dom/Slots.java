package dev.loopscope.browser.page.dom;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#finding-slots-and-slotables">Which slot shows which child</a> of a shadow host. */
public final class Slots {
    private Slots() {}

    public static @Nullable Element slotOf(Node node) {
        boolean slottable = node instanceof Element || node instanceof Text;
        return slottable && node.parent instanceof Element host && host.shadowRoot != null
                ? host.shadowRoot.slots.get().get(node instanceof Element element ? element.attribute("slot", "") : "")
                : null;
    }

    /** The host's children that a slot shows. */
    public static List<Node> assignedTo(Element slot) {
        return slot.root() instanceof ShadowRoot root
                ? root.host().childList().stream()
                        .filter(child -> slotOf(child) == slot)
                        .toList()
                : List.of();
    }

    /** As {@link #assignedTo}, with fallback content for an empty slot, and each slot among them replaced by what it shows. */
    public static List<Node> flattened(Element slot) {
        List<Node> shown = new ArrayList<>();
        Deque<Node> waiting = new ArrayDeque<>(slot.root() instanceof ShadowRoot ? List.of(slot) : List.of());
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            if (node instanceof Element inner && inner.is("slot") && inner.root() instanceof ShadowRoot) {
                List<Node> assigned = assignedTo(inner);
                List<Node> content = assigned.isEmpty() ? inner.childList() : assigned;
                for (int i = content.size() - 1; i >= 0; i--) {
                    waiting.push(content.get(i));
                }
            } else if (!(node instanceof Comment)) {
                shown.add(node);
            }
        }
        return shown;
    }

    public static @Nullable Element openSlotOf(Node node) {
        return node.parent instanceof Element host && host.shadowRoot != null && host.shadowRoot.isOpen()
                ? slotOf(node)
                : null;
    }

    static Map<String, Element> byName(ShadowRoot root) {
        Map<String, Element> slots = new HashMap<>();
        root.findAll(Element.class, element -> element.is("slot"))
                .forEach(slot -> slots.putIfAbsent(slot.attribute("name", ""), slot));
        return slots;
    }

    /** The node has just been inserted, or is about to be removed. */
    static void moved(Node parent, Node node) {
        if (!parent.forest().hasShadowRoots) {
            return;
        }
        signal(slotOf(node));
        if (parent instanceof Element slot
                && slot.is("slot")
                && slot.root() instanceof ShadowRoot
                && assignedTo(slot).isEmpty()) {
            signal(slot);
        }
        if (node instanceof Element element
                && (element.first != null || element.is("slot"))
                && parent.root() instanceof ShadowRoot) {
            for (Node inner = node; inner != null; inner = inner.following(node)) {
                if (inner instanceof Element slot
                        && slot.is("slot")
                        && !assignedTo(slot).isEmpty()) {
                    signal(slot);
                }
            }
        }
    }

    /** Called before and after an attribute changes: the slots that show something either time have changed. */
    static void renaming(Element element, String attribute) {
        if (attribute.equals("slot")) {
            signal(slotOf(element));
        } else if (attribute.equals("name")
                && element.is("slot")
                && !assignedTo(element).isEmpty()) {
            signal(element);
        }
    }

    private static void signal(@Nullable Element slot) {
        if (slot != null) {
            slot.forest().observers.slotChanged(slot);
        }
    }
}
