package dev.loopscope.browser.page.dom.traversal;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Cost;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-nodeiterator">NodeIterator</a>. */
public final class NodeIterator extends Traversal {
    public static final HostClass<NodeIterator> CLASS =
            HostClass.of("NodeIterator", NodeIterator.class, null, members -> members.with(Traversal::declare)
                    .getter("referenceNode", iterator -> iterator.reference)
                    .getter("pointerBeforeReferenceNode", iterator -> iterator.before)
                    .method("nextNode", 0, (iterator, call) -> iterator.step(true))
                    .method("previousNode", 0, (iterator, call) -> iterator.step(false))
                    .action("detach", 0, (iterator, call) -> {}));

    /** The one that was made before it on the same root. */
    private final @Nullable NodeIterator older;

    private Node reference;
    private boolean before = true;

    public NodeIterator(Call call) {
        super(call);
        reference = root;
        older = root.iterator();
        root.setIterator(this);
    }

    /** Moves each iterator that stands inside the node out of it. */
    public static void removing(Node node) {
        for (Node above = node.forest().hasIterators() ? node.parent() : null; above != null; above = above.parent()) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            for (NodeIterator iterator = above.iterator(); iterator != null; iterator = iterator.older) {
                iterator.leave(node);
            }
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void leave(Node node) {
        node.meter().chargeStep(Cost.DOM_VISIT);
        if (node.contains(reference)) {
            Node next = before ? node.followingSubtree(root) : null;
            before = next != null;
            reference = next != null ? next : Objects.requireNonNull(node.preceding());
        }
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
