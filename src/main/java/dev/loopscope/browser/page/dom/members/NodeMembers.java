package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Copies;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Hierarchy;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Namespaces;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.TreeOrder;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What script sees of {@link Node}. */
public final class NodeMembers {
    public static final List<String> TYPES = Names.words(
            "ELEMENT ATTRIBUTE TEXT CDATA_SECTION ENTITY_REFERENCE ENTITY PROCESSING_INSTRUCTION COMMENT DOCUMENT DOCUMENT_TYPE DOCUMENT_FRAGMENT NOTATION");
    private static final List<String> POSITIONS =
            Names.words("DISCONNECTED PRECEDING FOLLOWING CONTAINS CONTAINED_BY IMPLEMENTATION_SPECIFIC");

    private NodeMembers() {}

    public static void declare(Members<Node> members) {
        members.getter("nodeType", Node::nodeType)
                .getter("nodeName", Node::nodeName)
                .getter("baseURI", node -> Reflect.baseUrl(node.document()))
                .getter("isConnected", Node::isConnected)
                .getter("ownerDocument", node -> node instanceof Document ? null : node.document())
                .getter("parentNode", Node::parent)
                .getter("parentElement", Node::parentElement)
                .getter("childNodes", NodeList::childrenOf)
                .getter("firstChild", Node::firstChild)
                .getter("lastChild", Node::lastChild)
                .getter("previousSibling", Node::previousSibling)
                .getter("nextSibling", Node::nextSibling)
                .with(text("nodeValue", node -> node instanceof CharacterData || node instanceof Attr))
                .with(text("textContent", node -> !(node instanceof Document || node instanceof DocumentType)))
                .query("hasChildNodes", 0, (node, call) -> node.firstChild() != null)
                .query("getRootNode", 0, NodeMembers::rootNode)
                .query("contains", 1, (node, call) -> node.contains(optional(call, 0)))
                .query("isSameNode", 1, (node, call) -> node == optional(call, 0))
                .query("isEqualNode", 1, (node, call) -> Copies.areEqual(node, optional(call, 0)))
                .query(
                        "compareDocumentPosition",
                        1,
                        (node, call) -> TreeOrder.position(node, call.peer(0, Node.CLASS), Integer.MAX_VALUE))
                .with(Namespaces::declare)
                .action("normalize", 0, (node, call) -> Text.normalize(node))
                .method("cloneNode", 0, (node, call) -> Copies.of(node, node.document(), call))
                .method("appendChild", 1, (node, call) -> insert(call, node, call.peer(0, Node.CLASS), null))
                .method(
                        "insertBefore",
                        2,
                        (node, call) -> insert(call, node, call.peer(0, Node.CLASS), optional(call, 1)))
                .method("replaceChild", 2, NodeMembers::replaceChild)
                .method("removeChild", 1, NodeMembers::removeChild);
        for (int i = 0; i < TYPES.size(); i++) {
            members.constant(TYPES.get(i) + "_NODE", i + 1);
        }
        for (int i = 0; i < POSITIONS.size(); i++) {
            members.constant("DOCUMENT_POSITION_" + POSITIONS.get(i), 1 << i);
        }
    }

    /** Checks, then inserts. */
    public static Node insert(Call call, Node parent, Node node, @Nullable Node before) {
        Hierarchy.checkInsertion(call, parent, node, before);
        Tree.insert(parent, node, before);
        return node;
    }

    private static Consumer<Members<Node>> text(String name, Predicate<Node> hasIt) {
        return members ->
                members.property(name, node -> hasIt.test(node) ? node.textContent() : null, (node, value) -> {
                    if (hasIt.test(node)) {
                        node.setTextContent(value.isNullish() ? "" : value.toText());
                    }
                });
    }

    private static @Nullable Node optional(Call call, int index) {
        return call.arg(index).isNullish() ? null : call.peer(index, Node.CLASS);
    }

    private static Node rootNode(Node node, Call call) {
        return call.options(0).get("composed").toBoolean() ? node.composedRoot() : node.root();
    }

    private static Node replaceChild(Node parent, Call call) {
        Node node = call.peer(0, Node.CLASS);
        Node child = call.peer(1, Node.CLASS);
        Hierarchy.checkReplacement(call, parent, node, child);
        Tree.replace(parent, child, node);
        return child;
    }

    private static Node removeChild(Node parent, Call call) {
        Node child = call.peer(0, Node.CLASS);
        if (child.parent() != parent) {
            throw Hierarchy.notFound(call, "The node to be removed is not a child of this node.");
        }
        Tree.remove(child);
        return child;
    }
}
