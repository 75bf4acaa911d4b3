package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.table.TableLayout;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.List;

/**
 * What a box's style says of its <a href="https://drafts.csswg.org/css-sizing/">size</a>, in one containing block. Sizes
 * are of the border box, and NaN where the style leaves them open.
 */
public final class Sizing {
    public final Box box;
    public final BoxStyle css;

    /** Automatic ones are zero. */
    public final Sides margin;

    public final Sides edges;
    final Sides padding;
    final Sides border;
    private final Formatter formatter;
    private final double baseWidth;
    private final double baseHeight;
    private final double ratio;

    public Sizing(Formatter formatter, Box box, double baseWidth, double baseHeight) {
        this.formatter = formatter;
        this.box = box;
        this.css = box.css();
        this.baseWidth = baseWidth;
        this.baseHeight = baseHeight;
        boolean tablePart = css.display.isTablePart() && css.display != Display.CAPTION;
        boolean bare = tablePart && css.display != Display.CELL;
        Sides collapsed =
                css.display == Display.TABLE || css.display == Display.CELL ? box.cache().collapsedBorder : null;
        margin = tablePart ? Sides.NONE : css.margin.of(baseWidth);
        padding = bare || (collapsed != null && !tablePart) ? Sides.NONE : css.padding.of(baseWidth);
        border = bare ? Sides.NONE : collapsed != null ? collapsed : css.border;
        edges = border.plus(padding);
        ratio = box.isReplaced() ? formatter.naturalSize(box).ratioWith(css) : tablePart ? Double.NaN : css.ratio;
    }

    public Fragment layOut(double width, double height, Space.Role role) {
        return layOut(width, height, role, List.of());
    }

    public Fragment layOut(double width, double height, Space.Role role, List<Exclusion> floats) {
        return formatter.layOut(box, new Space(width, height, baseWidth, usedBaseHeight(), role, floats, 0));
    }

    public Fragment layOutAsCell(double width, double height, Space.Role role, double baselineShift) {
        return formatter.layOut(
                box, new Space(width, height, baseWidth, usedBaseHeight(), role, List.of(), baselineShift));
    }

    /** Leaving out a height that it has no use for lets more results be kept. */
    private double usedBaseHeight() {
        return css.usesBaseHeight() ? baseHeight : Double.NaN;
    }

    /** As wide as its content, within that room for its margin box. */
    public Fragment shrinkToFit(double room) {
        return layOut(usedWidth(room, false, Double.NaN), Double.NaN, Space.Role.INDEPENDENT);
    }

    /** How tall its content makes it at that width. */
    public double contentHeight(double width) {
        return atContentHeight(width).height();
    }

    public Fragment atContentHeight(double width) {
        boolean stated = !css.height.isAuto() || !css.minHeight.isAuto() || !css.maxHeight.isAuto();
        return layOut(width, Double.NaN, stated ? Space.Role.CONTENT_HEIGHT : Space.Role.INDEPENDENT);
    }

    public MinMax contentWidths() {
        return formatter.contentWidths(box).plus(edges.across());
    }

    /** What the keywords for a width stand for. A ratio and a height come before the content. */
    private MinMax intrinsicWidths() {
        double byRatio = widthByRatio(statedHeight());
        MinMax content = contentWidths();
        return Double.isNaN(byRatio)
                ? new MinMax(clampByRatio(content.min()), clampByRatio(content.max()))
                : new MinMax(byRatio, byRatio);
    }

    /** The room is for its margin box. */
    public double width(Length length, double room) {
        return switch (length.kind()) {
            case AUTO -> Double.NaN;
            case FIXED, RELATIVE -> outer(length.of(baseWidth), true);
            case MIN_CONTENT -> intrinsicWidths().min();
            case MAX_CONTENT -> intrinsicWidths().max();
            case FIT_CONTENT -> intrinsicWidths().within(room - margin.across());
            case STRETCH -> Double.isNaN(baseWidth) ? Double.NaN : Math.max(edges.across(), room - margin.across());
        };
    }

    public double height(Length length) {
        return length.kind() == Length.Kind.STRETCH
                ? Math.max(edges.down(), baseHeight - margin.down())
                : outer(length.of(baseHeight), false);
    }

    public double clampWidth(double width, double room) {
        double least = width(css.minWidth, room);
        if (css.display == Display.TABLE) {
            least = Math.max(LayoutUnit.or(least, 0), contentWidths().min());
        }
        return Math.max(edges.across(), LayoutUnit.clamp(width, least, width(css.maxWidth, room)));
    }

    public double clampHeight(double height) {
        return Math.max(edges.down(), LayoutUnit.clamp(height, height(css.minHeight), height(css.maxHeight)));
    }

    /** The height that its style states, within its bounds. */
    public double statedHeight() {
        return clampHeight(height(css.height));
    }

    /**
     * Its width in that room for its margin box.
     *
     * @param fills an automatic width takes all the room
     * @param givenHeight what its container has settled; NaN for nothing
     */
    public double usedWidth(double room, boolean fills, double givenHeight) {
        boolean byGivenHeight = css.width.isIntrinsic() && hasRatio() && !Double.isNaN(givenHeight);
        double width = byGivenHeight ? Double.NaN : width(css.width, room);
        if (Double.isNaN(width)) {
            width = widthByRatio(LayoutUnit.or(givenHeight, statedHeight()));
            if (!Double.isNaN(width) && !byGivenHeight && css.minWidth.isAuto() && !box.isReplaced() && !css.scrolls) {
                width = Math.max(width, contentWidths().min());
            }
        }
        if (Double.isNaN(width)) {
            width = clampByRatio(
                    fills || fillsByItself()
                            ? room - margin.across()
                            : fittingWidths().within(room - margin.across()));
        }
        return clampWidth(width, room);
    }

    private MinMax fittingWidths() {
        return css.display == Display.TABLE && !Double.isNaN(baseWidth) && !box.isReplaced() && !box.containsSize(true)
                ? TableLayout.ownWidths(formatter, box).plus(edges.across())
                : contentWidths();
    }

    /** Its width where nothing is stated and nothing wraps. */
    public double autoWidth(double room) {
        return fillsByItself() ? room - margin.across() : contentWidths().max();
    }

    private boolean fillsByItself() {
        return box.isReplaced() && formatter.naturalSize(box).fillsWidth() && !Double.isNaN(baseWidth);
    }

    /** What it adds to its container's min-content and max-content widths, with its margins. */
    public MinMax contribution() {
        return contribution(Double.NaN);
    }

    /** The same, where its container has settled its height. */
    public MinMax contribution(double givenHeight) {
        boolean squeezes =
                box.isReplaced() && (css.width.isRelative() || (css.maxWidth.isRelative() && box.isImageLike()));
        double min = squeezes ? clampWidth(0, 0) : usedWidth(0, false, givenHeight);
        return new MinMax(min, usedWidth(Double.POSITIVE_INFINITY, false, givenHeight)).plus(margin.across());
    }

    public boolean hasRatio() {
        return !Double.isNaN(ratio);
    }

    public double widthByRatio(double height) {
        return ratioIsOfBorderBox()
                ? Math.max(edges.across(), LayoutUnit.snap(height * ratio))
                : LayoutUnit.snap((height - edges.down()) * ratio) + edges.across();
    }

    public double heightByRatio(double width) {
        return ratioIsOfBorderBox()
                ? Math.max(edges.down(), LayoutUnit.snap(width / ratio))
                : LayoutUnit.snap((width - edges.across()) / ratio) + edges.down();
    }

    /** Holds a width to the bounds of the height, through the ratio. */
    public double clampByRatio(double width) {
        return hasRatio()
                ? LayoutUnit.clamp(width, widthByRatio(height(css.minHeight)), widthByRatio(height(css.maxHeight)))
                : width;
    }

    /** Its container's own width may depend on that, and is not worked out again once the height is known. */
    boolean takesWidthFromPercentHeight() {
        return hasRatio()
                && !box.isReplaced()
                && css.height.isRelative()
                && (css.width.isAuto() || css.width.isIntrinsic())
                && !css.isOutOfFlow()
                && !Double.isNaN(baseHeight);
    }

    /** True if its height comes from its ratio, and yet must hold its content. */
    boolean growsPastRatio() {
        return hasRatio() && !box.isReplaced() && !css.scrolls && css.height.isAuto();
    }

    private boolean ratioIsOfBorderBox() {
        return (css.borderBox || css.display == Display.TABLE)
                && ratio == css.ratio
                && !css.get("aspect-ratio").contains("auto");
    }

    private double outer(double stated, boolean across) {
        return css.borderBox ? Math.max(stated, edges.sum(across)) : Math.max(0, stated) + edges.sum(across);
    }
}
