package dev.loopscope.browser.page.dom.traversal;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-treewalker">TreeWalker</a>. */
public final class TreeWalker extends Traversal {
    public static final HostClass<TreeWalker> CLASS =
            HostClass.of("TreeWalker", TreeWalker.class, null, members -> members.with(Traversal::declare)
                    .property("currentNode", walker -> walker.current, TreeWalker::setCurrent)
                    .method("parentNode", 0, (walker, call) -> walker.moveTo(walker.parent()))
                    .method("firstChild", 0, (walker, call) -> walker.moveTo(walker.child(walker.current, true)))
                    .method("lastChild", 0, (walker, call) -> walker.moveTo(walker.child(walker.current, false)))
                    .method("nextSibling", 0, (walker, call) -> walker.moveTo(walker.sibling(true)))
                    .method("previousSibling", 0, (walker, call) -> walker.moveTo(walker.sibling(false)))
                    .method("nextNode", 0, (walker, call) -> walker.moveTo(walker.next()))
                    .method("previousNode", 0, (walker, call) -> walker.moveTo(walker.previous())));

    private Node current;

    public TreeWalker(Call call) {
        super(call);
        current = root;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void setCurrent(JsValue value) {
        Node node = value.peer(Node.class);
        if (node == null) {
            throw JsError.typeError(
                    "Failed to set the 'currentNode' property on 'TreeWalker': Failed to convert value to 'Node'.");
        }
        current = node;
    }

    private @Nullable Node moveTo(@Nullable Node node) {
        current = node == null ? current : node;
        return node;
    }

    private @Nullable Node parent() {
        Node node = current;
        do {
            node = node == root ? null : node.parent();
        } while (node != null && judge(node) != ACCEPT);
        return node;
    }

    /** The first accepted node below the top, looking inside those that are skipped. */
    private @Nullable Node child(Node top, boolean forwards) {
        Node node = forwards ? top.firstChild() : top.lastChild();
        while (node != null) {
            int verdict = judge(node);
            if (verdict == ACCEPT) {
                return node;
            }
            Node step = verdict != SKIP ? null : forwards ? node.firstChild() : node.lastChild();
            for (Node done = node; step == null && done != null && done != top; done = done.parent()) {
                step = forwards ? done.nextSibling() : done.previousSibling();
            }
            node = step;
        }
        return null;
    }

    private @Nullable Node sibling(boolean forwards) {
        Node node = current;
        while (node != root) {
            Node sibling = forwards ? node.nextSibling() : node.previousSibling();
            if (sibling == null) {
                node = node.parent();
                if (node == null || node == root || judge(node) == ACCEPT) {
                    return null;
                }
            } else {
                int verdict = judge(sibling);
                Node found = verdict == ACCEPT ? sibling : verdict == REJECT ? null : child(sibling, forwards);
                if (found != null) {
                    return found;
                }
                node = sibling;
            }
        }
        return null;
    }

    private @Nullable Node next() {
        Node node = current.following(root);
        while (node != null) {
            int verdict = judge(node);
            if (verdict == ACCEPT) {
                return node;
            }
            node = verdict == REJECT ? node.followingSubtree(root) : node.following(root);
        }
        return null;
    }

    private @Nullable Node previous() {
        Node node = current;
        while (node != root) {
            boolean descend = node.previousSibling() != null;
            node = descend ? node.previousSibling() : node.parent();
            if (node == null) {
                return null;
            }
            int verdict = judge(node);
            while (descend && verdict != REJECT && node.lastChild() != null) {
                node = node.lastChild();
                verdict = judge(node);
            }
            if (verdict == ACCEPT) {
                return node;
            }
        }
        return null;
    }
}
