package dev.loopscope.browser.page.dom.ranges;

import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A <a href="https://dom.spec.whatwg.org/#concept-range-bp">place in a tree</a>: before a node's child or character. */
public final class Boundary {
    Node node;
    int offset;

    /** Runs when a change to its text has moved it. */
    Runnable onShift = () -> {};

    Boundary(Node node, int offset) {
        this.node = node;
        this.offset = offset;
    }

    static int lengthOf(Node node) {
        return node instanceof CharacterData text
                ? text.data().length()
                : node.lastChild() == null ? 0 : indexOf(node.lastChild()) + 1;
    }

    static int indexOf(Node node) {
        int index = 0;
        for (Node before = node.previousSibling(); before != null; before = before.previousSibling()) {
            index++;
        }
        node.meter().charge(Cost.DOM_VISIT, index);
        return index;
    }

    /** The node and its ancestors, from the root down. */
    static List<Node> pathTo(Node node) {
        List<Node> path = new ArrayList<>();
        for (Node step = node; step != null; step = step.parent()) {
            path.add(step);
        }
        node.meter().charge(Cost.DOM_VISIT, path.size());
        Collections.reverse(path);
        return path;
    }

    /** How many nodes two paths start with alike. */
    static int shared(List<Node> one, List<Node> other) {
        int count = 0;
        while (count < one.size() && count < other.size() && one.get(count) == other.get(count)) {
            count++;
        }
        return count;
    }

    public void moveTo(Node to, int at) {
        node = to;
        offset = at;
    }

    /** The child just after it, if any. */
    @Nullable
    Node child() {
        node.meter().charge(Cost.DOM_VISIT, node.firstChild() == null ? 0 : offset);
        Node child = node.firstChild();
        for (int i = 0; i < offset && child != null; i++) {
            child = child.nextSibling();
        }
        return child;
    }

    /** -1, 0 or 1 as it is before, at or after another of the same tree. */
    int orderTo(Boundary other) {
        List<Node> own = pathTo(node);
        List<Node> theirs = pathTo(other.node);
        int depth = shared(own, theirs);
        return Long.compare(rank(own, depth), other.rank(theirs, depth));
    }

    /** Gaps between children are even, and the insides of children odd. */
    private long rank(List<Node> path, int depth) {
        return depth == path.size() ? 2L * offset : 2L * indexOf(path.get(depth)) + 1;
    }

    public int offset() {
        return offset;
    }

    public Node node() {
        return node;
    }
}
