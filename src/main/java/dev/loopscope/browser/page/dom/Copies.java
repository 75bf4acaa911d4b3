package dev.loopscope.browser.page.dom;

import dev.loopscope.js.Call;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cloning and comparing whole trees. */
public final class Copies {
    private record Pair(Node original, Node copy) {}

    private Copies() {}

    /** For {@code cloneNode(deep)}. */
    public static Node of(Node node, Document document, Call call) {
        if (node instanceof ShadowRoot) {
            throw DomException.of("NotSupportedError", call.failure("ShadowRoot nodes are not clonable."));
        }
        return of(node, document, call.arg(0).toBoolean());
    }

    public static Node of(Node node, Document document, boolean deep) {
        Node copy = node.copyFor(document);
        Deque<Pair> waiting = new ArrayDeque<>();
        if (deep) {
            waiting.add(new Pair(node, copy));
        } else {
            copyShadowRoot(node, copy, waiting);
        }
        while (!waiting.isEmpty()) {
            copyChildren(waiting.poll(), waiting);
        }
        document.forest.settle();
        return copy;
    }

    public static boolean areEqual(Node one, @Nullable Node other) {
        Node left = one;
        Node right = other;
        while (left != null && right != null) {
            one.meter().chargeStep(Cost.DOM_VISIT);
            boolean sameShape = (left.first == null) == (right.first == null)
                    && (left == one || (left.next == null) == (right.next == null));
            if (!sameShape || !areAlike(left, right)) {
                return false;
            }
            left = left.following(one);
            right = right.following(other);
        }
        return left == null && right == null;
    }

    /** Copies in tree order, which is the order that custom elements are then upgraded in. Templates wait their turn. */
    private static void copyChildren(Pair top, Deque<Pair> waiting) {
        Node source = top.original;
        Node target = top.copy;
        while (true) {
            if (source instanceof Element element && element.content() != element) {
                waiting.add(new Pair(element.content(), ((Element) target).content()));
            }
            copyShadowRoot(source, target, waiting);
            Node next = source.following(top.original);
            if (next == null) {
                return;
            }
            for (; source != next.parent; source = Objects.requireNonNull(source.parent)) {
                target = Objects.requireNonNull(target.parent);
            }
            Node copy = next.copyFor(target.document);
            Tree.place(target, copy, null);
            source = next;
            target = copy;
        }
    }

    private static void copyShadowRoot(Node original, Node copy, Deque<Pair> waiting) {
        ShadowRoot root = original instanceof Element host ? host.shadowRoot : null;
        if (root != null && root.options().clonable()) {
            waiting.add(new Pair(root, root.copyTo((Element) copy)));
        }
    }

    private static boolean areAlike(Node left, Node right) {
        if (left instanceof Element one && right instanceof Element other) {
            return one.name().equals(other.name())
                    && one.attributes().size() == other.attributes().size()
                    && one.attributes().stream().allMatch(attribute -> {
                        Attribute twin = other.findAttribute(attribute.name.namespace(), attribute.name.local());
                        return twin != null && twin.value.equals(attribute.value);
                    });
        } else if (left instanceof DocumentType one
                && right instanceof DocumentType other
                && !one.identifiers().equals(other.identifiers())) {
            return false;
        }
        boolean hasData = left instanceof CharacterData || left instanceof Attr;
        return left.nodeType() == right.nodeType()
                && left.nodeName().equals(right.nodeName())
                && (!hasData || left.textContent().equals(right.textContent()));
    }

    public static Node childless(Node node) {
        return node.copyFor(node.document());
    }
}
