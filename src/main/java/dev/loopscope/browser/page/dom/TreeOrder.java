package dev.loopscope.browser.page.dom;

import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.List;

/** Which of two nodes comes first. */
public final class TreeOrder {
    public static final int UNKNOWN = 0;
    static final int DISCONNECTED = 1;
    public static final int PRECEDING = 2;
    static final int FOLLOWING = 4;
    static final int CONTAINS = 8;
    static final int CONTAINED_BY = 16;
    static final int IMPLEMENTATION_SPECIFIC = 32;

    private TreeOrder() {}

    public static boolean isBefore(Node one, Node other) {
        return (position(one, other, Integer.MAX_VALUE) & FOLLOWING) != 0;
    }

    /** Where {@code other} is, as {@code compareDocumentPosition} gives it; {@link #UNKNOWN} if that takes more steps. */
    public static int position(Node node, Node other, int steps) {
        if (node == other) {
            return UNKNOWN;
        }
        if (node.parent != null && node.parent == other.parent) {
            return amongSiblings(node, other, steps);
        }
        if (node instanceof Attr one
                && other instanceof Attr two
                && one.element != null
                && one.element == two.element) {
            List<Attribute> all = one.element.attributes();
            return IMPLEMENTATION_SPECIFIC
                    | (all.indexOf(one.attribute) < all.indexOf(two.attribute) ? FOLLOWING : PRECEDING);
        }
        List<Node> own = ancestry(node, steps);
        List<Node> others = ancestry(other, steps);
        if (own.size() > steps || others.size() > steps) {
            return UNKNOWN;
        }
        int i = own.size() - 1;
        int j = others.size() - 1;
        if (own.get(i) != others.get(j)) {
            return DISCONNECTED
                    | IMPLEMENTATION_SPECIFIC
                    | (node.forest().rankOf(own.get(i)) < node.forest().rankOf(others.get(j)) ? FOLLOWING : PRECEDING);
        }
        while (i >= 0 && j >= 0 && own.get(i) == others.get(j)) {
            i--;
            j--;
        }
        if (i < 0 || j < 0) {
            return i < 0 ? CONTAINED_BY | FOLLOWING : CONTAINS | PRECEDING;
        }
        return amongSiblings(own.get(i), others.get(j), steps);
    }

    /** Looks both ways from both, so that it is quick for neighbours and near either end. */
    private static int amongSiblings(Node node, Node other, int steps) {
        if (node instanceof Attr || other instanceof Attr) {
            return node instanceof Attr ? FOLLOWING : PRECEDING;
        }
        Node ahead = node;
        Node behind = node;
        Node otherAhead = other;
        Node otherBehind = other;
        for (int i = 0; i < steps; i++) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            ahead = ahead.next;
            behind = behind.previous;
            otherAhead = otherAhead.next;
            otherBehind = otherBehind.previous;
            if (ahead == other || behind == null || otherAhead == null) {
                return FOLLOWING;
            }
            if (behind == other || ahead == null || otherBehind == null) {
                return PRECEDING;
            }
        }
        return UNKNOWN;
    }

    private static List<Node> ancestry(Node node, int steps) {
        List<Node> chain = new ArrayList<>();
        for (Node ancestor = node;
                ancestor != null && chain.size() <= steps;
                ancestor = ancestor instanceof Attr attr ? attr.element : ancestor.parent) {
            chain.add(ancestor);
        }
        node.meter().charge(Cost.DOM_VISIT, chain.size());
        return chain;
    }
}
