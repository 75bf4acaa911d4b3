package dev.loopscope.browser.page.dom.collections;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-nodelist">NodeList</a>: a live or a fixed list of nodes. */
@Touches(Touch.PAGE)
public class NodeList extends HostObject implements HostObject.Indexed {
    public static final HostClass<NodeList> CLASS = HostClass.of(
            "NodeList", NodeList.class, null, members -> members.arrayMethods("entries", "keys", "values", "forEach")
                    .with(NodeList::declareIndexed));

    private final @Nullable LiveNodes live;
    private final Supplier<? extends List<? extends Node>> listed;

    public NodeList(List<? extends Node> nodes) {
        this(() -> nodes);
    }

    /** The supplier is asked at every use. */
    public NodeList(Supplier<? extends List<? extends Node>> nodes) {
        this.live = null;
        this.listed = nodes;
    }

    private NodeList(LiveNodes live) {
        this.live = live;
        this.listed = List::of;
    }

    public static NodeList childrenOf(Node parent) {
        return parent.companion(
                "childNodes", NodeList.class, () -> new NodeList(new LiveNodes(parent, false, node -> true)));
    }

    public static NodeList descendantsOf(Node root, Predicate<Node> test) {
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
        return live != null ? live.length() : listed.get().size();
    }

    @Override
    public Node item(int index) {
        return live != null ? live.item(index) : listed.get().get(index);
    }
}
