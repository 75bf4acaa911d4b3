package dev.loopscope.browser.page.dom.ranges;

import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Copies;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Deletes, extracts or copies what lies between two boundaries. It plans first, since a removal can run script. */
final class RangeContents {
    private final boolean removes;
    private final boolean keeps;
    private final List<Runnable> steps = new ArrayList<>();

    private RangeContents(boolean removes, boolean keeps) {
        this.removes = removes;
        this.keeps = keeps;
    }

    static DocumentFragment take(Boundary start, Boundary end, boolean removes, boolean keeps) {
        DocumentFragment result = new DocumentFragment(start.node.document(), null);
        RangeContents contents = new RangeContents(removes, keeps);
        List<Node> toStart = Boundary.pathTo(start.node);
        List<Node> toEnd = Boundary.pathTo(end.node);
        int shared = Boundary.shared(toStart, toEnd);
        List<Node> opening = toStart.subList(shared, toStart.size());
        List<Node> closing = toEnd.subList(shared, toEnd.size());
        if (start.node == end.node && start.node instanceof CharacterData text) {
            if (start.offset < end.offset) {
                contents.characters(text, start.offset, end.offset, contents.shell(text, result));
            }
        } else {
            contents.rise(opening, start, result);
            Node last = contents.riseFromEnd(closing, end, result);
            Node stop = closing.isEmpty() ? end.child() : closing.get(0);
            for (Node node = opening.isEmpty() ? start.child() : opening.get(0).nextSibling();
                    node != null && node != stop;
                    node = node.nextSibling()) {
                contents.whole(node, taken -> Tree.insert(result, taken, last));
            }
        }
        if (removes) {
            start.moveTo(
                    toStart.get(shared - 1), opening.isEmpty() ? start.offset : Boundary.indexOf(opening.get(0)) + 1);
            end.moveTo(start.node, start.offset);
        }
        contents.steps.forEach(Runnable::run);
        return result;
    }

    /** What follows the start inside the nodes that hold it but not the end. */
    private void rise(List<Node> path, Boundary start, Node result) {
        List<Node> shells = shells(path, result);
        for (int i = path.size(); i > 0; i--) {
            Node holder = shells.get(i);
            if (path.get(i - 1) instanceof CharacterData text) {
                characters(text, start.offset, text.data().length(), holder);
            }
            for (Node node = i == path.size() ? start.child() : path.get(i).nextSibling();
                    node != null;
                    node = node.nextSibling()) {
                whole(node, taken -> Tree.append(holder, taken));
            }
        }
    }

    /** The same for what precedes the end. Returns the copy that comes last, if any. DEPARTURE: Chromium goes backwards. */
    private @Nullable Node riseFromEnd(List<Node> path, Boundary end, Node result) {
        List<Node> shells = shells(path, result);
        for (int i = path.size(); i > 0; i--) {
            Node holder = shells.get(i);
            if (path.get(i - 1) instanceof CharacterData text) {
                characters(text, 0, end.offset, holder);
            }
            Node after = i == path.size() ? end.child() : path.get(i);
            for (Node node = after == null ? path.get(i - 1).lastChild() : after.previousSibling();
                    node != null;
                    node = node.previousSibling()) {
                whole(node, taken -> Tree.insert(holder, taken, holder.firstChild()));
            }
        }
        return path.isEmpty() ? null : shells.get(1);
    }

    private List<Node> shells(List<Node> path, Node result) {
        List<Node> shells = new ArrayList<>(List.of(result));
        path.forEach(node -> shells.add(shell(node, shells.get(shells.size() - 1))));
        return shells;
    }

    /** A childless copy of a node that is only partly inside. */
    private Node shell(Node node, Node holder) {
        if (!keeps) {
            return holder;
        }
        Node copy = Copies.childless(node);
        steps.add(() -> Tree.append(holder, copy));
        return copy;
    }

    private void characters(CharacterData text, int from, int to, Node copy) {
        if (keeps) {
            copy.setTextContent(text.data().substring(from, to));
        }
        if (removes) {
            steps.add(() -> text.splice(
                    Math.min(from, text.data().length()),
                    Math.min(to, text.data().length()),
                    ""));
        }
    }

    private void whole(Node node, Consumer<Node> keep) {
        if (keeps && node instanceof DocumentType) {
            throw DomException.of("HierarchyRequestError", "The Range contains a doctype node.");
        }
        steps.add(
                keeps
                        ? () -> keep.accept(removes ? node : Copies.of(node, node.document(), true))
                        : () -> Tree.remove(node));
    }
}
