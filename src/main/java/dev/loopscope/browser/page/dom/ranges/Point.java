package dev.loopscope.browser.page.dom.ranges;

import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.Call;
import dev.loopscope.web.DomException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link Boundary} as it is at one moment. It does not follow changes to its tree. */
public record Point(Node node, int offset) {
    public static Point before(Node node) {
        return new Point(Objects.requireNonNull(node.parent()), Boundary.indexOf(node));
    }

    public static Point after(Node node) {
        return new Point(Objects.requireNonNull(node.parent()), Boundary.indexOf(node) + 1);
    }

    public static Point endOf(Node node) {
        return new Point(node, Boundary.lengthOf(node));
    }

    /** The node and the offset that script gave, from that argument on. */
    public static Point from(Call call, int first) {
        Node node = call.peer(first, Node.CLASS);
        long offset = call.arg(first + 1).toUint32();
        if (node instanceof DocumentType) {
            throw DomException.of(
                    "InvalidNodeTypeError", call.failure("The node provided is of type '" + node.nodeName() + "'."));
        }
        int length = Boundary.lengthOf(node);
        if (offset > length) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure(
                            node instanceof CharacterData
                                    ? "The offset " + offset + " is larger than the node's length (" + length + ")."
                                    : "There is no child at offset " + offset + "."));
        }
        return new Point(node, (int) offset);
    }

    /** The child just after it, if any. */
    public @Nullable Node child() {
        return boundary().child();
    }

    /** Both must be in one tree. */
    public boolean isBefore(Point other) {
        return node == other.node ? offset < other.offset : boundary().orderTo(other.boundary()) < 0;
    }

    Boundary boundary() {
        return new Boundary(node, offset);
    }
}
