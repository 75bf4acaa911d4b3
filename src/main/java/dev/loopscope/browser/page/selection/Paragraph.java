package dev.loopscope.browser.page.selection;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The inline content between two edges of blocks, as the things that a caret steps over: characters, atoms and line breaks.
 *
 * <p>Many points of a tree are one place to the user, since tags and collapsed white space take no room. A paragraph
 * numbers the places, so that moving and editing need not know the tree. It holds until the tree changes.
 */
public final class Paragraph {
    private static final char ATOM = '\uFFFC';

    /** One character of a text, or a whole element. */
    public record Unit(Node node, int offset, char shown) {
        public Point start() {
            return node instanceof Text ? new Point(node, offset) : Point.before(node);
        }

        public Point end() {
            return node instanceof Text ? new Point(node, offset + 1) : Point.after(node);
        }

        public boolean isBreak() {
            return shown == '\n';
        }
    }

    private final Node block;
    private final @Nullable Element host;

    /** The blocks among {@link #block}'s children that it lies between. */
    private final @Nullable Node before;

    private final @Nullable Node after;
    private final List<Unit> units = new ArrayList<>();
    private @Nullable Unit placeholder;
    private boolean endsInCollapsible;
    private int sought = -1;

    /** @param previous a child of the block in or just ahead of the paragraph; null for the block's first paragraph */
    private Paragraph(Node block, @Nullable Node previous, @Nullable Element host, @Nullable Point seeking) {
        this.block = block;
        this.host = host;
        Node edge = previous;
        while (edge != null && !TextRole.isBlock(edge)) {
            edge = edge.previousSibling();
        }
        before = edge;
        Node soughtChild = seeking == null ? null : seeking.child();
        Node child = edge == null ? block.firstChild() : edge.nextSibling();
        for (; child != null && !TextRole.isBlock(child); child = child.nextSibling()) {
            collect(child, seeking, soughtChild);
        }
        after = child;
        dropTrailingSpace();
        if (!units.isEmpty() && units.get(units.size() - 1).isBreak()) {
            placeholder = units.remove(units.size() - 1);
        }
    }

    /** The place of that point, in a paragraph that may show nothing. */
    static Caret locate(Point point) {
        Element host = TextRole.editingHostOf(point.node());
        Node block = point.node();
        Node inner = null;
        while (block != host && !TextRole.isBlock(block) && block.parent() != null) {
            inner = block;
            block = block.parent();
        }
        Node previous = inner != null || point.offset() == 0 ? inner : new Point(block, point.offset() - 1).child();
        Paragraph paragraph = new Paragraph(block, previous, host, point);
        return new Caret(
                paragraph, paragraph.sought < 0 ? paragraph.length() : Math.min(paragraph.sought, paragraph.length()));
    }

    public Node block() {
        return block;
    }

    /** The block's child that follows it. */
    public @Nullable Node after() {
        return after;
    }

    /** The block's children that it is made of. */
    public List<Node> nodes() {
        List<Node> nodes = new ArrayList<>();
        for (Node node = before == null ? block.firstChild() : before.nextSibling();
                node != null && node != after;
                node = node.nextSibling()) {
            nodes.add(node);
        }
        return nodes;
    }

    /** It is all that its block holds. */
    public boolean fillsBlock() {
        return before == null && after == null;
    }

    public int length() {
        return units.size();
    }

    public Unit unit(int index) {
        return units.get(index);
    }

    /** A last line break starts no line. It only keeps the one that it is on from collapsing. */
    public @Nullable Unit placeholder() {
        return placeholder;
    }

    /** One character for each unit. */
    public String text() {
        StringBuilder text = new StringBuilder(units.size());
        units.forEach(unit -> text.append(unit.shown()));
        return text.toString();
    }

    /** It has a line that a caret can be on. */
    public boolean isShown() {
        return !units.isEmpty()
                || placeholder != null
                || (fillsBlock()
                        && block instanceof Element element
                        && (block == host || element.is("td") || element.is("li")));
    }

    /** Of the points of that place, the one that Chromium prefers: the end of what comes before it on its line. */
    Point pointAt(int index) {
        if (index > 0 && !units.get(index - 1).isBreak()) {
            return units.get(index - 1).end();
        }
        Unit next = index < units.size() ? units.get(index) : placeholder;
        return next != null ? next.start() : before == null ? new Point(block, 0) : Point.after(before);
    }

    /** The nearest one that is shown, within its editing host if it has one. */
    public @Nullable Paragraph neighbour(boolean forward) {
        Paragraph other = adjacent(forward);
        while (other != null && !other.isShown()) {
            other = other.adjacent(forward);
        }
        return other;
    }

    /** The nearest block that way, at any level. */
    public @Nullable Node blockBeside(boolean forward) {
        Paragraph other = this;
        while (other != null && (other == this || !other.isShown())) {
            Node edge = forward ? other.after : other.before;
            if (edge != null) {
                return edge;
            }
            other = other.adjacent(forward);
        }
        return null;
    }

    private @Nullable Paragraph adjacent(boolean forward) {
        Node edge = forward ? after : before;
        if (edge != null && !TextRole.isAtom(edge)) {
            return new Paragraph(edge, forward ? null : edge.lastChild(), host, null);
        }
        Node passed = edge != null ? edge : block;
        Node parent = passed == host ? null : passed.parent();
        return parent == null ? null : new Paragraph(parent, forward ? passed : passed.previousSibling(), host, null);
    }

    private void collect(Node top, @Nullable Point seeking, @Nullable Node soughtChild) {
        Node end = seeking == null || soughtChild != null || seeking.node() instanceof Text || seeking.node() == block
                ? null
                : seeking.node().lastInclusiveDescendant();
        for (Node node = top; node != null; ) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            boolean enters = node instanceof Element element && Box.isDisplayed(element) && !TextRole.isAtom(node);
            if (node == soughtChild || (!enters && seeking != null && node.contains(seeking.node()))) {
                sought = units.size();
            }
            if (node instanceof Text text) {
                add(text, seeking != null && seeking.node() == text ? seeking.offset() : -1);
            } else if (node instanceof Element element && Box.isDisplayed(element) && (!enters || element.is("br"))) {
                add(new Unit(node, 0, enters ? '\n' : ATOM));
            }
            if (end != null && sought < 0 && (node == end || (!enters && node.contains(end)))) {
                sought = units.size();
            }
            node = enters ? node.following(top) : node.followingSubtree(top);
        }
    }

    private void add(Text text, int soughtOffset) {
        String data = text.data();
        text.meter().charge(Cost.CHARACTER, data.length());
        boolean keepsSpaces = TextRole.keepsSpaces(text);
        boolean keepsNewlines = TextRole.keepsNewlines(text);
        for (int i = 0; i < data.length(); i++) {
            char c = data.charAt(i);
            if (keepsSpaces || !Names.isSpace(c) || (c == '\n' && keepsNewlines)) {
                add(new Unit(text, i, c));
            } else if (!endsInCollapsible
                    && !units.isEmpty()
                    && !units.get(units.size() - 1).isBreak()) {
                units.add(new Unit(text, i, ' '));
                endsInCollapsible = true;
            }
            sought = i + 1 == soughtOffset ? units.size() : sought;
        }
    }

    private void add(Unit unit) {
        if (unit.isBreak()) {
            dropTrailingSpace();
        }
        endsInCollapsible = false;
        units.add(unit);
    }

    private void dropTrailingSpace() {
        if (endsInCollapsible) {
            units.remove(units.size() - 1);
            sought = Math.min(sought, units.size());
        }
    }
}
