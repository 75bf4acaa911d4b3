package dev.loopscope.browser.page.dom;

import dev.loopscope.js.Call;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity">What may go where</a>, in Chromium's words. */
public final class Hierarchy {
    private Hierarchy() {}

    public static void checkInsertion(Call call, Node parent, Node node, @Nullable Node before) {
        checkParent(call, parent, node);
        if (before != null && before.parent != parent) {
            throw notFound(call, "The node before which the new node is to be inserted is not a child of this node.");
        }
        checkChild(call, parent, node, before, null);
    }

    public static void checkReplacement(Call call, Node parent, Node node, Node replaced) {
        checkParent(call, parent, node);
        if (replaced.parent != parent) {
            throw notFound(call, "The node to be replaced is not a child of this node.");
        }
        checkChild(call, parent, node, replaced, replaced);
    }

    /** For {@code moveBefore}, which keeps a node within its tree. */
    public static void checkMove(Call call, Node parent, Node node, @Nullable Node before) {
        boolean movable = node instanceof Element || node instanceof CharacterData;
        if (!movable || node.parent == null || node.composedRoot() != parent.composedRoot()) {
            throw refusal(
                    call,
                    "State-preserving atomic move cannot be performed on nodes participating in an invalid hierarchy.");
        }
        checkInsertion(call, parent, node, before);
    }

    private static void checkParent(Call call, Node parent, Node node) {
        if (!(parent instanceof Element || parent instanceof Document || parent instanceof DocumentFragment)) {
            throw refusal(call, "This node type does not support this method.");
        }
        if (encloses(node, parent)) {
            throw refusal(call, "The new child element contains the parent.");
        }
        if (node instanceof Document) {
            checkChild(call, parent, node, null, null);
        }
    }

    private static void checkChild(Call call, Node parent, Node node, @Nullable Node before, @Nullable Node leaving) {
        boolean inDocument = parent instanceof Document;
        if (node instanceof Document
                || node instanceof Attr
                || (inDocument ? node instanceof Text : node instanceof DocumentType)) {
            throw refusal(
                    call,
                    "Nodes of type '" + node.nodeName() + "' may not be inserted inside nodes of type '"
                            + parent.nodeName() + "'.");
        }
        if (inDocument) {
            checkDocument(call, parent, node, before, leaving);
        }
    }

    public static RuntimeException notFound(Call call, String reason) {
        return DomException.of("NotFoundError", call.failure(reason));
    }

    private static void checkDocument(
            Call call, Node document, Node node, @Nullable Node before, @Nullable Node leaving) {
        List<Node> all = new ArrayList<>(document.childList());
        int place = before == null ? all.size() : all.indexOf(before);
        all.remove(leaving);
        all.addAll(place, node instanceof DocumentFragment ? node.childList() : List.of(node));
        // A child that only moves is counted once, in its new place.
        IntStream.range(0, all.size())
                .filter(i -> i != place && all.get(i) == node)
                .findFirst()
                .ifPresent(all::remove);
        if (all.stream().anyMatch(Text.class::isInstance)) {
            throw refusal(call, "Nodes of type '#text' may not be inserted inside nodes of type '#document'.");
        } else if (all.stream().filter(Element.class::isInstance).count() > 1) {
            throw refusal(call, "Only one element on document allowed.");
        } else if (all.stream().filter(DocumentType.class::isInstance).count() > 1) {
            throw refusal(call, "Only one doctype on document allowed.");
        } else if (all.stream()
                .dropWhile(child -> !(child instanceof Element))
                .anyMatch(DocumentType.class::isInstance)) {
            throw refusal(
                    call,
                    node instanceof DocumentType
                            ? "Can't insert a doctype after the root element."
                            : "Can't insert an element before a doctype.");
        }
    }

    /** True if the node is the inner one, or holds it, be that through a shadow root or a template. */
    public static boolean encloses(Node node, Node inner) {
        boolean leaf = node.first == null && !(node instanceof Element element && element.hostedTree() != null);
        if (leaf || (node.isConnected() != inner.isConnected() && node.document == inner.document)) {
            return node == inner;
        }
        Node ancestor = inner;
        while (ancestor != null && ancestor != node) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            ancestor = ancestor instanceof DocumentFragment fragment ? fragment.owner : ancestor.parent;
        }
        return ancestor != null;
    }

    private static RuntimeException refusal(Call call, String reason) {
        return DomException.of("HierarchyRequestError", call.failure(reason));
    }
}
