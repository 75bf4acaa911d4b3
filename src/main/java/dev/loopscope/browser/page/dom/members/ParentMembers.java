package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Hierarchy;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-parentnode">ParentNode</a>, and the other ways to look below a node. */
public final class ParentMembers {
    private ParentMembers() {}

    public static <T extends Node> void declare(Members<T> members) {
        members.getter("children", HtmlCollection::childrenOf)
                .getter("firstElementChild", Node::firstElementChild)
                .getter("lastElementChild", Node::lastElementChild)
                .getter("childElementCount", node -> HtmlCollection.childrenOf(node)
                        .length())
                .action("append", 0, (node, call) -> NodeMembers.insert(call, node, asOneNode(node, call), null))
                .action(
                        "prepend",
                        0,
                        (node, call) -> NodeMembers.insert(call, node, asOneNode(node, call), node.firstChild()))
                .action("replaceChildren", 0, ParentMembers::replaceChildren)
                .action("moveBefore", 2, ParentMembers::moveBefore)
                .query("querySelector", 1, (node, call) -> selectors(node, call).first(node))
                .query(
                        "querySelectorAll",
                        1,
                        (node, call) -> new NodeList(selectors(node, call).all(node)));
    }

    /** What elements and documents have, but not fragments. */
    static <T extends Node> void declareCollections(Members<T> members) {
        members.query("getElementsByTagName", 1, (node, call) -> byTagName(node, call.text(0)))
                .query(
                        "getElementsByTagNameNS",
                        2,
                        (node, call) -> byName(node, Name.namespaceOf(call.arg(0)), call.text(1)))
                .query("getElementsByClassName", 1, (node, call) -> byClassName(node, call.text(0)));
    }

    static SelectorList selectors(Node node, Call call) {
        return node.forest().selectors(call.text(0), call.failure(""));
    }

    /** A call's nodes and strings, in a fragment unless there is just one. */
    static Node asOneNode(Node context, Call call) {
        List<Node> nodes = new ArrayList<>(call.count());
        for (JsValue argument : call.from(0)) {
            Node node = argument.peer(Node.class);
            nodes.add(node != null ? node : new Text(context.document(), argument.toText()));
        }
        if (nodes.size() == 1) {
            return nodes.get(0);
        }
        Node fragment = new DocumentFragment(context.document(), null);
        nodes.forEach(node -> Hierarchy.checkInsertion(call, fragment, node, null));
        nodes.forEach(node -> Tree.place(fragment, node, null));
        return fragment;
    }

    private static void replaceChildren(Node parent, Call call) {
        Node node = asOneNode(parent, call);
        Hierarchy.checkInsertion(call, parent, node, null);
        Tree.replaceAll(parent, node);
    }

    private static void moveBefore(Node parent, Call call) {
        Node node = call.peer(0, Node.CLASS);
        Node before = call.arg(1).isNullish() ? null : call.peer(1, Node.CLASS);
        Hierarchy.checkMove(call, parent, node, before);
        noteIfScrolled(node);
        Tree.move(parent, node, before);
    }

    /** A box is made anew in its new place, and so loses its scroll position. */
    private static void noteIfScrolled(Node top) {
        for (Node node = top; node != null; node = Tree.followingThroughShadows(node, top)) {
            Rect area = node instanceof Element element && node.rendered() != null
                    ? Geometry.scrollArea(element)
                    : Rect.EMPTY;
            if (area.x() != 0 || area.y() != 0) {
                Unsupported.note(top.scope(), "moveBefore of a scrolled element");
                return;
            }
        }
    }

    private static HtmlCollection byTagName(Node root, String name) {
        String lower = Names.lower(name);
        return HtmlCollection.of(
                root,
                "<" + name,
                element -> name.equals("*") || element.name().qualified().equals(element.foldsCase() ? lower : name));
    }

    private static HtmlCollection byName(Node root, @Nullable String namespace, String name) {
        return HtmlCollection.of(
                root,
                "{" + namespace + "}" + name,
                element -> (name.equals("*") || name.equals(element.localName()))
                        && ("*".equals(namespace)
                                || Objects.equals(namespace, element.name().namespace())));
    }

    private static HtmlCollection byClassName(Node root, String names) {
        List<String> classes = Names.words(names);
        Predicate<Element> test = classes.size() == 1
                ? element -> element.hasClass(classes.get(0))
                : element -> !classes.isEmpty() && classes.stream().allMatch(element::hasClass);
        return HtmlCollection.of(root, "." + names, test);
    }
}
