package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.dom.ranges.Range;
import dev.loopscope.browser.page.dom.ranges.StaticRange;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Stride;
import dev.loopscope.browser.page.selection.TextRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Deletes from editable content, and joins the paragraphs that this brings together. */
final class Deletion {
    private final PageSelection selection;
    private final Element host;

    Deletion(Element host) {
        this.selection = PageSelection.of(host.scope());
        this.host = host;
    }

    /** What a key would delete: the selection, or else one stride from the caret. */
    StaticRange reach(Stride stride, boolean forward) {
        Caret from = Caret.at(selection.start());
        Caret to = Caret.at(selection.end());
        if (selection.isCollapsed()) {
            from = forward ? from : from.moved(stride, false);
            to = forward ? to.moved(stride, true) : to;
        }
        boolean isEmpty = from.sharesParagraph(to) && from.index() == to.index();
        return new StaticRange(isEmpty ? to.point() : from.downstream(), to.point());
    }

    /** Returns false if there was nothing to delete. */
    boolean byKey(Stride stride, boolean forward) {
        Caret caret = Caret.at(selection.start());
        boolean atEdge = selection.isCollapsed() && (forward ? caret.isAtEnd() : caret.index() == 0);
        Node beside = atEdge ? caret.paragraph().blockBeside(forward) : null;
        if (beside != null && TextRole.isAtom(beside)) {
            Tree.remove(beside);
            return true;
        }
        StaticRange reach = reach(stride, forward);
        if (!reach.isCollapsed()) {
            selection.set(reach.start(), reach.end());
            ofSelection();
            return true;
        }
        if (forward
                || host.firstChild() == null
                || caret.paragraph().length() > 0
                || caret.paragraph().neighbour(true) != null) {
            return false;
        }
        Tree.replaceAll(host, null);
        selection.collapse(new Point(host, 0));
        return true;
    }

    /** Leaves the caret where the selection was. */
    void ofSelection() {
        if (selection.isCollapsed()) {
            return;
        }
        Spaces.dropCollapsed(Caret.at(selection.end()));
        Spaces.dropCollapsed(Caret.at(selection.start()));
        Caret from = Caret.at(selection.start());
        Caret to = Caret.at(host.contains(selection.end().node()) ? selection.end() : Point.endOf(host));
        boolean joins = !from.sharesParagraph(to);
        if (!joins && from.index() >= to.index()) {
            selection.collapse(from.point());
            return;
        }
        Point start = from.downstream();
        Point end = to.point();
        if (start.node() != end.node() || (start.offset() == 0 && end.equals(Point.endOf(end.node())))) {
            start = outsideText(start);
            end = outsideText(end);
        }
        selection.collapse(start);
        Range.delete(start, end);
        if (joins) {
            join(from, to, start, end);
        } else {
            Surgery.prune(end.node(), from.paragraph().block());
            Surgery.prune(start.node(), from.paragraph().block());
        }
        tidy(from, to);
    }

    /** A text that goes whole, or stays whole, is not changed first. */
    private static Point outsideText(Point point) {
        if (!(point.node() instanceof Text text)) {
            return point;
        }
        return point.offset() == 0
                ? Point.before(text)
                : point.offset() == text.data().length() ? Point.after(text) : point;
    }

    private void join(Caret from, Caret to, Point start, Point end) {
        Node first = from.paragraph().block();
        Node last = to.paragraph().block();
        Surgery.prune(end.node(), last);
        Surgery.prune(start.node(), first);
        if (from.paragraph().length() == 0 && first.firstChild() == null && first != host && !to.isAtEnd()) {
            Surgery.prune(first, host);
            selection.collapse(Caret.at(new Point(last, 0)).point());
        } else if (first != last && !Surgery.is(first, "td th") && !Surgery.is(last, "td th")) {
            Node stop = from.paragraph().after();
            Node next = stop != null && stop.parent() == first ? stop : childHolding(first, last);
            pullUp(firstLine(last, childHolding(last, first)), first, next);
            Surgery.prune(last, host);
        }
    }

    private static @Nullable Node childHolding(Node parent, Node descendant) {
        Node child = descendant;
        while (child != null && child.parent() != parent) {
            child = child.parent();
        }
        return child;
    }

    /** With the break that ends it. */
    private static List<Node> firstLine(Node block, @Nullable Node after) {
        List<Node> line = new ArrayList<>();
        for (Node node = after == null ? block.firstChild() : after.nextSibling();
                node != null && !TextRole.isBlock(node);
                node = node.nextSibling()) {
            line.add(node);
            if (Surgery.is(node, "br")) {
                break;
            }
        }
        return line;
    }

    private static void pullUp(List<Node> line, Node block, @Nullable Node before) {
        for (Node node : line) {
            if (Surgery.is(node, "br")) {
                Tree.remove(node);
            } else if (!node.contains(block) && node != before) {
                Tree.insert(block, node, before);
            }
        }
        if (!line.isEmpty()) {
            Surgery.join(line.get(0).previousSibling(), line.get(0));
        }
    }

    private void tidy(Caret from, Caret to) {
        Point point = selection.start();
        Node block = from.paragraph().block();
        boolean hadPlaceholder = from.sharesParagraph(to) && to.paragraph().placeholder() != null;
        if (from.startsLine() && to.isAtEnd() && !hadPlaceholder && block.isConnected()) {
            Element line = host.document().createElement("br");
            Surgery.insertAt(point, line);
            // Chromium also drops a bare div that has become needless.
            if (Surgery.is(block, "div")
                    && block.parent() == host
                    && host.firstChild() == host.lastChild()
                    && block instanceof Element div
                    && div.attributes().isEmpty()) {
                Surgery.unwrap(div);
            }
            point = Point.before(line);
        }
        if (point.node() instanceof Text) {
            Spaces.rebalance(point);
        } else {
            Node next = point.child();
            Node previous = next == null ? point.node().lastChild() : next.previousSibling();
            Stream.of(previous).filter(Objects::nonNull).forEach(node -> Spaces.rebalance(Point.endOf(node)));
            Stream.of(next).filter(Objects::nonNull).forEach(node -> Spaces.rebalance(new Point(node, 0)));
        }
        selection.collapse(Caret.at(point).point());
    }
}
