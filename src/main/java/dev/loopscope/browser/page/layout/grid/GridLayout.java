package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.FragmentBuilder;
import dev.loopscope.browser.page.layout.sizing.MinMax;
import dev.loopscope.browser.page.layout.sizing.Sizing;
import dev.loopscope.browser.page.layout.sizing.Space;
import dev.loopscope.browser.page.layout.values.Alignment;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.ItemStyle;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The <a href="https://drafts.csswg.org/css-grid/#layout-algorithm">grid layout algorithm</a>: columns, then rows, then items. */
public final class GridLayout {
    private final Formatter formatter;
    private final BoxStyle css;
    private final List<GridItem> items = new ArrayList<>();
    private final Axis columns;
    private final Axis rows;
    private boolean rowsAreSized;

    /** For each row, how far its items on the baseline reach above that. */
    private final Map<Integer, Double> baselines = new HashMap<>(0);

    private GridLayout(Formatter formatter, Box box, Template across, Template down) {
        this.formatter = formatter;
        this.css = box.css();
        for (Box child : box.itemsInOrder()) {
            items.add(new GridItem(child, new Span(child.css(), true, across), new Span(child.css(), false, down)));
        }
        int leadingColumns = countFromZero(true);
        int leadingRows = countFromZero(false);
        new AutoPlacement(css, formatter.costs())
                .place(items, leadingColumns + across.size(), leadingRows + down.size());
        columns = new Axis(css, true, across, leadingColumns, items, formatter.costs());
        rows = new Axis(css, false, down, leadingRows, items, formatter.costs());
    }

    public static MinMax contentWidths(Formatter formatter, Box box) {
        Sizing own = new Sizing(formatter, box, Double.NaN, Double.NaN);
        BoxStyle css = box.css();
        double most = css.maxWidth.isIntrinsic() ? Double.NaN : own.width(css.maxWidth, 0) - own.edges.across();
        double height = own.statedHeight() - own.edges.down();
        double least = css.minWidth.isIntrinsic() ? Double.NaN : own.width(css.minWidth, 0) - own.edges.across();
        Template across = new Template(css, true, Double.isNaN(most) ? least : most, Double.isNaN(most));
        GridLayout grid = new GridLayout(formatter, box, across, new Template(css, false, height, false));
        List<Contribution> wanted = grid.fit(true, Double.NaN);
        double min = grid.columns.total();
        grid.columns.growFreely(wanted);
        double max = grid.columns.total();
        if (grid.items.stream().noneMatch(GridLayout::takesWidthFromRow)) {
            return new MinMax(min, max);
        }
        min = grid.widthByRows(false, height);
        return new MinMax(min, Math.max(min, grid.widthByRows(true, height)));
    }

    /** Its min-content or max-content width, once the items with a ratio know the heights of their rows. */
    private double widthByRows(boolean widest, double height) {
        rowsAreSized = false;
        columns.place(sizeColumnsByContent(widest));
        findBaselines();
        List<Contribution> wanted = fit(false, height);
        if (Double.isNaN(height)) {
            rows.growFreely(wanted);
        } else {
            rows.growWithin(height);
        }
        rows.place(LayoutUnit.or(height, rows.total()));
        rowsAreSized = true;
        return sizeColumnsByContent(widest);
    }

    private double sizeColumnsByContent(boolean widest) {
        List<Contribution> wanted = fit(true, Double.NaN);
        if (widest) {
            columns.growFreely(wanted);
        }
        return columns.total();
    }

    /** A grid that is as wide as its content was measured without the bounds that could have let its columns repeat. */
    private static void reportRepetitions(FragmentBuilder builder) {
        BoxStyle css = builder.css;
        if (!css.get("grid-template-columns").contains("auto-fi")
                || !(css.width.isIntrinsic() || (css.width.isAuto() && !fillsItsBlock(builder.box)))) {
            return;
        }
        double base = builder.space.baseWidth();
        if (css.maxWidth.isRelative()
                && builder.space.width()
                        < Math.min(
                                css.maxWidth.of(base),
                                base - css.margin.of(base).across())) {
            builder.ignores("columns that repeat up to a max-width in percent");
        } else if (!Double.isNaN(css.ratio) && !css.maxHeight.isAuto()) {
            builder.ignores("columns that repeat up to a max-height, through aspect-ratio");
        }
    }

    private static boolean fillsItsBlock(Box box) {
        BoxStyle css = box.css();
        Box parent = box.parent();
        return !css.floats
                && !css.isOutOfFlow()
                && !css.inlineLevel
                && (parent == null || parent.css().display != Display.FLEX);
    }

    /** Returns the height of the content. */
    public static double run(FragmentBuilder builder) {
        builder.usesHeight();
        reportRepetitions(builder);
        boolean bounded = Double.isFinite(builder.maxInnerHeight());
        Template across = new Template(builder.css, true, builder.innerWidth, false);
        Template down = new Template(
                builder.css, false, bounded ? builder.maxInnerHeight() : builder.innerHeightFor(0), !bounded);
        GridLayout grid = new GridLayout(builder.formatter, builder.box, across, down);
        grid.sizeColumns(builder.innerWidth);
        double contentHeight = grid.sizeRows(builder);
        if (grid.resizeColumnsByRows(builder.innerWidth)) {
            // DEPARTURE: in Chromium the grid keeps the height that its rows had at first.
            grid.sizeRows(builder);
            if (grid.items.stream()
                    .anyMatch(item ->
                            takesWidthFromRow(item) && item.box().css().padding.isRelative())) {
                builder.ignores("aspect-ratio and padding in percent on a grid item");
            }
        }
        grid.placeItems(builder);
        grid.addPositioned(builder, builder.innerHeightFor(contentHeight));
        builder.setTracks(grid.columns.sizes(), grid.rows.sizes());
        return contentHeight;
    }

    /** Returns how many implicit tracks come before the explicit ones. */
    private int countFromZero(boolean across) {
        int leading = -Math.min(
                0,
                items.stream().mapToInt(item -> item.span(across).start).min().orElse(0));
        items.forEach(item -> item.span(across).start += item.span(across).placed ? leading : 0);
        return leading;
    }

    private void sizeColumns(double width) {
        fit(true, width);
        columns.growWithin(width);
        columns.place(width);
    }

    /** An item with a ratio asks for another width once its row has a height. Returns whether a column has changed. */
    private boolean resizeColumnsByRows(double width) {
        if (items.stream().noneMatch(GridLayout::takesWidthFromRow)) {
            return false;
        }
        List<Double> before = columns.sizes();
        rowsAreSized = true;
        sizeColumns(width);
        return !columns.sizes().equals(before);
    }

    private static boolean takesWidthFromRow(GridItem item) {
        BoxStyle own = item.box().css();
        return !Double.isNaN(own.ratio)
                && own.width.kind() != Length.Kind.FIXED
                && !item.box().isReplaced();
    }

    private MinMax widthsInRow(GridItem item) {
        Sizing sizing = new Sizing(formatter, item.box(), Double.NaN, rows.sizeOf(item));
        return sizing.contribution(heightForRatio(sizing, rows.sizeOf(item)));
    }

    /** The height that an item takes its width from, in an area so tall. NaN if it would not stretch there. */
    private double heightForRatio(Sizing item, double room) {
        return item.css.height.isAuto()
                        && item.css.selfAlignment(false, css).stretches()
                        && !item.css.margin.hasAuto(false)
                ? item.clampHeight(room - item.margin.down())
                : Double.NaN;
    }

    private double sizeRows(FragmentBuilder builder) {
        findBaselines();
        List<Contribution> wanted = fit(false, builder.innerHeight);
        if (!Double.isNaN(builder.innerHeight)) {
            rows.growWithin(builder.innerHeight);
            double total = rows.total();
            rows.place(builder.innerHeight);
            return total;
        }
        rows.growFreely(wanted);
        double contentHeight = rows.total();
        double height = builder.innerHeightFor(contentHeight);
        if (rows.dependsOnTotal()) {
            fit(false, height);
            rows.growWithin(height);
        }
        rows.place(height);
        return contentHeight;
    }

    private List<Contribution> fit(boolean across, double available) {
        Axis axis = across ? columns : rows;
        axis.reset(available);
        List<Contribution> wanted = new ArrayList<>();
        for (GridItem item : items) {
            List<Track> tracks = axis.tracksOf(item);
            boolean matters = false;
            for (Track track : tracks) {
                matters |= track.hasIntrinsicMin()
                        || track.hasIntrinsicMax()
                        || (track.isFlexible() && Double.isNaN(available));
            }
            if (matters) {
                wanted.add(contribution(item, across, tracks, axis.gapsIn(tracks)));
            }
        }
        axis.fit(wanted);
        return wanted;
    }

    private Contribution contribution(GridItem item, boolean across, List<Track> tracks, double gaps) {
        Sizing sizing = new Sizing(formatter, item.box(), across ? Double.NaN : columns.sizeOf(item), Double.NaN);
        MinMax content;
        if (across) {
            content = rowsAreSized && takesWidthFromRow(item) ? widthsInRow(item) : sizing.contribution();
        } else {
            Fragment fragment = measure(item, sizing);
            content =
                    MinMax.ZERO.plus(fragment.height() + sizing.margin.down() + baselineShift(item, fragment, sizing));
        }
        return new Contribution(
                tracks, gaps, minimumOf(sizing, across, tracks, gaps, content.min()), content.min(), content.max());
    }

    /** Its <a href="https://drafts.csswg.org/css-grid/#min-size-auto">minimum contribution</a>. */
    private static double minimumOf(Sizing item, boolean across, List<Track> tracks, double gaps, double minContent) {
        Length size = item.css.size(across);
        Length min = item.css.min(across);
        boolean dependsOnArea = size.isAuto()
                || size.isRelative()
                || size.kind() == Length.Kind.FIT_CONTENT
                || size.kind() == Length.Kind.STRETCH;
        if (!dependsOnArea || min.isIntrinsic()) {
            return minContent;
        }
        double stated = across ? item.width(min, 0) : item.height(min);
        double least = LayoutUnit.or(stated, item.edges.sum(across)) + item.margin.sum(across);
        boolean anyAuto = false;
        boolean anyFlexible = false;
        double fixed = gaps;
        for (Track track : tracks) {
            anyAuto |= track.hasAutoMin();
            anyFlexible |= track.isFlexible();
            fixed += track.fixedMax;
        }
        boolean automatic = min.isAuto() && !item.box.css().scrolls && anyAuto && (tracks.size() == 1 || !anyFlexible);
        return automatic ? LayoutUnit.clamp(minContent, least, fixed) : least;
    }

    /** At the width of its columns, and the height of its content. */
    private Fragment measure(GridItem item, Sizing sizing) {
        return sizing.layOut(widthOf(sizing, columns.sizeOf(item), Double.NaN), Double.NaN, Space.Role.INDEPENDENT);
    }

    private double widthOf(Sizing item, double room, double height) {
        boolean told =
                item.css.width.isAuto() && !item.css.selfAlignment(true, css).isNormal() && stretches(item, true);
        return told
                ? item.clampWidth(room - item.margin.across(), room)
                : item.usedWidth(room, stretches(item, true), height);
    }

    private boolean stretches(Sizing item, boolean across) {
        Alignment alignment = item.css.selfAlignment(across, css);
        boolean keepsShape = item.box.isImageLike() || (!across && item.hasRatio());
        return alignment.stretches() && !(alignment.isNormal() && keepsShape) && !item.css.margin.hasAuto(across);
    }

    private boolean isOnBaseline(GridItem item) {
        return item.box().css().selfAlignment(false, css).isBaseline()
                && !item.box().css().margin.hasAuto(false);
    }

    private void findBaselines() {
        baselines.clear();
        for (GridItem item : items) {
            if (isOnBaseline(item)) {
                Sizing sizing = new Sizing(formatter, item.box(), columns.sizeOf(item), Double.NaN);
                baselines.merge(
                        item.rows().start, measure(item, sizing).baselineOrBottom() + sizing.margin.top(), Math::max);
            }
        }
    }

    private double baselineShift(GridItem item, Fragment fragment, Sizing sizing) {
        return isOnBaseline(item)
                ? Math.max(
                        0,
                        baselines.getOrDefault(item.rows().start, 0.0)
                                - fragment.baselineOrBottom()
                                - sizing.margin.top())
                : 0;
    }

    private void placeItems(FragmentBuilder builder) {
        GridItem leading = items.stream()
                .min(Comparator.<GridItem>comparingInt(item -> item.rows().start)
                        .thenComparing(item -> !isOnBaseline(item))
                        .thenComparingInt(item -> item.columns().start))
                .orElse(null);
        for (GridItem item : items) {
            Rect area = new Rect(columns.startOf(item), rows.startOf(item), columns.sizeOf(item), rows.sizeOf(item));
            Sizing sizing = new Sizing(formatter, item.box(), area.width(), area.height());
            double height = sizing.css.height.isAuto() && stretches(sizing, false)
                    ? sizing.clampHeight(area.height() - sizing.margin.down())
                    : Double.NaN;
            boolean widthFromRow =
                    takesWidthFromRow(item) && (sizing.css.width.isIntrinsic() || !stretches(sizing, true));
            double width = widthOf(sizing, area.width(), widthFromRow ? heightForRatio(sizing, area.height()) : height);
            Fragment fragment = sizing.layOut(width, height, Space.Role.INDEPENDENT);
            Sides margin = builder.marginIn(area.width(), sizing, fragment);
            margin = builder.withAutoMargins(
                    item.box(), margin, false, area.height() - fragment.height() - margin.down());
            double y = startIn(area, false, fragment, margin) + baselineShift(item, fragment, sizing);
            builder.place(fragment, startIn(area, true, fragment, margin), y, margin, area);
            if (item.equals(leading)) {
                builder.addBaselines(y + fragment.baselineOrBottom(), y + fragment.baselineOrBottom());
            }
        }
    }

    private double startIn(Rect area, boolean across, Fragment item, Sides margin) {
        BoxStyle own = item.box().css();
        double free = area.size(across) - item.size(across) - margin.sum(across);
        double offset =
                own.margin.hasAuto(across) ? 0 : own.selfAlignment(across, css).before(free, 1, false);
        return area.start(across) + offset + margin.start(across);
    }

    /** Each is where it would be in an area as large as the grid, which takes in the padding if the grid holds it. */
    private void addPositioned(FragmentBuilder builder, double height) {
        for (Box child : builder.box.childBoxes()) {
            BoxStyle own = child.css();
            if (own.isOutOfFlow()) {
                boolean held = builder.box.holdsFixed()
                        || (own.position == BoxStyle.Position.ABSOLUTE && builder.box.isPositioned());
                Sides padding =
                        held ? css.padding.of(builder.space.baseWidth()).mirroredIf(css.rightToLeft) : Sides.NONE;
                Rect area = new Rect(0, 0, builder.innerWidth, height).inset(padding.negated());
                double shareX = own.selfAlignment(true, css).share(false);
                double shareY = own.selfAlignment(false, css).share(false);
                builder.addPositioned(
                        child, area.x() + shareX * area.width(), area.y() + shareY * area.height(), shareX, shareY);
                if (held && ItemStyle.GRID_LINES.stream().anyMatch(own::has)) {
                    builder.ignores("a grid area for a positioned box");
                }
            }
        }
    }
}
