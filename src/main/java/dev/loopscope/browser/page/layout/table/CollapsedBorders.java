package dev.loopscope.browser.page.layout.table;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutCosts;
import dev.loopscope.browser.page.layout.Sides;
import java.util.HashMap;
import java.util.Map;

/** Under {@code border-collapse}, the widest border at each edge wins, and the boxes on either side have half of it each. */
final class CollapsedBorders {
    /** The top or left edge of a slot. */
    private record Edge(boolean upright, int row, int column) {}

    private final Map<Edge, Double> widths = new HashMap<>();
    private final LayoutCosts costs;

    private CollapsedBorders(LayoutCosts costs) {
        this.costs = costs;
    }

    /** Tells the table and each cell its borders. */
    static void resolve(Box table, TableGrid grid, boolean collapses, LayoutCosts costs) {
        if (!collapses) {
            table.cache().setCollapsedBorder(null);
            grid.cells.forEach(cell -> cell.box().cache().setCollapsedBorder(null));
            return;
        }
        CollapsedBorders borders = new CollapsedBorders(costs);
        TableGrid.Cell whole = new TableGrid.Cell(table, 0, 0, grid.rows.size(), grid.columnCount);
        borders.add(whole);
        for (TableGrid.Section section : grid.sections) {
            Box group = section.box();
            if (group != null) {
                borders.add(
                        new TableGrid.Cell(group, section.from(), 0, section.to() - section.from(), grid.columnCount));
            }
        }
        for (int row = 0; row < grid.rows.size(); row++) {
            borders.add(new TableGrid.Cell(grid.rows.get(row).box(), row, 0, 1, grid.columnCount));
        }
        grid.cells.forEach(borders::add);
        grid.cells.forEach(borders::tell);
        borders.tell(whole);
    }

    private void add(TableGrid.Cell area) {
        Sides border = area.box().css().border;
        costs.scanned(8L * (area.rows() + area.columns()));
        for (int column = area.column(); column < area.column() + area.columns() && border.down() > 0; column++) {
            widths.merge(new Edge(false, area.row(), column), border.top(), Math::max);
            widths.merge(new Edge(false, area.row() + area.rows(), column), border.bottom(), Math::max);
        }
        for (int row = area.row(); row < area.row() + area.rows() && border.across() > 0; row++) {
            widths.merge(new Edge(true, row, area.column()), border.left(), Math::max);
            widths.merge(new Edge(true, row, area.column() + area.columns()), border.right(), Math::max);
        }
    }

    private void tell(TableGrid.Cell area) {
        area.box()
                .cache()
                .setCollapsedBorder(new Sides(
                        half(false, area.row(), area.column(), area.columns()),
                        half(true, area.row(), area.column() + area.columns(), area.rows()),
                        half(false, area.row() + area.rows(), area.column(), area.columns()),
                        half(true, area.row(), area.column(), area.rows())));
    }

    private double half(boolean upright, int row, int column, int length) {
        double widest = 0;
        for (int i = 0; i < length; i++) {
            Edge edge = new Edge(upright, upright ? row + i : row, upright ? column : column + i);
            widest = Math.max(widest, widths.getOrDefault(edge, 0.0));
        }
        return widest / 2;
    }
}
