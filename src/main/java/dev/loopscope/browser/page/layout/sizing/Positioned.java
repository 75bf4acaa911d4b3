package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.values.Alignment;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.Edges;
import dev.loopscope.browser.page.layout.values.LayoutUnit;

/**
 * An <a href="https://drafts.csswg.org/css-position/#abspos-layout">absolutely positioned</a> box on its way up to its
 * containing block, with its static position.
 *
 * @param shareX the part of its width that would have come before that position
 */
record Positioned(Box box, double x, double y, double shareX, double shareY) {
    /**
     * What the insets leave of the containing block on one axis.
     *
     * @param share the part of the free space that comes before the box
     * @param pinned neither inset is automatic
     */
    private record Stretch(double start, double size, double share, boolean pinned) {}

    Positioned moved(double across, double down) {
        return new Positioned(box, x + across, y + down, shareX, shareY);
    }

    Placed layOut(Formatter formatter, Rect area, boolean rightToLeft) {
        BoxStyle css = box.css();
        Sizing sizing = new Sizing(formatter, box, area.width(), area.height());
        Stretch across = stretch(true, area, rightToLeft);
        Stretch down = stretch(false, area, false);
        boolean fillsWidth = fills(across, true);
        double ownHeight = sizing.clampHeight(down.size - sizing.margin.down());
        boolean byRatio = sizing.hasRatio() && (fillsWidth || !css.width.isAuto());
        double stretched = css.height.isAuto() && fills(down, false) ? ownHeight : Double.NaN;
        double height = byRatio ? Double.NaN : stretched;
        double width = sizing.usedWidth(across.size, fillsWidth, css.width.isIntrinsic() ? stretched : height);
        Fragment fragment = sizing.layOut(width, height, Space.Role.INDEPENDENT);
        Sides margin = withAutoMargins(sizing.margin, true, across, width);
        margin = withAutoMargins(margin, false, down, fragment.height());
        double left = startIn(across, true, area, rightToLeft, width + margin.across());
        double top = startIn(down, false, area, false, fragment.height() + margin.down());
        return new Placed(fragment, left + margin.left(), top + margin.top(), margin, area, null);
    }

    /**
     * Where its margin box of that size starts. One that aligns itself and overflows its insets is
     * <a href="https://drafts.csswg.org/css-align/#auto-safety-position">moved back</a> into the containing block.
     */
    private double startIn(Stretch stretch, boolean across, Rect area, boolean mirrored, double size) {
        double free = stretch.size - size;
        double aligned = stretch.start + LayoutUnit.snap(stretch.share * free);
        Alignment own = alignment(across);
        if (free >= 0 || !stretch.pinned || own.isNormal() || own.unsafe()) {
            return aligned;
        }
        if (own.safe()) {
            return stretch.start + (mirrored ? free : 0);
        }
        double first = Math.min(area.start(across), stretch.start);
        double last = Math.max(area.end(across), stretch.start + stretch.size) - size;
        return mirrored ? Math.min(last, Math.max(first, aligned)) : LayoutUnit.clamp(aligned, first, last);
    }

    private Alignment alignment(boolean across) {
        return box.css().alignment(across ? "justify-self" : "align-self");
    }

    private boolean fills(Stretch stretch, boolean across) {
        Alignment own = alignment(across);
        boolean hasOwnSize = box.isImageLike() || box.css().display == Display.TABLE;
        return stretch.pinned && (own.isNormal() ? !hasOwnSize : own.stretches());
    }

    private Stretch stretch(boolean across, Rect area, boolean mirrored) {
        double origin = area.start(across);
        double whole = area.size(across);
        double start = box.css().inset.start(across).of(whole);
        double end = box.css().inset.end(across).of(whole);
        if (Double.isNaN(start) && Double.isNaN(end)) {
            double point = across ? x : y;
            double share = across ? shareX : shareY;
            double before = point - origin;
            double size = share == 0 ? whole - before : share == 1 ? before : 2 * Math.min(before, whole - before);
            return new Stretch(point - share * size, size, share, false);
        }
        double size = whole - LayoutUnit.or(start, 0) - LayoutUnit.or(end, 0);
        if (Double.isNaN(start) || Double.isNaN(end)) {
            return new Stretch(origin + LayoutUnit.or(start, 0), size, Double.isNaN(start) ? 1 : 0, false);
        }
        double share = alignment(across).along(across, mirrored).share(false);
        double shortfall = mirrored ? Math.min(0, size) : 0;
        return new Stretch(origin + start + shortfall, Math.max(0, size), mirrored ? 1 - share : share, true);
    }

    private Sides withAutoMargins(Sides margin, boolean across, Stretch stretch, double size) {
        Edges stated = box.css().margin;
        if (!stretch.pinned || !stated.hasAuto(across)) {
            return margin;
        }
        double free = stretch.size - size - margin.sum(across);
        double first = !stated.start(across).isAuto() ? 0 : free;
        if (stated.start(across).isAuto() && stated.end(across).isAuto()) {
            first = across && free < 0 ? free * stretch.share : LayoutUnit.snap(free / 2);
        }
        return margin.with(across, margin.start(across) + first, margin.end(across) + free - first);
    }
}
