package dev.loopscope.browser.page.layout.flex;

import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.Sizing;
import dev.loopscope.browser.page.layout.values.Alignment;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One item of a flex container, with the sizes of its border box as they are worked out. */
final class FlexItem {
    final Sizing sizing;
    final Alignment alignment;
    final double grow;
    final double shrink;
    final boolean row;
    private final boolean mirrored;
    Sides margin;

    /** Along the main axis. */
    double base;

    double min;
    double max;
    double main;
    boolean frozen;

    /** The content had no say in its base size. */
    boolean hasDefiniteBasis;

    /** An item of a column has its width before its height. */
    double width;

    @Nullable
    Fragment fragment;

    FlexItem(Sizing sizing, BoxStyle container, boolean row) {
        this.sizing = sizing;
        this.row = row;
        alignment = sizing.css.selfAlignment(false, container);
        grow = sizing.css.item().grow;
        shrink = sizing.css.item().shrink;
        mirrored = container.rightToLeft;
        margin = sizing.margin.mirroredIf(mirrored);
    }

    /**
     * Finds its flex base size and its bounds, in a row.
     *
     * @param lineHeight NaN unless it is known already
     */
    void measureInRow(double room, double lineHeight) {
        BoxStyle css = sizing.css;
        double byRatio = sizing.widthByRatio(LayoutUnit.or(stretchedHeight(lineHeight), sizing.statedHeight()));
        double stated = sizing.width(css.width, room);
        Length basis = css.item().basis;
        base = basis.isAuto() ? stated : css.item().basisIsContent ? Double.NaN : sizing.width(basis, room);
        hasDefiniteBasis = !Double.isNaN(base);
        if (!hasDefiniteBasis) {
            base = Double.isNaN(byRatio) ? sizing.clampByRatio(sizing.autoWidth(room)) : byRatio;
        }
        max = sizing.width(css.maxWidth, room);
        min = sizing.width(css.minWidth, room);
        if (hasAutomaticMinimum()) {
            double content = sizing.contentWidths().min();
            content = sizing.box.isReplaced()
                    ? LayoutUnit.or(byRatio, content)
                    : Math.max(content, LayoutUnit.or(byRatio, 0));
            boolean squeezes = sizing.box.isReplaced() && !sizing.box.isImageLike() && css.width.isRelative();
            min = LayoutUnit.clamp(LayoutUnit.clamp(sizing.clampByRatio(content), 0, squeezes ? 0 : stated), 0, max);
        }
        if (css.display == Display.TABLE) {
            min = Math.max(LayoutUnit.or(min, 0), sizing.contentWidths().min());
        }
        settleBounds();
    }

    /** Finds its width, its flex base size and its bounds, in a column. */
    void measureInColumn(double room, boolean singleLine) {
        BoxStyle css = sizing.css;
        boolean fills = singleLine && stretches();
        width = fills ? sizing.clampWidth(room - margin.across(), room) : sizing.usedWidth(room, false, Double.NaN);
        double stated = sizing.height(css.height);
        Length basis = css.item().basis;
        base = basis.isAuto() ? stated : sizing.height(basis);
        hasDefiniteBasis = !Double.isNaN(base);
        if (!hasDefiniteBasis) {
            base = sizing.hasRatio() && !sizing.box.isReplaced()
                    ? sizing.heightByRatio(width)
                    : sizing.contentHeight(width);
        }
        max = css.maxHeight.isIntrinsic() ? sizing.contentHeight(width) : sizing.height(css.maxHeight);
        min = css.minHeight.isIntrinsic() ? sizing.contentHeight(width) : sizing.height(css.minHeight);
        if (hasAutomaticMinimum()) {
            double content = LayoutUnit.clamp(
                    sizing.contentHeight(width), 0, sizing.heightByRatio(sizing.width(css.maxWidth, room)));
            min = LayoutUnit.clamp(LayoutUnit.clamp(content, 0, stated), 0, max);
        }
        settleBounds();
    }

    boolean stretches() {
        return alignment.stretches() && sizing.css.size(!row).isAuto() && !sizing.css.margin.hasAuto(!row);
    }

    /** In a line of a row that is so tall. NaN if it does not stretch. */
    double stretchedHeight(double lineHeight) {
        return stretches() ? sizing.clampHeight(lineHeight - margin.down()) : Double.NaN;
    }

    boolean isOnBaseline() {
        return alignment.isBaseline() && !sizing.css.margin.hasAuto(!row);
    }

    /** From the cross start of its margin box. In a column, its left border edge stands in for one. */
    double baseline() {
        return row ? margin.top() + fragment().baselineOrBottom() : margin.left() + (mirrored ? width : 0);
    }

    double clamp(double size) {
        return LayoutUnit.clamp(size, min, max);
    }

    double hypothetical() {
        return clamp(base);
    }

    double outer(double mainSize) {
        return mainSize + margin.sum(row);
    }

    double outerCross() {
        return (row ? fragment().height() : width) + margin.sum(!row);
    }

    Fragment fragment() {
        return Objects.requireNonNull(fragment);
    }

    private boolean hasAutomaticMinimum() {
        return sizing.css.min(row).isAuto() && !sizing.css.scrolls;
    }

    private void settleBounds() {
        min = Math.max(LayoutUnit.or(min, 0), sizing.edges.sum(row));
    }
}
