package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Hierarchy;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-childnode">ChildNode</a>. */
public final class ChildMembers {
    private ChildMembers() {}

    public static <T extends Node> void declare(Members<T> members) {
        members.getter("previousElementSibling", Node::previousElementSibling)
                .getter("nextElementSibling", Node::nextElementSibling)
                .action("before", 0, ChildMembers::before)
                .action("after", 0, (node, call) -> after(node, call, false))
                .action("replaceWith", 0, (node, call) -> after(node, call, true))
                .action("remove", 0, (node, call) -> Tree.remove(node));
    }

    private static void before(Node child, Call call) {
        Node parent = child.parent();
        if (parent != null) {
            Node previous = siblingThatStays(child, call, Node::previousSibling);
            Node node = ParentMembers.asOneNode(child, call);
            NodeMembers.insert(call, parent, node, previous == null ? parent.firstChild() : previous.nextSibling());
        }
    }

    private static void after(Node child, Call call, boolean replacing) {
        Node parent = child.parent();
        if (parent == null) {
            return;
        }
        Node next = siblingThatStays(child, call, Node::nextSibling);
        Node node = ParentMembers.asOneNode(child, call);
        if (replacing && child.parent() == parent) {
            Hierarchy.checkReplacement(call, parent, node, child);
            Tree.replace(parent, child, node);
        } else {
            NodeMembers.insert(call, parent, node, next);
        }
    }

    private static @Nullable Node siblingThatStays(Node child, Call call, Function<Node, @Nullable Node> step) {
        Set<Node> moving =
                call.from(0).stream().map(value -> value.peer(Node.class)).collect(Collectors.toSet());
        Node sibling = step.apply(child);
        while (sibling != null && moving.contains(sibling)) {
            sibling = step.apply(sibling);
        }
        return sibling;
    }
}
