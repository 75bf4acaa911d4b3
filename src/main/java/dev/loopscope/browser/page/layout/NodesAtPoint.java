package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.LineBox;
import dev.loopscope.browser.page.layout.sizing.Placed;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The elements and texts whose boxes have a point, and are not clipped there. It carries the point down the tree of
 * containing blocks, in each box's own coordinates, and skips each box whose bounds miss it. Those bounds last
 * until the box is laid out again.
 */
public final class NodesAtPoint {
    /** Long enough for single precision not to matter, when a transform is read off the images of three points. */
    private static final double BASIS_PX = 1024;

    private static final Rect EVERYWHERE = new Rect(-1e12, -1e12, 2e12, 2e12);

    /** Which part of a node has the point. */
    public enum Part {
        OWN_BOX,
        /** One of its lines, which are painted with its text. */
        LINE,
        /** A box that was made around some of its children, and may overflow it. */
        INNER_BOX,
        /** A modal dialog's backdrop, which lies just under it. */
        BACKDROP
    }

    /**
     * A hit, which is painted at the node itself, or for a line or an inner box at the first thing in it.
     *
     * @param isAnonymous what was hit is text, or a box that no element stands behind
     */
    public record Found(Node node, Part part, boolean isAnonymous, Node paintedAt) {
        public Found(Node node) {
            this(node, Part.OWN_BOX, false, node);
        }
    }

    /** As Chromium does, it tests the pixel that has the point for its corner. A transform may change the pixel's size. */
    private record Visit(Box box, double x, double y, double width, double height) {
        Visit into(Box inner, double left, double top) {
            return new Visit(inner, x - left, y - top, width, height);
        }

        boolean touches(Rect rect) {
            return rect.width() > 0 && rect.height() > 0 && overlaps(rect, true) && overlaps(rect, false);
        }

        boolean overlaps(Rect rect, boolean across) {
            double at = across ? x : y;
            return at + (across ? width : height) > rect.start(across) && at < rect.end(across);
        }
    }

    private final Meter meter;
    private final double x;
    private final double y;
    private final List<Found> found = new ArrayList<>();
    private final Deque<Visit> waiting = new ArrayDeque<>();

    private NodesAtPoint(Meter meter, double x, double y) {
        this.meter = meter;
        this.x = x;
        this.y = y;
    }

    /** Those of the element and of what it is the containing block of, in no order. The point is in the viewport. */
    public static List<Found> within(Element top, double x, double y) {
        NodesAtPoint search = new NodesAtPoint(top.meter(), x, y);
        if (Geometry.isLaidOut(top)) {
            search.waiting.push(search.throughTransforms(Geometry.scrollerOf(top)));
        }
        while (!search.waiting.isEmpty()) {
            search.visit(search.waiting.pop());
        }
        return search.found;
    }

    private void visit(Visit at) {
        Box box = at.box;
        Fragment fragment = box.fragment();
        Element element = box.element();
        meter.chargeStep(Cost.DOM_VISIT);
        // DEPARTURE: Chromium hits a table's cells, but never its rows or their groups.
        boolean isOnBox = at.touches(fragment.borderBox())
                && box.css().display != Display.ROW
                && box.css().display != Display.ROW_GROUP
                && (fragment.lines().isEmpty()
                        ? isInsideCorners(at, fragment.borderBox())
                        : fragment.lines().stream().anyMatch(at::touches));
        Element owner = element != null || box.parent == null ? element : box.parent.element();
        if (owner != null && isOnBox) {
            List<LineBox> lines = fragment.lineBoxes();
            found.add(
                    element != null
                            ? new Found(owner)
                            : new Found(
                                    owner,
                                    Part.INNER_BOX,
                                    true,
                                    lines.isEmpty() ? owner : startOf(lines.get(0), owner)));
        }
        if ((fragment.children().isEmpty() && fragment.texts().isEmpty())
                || (element != null && (isClipped(at) || box.skips()))) {
            return;
        }
        Visit scrolled = at.into(box, -box.scrollX, -box.scrollY);
        for (TextBox.Piece piece : fragment.texts()) {
            Text text = piece.text().node();
            if (text != null && scrolled.touches(piece.rect())) {
                found.add(new Found(text, Part.OWN_BOX, true, text));
            }
        }
        for (LineBox line : fragment.lineBoxes()) {
            if (owner != null && isOnLine(scrolled, line.rect())) {
                found.add(new Found(owner, Part.LINE, element == null, startOf(line, owner)));
            }
        }
        boolean mayHoldMoved = box.clips(true) || boundsOf(box).width() >= EVERYWHERE.width();
        for (Placed child : fragment.children()) {
            Box inner = child.fragment().box();
            BoxStyle.Position position = inner.css().position;
            Visit from = (box.isViewport() ? position != BoxStyle.Position.FIXED : box.css().scrolls) ? scrolled : at;
            Visit next =
                    mayHoldMoved && isMoved(inner) ? throughTransforms(inner) : from.into(inner, child.x(), child.y());
            if (next.touches(boundsOf(inner))) {
                waiting.push(next);
            }
        }
    }

    /** DEPARTURE: Chromium cuts a line to its block's shape, laid at the line's corner, and rounds it as the block. */
    private static boolean isOnLine(Visit at, Rect line) {
        Visit inside = at.into(at.box, line.x(), line.y());
        return at.touches(line)
                && inside.x <= at.box.fragment().width()
                && inside.y <= at.box.fragment().height()
                && isInsideCorners(inside, line.moved(-line.x(), -line.y()))
                && isInsideCorners(inside, at.box.fragment().borderBox());
    }

    /** The outermost inline box around the first thing on the line, or else that thing. */
    private static Node startOf(LineBox line, Element owner) {
        Node start = line.first() instanceof TextBox text ? text.node() : ((Box) line.first()).element();
        for (Node above = start; above != null && above != owner; above = Box.containerOf(above)) {
            if (above instanceof Element element
                    && Geometry.isLaidOut(element)
                    && Box.of(element).isInline()) {
                start = above;
            }
        }
        return start != null ? start : owner;
    }

    /** It can change its place with no layout. */
    private static boolean isMoved(Box box) {
        return box.css().position == BoxStyle.Position.STICKY
                || (box.element() != null && BoxStyle.isTransformed(box.style()));
    }

    /** From its own corner. It goes as deep as layout does, which bounds that. */
    private static Rect boundsOf(Box box) {
        if (box.hitBounds == null) {
            Rect all = box.fragment().borderBox();
            if (!box.clips(true) || !box.clips(false)) {
                for (TextBox.Piece piece : box.fragment().texts()) {
                    all = all.union(piece.rect());
                }
                for (LineBox line : box.fragment().lineBoxes()) {
                    all = all.union(line.rect());
                }
                for (Placed child : box.fragment().children()) {
                    Box inner = child.fragment().box();
                    all = all.union(
                            isMoved(inner) ? EVERYWHERE : boundsOf(inner).moved(child.x(), child.y()));
                }
            }
            box.hitBounds = all;
        }
        return box.hitBounds;
    }

    /** The point is nowhere, as NaN, in a box that is scaled to nothing. */
    private Visit throughTransforms(Box box) {
        Rect origin = imageOf(box, 0, 0);
        Rect across = imageOf(box, BASIS_PX, 0).moved(-origin.x(), -origin.y());
        Rect down = imageOf(box, 0, BASIS_PX).moved(-origin.x(), -origin.y());
        double area = across.x() * down.y() - across.y() * down.x();
        double scale = area == 0 ? Double.NaN : BASIS_PX / area;
        double left = ((x - origin.x()) * down.y() - (y - origin.y()) * down.x()) * scale;
        double top = ((y - origin.y()) * across.x() - (x - origin.x()) * across.y()) * scale;
        return new Visit(
                box,
                left + Math.min(0, down.y() * scale) + Math.min(0, -down.x() * scale),
                top + Math.min(0, across.x() * scale) + Math.min(0, -across.y() * scale),
                Math.abs(down.y() * scale) + Math.abs(down.x() * scale),
                Math.abs(across.x() * scale) + Math.abs(across.y() * scale));
    }

    private Rect imageOf(Box box, double atX, double atY) {
        return Geometry.toViewport(box, new Rect(atX, atY, 0, 0), meter).bounds();
    }

    private static boolean isClipped(Visit at) {
        boolean across = at.box.clips(true);
        boolean down = at.box.clips(false);
        if (!across && !down) {
            return false;
        }
        Rect port = at.box.fragment().paddingBox();
        return (across && !at.overlaps(port, true))
                || (down && !at.overlaps(port, false))
                || (across && down && !isInsideCorners(at, at.box.fragment().borderBox()));
    }

    /** The rectangle is at the box's corner, and is rounded as the box is. */
    private static boolean isInsideCorners(Visit at, Rect box) {
        return at.box.element() == null
                || !new Corners(at.box.style(), box).cutOff(new Rect(at.x, at.y, at.width, at.height));
    }
}
