package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutNode;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.TextBox;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.Edges;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one {@link Fragment} while an algorithm lays a box out. Algorithms work from the corner of the content box, and
 * always from left to right: for right-to-left text, places and margins are mirrored here.
 */
public final class FragmentBuilder {
    public final Formatter formatter;
    public final Box box;
    public final BoxStyle css;
    public final Space space;

    /** Its border and padding, with the start of a line on the left. */
    public final Sides edges;

    public final double innerWidth;

    /** NaN if the content decides. */
    public final double innerHeight;

    /** What its children's percentages down are of. */
    public final double baseHeight;

    private final Sizing sizing;
    private final Fragment fragment;
    private final List<Placed> children;
    private final List<TextBox.Piece> texts = new ArrayList<>(0);
    private final List<LineBox> lineBoxes = new ArrayList<>(0);
    private final List<Positioned> positioned = new ArrayList<>(0);

    public FragmentBuilder(Formatter formatter, Box box, Space space) {
        this.formatter = formatter;
        this.box = box;
        this.css = box.css();
        this.space = space;
        children = new ArrayList<>(box.holdsLines() ? 0 : box.children().size());
        sizing = new Sizing(formatter, box, space.baseWidth(), space.baseHeight());
        fragment = new Fragment(box, space);
        fragment.padding = sizing.padding;
        fragment.border = sizing.border;
        ignores(box.ignored());
        if (sizing.takesWidthFromPercentHeight()) {
            ignores("aspect-ratio and a height in percent");
        }
        innerWidth = Math.max(0, space.width() - sizing.edges.across());
        Legend legend = Legend.of(formatter, box, innerWidth);
        edges = sizing.edges.mirroredIf(css.rightToLeft).plus(legend == null ? Sides.NONE : legend.beyondBorder());
        double height = space.height();
        if (Double.isNaN(height)) {
            double stated = space.role() == Space.Role.CONTENT_HEIGHT ? Double.NaN : sizing.height(css.height);
            height = bounded(LayoutUnit.or(stated, sizing.heightByRatio(space.width())));
        }
        innerHeight = Math.max(0, height - edges.down());
        boolean passesOn = css.isAnonymous() && css.display == Display.FLOW && space.role() == Space.Role.IN_FLOW;
        baseHeight = passesOn ? space.baseHeight() : space.role() == Space.Role.INDEFINITE ? Double.NaN : innerHeight;
        if (legend != null) {
            legend.placeIn(this);
        }
    }

    /** For a child whose containing block is this box. */
    public Sizing sizingOf(Box child) {
        fragment.usesHeight |= child.css().usesBaseHeight();
        return new Sizing(formatter, child, innerWidth, baseHeight);
    }

    /** A child's margins, with the start of a line on the left. */
    public Sides marginOf(Sizing child) {
        return child.margin.mirroredIf(css.rightToLeft);
    }

    /** The same, with the automatic ones taking what the child leaves of that width. */
    public Sides marginIn(double width, Sizing child, Fragment laidOut) {
        return withAutoMargins(child.box, marginOf(child), true, width - laidOut.width() - child.margin.across());
    }

    /** Gives the free space on one axis to those of a child's margins that are automatic. */
    public Sides withAutoMargins(Box child, Sides margin, boolean across, double free) {
        Edges stated = child.css().margin;
        if (free <= 0 || !stated.hasAuto(across)) {
            return margin;
        }
        boolean mirrored = across && css.rightToLeft;
        boolean start = (mirrored ? stated.right : stated.start(across)).isAuto();
        boolean end = (mirrored ? stated.left : stated.end(across)).isAuto();
        double first = start ? (end ? LayoutUnit.snap(free / 2) : free) : 0;
        return margin.with(across, margin.start(across) + first, margin.end(across) + free - first);
    }

    /** The height that its content box has with content of that height. */
    public double innerHeightFor(double contentHeight) {
        double content = box.containsSize(false) ? box.containedSize(false) : contentHeight;
        if (!Double.isNaN(space.height())) {
            return css.display == Display.TABLE ? Math.max(innerHeight, content) : innerHeight;
        }
        double height = LayoutUnit.or(innerHeight, content);
        boolean fitsContent = css.minHeight.isIntrinsic() || (css.minHeight.isAuto() && sizing.growsPastRatio());
        height =
                LayoutUnit.clamp(height, fitsContent ? content : 0, css.maxHeight.isIntrinsic() ? content : Double.NaN);
        height = Math.max(0, bounded(height + edges.down()) - edges.down());
        return css.display == Display.TABLE ? Math.max(height, content) : height;
    }

    /** The most that its content box may be tall; infinite if there is no limit. */
    public double maxInnerHeight() {
        return LayoutUnit.or(innerHeight, bounded(Double.POSITIVE_INFINITY) - edges.down());
    }

    public void place(Fragment child, double x, double y, Sides margin) {
        place(child, x, y, margin, null);
    }

    /** The corner is that of the child's border box. A relative position is added here, unless it is an inline box. */
    public void place(Fragment child, double x, double y, Sides margin, @Nullable Rect area) {
        double left = physicalX(x, child.width());
        double top = edges.top() + y;
        BoxStyle own = child.box.css();
        if (own.position == BoxStyle.Position.RELATIVE && !child.box.isInline()) {
            left += mirrored(relativeShift(own, true, child.space.baseWidth()));
            top += relativeShift(own, false, child.space.baseHeight());
        }
        Rect physicalArea = area == null ? null : physical(area);
        add(new Placed(child, left, top, margin.mirroredIf(css.rightToLeft), physicalArea, fragment.ignoredInFlow));
    }

    /** How far a relative position moves a child, along the line or down. */
    public double relativeShift(BoxStyle child, boolean across, double whole) {
        double shift = child.relativeShift(across, whole, across && css.rightToLeft);
        return across ? mirrored(shift) : shift;
    }

    public void addText(TextBox text, int from, int to, Rect rect) {
        texts.add(new TextBox.Piece(text, from, to, physical(rect)));
    }

    public void addLine(Rect rect, LayoutNode first) {
        lineBoxes.add(new LineBox(physical(rect), first));
    }

    /** As {@link #addPositioned}, for one that aligns itself in that part of the flow. */
    public void addPositionedIn(Box child, Rect place) {
        // DEPARTURE: Chromium takes left for the start in either direction.
        double shareX = child.css().alignment("justify-self").along(true, false).share(false);
        double shareY = child.css().alignment("align-self").share(false);
        addPositioned(child, place.x() + shareX * place.width(), place.y() + shareY * place.height(), shareX, shareY);
    }

    /** Notes where a positioned child would have been: that part of its size comes before the point. */
    public void addPositioned(Box child, double x, double y, double shareX, double shareY) {
        positioned.add(
                new Positioned(child, physicalX(x, 0), edges.top() + y, css.rightToLeft ? 1 - shareX : shareX, shareY));
    }

    /** Notes the baselines of a line or child, in order. NaN is none. */
    public void addBaselines(double first, double last) {
        fragment.firstBaseline = LayoutUnit.or(fragment.firstBaseline, edges.top() + first);
        fragment.lastBaseline = LayoutUnit.or(edges.top() + last, fragment.lastBaseline);
    }

    public void setSpill(Spill spill) {
        fragment.spill = spill;
    }

    /** Notes the sizes of a grid's columns and rows. */
    public void setTracks(List<Double> columns, List<Double> rows) {
        fragment.tracks = List.of(columns, rows);
    }

    public void usesHeight() {
        fragment.usesHeight = true;
    }

    public void ignores(@Nullable String css) {
        fragment.ignored = fragment.ignored != null ? fragment.ignored : css;
        fragment.ignoredInFlow = fragment.ignoredInFlow != null ? fragment.ignoredInFlow : css;
    }

    /** Moves all that is in it so far down. */
    public void lowerContent(double by) {
        if (by != 0) {
            children.replaceAll(child -> child.lowered(by));
            lineBoxes.replaceAll(line -> line.lowered(by));
            positioned.replaceAll(each -> each.moved(0, by));
            texts.replaceAll(piece -> new TextBox.Piece(
                    piece.text(), piece.from(), piece.to(), piece.rect().moved(0, by)));
            fragment.firstBaseline += by;
            fragment.lastBaseline += by;
        }
    }

    public Fragment finish(double contentHeight) {
        fragment.contentHeight = contentHeight;
        fragment.height = innerHeightFor(contentHeight) + edges.down();
        if (!positioned.isEmpty()) {
            placePositioned();
        }
        if (css.containment.layout()) {
            fragment.firstBaseline = Double.NaN;
            fragment.lastBaseline = Double.NaN;
        } else if (box.isScrollContainer() && !box.isReplaced()) {
            fragment.firstBaseline = LayoutUnit.clamp(fragment.firstBaseline, 0, fragment.height);
        }
        fragment.children = List.copyOf(children);
        fragment.texts = List.copyOf(texts);
        fragment.lineBoxes = List.copyOf(lineBoxes);
        return fragment;
    }

    private double bounded(double height) {
        return space.role() == Space.Role.CONTENT_HEIGHT ? height : sizing.clampHeight(height);
    }

    private void add(Placed child) {
        children.add(child);
        Fragment inner = child.fragment();
        fragment.ignored = fragment.ignored != null ? fragment.ignored : inner.ignored;
        if (inner.ignoredInFlow != null && !inner.box.css().isOutOfFlow()) {
            ignores(inner.ignoredInFlow);
        }
        if (child.fragment().holdsPositioned) {
            child.fragment().escaping.forEach(each -> positioned.add(each.moved(child.x(), child.y())));
        }
    }

    /** The list grows meanwhile, since a fixed box can escape from an absolute one. */
    private void placePositioned() {
        Map<Box, Rect> inlineAreas = new HashMap<>(0);
        for (Placed child : children) {
            if (child.fragment().box.isInline() && child.fragment().box.css().position != BoxStyle.Position.STATIC) {
                inlineAreas.put(child.fragment().box, child.rect().inset(child.fragment().border));
            }
        }
        boolean holdsFixed = box.holdsFixed();
        boolean holdsAbsolute = holdsFixed || box.isPositioned();
        List<Positioned> escaping = new ArrayList<>(0);
        for (int i = 0; i < positioned.size(); i++) {
            Positioned each = positioned.get(i);
            boolean fixed = each.box().css().position == BoxStyle.Position.FIXED;
            Rect area = fixed ? null : inlineAreaOf(each.box(), inlineAreas);
            boolean held = each.box().isInTopLayer() ? box.isViewport() : fixed ? holdsFixed : holdsAbsolute;
            if (area != null || held) {
                add(each.layOut(formatter, area != null ? area : fragment.paddingBox(), css.rightToLeft));
            } else {
                escaping.add(each);
            }
        }
        formatter.costs().scanned(positioned.size());
        fragment.escaping = escaping;
        fragment.holdsPositioned = true;
    }

    private @Nullable Rect inlineAreaOf(Box inner, Map<Box, Rect> areas) {
        for (Box above = inner.parent(); !areas.isEmpty() && above != null && above != box; above = above.parent()) {
            Rect area = areas.get(above);
            if (area != null) {
                return area;
            }
        }
        return null;
    }

    private double mirrored(double shift) {
        return css.rightToLeft ? -shift : shift;
    }

    private double physicalX(double x, double width) {
        return css.rightToLeft ? space.width() - edges.left() - x - width : edges.left() + x;
    }

    private Rect physical(Rect rect) {
        return new Rect(physicalX(rect.x(), rect.width()), edges.top() + rect.y(), rect.width(), rect.height());
    }
}
