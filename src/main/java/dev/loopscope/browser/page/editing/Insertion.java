package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Copies;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Paragraph;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts text, line breaks, paragraphs and markup in place of the selection in editable content. */
final class Insertion {
    /** Markup has no styles until it is on the page, so its tags must tell. */
    private static final String BLOCKS = "p div h1 h2 h3 h4 h5 h6 ul ol blockquote pre table hr";

    private final PageSelection selection;
    private final Element host;
    private final String paragraphTag;

    Insertion(Element host, String paragraphTag) {
        this.selection = PageSelection.of(host.scope());
        this.host = host;
        this.paragraphTag = paragraphTag;
    }

    /** Each newline starts a paragraph. */
    void text(String text) {
        String[] lines = text.split("\\r\\n|[\\r\\n]", -1);
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) {
                paragraph();
            }
            if (lines[i].isEmpty()) {
                new Deletion(host).ofSelection();
            } else {
                line(lines[i]);
            }
        }
    }

    private void line(String line) {
        Point start = selection.start();
        if (!selection.isCollapsed()
                && start.node() instanceof Text text
                && text == selection.end().node()) {
            write(text, start.offset(), selection.end().offset(), line);
            return;
        }
        Caret caret = clearWay();
        Point point = caret.point();
        boolean endsLink = point.node() instanceof Text text
                && Surgery.is(text.parent(), "a")
                && text.parent() != host
                && text.nextSibling() == null
                && point.equals(Point.endOf(text));
        point = endsLink ? Point.after(Surgery.parentOf(point.node())) : point;
        Node next = point.child();
        if (point.node() instanceof Text text) {
            write(text, point.offset(), point.offset(), line);
        } else if (next instanceof Text text) {
            write(text, 0, 0, line);
        } else {
            Text text = new Text(host.document(), line);
            Surgery.insertAt(point, text);
            settleIn(text, 0, line.length());
        }
        dropPlaceholder(caret);
    }

    private void write(Text text, int from, int to, String line) {
        text.splice(from, to, line);
        settleIn(text, from, from + line.length());
    }

    private void settleIn(Text text, int from, int to) {
        Point end = new Point(text, to);
        Spaces.rebalance(new Point(text, from), end);
        selection.collapse(end);
    }

    /** The line that the caret was on has content now. */
    private static void dropPlaceholder(Caret caret) {
        Paragraph.Unit placeholder = caret.paragraph().placeholder();
        if (placeholder == null || !caret.isAtEnd() || !caret.startsLine()) {
            return;
        }
        if (placeholder.node() instanceof Text text) {
            text.splice(text.data().length() - 1, text.data().length(), "");
            Surgery.prune(text, text.parent());
        } else {
            Tree.remove(placeholder.node());
        }
    }

    private Caret clearWay() {
        new Deletion(host).ofSelection();
        Caret caret = Caret.at(selection.start());
        if (caret.index() > 0) {
            Spaces.dropCollapsed(caret);
            return Caret.at(selection.start());
        }
        return caret;
    }

    void lineBreak() {
        Caret caret = clearWay();
        boolean asText = TextRole.keepsNewlines(caret.point().node());
        Supplier<Node> make =
                () -> asText ? new Text(host.document(), "\n") : host.document().createElement("br");
        Node made = make.get();
        Surgery.insertAt(caret.point(), made);
        if (caret.isAtEnd() && caret.paragraph().placeholder() == null) {
            Surgery.insertAt(Point.after(made), make.get());
        }
        settleAfter(made);
    }

    private void settleAfter(Node inserted) {
        if (inserted.previousSibling() instanceof Text text) {
            Spaces.rebalance(Point.endOf(text));
        }
        if (inserted.nextSibling() instanceof Text text) {
            Spaces.rebalance(new Point(text, 0));
        }
        selection.collapse(Caret.at(Point.after(inserted)).point());
    }

    void paragraph() {
        new Deletion(host).ofSelection();
        Caret start = Caret.at(selection.start());
        if (endsTextOfBlock(start)) {
            openBelow(start);
            return;
        }
        Caret caret = clearWay();
        Paragraph paragraph = caret.paragraph();
        Node block = paragraph.block();
        if (Surgery.is(block, "td th pre")) {
            Element line = host.document().createElement("br");
            Surgery.insertAt(caret.point(), line);
            if (caret.isAtEnd() && paragraph.placeholder() == null) {
                Surgery.insertAt(Point.after(line), host.document().createElement("br"));
            }
            settleAfter(line);
        } else if (Surgery.is(block, "li") && paragraph.length() == 0 && block != host && block.parent() != host) {
            leaveList(block);
        } else if (caret.index() == 0 && (paragraph.length() > 0 || block == host)) {
            openAbove(caret);
        } else {
            split(caret);
        }
    }

    private boolean endsTextOfBlock(Caret caret) {
        Node block = caret.paragraph().block();
        return block != host
                && !Surgery.is(block, "td th pre")
                && caret.isAtEnd()
                && !caret.startsLine()
                && block.lastChild() instanceof Text last
                && caret.point().node() == last;
    }

    /** Nothing has to move, so the block stays as it is, with any white space at its end. */
    private void openBelow(Caret caret) {
        Node block = caret.paragraph().block();
        Node second = blockAfter(caret);
        Tree.insert(Surgery.parentOf(block), second, block.nextSibling());
        Tree.append(second, host.document().createElement("br"));
        selection.collapse(new Point(second, 0));
    }

    private Node blockAfter(Caret caret) {
        Node block = caret.paragraph().block();
        boolean endsHeading = caret.isAtEnd() && Surgery.is(block, "h1 h2 h3 h4 h5 h6");
        return block == host || endsHeading ? host.document().createElement(paragraphTag) : Copies.childless(block);
    }

    private void leaveList(Node item) {
        Node list = Surgery.parentOf(item);
        if (Surgery.is(list.parent(), "li ul ol")) {
            Unsupported.note(host.scope(), "Enter in an empty item of a nested list");
        }
        Surgery.shed(list, item, true);
        Node line = emptyBlock(host.document().createElement(paragraphTag));
        Tree.insert(Surgery.parentOf(list), line, list.nextSibling());
        Tree.remove(item);
        Surgery.prune(list, host);
        selection.collapse(new Point(line, 0));
    }

    private void openAbove(Caret caret) {
        Node block = caret.paragraph().block();
        List<Node> nodes = caret.paragraph().nodes();
        if (block != host && caret.paragraph().fillsBlock()) {
            Tree.insert(Surgery.parentOf(block), emptyBlock(Copies.childless(block)), block);
            return;
        }
        Node after = caret.paragraph().after();
        Tree.insert(
                block, emptyBlock(host.document().createElement(paragraphTag)), nodes.isEmpty() ? after : nodes.get(0));
        if (caret.paragraph().length() == 0) {
            nodes.forEach(Tree::remove);
            Node line = emptyBlock(host.document().createElement(paragraphTag));
            Tree.insert(block, line, after);
            selection.collapse(new Point(line, 0));
        } else {
            selection.collapse(Caret.at(Point.before(nodes.get(0))).point());
        }
    }

    private static Node emptyBlock(Node block) {
        Surgery.keepOpen(block);
        return block;
    }

    private void split(Caret caret) {
        Node block = caret.paragraph().block();
        Point point = caret.point();
        Node second = blockAfter(caret);
        Element marker = host.document().createElement("br");
        Surgery.insertAt(point, marker);
        // The marker ends up first in the second half, inside copies of the inline elements that it was in.
        Node top = marker;
        while (top.parent() != block) {
            top = Surgery.parentOf(top);
        }
        Surgery.shed(top, marker, false);
        if (top.previousSibling() != null) {
            Spaces.rebalance(Point.endOf(top.previousSibling().lastInclusiveDescendant()));
        }
        List<Node> rest =
                Stream.iterate(top, Objects::nonNull, Node::nextSibling).toList();
        Tree.insert(block == host ? host : Surgery.parentOf(block), second, block == host ? null : block.nextSibling());
        rest.forEach(node -> Tree.append(second, node));
        if (caret.startsLine()) {
            Tree.insert(block, host.document().createElement("br"), block == host ? second : null);
        }
        if (!caret.isAtEnd() || caret.paragraph().placeholder() != null) {
            Node holder = Surgery.parentOf(marker);
            Tree.remove(marker);
            Surgery.prune(holder, second);
            Stream.of(second.find(Text.class, any -> true))
                    .filter(Objects::nonNull)
                    .forEach(text -> Spaces.rebalance(new Point(text, 0)));
        }
        selection.collapse(Caret.at(new Point(second, 0)).point());
    }

    /** Inline nodes go in at the caret. Of blocks, the first and last join the halves of the paragraph. */
    void markup(String html) {
        DocumentFragment fragment = new DocumentFragment(host.document(), null);
        Tree.append(fragment, Markup.fragment(host, html));
        nodes(fragment.childList());
    }

    void nodes(List<Node> nodes) {
        Caret caret = clearWay();
        boolean hasBlocks = nodes.stream().anyMatch(node -> Surgery.is(node, BLOCKS));
        if (hasBlocks && caret.paragraph().length() > 0) {
            blocks(nodes);
            return;
        }
        Node outgrown = hasBlocks
                        && caret.paragraph().fillsBlock()
                        && Surgery.is(caret.paragraph().block(), "p div")
                        && caret.paragraph().block() != host
                ? caret.paragraph().block()
                : null;
        inline(nodes, caret, outgrown);
    }

    /** @param outgrown an empty block that the nodes replace */
    private void inline(List<Node> nodes, Caret caret, @Nullable Node outgrown) {
        if (nodes.isEmpty()) {
            return;
        }
        Point point = outgrown != null
                ? Point.before(outgrown)
                : caret.paragraph().length() == 0 && caret.paragraph().fillsBlock()
                        ? new Point(caret.paragraph().block(), 0)
                        : caret.point();
        for (Node node : nodes) {
            Surgery.insertAt(point, node);
            point = Point.after(node);
        }
        if (outgrown != null) {
            Tree.remove(outgrown);
        } else {
            dropPlaceholder(caret);
        }
        Node last = nodes.get(nodes.size() - 1);
        selection.collapse(Caret.at(last.firstChild() == null ? Point.after(last) : Point.endOf(last))
                .point());
        Surgery.join(last, last.nextSibling());
        Surgery.join(nodes.get(0).previousSibling(), nodes.get(0));
    }

    private void blocks(List<Node> blocks) {
        if (!blocks.stream()
                .allMatch(node -> Surgery.is(node, "p div")
                        && node.find(Element.class, inner -> Surgery.is(inner, "p div ul ol table")) == null)) {
            Unsupported.note(
                    host.scope(), "execCommand(\"insertHTML\") of blocks other than paragraphs into a line of text");
        }
        for (int i = 0; i < blocks.size(); i++) {
            if (i > 0) {
                paragraph();
            }
            Node block = blocks.get(i);
            inline(block instanceof Text ? List.of(block) : block.childList(), clearWay(), null);
        }
    }
}
