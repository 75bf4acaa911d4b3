package dev.loopscope.browser.dom;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Cost;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-nodeiterator">NodeIterator</a>. */
final class NodeIterator extends Traversal {
    static final HostClass<NodeIterator> CLASS =
            HostClass.of("NodeIterator", NodeIterator.class, null, members -> members.with(Traversal::declare)
                    .getter("referenceNode", iterator -> iterator.reference)
                    .getter("pointerBeforeReferenceNode", iterator -> iterator.before)
                    .method("nextNode", 0, (iterator, call) -> iterator.step(true))
                    .method("previousNode", 0, (iterator, call) -> iterator.step(false))
                    .action("detach", 0, (iterator, call) -> {}));

    private Node reference;
    private boolean before = true;

    NodeIterator(Call call) {
        super(call);
        reference = root;
        root.document.iterators.add(this);
    }

    /** Moves each iterator that stands inside the node out of it. */
    static void removing(Node node) {
        for (NodeIterator iterator : node.document.iterators) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            if (node.contains(iterator.reference) && !node.contains(iterator.root)) {
                Node next = iterator.before ? node.followingSubtree(iterator.root) : null;
                iterator.before = next != null;
                iterator.reference = next != null ? next : Objects.requireNonNull(node.preceding());
            }
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private @Nullable Node step(boolean forwards) {
        Node node = before == forwards ? reference : neighbour(reference, forwards);
        while (node != null && judge(node) != ACCEPT) {
            node = neighbour(node, forwards);
        }
        if (node != null) {
            reference = node;
            before = !forwards;
        }
        return node;
    }

    private @Nullable Node neighbour(Node node, boolean forwards) {
        return forwards ? node.following(root) : node == root ? null : node.preceding();
    }
}
