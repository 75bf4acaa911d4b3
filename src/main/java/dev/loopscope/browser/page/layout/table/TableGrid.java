package dev.loopscope.browser.page.layout.table;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutCosts;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a table in the order that they are shown, and the slot of each cell. */
public final class TableGrid {
    /** A cell, from its first row and column. It is the nth of its row. */
    record Cell(Box box, int nth, int row, int column, int rows, int columns) {}

    record Row(Box box, List<Cell> cells) {
        RowCache cache() {
            return RowCache.of(box);
        }
    }

    /** The box is null for rows that are straight in the table. */
    record Section(@Nullable Box box, int from, int to) {}

    final List<Box> captions = new ArrayList<>(0);
    final List<Section> sections = new ArrayList<>(1);
    final List<Row> rows = new ArrayList<>();
    final List<Cell> cells = new ArrayList<>();

    /** The {@code col} of each column, as far as there are any. */
    final List<Box> columnBoxes = new ArrayList<>(0);

    /** Only its first row decides the widths of its columns. */
    final boolean fixed;

    final double spacingX;
    final double spacingY;
    int columnCount;
    boolean spansRows;
    private boolean spansColumns;

    private final LayoutCosts costs;
    private @Nullable TableColumns columns;

    TableGrid(Box table, LayoutCosts costs) {
        this.costs = costs;
        List<Box> loose = new ArrayList<>(0);
        for (Box child : table.childBoxes().stream()
                .sorted(Comparator.comparingInt(TableGrid::rank))
                .toList()) {
            switch (child.css().display) {
                case CAPTION -> captions.add(child);
                case COLUMN -> addColumns(child);
                case ROW -> loose.add(child);
                case ROW_GROUP -> {
                    addSection(null, loose);
                    loose.clear();
                    addSection(child, parts(child, Display.ROW));
                }
                default -> {}
            }
        }
        addSection(null, loose);
        Length width = table.css().width;
        fixed = table.css().get("table-layout").equals("fixed")
                && !width.isAuto()
                && width.kind() != Length.Kind.MAX_CONTENT;
        if (!fixed && spansColumns) {
            mergeColumns();
        }
        Style style = table.css().style;
        boolean collapses = style.get("border-collapse").equals("collapse");
        spacingX = collapses ? 0 : Math.floor(style.pixels("-webkit-border-horizontal-spacing", 0));
        spacingY = collapses ? 0 : Math.floor(style.pixels("-webkit-border-vertical-spacing", 0));
        CollapsedBorders.resolve(table, this, collapses, costs);
    }

    TableColumns columns(Formatter formatter) {
        if (columns == null) {
            columns = new TableColumns(formatter, this);
        }
        return columns;
    }

    /** The spacing around and between the columns. */
    double spacingAcross() {
        return columnCount == 0 ? 0 : spacingX * (columnCount + 1);
    }

    private static int rank(Box part) {
        String display = part.css().get("display");
        return display.equals("table-header-group") ? -1 : display.equals("table-footer-group") ? 1 : 0;
    }

    private static List<Box> parts(Box parent, Display kind) {
        return parent.childBoxes().stream()
                .filter(child -> child.css().display == kind)
                .toList();
    }

    /** A column in which no cell starts is part of the one before it. */
    private void mergeColumns() {
        int[] merged = new int[columnCount + 1];
        Arrays.fill(merged, 1, Math.min(columnCount, columnBoxes.size()) + 1, 1);
        cells.forEach(cell -> merged[cell.column + 1] = 1);
        for (int i = 1; i < merged.length; i++) {
            merged[i] += merged[i - 1];
        }
        cells.clear();
        for (Row row : rows) {
            row.cells.replaceAll(cell -> new Cell(
                    cell.box,
                    cell.nth,
                    cell.row,
                    merged[cell.column],
                    cell.rows,
                    merged[cell.column + cell.columns] - merged[cell.column]));
            cells.addAll(row.cells);
        }
        columnCount = merged[columnCount];
    }

    private void addColumns(Box part) {
        for (Box column : part.children().isEmpty() ? List.of(part) : part.childBoxes()) {
            int span = RowCache.spanOf(column, "span");
            costs.scanned(8L * span);
            columnBoxes.addAll(Collections.nCopies(span, column));
        }
    }

    private void addSection(@Nullable Box group, List<Box> members) {
        if (group == null && members.isEmpty()) {
            return;
        }
        Section section = new Section(group, rows.size(), rows.size() + members.size());
        sections.add(section);
        List<Integer> takenUntil = new ArrayList<>();
        for (Box member : members) {
            Row row = new Row(member, new ArrayList<>(member.children().size()));
            int column = 0;
            RowCache known = row.cache();
            for (int nth = 0; nth < known.cells.size(); nth++) {
                while (column < takenUntil.size() && takenUntil.get(column) > rows.size()) {
                    column++;
                }
                int down = Math.min(known.rowSpans[nth], section.to - rows.size());
                Cell cell = new Cell(known.cells.get(nth), nth, rows.size(), column, down, known.columnSpans[nth]);
                spansRows |= down > 1;
                spansColumns |= cell.columns > 1;
                costs.scanned(8L * (cell.columns + cell.rows - 2));
                column += cell.columns;
                if (down > 1) {
                    takenUntil.addAll(Collections.nCopies(Math.max(0, column - takenUntil.size()), 0));
                    takenUntil.subList(cell.column, column).replaceAll(until -> Math.max(until, cell.row + down));
                }
                row.cells.add(cell);
            }
            costs.scanned(column);
            columnCount = Math.max(columnCount, column);
            cells.addAll(row.cells);
            rows.add(row);
        }
    }
}
