package dev.loopscope.browser.page.layout.table;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.MinMax;
import dev.loopscope.browser.page.layout.sizing.Sizing;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an unchanged row keeps, so that a change to one row of a long table does not go through every cell. */
public final class RowCache {
    /**
     * What a cell asks of its columns.
     *
     * @param stated its width in pixels; NaN if it states none
     * @param beyondPercent the border and padding that a fixed table adds to its percentage
     */
    record Demand(MinMax widths, double stated, double percent, double beyondPercent) {}

    private static final int MOST_COLUMNS_SPANNED = 1_000;
    private static final int MOST_ROWS_SPANNED = 65_534;

    final List<Box> cells;
    final int[] columnSpans;
    final int[] rowSpans;

    /** Where the columns started when the rest was worked out. */
    private double[] columnStarts = {};

    /** What its cells need; NaN until that is known. */
    double neededHeight = Double.NaN;

    /** The lowest of those of its cells that are aligned by theirs; NaN if none is. */
    double baseline = Double.NaN;

    @Nullable
    Fragment fragment;

    /** Whether the table stated a height when that fragment was made. */
    boolean inStatedHeight;

    private final @Nullable Demand[] demands;

    private RowCache(Box row) {
        cells = row.childBoxes().stream()
                .filter(child -> child.css().display == Display.CELL)
                .toList();
        columnSpans = cells.stream().mapToInt(cell -> spanOf(cell, "colspan")).toArray();
        rowSpans = cells.stream().mapToInt(cell -> spanOf(cell, "rowspan")).toArray();
        demands = new Demand[cells.size()];
    }

    static RowCache of(Box row) {
        RowCache cache = row.cache().row();
        if (cache == null) {
            cache = new RowCache(row);
            row.cache().setRow(cache);
        }
        return cache;
    }

    static int spanOf(Box box, String attribute) {
        Element element = box.element();
        String value = element == null ? "" : element.attribute(attribute, "").strip();
        int stated = value.isEmpty() || !value.matches("\\d{1,9}") ? 1 : Integer.parseInt(value);
        return attribute.equals("rowspan")
                ? Math.min(stated == 0 ? MOST_ROWS_SPANNED : stated, MOST_ROWS_SPANNED)
                : Math.max(1, Math.min(stated, MOST_COLUMNS_SPANNED));
    }

    /** What its nth cell asks of its columns. */
    Demand demand(int index, Formatter formatter) {
        Demand demand = demands[index];
        if (demand == null) {
            Sizing sizing = new Sizing(formatter, cells.get(index), Double.NaN, Double.NaN);
            Length width = sizing.css.width;
            double stated = width.kind() == Length.Kind.FIXED ? sizing.width(width, 0) : Double.NaN;
            double min = sizing.clampWidth(sizing.contentWidths().min(), 0);
            double max = Math.max(
                    min,
                    sizing.clampWidth(
                            LayoutUnit.or(stated, sizing.contentWidths().max()), 0));
            // A sum of a percentage and a length counts as automatic.
            double percent = width.isRelative() && width.of(0) == 0 ? Math.max(0, width.of(100)) : 0;
            double beyondPercent = percent > 0 && !sizing.css.borderBox ? sizing.edges.across() : 0;
            demand = new Demand(new MinMax(min, max), stated, percent, beyondPercent);
            demands[index] = demand;
        }
        return demand;
    }

    /** Forgets what it knows of its height, unless the columns are as they were and no cell reaches into another row. */
    void useColumns(double[] starts, boolean standsAlone) {
        if (!standsAlone || !Arrays.equals(starts, columnStarts)) {
            neededHeight = Double.NaN;
            fragment = null;
        }
        columnStarts = standsAlone ? starts : new double[0];
    }
}
