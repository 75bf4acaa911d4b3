package dev.loopscope.browser.page.dom.collections;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.TreeOrder;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The children or descendants of a node that pass a test, as they are at each moment.
 *
 * <p>It keeps a count and a cursor, and mends both at each change rather than starting again, so that a loop which
 * indexes a collection while it changes the tree stays linear. Only a few lists of descendants are kept so at a time,
 * since each adds work to every change. The test may depend only on the node's own name and attributes.
 */
public final class LiveNodes {
    private static final int MOST_FOLLOWED = 8;

    /** How far to look before giving up the count or the cursor, which can always be found again. */
    private static final int NEARBY = 128;

    private final Node root;
    private final boolean deep;
    private final Predicate<Node> test;
    private int count = -1;

    /** The root or a node in range, and how many members there are up to and including it. */
    private Node cursor;

    private int upToCursor;
    private boolean wasMember;

    LiveNodes(Node root, boolean deep, Predicate<Node> test) {
        this.root = root;
        this.deep = deep;
        this.test = test;
        this.cursor = root;
    }

    int length() {
        if (count < 0) {
            int found = 0;
            for (Node node = root.firstChild(); node != null; node = after(node)) {
                found += isMember(node) ? 1 : 0;
            }
            count = found;
            rewind();
            List<LiveNodes> kept =
                    deep ? root.forest().followed() : root.rareData().editChildLists();
            if (deep && kept.size() == MOST_FOLLOWED) {
                kept.remove(0).count = -1;
            }
            kept.add(this);
        }
        return count;
    }

    /** The index is below the length. */
    Node item(int index) {
        int wanted = index + 1;
        int distance = Math.abs(wanted - upToCursor);
        if (length() - wanted + 1 < distance) {
            cursor = deep ? root.lastInclusiveDescendant() : Objects.requireNonNull(root.lastChild());
            upToCursor = count;
        } else if (wanted < distance) {
            rewind();
        }
        while (upToCursor < wanted) {
            cursor = Objects.requireNonNull(cursor == root ? root.firstChild() : after(cursor));
            upToCursor += isMember(cursor) ? 1 : 0;
        }
        for (boolean member = isMember(cursor); !member || upToCursor > wanted; member = isMember(cursor)) {
            upToCursor -= member ? 1 : 0;
            cursor = before(cursor);
        }
        return cursor;
    }

    public static void inserted(Node parent, Node node) {
        update(parent, list -> list.mend(node, 1));
    }

    public static void removing(Node parent, Node node) {
        update(parent, list -> list.mend(node, -1));
    }

    public static void beforeAttributeChange(Element element) {
        if (element.parent() != null) {
            update(element.parent(), list -> list.wasMember = list.test.test(element));
        }
    }

    public static void afterAttributeChange(Element element) {
        if (element.parent() != null) {
            update(
                    element.parent(),
                    list -> list.adjust(element, Boolean.compare(list.test.test(element), list.wasMember)));
        }
    }

    private static void update(Node parent, Consumer<LiveNodes> change) {
        parent.childLists().forEach(change);
        List<LiveNodes> followed = parent.forest().followed();
        for (int i = followed.size() - 1; i >= 0; i--) {
            LiveNodes list = followed.get(i);
            Node ancestor = parent.connectedRoot() == list.root ? list.root : parent;
            for (int steps = 0; steps < NEARBY && ancestor != null && ancestor != list.root; steps++) {
                ancestor = ancestor.parent();
            }
            if (ancestor == list.root) {
                change.accept(list);
            } else if (ancestor != null) {
                followed.remove(i).count = -1;
            }
        }
    }

    private void mend(Node top, int sign) {
        int members = 0;
        boolean cursorLeaves = false;
        for (Node node = top; node != null; node = deep ? node.following(top) : null) {
            members += isMember(node) ? 1 : 0;
            if (node == cursor) {
                cursorLeaves = true;
                upToCursor -= members;
            }
        }
        if (cursorLeaves) {
            cursor = before(top);
            count -= members;
        } else {
            adjust(top, sign * members);
        }
    }

    private void adjust(Node at, int difference) {
        count += difference;
        if (difference == 0 || cursor == root) {
            return;
        }
        int position = at == cursor ? TreeOrder.PRECEDING : TreeOrder.position(cursor, at, NEARBY);
        if (position == TreeOrder.UNKNOWN) {
            rewind();
        } else if ((position & TreeOrder.PRECEDING) != 0) {
            upToCursor += difference;
        }
    }

    private void rewind() {
        cursor = root;
        upToCursor = 0;
    }

    private boolean isMember(Node node) {
        root.meter().chargeStep(Cost.DOM_VISIT);
        return test.test(node);
    }

    private @Nullable Node after(Node node) {
        return deep ? node.following(root) : node.nextSibling();
    }

    private Node before(Node node) {
        return Objects.requireNonNullElse(deep ? node.preceding() : node.previousSibling(), root);
    }
}
