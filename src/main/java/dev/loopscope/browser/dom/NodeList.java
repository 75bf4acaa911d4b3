package dev.loopscope.browser.dom;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-nodelist">NodeList</a>: a node's children, or a fixed list. */
public class NodeList extends HostObject implements HostObject.Indexed {
    public static final HostClass<NodeList> CLASS =
            HostClass.of("NodeList", NodeList.class, null, members -> members.with(NodeList::declareIndexed)
                    .arrayMethods("entries", "keys", "values", "forEach"));

    private final @Nullable LiveNodes live;
    private final List<? extends Node> fixed;

    public NodeList(List<? extends Node> nodes) {
        this.live = null;
        this.fixed = nodes;
    }

    private NodeList(LiveNodes live) {
        this.live = live;
        this.fixed = List.of();
    }

    static NodeList childrenOf(Node parent) {
        return parent.companion(
                "childNodes", NodeList.class, () -> new NodeList(new LiveNodes(parent, false, node -> true)));
    }

    static NodeList descendantsOf(Node root, Predicate<Node> test) {
        return new NodeList(new LiveNodes(root, true, test));
    }

    /** {@code length} and {@code item}, as every list of the DOM has them. */
    public static <T extends HostObject & HostObject.Indexed> void declareIndexed(Members<T> members) {
        members.getter("length", list -> list.length()).query("item", 1, (list, call) -> {
            long index = call.arg(0).toUint32();
            return index < list.length() ? list.item((int) index) : null;
        });
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int length() {
        return live != null ? live.length() : fixed.size();
    }

    @Override
    public Node item(int index) {
        return live != null ? live.item(index) : fixed.get(index);
    }
}
