package dev.loopscope.browser.page.dom;

import dev.loopscope.js.Call;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity">What may go where</a>, in Chromium's words. */
public final class Hierarchy {
    private Hierarchy() {}

    public static void checkInsertion(Call call, Node parent, Node node, @Nullable Node before) {
        check(call, parent, node, child -> false);
        if (before != null && before.parent != parent) {
            throw notFound(call, "The node before which the new node is to be inserted is not a child of this node.");
        }
    }

    public static void checkReplacement(Call call, Node parent, Node node, Node replaced) {
        check(call, parent, node, child -> child == replaced);
        if (replaced.parent != parent) {
            throw notFound(call, "The node to be replaced is not a child of this node.");
        }
    }

    /** {@code leaving} picks the children that the node will replace. */
    public static void check(Call call, Node parent, Node node, Predicate<Node> leaving) {
        if (!(parent instanceof Element || parent instanceof Document || parent instanceof DocumentFragment)) {
            throw refusal(call, "This node type does not support this method.");
        }
        if (encloses(node, parent)) {
            throw refusal(call, "The new child element contains the parent.");
        }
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
            checkDocument(call, parent, node, leaving);
        }
    }

    public static RuntimeException notFound(Call call, String reason) {
        return DomException.of("NotFoundError", call.failure(reason));
    }

    private static void checkDocument(Call call, Node document, Node node, Predicate<Node> leaving) {
        List<Node> all = new ArrayList<>(node instanceof DocumentFragment ? node.childList() : List.of(node));
        document.childList().stream()
                .filter(child -> child != node && !leaving.test(child))
                .forEach(all::add);
        if (all.stream().anyMatch(Text.class::isInstance)) {
            throw refusal(call, "Nodes of type '#text' may not be inserted inside nodes of type '#document'.");
        } else if (all.stream().filter(Element.class::isInstance).count() > 1) {
            throw refusal(call, "Only one element on document allowed.");
        } else if (all.stream().filter(DocumentType.class::isInstance).count() > 1) {
            throw refusal(call, "Only one doctype on document allowed.");
        }
    }

    private static boolean encloses(Node node, Node inner) {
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
