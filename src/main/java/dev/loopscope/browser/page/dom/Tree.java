package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.dom.collections.LiveNodes;
import dev.loopscope.browser.page.dom.traversal.NodeIterator;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The <a href="https://dom.spec.whatwg.org/#mutation-algorithms">mutation algorithms</a>. Callers check with {@link Hierarchy} first. */
public final class Tree {
    private Tree() {}

    public static void append(Node parent, Node node) {
        insert(parent, node, null);
    }

    /** A fragment gives up its children. */
    public static void insert(Node parent, Node node, @Nullable Node before) {
        place(parent, node, before);
        parent.forest().settle();
    }

    /** As {@link #insert}, as one part of an operation whose caller will {@linkplain Forest#settle settle}. */
    public static void place(Node parent, Node node, @Nullable Node before) {
        Node reference = before == node ? node.next : before;
        List<Node> nodes = release(node);
        Node previous = reference == null ? parent.last : reference.previous;
        for (Node each : nodes) {
            link(parent, each, reference);
        }
        parent.forest().observers.childrenChanged(parent, nodes, List.of(), previous, reference);
    }

    /** A removal and an insertion through which the node and all inside it keep their state. */
    public static void move(Node parent, Node node, @Nullable Node before) {
        Forest forest = parent.forest();
        forest.moving = true;
        try {
            place(parent, node, before);
        } finally {
            forest.moving = false;
        }
        forest.settle();
    }

    public static void remove(Node node) {
        Node parent = node.parent;
        requireUnmoved(!Focus.beforeRemoval(node, false) || node.parent == parent);
        detach(node);
        node.forest().settle();
    }

    public static void replace(Node parent, Node child, Node node) {
        requireUnmoved(!Focus.beforeRemoval(child, false) || (child.parent == parent && !encloses(node, parent)));
        Node reference = child.next == node ? node.next : child.next;
        List<Node> nodes = release(node);
        Node previous = child.parent == null ? (reference == null ? parent.last : reference.previous) : child.previous;
        List<Node> removed = child.parent == null ? List.of() : List.of(child);
        removed.forEach(gone -> unlink(parent, gone));
        nodes.forEach(each -> link(parent, each, reference));
        parent.forest().observers.childrenChanged(parent, nodes, removed, previous, reference);
        parent.forest().settle();
    }

    public static void replaceAll(Node parent, @Nullable Node node) {
        requireUnmoved(!Focus.beforeRemoval(parent, true) || node == null || !encloses(node, parent));
        // One that is a child already leaves with the others.
        List<Node> nodes = node == null ? List.of() : node.parent == parent ? List.of(node) : release(node);
        List<Node> removed = parent.first == null ? List.of() : parent.childList();
        removed.forEach(gone -> unlink(parent, gone));
        nodes.forEach(each -> link(parent, each, null));
        parent.forest().observers.childrenChanged(parent, nodes, removed, null, null);
        parent.forest().settle();
    }

    /** Takes the node out of its parent, and makes it that document's. */
    public static void adopt(Node node, Document document) {
        if (node instanceof Attr attr && attr.element != null) {
            attr.element.change(attr.attribute, null);
        }
        detach(node);
        moveTo(document, node);
        document.forest.settle();
    }

    static void detach(Node node) {
        Node parent = node.parent;
        if (parent != null) {
            Node previous = node.previous;
            Node next = node.next;
            unlink(parent, node);
            parent.childMoved(node);
            parent.forest().observers.childrenChanged(parent, List.of(), List.of(node), previous, next);
        }
    }

    private static void requireUnmoved(boolean unmoved) {
        if (!unmoved) {
            throw DomException.of(
                    "NotFoundError",
                    Realm.current().failure()
                            + "The node to be removed is no longer a child of this node. Perhaps it was moved in a 'blur' event handler?");
        }
    }

    private static boolean encloses(Node outer, Node inner) {
        return Stream.iterate(inner, Objects::nonNull, Node::parentOrHost).anyMatch(above -> above == outer);
    }

    /** The nodes that inserting this one inserts, each freed from its parent. */
    private static List<Node> release(Node node) {
        if (!(node instanceof DocumentFragment)) {
            detach(node);
            return List.of(node);
        }
        List<Node> children = node.childList();
        children.forEach(child -> unlink(node, child));
        node.forest().observers.childrenChanged(node, List.of(), children, null, null);
        return children;
    }

    private static void link(Node parent, Node node, @Nullable Node before) {
        parent.meter().chargeWork(Cost.DOM_INSERTION);
        moveTo(parent.document, node);
        Node previous = before == null ? parent.last : before.previous;
        node.parent = parent;
        join(parent, previous, node);
        join(parent, node, before);
        parent.forest().version += node instanceof Element ? 1 : 0;
        parent.document.changeCount++;
        LiveNodes.inserted(parent, node);
        parent.forest().boundaries.inserted(node);
        Slots.moved(parent, node);
        if (parent.connectedRoot != null) {
            setConnected(node, true);
            parent.document.tell(listener -> listener.inserted(node));
        }
        parent.childMoved(node);
        parent.childrenChanged();
    }

    private static void unlink(Node parent, Node node) {
        parent.meter().chargeWork(Cost.DOM_REMOVAL);
        LiveNodes.removing(parent, node);
        NodeIterator.removing(node);
        parent.forest().boundaries.removing(node);
        Slots.moved(parent, node);
        join(parent, node.previous, node.next);
        parent.forest().version += node instanceof Element ? 1 : 0;
        parent.document.changeCount++;
        node.parent = null;
        node.previous = null;
        node.next = null;
        parent.forest().observers.followRemoved(parent, node);
        if (parent.connectedRoot != null) {
            setConnected(node, false);
            parent.document.tell(listener -> listener.removed(node, parent));
        }
        parent.childrenChanged();
    }

    private static void join(Node parent, @Nullable Node left, @Nullable Node right) {
        if (left == null) {
            parent.first = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            parent.last = left;
        } else {
            right.previous = left;
        }
    }

    private static void setConnected(Node top, boolean connected) {
        for (Node node = top; node != null; node = followingThroughShadows(node, top)) {
            top.meter().chargeStep(Cost.DOM_VISIT);
            if (connected) {
                node.connectedRoot = node.parent == null ? node : node.parent.connectedRoot;
                top.document.entered(node);
            } else {
                top.document.leaving(node);
                node.connectedRoot = null;
            }
            if (!top.forest().moving) {
                node.connectionChanged();
            } else if (connected && node instanceof Element element) {
                element.moved();
            }
        }
    }

    /** The contents of templates follow, into the document's inert twin. */
    private static void moveTo(Document document, Node top) {
        if (top.document != document) {
            Deque<Node> contents = new ArrayDeque<>(0);
            moveTo(document, top, contents);
            while (!contents.isEmpty()) {
                moveTo(document.inert(), contents.remove(), contents);
            }
        }
    }

    private static void moveTo(Document document, Node top, Deque<Node> contents) {
        Document old = top.document;
        for (Node node = old == document ? null : top; node != null; node = followingThroughShadows(node, top)) {
            document.meter().chargeStep(Cost.DOM_VISIT);
            node.document = document;
            if (node instanceof Element element) {
                element.adoptAttributes();
                element.adopted(old);
                if (element.content() != element) {
                    contents.add(element.content());
                }
            }
        }
    }

    /** The next node in shadow-including tree order. */
    public static @Nullable Node followingThroughShadows(Node node, Node within) {
        if (node instanceof Element element && element.shadowRoot() != null) {
            return element.shadowRoot();
        }
        if (node.first != null) {
            return node.first;
        }
        for (Node done = node; done != null && done != within; done = done.parentOrHost()) {
            Node next = done instanceof ShadowRoot shadow ? shadow.host().first : done.next;
            if (next != null) {
                return next;
            }
        }
        return null;
    }
}
