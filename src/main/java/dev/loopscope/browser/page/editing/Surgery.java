package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Copies;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.selection.TextRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The small changes to a tree that edits are made of. */
final class Surgery {
    private Surgery() {}

    /** Splits a text if the point is inside one. */
    static void insertAt(Point point, Node node) {
        if (point.node() instanceof Text text) {
            Node next = point.offset() == 0
                    ? text
                    : point.offset() == text.data().length() ? text.nextSibling() : splitBefore(text, point.offset());
            Tree.insert(parentOf(text), node, next);
        } else {
            Tree.insert(point.node(), node, point.child());
        }
    }

    /** DEPARTURE: unlike splitText, Chromium's editor keeps the second half in the old node. Returns that node. */
    static Text splitBefore(Text text, int offset) {
        Tree.insert(parentOf(text), new Text(text.document(), text.data().substring(0, offset)), text);
        text.splice(0, offset, "");
        return text;
    }

    static Node parentOf(Node node) {
        return Objects.requireNonNull(node.parent());
    }

    static boolean is(@Nullable Node node, String tags) {
        return node instanceof Element element && Names.hasWord(tags, element.localName());
    }

    /** Removes a node that holds nothing, and each ancestor below the limit that this leaves empty. */
    static void prune(Node node, @Nullable Node limit) {
        for (Node empty = node; empty != limit && empty.parent() != null && isEmpty(empty); ) {
            Node parent = parentOf(empty);
            Tree.remove(empty);
            empty = parent;
        }
    }

    private static boolean isEmpty(Node node) {
        return node instanceof Text text
                ? text.data().isEmpty()
                : node.firstChild() == null && !TextRole.isAtom(node) && !is(node, "br td th");
    }

    /** Gives a block that shows nothing a line, for a caret to be on. */
    static void keepOpen(Node block) {
        if (block.textContent().isBlank()
                && block.find(Element.class, inner -> inner.is("br") || TextRole.isAtom(inner)) == null) {
            Tree.append(block, block.document().createElement("br"));
        }
    }

    static void unwrap(Node wrapper) {
        wrapper.childList().forEach(child -> Tree.insert(parentOf(wrapper), child, wrapper));
        Tree.remove(wrapper);
    }

    /** The nodes are siblings. */
    static void wrap(List<Node> nodes, Element wrapper) {
        Tree.insert(parentOf(nodes.get(0)), wrapper, nodes.get(0));
        nodes.forEach(node -> Tree.append(wrapper, node));
    }

    /** Moves all that an ancestor holds on one side of a node into a copy of it on that side. */
    static void shed(Node ancestor, Node kept, boolean following) {
        Node carried = null;
        for (Node inner = kept; inner != ancestor; inner = parentOf(inner)) {
            List<Node> siblings = parentOf(inner).childList();
            int index = siblings.indexOf(inner);
            List<Node> moving = new ArrayList<>(
                    following ? siblings.subList(index + 1, siblings.size()) : siblings.subList(0, index));
            if (carried != null) {
                moving.add(following ? 0 : moving.size(), carried);
            }
            Node copy = moving.isEmpty() ? null : Copies.childless(parentOf(inner));
            moving.forEach(node -> Tree.append(Objects.requireNonNull(copy), node));
            carried = copy;
        }
        if (carried != null) {
            Tree.insert(parentOf(ancestor), carried, following ? ancestor.nextSibling() : ancestor);
        }
    }

    /** Makes two neighbouring texts one. */
    static void join(@Nullable Node first, @Nullable Node second) {
        if (first instanceof Text left && second instanceof Text right && left.nextSibling() == right) {
            int length = left.data().length();
            left.append(right.data());
            left.forest().boundaries().joining(right, left, length);
            Tree.remove(right);
        }
    }
}
