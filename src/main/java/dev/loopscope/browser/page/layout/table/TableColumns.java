package dev.loopscope.browser.page.layout.table;

import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.MinMax;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** <a href="https://drafts.csswg.org/css-tables/#width-distribution-algorithm">Shares a table's width</a> among its columns. */
final class TableColumns {
    private static final double WIDEST_TABLE = 1_000_000;

    private static final class Column {
        double min;
        double max;
        double percent;
        double beyondPercent;

        /** A cell or {@code col} states its width in pixels. */
        boolean stated;

        boolean isAuto() {
            return !stated && percent == 0;
        }
    }

    private final List<Column> columns = new ArrayList<>();
    private final TableGrid grid;
    private final boolean fixed;

    TableColumns(Formatter formatter, TableGrid grid) {
        this.grid = grid;
        this.fixed = grid.fixed;
        for (int i = 0; i < grid.columnCount; i++) {
            Column column = new Column();
            Length width = i < grid.columnBoxes.size() ? grid.columnBoxes.get(i).css().width : Length.AUTO;
            column.percent = width.isRelative() ? width.of(100) : 0;
            column.stated = width.kind() == Length.Kind.FIXED;
            column.max = column.stated ? width.of(0) : 0;
            column.min = fixed ? column.max : 0;
            columns.add(column);
        }
        List<TableGrid.Cell> spanning = new ArrayList<>(0);
        for (TableGrid.Row row : fixed && !grid.rows.isEmpty() ? grid.rows.subList(0, 1) : grid.rows) {
            RowCache known = row.cache();
            for (TableGrid.Cell cell : row.cells()) {
                if (fixed || known.columnSpans[cell.nth()] > 1) {
                    spanning.add(cell);
                } else {
                    addSingle(columns.get(cell.column()), known.demand(cell.nth(), formatter));
                }
            }
        }
        spanning.sort(Comparator.comparingInt(TableGrid.Cell::columns));
        spanning.forEach(cell -> add(cell, grid.rows.get(cell.row()).cache().demand(cell.nth(), formatter)));
        double unclaimed = 100;
        for (Column column : columns) {
            column.percent = fixed ? column.percent : Math.min(column.percent, unclaimed);
            unclaimed -= column.percent;
        }
    }

    /** With the spacing. A column with a percentage widens the table until its content fits in that part. */
    MinMax widths(boolean widensForPercent) {
        double max = sum(columns, column -> column.max);
        double percent = sum(columns, column -> column.percent);
        if (percent > 0 && !fixed && widensForPercent) {
            double others = sum(columns, column -> column.percent > 0 ? 0 : column.max);
            max = Math.max(max, others == 0 ? 0 : others * 100 / Math.max(0, 100 - percent));
            for (Column column : columns) {
                max = column.percent > 0 ? Math.max(max, column.max * 100 / column.percent) : max;
            }
        }
        return new MinMax(sum(columns, column -> column.min), LayoutUnit.snap(Math.min(max, WIDEST_TABLE)))
                .plus(grid.spacingAcross());
    }

    double[] share(double width) {
        double room = Math.max(0, width - grid.spacingAcross());
        return fixed ? shareFixed(room) : share(columns, room);
    }

    private void add(TableGrid.Cell cell, RowCache.Demand demand) {
        double stated = demand.stated();
        List<Column> spanned = columns.subList(cell.column(), cell.column() + cell.columns());
        double spacing = grid.spacingX * (cell.columns() - 1);
        if (fixed) {
            spanned.stream().filter(Column::isAuto).forEach(column -> {
                column.stated = !Double.isNaN(stated);
                column.min = LayoutUnit.snap(Math.max(0, LayoutUnit.or(stated, 0) - spacing) / spanned.size());
                column.max = column.min;
                column.percent = demand.percent() / spanned.size();
                column.beyondPercent = spanned.size() == 1 ? demand.beyondPercent() : 0;
            });
            return;
        }
        sharePercent(spanned, demand.percent());
        double[] mins = share(spanned, Math.max(0, demand.widths().min() - spacing));
        double[] maxes = share(spanned, Math.max(0, demand.widths().max() - spacing));
        for (int i = 0; i < mins.length; i++) {
            spanned.get(i).min = Math.max(spanned.get(i).min, mins[i]);
            spanned.get(i).max = Math.max(spanned.get(i).max, Math.max(mins[i], maxes[i]));
        }
    }

    /** What the columns lack of a spanning cell's percentage goes to those that have none, by their widths. */
    private static void sharePercent(List<Column> spanned, double percent) {
        double lacking = percent - sum(spanned, column -> column.percent);
        if (lacking > 0) {
            List<Column> takers =
                    spanned.stream().filter(column -> column.percent == 0).toList();
            double widths = sum(takers, column -> column.max);
            takers.forEach(
                    column -> column.percent = lacking * (widths > 0 ? column.max / widths : 1.0 / takers.size()));
        }
    }

    /** Once a width is stated, the content of the column's other cells only counts for its minimum. */
    private static void addSingle(Column column, RowCache.Demand demand) {
        MinMax cell = demand.widths();
        boolean stated = !Double.isNaN(demand.stated());
        column.min = Math.max(column.min, cell.min());
        column.max = stated == column.stated ? Math.max(column.max, cell.max()) : stated ? cell.max() : column.max;
        column.max = Math.max(column.max, column.min);
        column.stated |= stated;
        column.percent = Math.max(column.percent, demand.percent());
    }

    /** Goes through ever wider guesses, and takes a mix of the two that the room is between. */
    private static double[] share(List<Column> some, double room) {
        ToDoubleFunction<Column> byPercent =
                column -> Math.max(column.min, LayoutUnit.snap(room * column.percent / 100));
        List<ToDoubleFunction<Column>> guesses = List.of(
                column -> column.min,
                byPercent,
                column -> column.stated && column.percent == 0 ? column.max : byPercent.applyAsDouble(column),
                column -> column.percent == 0 ? column.max : byPercent.applyAsDouble(column));
        ToDoubleFunction<Column> narrower = guesses.get(0);
        for (ToDoubleFunction<Column> guess : guesses) {
            if (sum(some, guess) >= room) {
                ToDoubleFunction<Column> base = narrower;
                return grow(some, room, base, column -> guess.applyAsDouble(column) - base.applyAsDouble(column));
            }
            narrower = guess;
        }
        return grow(some, room, narrower, takersOfExcess(some));
    }

    private double[] shareFixed(double room) {
        double forPercents = Math.max(0, room - sum(columns, column -> column.min));
        ToDoubleFunction<Column> wanted = column -> LayoutUnit.snap(room * column.percent / 100) + column.beyondPercent;
        double scale = Math.min(1, forPercents / Math.max(1e-9, sum(columns, wanted)));
        return grow(
                columns,
                room,
                column -> column.min + LayoutUnit.snap(wanted.applyAsDouble(column) * scale),
                takersOfExcess(columns));
    }

    private static ToDoubleFunction<Column> takersOfExcess(List<Column> some) {
        return List.<ToDoubleFunction<Column>>of(
                        column -> column.isAuto() ? column.max : 0,
                        column -> column.isAuto() ? 1 : 0,
                        column -> column.percent == 0 ? column.max : 0,
                        column -> column.percent)
                .stream()
                .filter(weight -> sum(some, weight) > 0)
                .findFirst()
                .orElse(column -> 1);
    }

    private static double[] grow(
            List<Column> some, double room, ToDoubleFunction<Column> base, ToDoubleFunction<Column> weight) {
        double extra = Math.max(0, room - sum(some, base));
        double weights = sum(some, weight);
        double[] widths = new double[some.size()];
        double left = extra;
        int last = -1;
        for (int i = 0; i < widths.length; i++) {
            double own = weight.applyAsDouble(some.get(i));
            double more = own > 0 ? LayoutUnit.snap(extra * own / weights) : 0;
            widths[i] = base.applyAsDouble(some.get(i)) + more;
            left -= more;
            last = own > 0 ? i : last;
        }
        if (last >= 0) {
            widths[last] += left;
        }
        return widths;
    }

    private static double sum(List<Column> some, ToDoubleFunction<Column> part) {
        double sum = 0;
        for (Column column : some) {
            sum += part.applyAsDouble(column);
        }
        return sum;
    }
}
