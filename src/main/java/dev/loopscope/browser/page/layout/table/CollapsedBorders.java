package dev.loopscope.browser.page.layout.table;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutCosts;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import org.jspecify.annotations.Nullable;

/** Under {@code border-collapse}, the widest border at each edge wins, and the boxes on either side have half of it each. */
final class CollapsedBorders {
    private static final float HIDDEN = Float.MAX_VALUE;

    /** By row and column, the width of the top and of the left edge of each slot. */
    private final float[][] tops;

    private final float[][] lefts;

    private CollapsedBorders(TableGrid grid) {
        tops = new float[grid.rows.size() + 1][grid.columnCount];
        lefts = new float[grid.rows.size()][grid.columnCount + 1];
    }

    /** Tells the table and each cell its borders. */
    static void resolve(Box table, TableGrid grid, boolean collapses, LayoutCosts costs) {
        if (!collapses) {
            table.cache().setCollapsedBorder(null);
            grid.cells.forEach(cell -> tell(grid, cell, null));
            return;
        }
        costs.scanned(8L * grid.rows.size() * grid.columnCount);
        CollapsedBorders borders = new CollapsedBorders(grid);
        TableGrid.Cell whole = band(table, 0, grid.rows.size(), grid);
        borders.add(whole);
        for (TableGrid.Section section : grid.sections) {
            Box group = section.box();
            if (group != null) {
                borders.add(band(group, section.from(), section.to(), grid));
            }
        }
        for (int row = 0; row < grid.rows.size(); row++) {
            borders.add(band(grid.rows.get(row).box(), row, row + 1, grid));
        }
        grid.cells.forEach(borders::add);
        grid.cells.forEach(cell -> tell(grid, cell, borders.halves(cell)));
        table.cache().setCollapsedBorder(borders.halves(whole));
    }

    /** Some rows from side to side, as if they were one cell. */
    private static TableGrid.Cell band(Box box, int from, int to, TableGrid grid) {
        return new TableGrid.Cell(box, 0, from, 0, to - from, grid.columnCount);
    }

    private static void tell(TableGrid grid, TableGrid.Cell cell, @Nullable Sides border) {
        if (cell.box().cache().setCollapsedBorder(border)) {
            grid.rows.get(cell.row()).box().cache().clear();
        }
    }

    private void add(TableGrid.Cell area) {
        BoxStyle css = area.box().css();
        Sides border = new Sides(
                claim(css, "border-top-style", css.border.top()),
                claim(css, "border-right-style", css.border.right()),
                claim(css, "border-bottom-style", css.border.bottom()),
                claim(css, "border-left-style", css.border.left()));
        for (int column = area.column(); column < area.column() + area.columns(); column++) {
            widen(tops[area.row()], column, border.top());
            widen(tops[area.row() + area.rows()], column, border.bottom());
        }
        for (int row = area.row(); row < area.row() + area.rows(); row++) {
            widen(lefts[row], area.column(), border.left());
            widen(lefts[row], area.column() + area.columns(), border.right());
        }
    }

    /** A hidden border wins over any other, and has no width. */
    private static double claim(BoxStyle css, String style, double width) {
        return css.get(style).equals("hidden") ? HIDDEN : width;
    }

    private static double shown(float claimed) {
        return claimed == HIDDEN ? 0 : claimed;
    }

    private static void widen(float[] edges, int index, double width) {
        edges[index] = Math.max(edges[index], (float) width);
    }

    private Sides halves(TableGrid.Cell area) {
        double top = 0;
        double bottom = 0;
        for (int column = area.column(); column < area.column() + area.columns(); column++) {
            top = Math.max(top, shown(tops[area.row()][column]));
            bottom = Math.max(bottom, shown(tops[area.row() + area.rows()][column]));
        }
        double left = 0;
        double right = 0;
        for (int row = area.row(); row < area.row() + area.rows(); row++) {
            left = Math.max(left, shown(lefts[row][area.column()]));
            right = Math.max(right, shown(lefts[row][area.column() + area.columns()]));
        }
        return new Sides(top / 2, right / 2, bottom / 2, left / 2);
    }
}
