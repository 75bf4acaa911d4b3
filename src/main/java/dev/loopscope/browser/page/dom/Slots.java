package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#finding-slots-and-slotables">Which slot shows which child</a> of a shadow host. */
public final class Slots {
    private Slots() {}

    public static @Nullable Element slotOf(Node node) {
        boolean slottable = node instanceof Element || node instanceof Text;
        ShadowRoot root = slottable && node.parent instanceof Element host ? host.shadowRoot : null;
        if (root != null && root.options().manual()) {
            Element slot = Choices.of(node).slot;
            return slot != null && slot.root() == root ? slot : null;
        }
        return root == null
                ? null
                : root.slots.get().get(node instanceof Element element ? element.attribute("slot", "") : "");
    }

    /** The host's children that a slot shows. */
    public static List<Node> assignedTo(Element slot) {
        if (!(slot.root() instanceof ShadowRoot root)) {
            return List.of();
        }
        Collection<Node> candidates =
                root.options().manual() ? Choices.of(slot).nodes : root.host().childList();
        return candidates.stream().filter(child -> slotOf(child) == slot).toList();
    }

    /** {@code slot.assign(...nodes)}, which counts only in a shadow root whose assignment is manual. */
    public static void assign(Element slot, Call call) {
        Set<Node> nodes = new LinkedHashSet<>();
        for (JsValue value : call.from(0)) {
            Node node = value.peer(Node.class);
            if (!(node instanceof Element || node instanceof Text)) {
                throw call.typeError("The provided value is not of type '(Element or Text)'.");
            }
            nodes.add(node);
        }
        Map<Element, List<Node>> shownBefore = new LinkedHashMap<>();
        Stream.concat(nodes.stream().map(node -> Choices.of(node).slot), Stream.of(slot))
                .filter(Objects::nonNull)
                .forEach(affected -> shownBefore.computeIfAbsent(affected, Slots::assignedTo));
        Choices.choose(slot, nodes);
        shownBefore.forEach((affected, before) -> {
            if (!assignedTo(affected).equals(before) && affected.root() instanceof ShadowRoot root) {
                signal(affected);
                root.host().stateChanged();
            }
        });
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

    /** An element's children in the flat tree: those of its shadow root, or for a slot what is assigned to it. */
    public static List<Node> shownChildren(Element parent) {
        List<Node> assigned = parent.is("slot") ? assignedTo(parent) : List.of();
        return !assigned.isEmpty() ? assigned : (parent.shadowRoot != null ? parent.shadowRoot : parent).childList();
    }

    /** The elements below it in the flat tree, in order. */
    public static List<Element> shownInside(Element top) {
        List<Element> found = new ArrayList<>();
        Deque<Element> waiting = new ArrayDeque<>(List.of(top));
        while (!waiting.isEmpty()) {
            found.add(waiting.element());
            List<Node> children = shownChildren(waiting.pop());
            for (int i = children.size() - 1; i >= 0; i--) {
                if (children.get(i) instanceof Element child) {
                    waiting.push(child);
                }
            }
        }
        return found.subList(1, found.size());
    }

    /** True if the inner one is the outer one, or is below it in the flat tree. */
    public static boolean shows(Element outer, @Nullable Element inner) {
        return Stream.iterate(inner, Objects::nonNull, Box::containerOf).anyMatch(above -> above == outer);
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
                && goesByName(parent.root())) {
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
        if (attribute.equals("slot") && element.parent instanceof Element host && goesByName(host.shadowRoot)) {
            signal(slotOf(element));
        } else if (attribute.equals("name")
                && element.is("slot")
                && goesByName(element.root())
                && !assignedTo(element).isEmpty()) {
            signal(element);
        }
    }

    private static boolean goesByName(@Nullable Node root) {
        return root instanceof ShadowRoot shadow && !shadow.options().manual();
    }

    private static void signal(@Nullable Element slot) {
        if (slot != null) {
            slot.forest().observers.slotChanged(slot);
        }
    }

    /** What script has assigned: the slot of a node, and the nodes of a slot. */
    private static final class Choices {
        @Nullable
        Element slot;

        Set<Node> nodes = Set.of();

        static Choices of(Node node) {
            return node.companion("assign", Choices.class, Choices::new);
        }

        static void choose(Element slot, Set<Node> nodes) {
            of(slot).nodes.forEach(node -> of(node).slot = null);
            for (Node node : nodes) {
                Element old = of(node).slot;
                if (old != null) {
                    of(old).nodes.remove(node);
                }
                of(node).slot = slot;
            }
            of(slot).nodes = nodes;
        }
    }
}
