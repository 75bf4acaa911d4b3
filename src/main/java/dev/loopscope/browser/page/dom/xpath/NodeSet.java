package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.TreeOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Nodes with no repeats. They are put in document order only when that matters. */
record NodeSet(Collection<Node> nodes) {
    /** Up to this many are sorted by comparing them; more, by one walk over their tree. */
    private static final int MOST_COMPARED = 32;

    /** An operand that had to be a set of nodes was not. */
    static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    static NodeSet of(Object value) {
        if (value instanceof NodeSet set) {
            return set;
        }
        throw new Mismatch();
    }

    /** An attribute's parent is its element. */
    static @Nullable Node parentOf(Node node) {
        return node instanceof Attr attr ? attr.element() : node.parent();
    }

    static Node rootOf(Node node) {
        return Objects.requireNonNullElse(parentOf(node), node).root();
    }

    List<Node> inOrder() {
        List<Node> sorted = new ArrayList<>(nodes);
        if (sorted.size() <= MOST_COMPARED) {
            sorted.sort((one, other) -> one == other ? 0 : TreeOrder.isBefore(one, other) ? -1 : 1);
            return sorted;
        }
        Set<Node> members = new HashSet<>(nodes);
        boolean hasAttributes = sorted.stream().anyMatch(Attr.class::isInstance);
        return Axis.DESCENDANT_OR_SELF
                .from(rootOf(sorted.get(0)))
                .flatMap(node ->
                        hasAttributes ? Stream.concat(Stream.of(node), Axis.ATTRIBUTE.from(node)) : Stream.of(node))
                .filter(members::contains)
                .toList();
    }

    Optional<Node> first() {
        return inOrder().stream().findFirst();
    }
}
