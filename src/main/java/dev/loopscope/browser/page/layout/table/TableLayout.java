package dev.loopscope.browser.page.layout.table;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutCosts;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.FragmentBuilder;
import dev.loopscope.browser.page.layout.sizing.MinMax;
import dev.loopscope.browser.page.layout.sizing.Sizing;
import dev.loopscope.browser.page.layout.sizing.Space;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lays out a <a href="https://drafts.csswg.org/css-tables/">table</a> with its sections and rows, which have no layout of their own. */
public final class TableLayout {
    private final Formatter formatter;
    private final FragmentBuilder builder;
    private final TableGrid grid;

    /** Where each column starts, from the start of a row; and where one more would. */
    private final double[] columnStarts;

    private final double[] heights;

    private TableLayout(FragmentBuilder builder, TableGrid grid) {
        this.formatter = builder.formatter;
        this.builder = builder;
        this.grid = grid;
        double[] widths = grid.columns(formatter).share(builder.innerWidth);
        columnStarts = new double[widths.length + 1];
        for (int i = 0; i < widths.length; i++) {
            columnStarts[i + 1] = columnStarts[i] + widths[i] + grid.spacingX;
        }
        heights = new double[grid.rows.size()];
    }

    /** Settles the borders that collapse, which must be known before the table or a cell is sized. */
    public static void prepare(Box table, LayoutCosts costs) {
        table.cache().setTable(new TableGrid(table, costs));
    }

    /** DEPARTURE: in a flex container, a grid or a cell, Chromium asks for no more room for columns in percent. */
    public static MinMax contentWidths(Formatter formatter, Box table) {
        boolean widens = true;
        for (Box above = table.parent(); widens && above != null; above = above.parent()) {
            widens = !sizesByContent(above.css().display);
        }
        return widths(formatter, table, widens);
    }

    /** Those that its own width is chosen between, once its container has one. */
    public static MinMax ownWidths(Formatter formatter, Box table) {
        return widths(formatter, table, true);
    }

    /** True if a table anywhere in such a container asks only for the room that its content needs. */
    public static boolean sizesByContent(Display container) {
        return container == Display.FLEX || container == Display.GRID || container == Display.CELL;
    }

    private static MinMax widths(Formatter formatter, Box table, boolean widensForPercent) {
        TableGrid grid = table.cache().table();
        MinMax widths = grid.columns(formatter)
                .widths(widensForPercent && table.css().width.kind() != Length.Kind.MAX_CONTENT);
        double min = widths.min();
        for (Box caption : grid.captions) {
            double edges = new Sizing(formatter, table, Double.NaN, Double.NaN).edges.across();
            min = Math.max(
                    min,
                    formatter.intrinsicSizing(caption, table).contribution().min() - edges);
        }
        return new MinMax(min, Math.max(min, widths.max()));
    }

    /** Returns the height of the content. */
    public static double run(FragmentBuilder builder) {
        builder.usesHeight();
        return new TableLayout(builder, builder.box.cache().table()).run();
    }

    private double run() {
        double y = addCaptions("top", 0, -builder.edges.top());
        sizeRows();
        double spacing = heights.length == 0 ? 0 : grid.spacingY;
        double needed = Arrays.stream(heights).sum() + spacing * (heights.length + 1);
        stretchBody(builder.innerHeightFor(needed) - needed);
        double top = y;
        addPositioned(builder, y);
        y += spacing;
        for (TableGrid.Section section : grid.sections) {
            y = addSection(section, y);
        }
        return addCaptions("bottom", Math.max(y, top + builder.innerHeightFor(needed)), builder.edges.bottom());
    }

    /** They are outside the table's border. Returns the height after them. */
    private double addCaptions(String side, double from, double offset) {
        double y = from;
        for (Box caption : grid.captions) {
            if (caption.css().style.get("caption-side").equals("bottom") == side.equals("bottom")) {
                Sizing sizing = new Sizing(formatter, caption, builder.space.width(), Double.NaN);
                double width = sizing.usedWidth(builder.space.width(), true, Double.NaN);
                Fragment fragment = sizing.layOut(width, Double.NaN, Space.Role.INDEPENDENT);
                Sides margin = builder.marginIn(builder.space.width(), sizing, fragment);
                builder.place(fragment, margin.left() - builder.edges.left(), y + offset + margin.top(), margin);
                y += fragment.height() + margin.down();
            }
        }
        return y;
    }

    private void sizeRows() {
        for (int index = 0; index < heights.length; index++) {
            TableGrid.Row row = grid.rows.get(index);
            RowCache known = row.cache();
            known.useColumns(columnStarts, !grid.spansRows);
            if (Double.isNaN(known.neededHeight)) {
                known.baseline = row.cells().stream()
                        .mapToDouble(this::baselineOf)
                        .filter(Double::isFinite)
                        .max()
                        .orElse(Double.NaN);
                known.neededHeight = row.cells().stream()
                        .filter(cell -> cell.rows() == 1)
                        .mapToDouble(this::neededBy)
                        .max()
                        .orElse(0);
            }
            heights[index] =
                    LayoutUnit.clamp(known.neededHeight, row.box().css().height.of(Double.NaN), Double.NaN);
        }
        if (grid.spansRows) {
            grid.cells.stream()
                    .filter(cell -> cell.rows() > 1)
                    .sorted(Comparator.comparingInt(TableGrid.Cell::rows))
                    .forEachOrdered(cell -> grow(
                            cell.row(), cell.row() + cell.rows(), neededBy(cell) - heightOf(cell.row(), cell.rows())));
        }
        for (TableGrid.Section section : grid.sections) {
            Box group = section.box();
            if (group != null && group.css().height.kind() == Length.Kind.FIXED) {
                stretch(
                        section.from(),
                        section.to(),
                        group.css().height.of(0) - heightOf(section.from(), section.to() - section.from()));
            }
        }
    }

    private double neededBy(TableGrid.Cell cell) {
        Sizing sizing = sizingOf(cell);
        double shift = cell.rows() == 1 ? baselineShift(cell) : 0;
        return LayoutUnit.clamp(
                sizing.contentHeight(widthOf(cell)) + shift, sizing.height(sizing.css.height), Double.NaN);
    }

    /** NaN unless it is aligned by its baseline and holds something. With no line, that is the bottom of its content. */
    private double baselineOf(TableGrid.Cell cell) {
        BoxStyle css = cell.box().css();
        if (Names.hasWord("top middle bottom", css.get("vertical-align"))
                || !css.item().alignContent.isNormal()
                || cell.box().children().isEmpty()) {
            return Double.NaN;
        }
        Fragment content = sizingOf(cell).atContentHeight(widthOf(cell));
        return LayoutUnit.or(content.firstBaseline(), content.contentBox().bottom());
    }

    private double baselineShift(TableGrid.Cell cell) {
        double shared = grid.rows.get(cell.row()).cache().baseline;
        return Double.isNaN(shared) ? 0 : LayoutUnit.or(shared - baselineOf(cell), 0);
    }

    /** The head and the foot keep their heights, if there is a body. */
    private void stretchBody(double extra) {
        List<TableGrid.Section> bodies =
                grid.sections.stream().filter(TableLayout::isBody).toList();
        stretch(
                bodies.isEmpty() ? 0 : bodies.get(0).from(),
                bodies.isEmpty()
                        ? heights.length
                        : bodies.get(bodies.size() - 1).to(),
                extra);
    }

    /** Rows with a height in percent take theirs first. */
    private void stretch(int from, int to, double extra) {
        if (extra <= 0) {
            return;
        }
        double whole = heightOf(from, to - from) + extra;
        double[] lacking = new double[to - from];
        Arrays.setAll(lacking, i -> Math.max(0, percentHeight(grid.rows.get(from + i), whole) - heights[from + i]));
        double scale = Math.min(1, extra / Arrays.stream(lacking).sum());
        double left = extra;
        for (int i = 0; i < lacking.length; i++) {
            double more = LayoutUnit.snap(lacking[i] * scale);
            heights[from + i] += more;
            left -= more;
        }
        grow(from, to, left);
    }

    private static double percentHeight(TableGrid.Row row, double whole) {
        return Stream.concat(
                        Stream.of(row.box()),
                        row.cells().stream().filter(cell -> cell.rows() == 1).map(TableGrid.Cell::box))
                .map(box -> box.css().height)
                .filter(Length::isRelative)
                .mapToDouble(height -> height.of(whole))
                .max()
                .orElse(0);
    }

    private static boolean isBody(TableGrid.Section section) {
        Box group = section.box();
        return group == null || group.css().get("display").equals("table-row-group");
    }

    private static boolean isFree(TableGrid.Row row) {
        return row.box().css().height.isAuto()
                && row.cells().stream()
                        .allMatch(cell ->
                                cell.rows() > 1 || cell.box().css().height.isAuto());
    }

    /** Shares more height among those of the rows that state none, or among all, in proportion. */
    private void grow(int from, int to, double extra) {
        if (extra <= 0 || from == to) {
            return;
        }
        double[] weights = new double[to - from];
        Arrays.setAll(weights, i -> isFree(grid.rows.get(from + i)) ? heights[from + i] : 0);
        if (Arrays.stream(weights).sum() == 0) {
            Arrays.setAll(weights, i -> Math.max(heights[from + i], 1e-9));
        }
        double total = Arrays.stream(weights).sum();
        double left = extra;
        for (int i = 0; i < weights.length; i++) {
            double more = i == weights.length - 1 ? left : LayoutUnit.snap(extra * weights[i] / total);
            heights[from + i] += more;
            left -= more;
        }
    }

    /** Returns the height after it and its spacing. */
    private double addSection(TableGrid.Section section, double top) {
        Box group = section.box();
        double height = Math.max(0, heightOf(section.from(), section.to() - section.from()));
        FragmentBuilder holder = group == null ? builder : part(group, height);
        double y = group == null ? top : 0;
        for (int index = section.from(); index < section.to(); index++) {
            Fragment row = rowAt(index);
            holder.place(row, group == null ? grid.spacingX : 0, y, Sides.NONE);
            holder.addBaselines(y + row.firstBaseline(), Double.NaN);
            y += heights[index] + grid.spacingY;
        }
        if (group != null) {
            Fragment fragment = holder.finish(height);
            builder.place(fragment, grid.columnCount == 0 ? 0 : grid.spacingX, top, Sides.NONE);
            builder.addBaselines(top + fragment.firstBaseline(), Double.NaN);
        }
        return section.to() == section.from() ? top : top + height + grid.spacingY;
    }

    private Fragment rowAt(int index) {
        TableGrid.Row row = grid.rows.get(index);
        RowCache known = row.cache();
        if (known.fragment == null
                || known.fragment.height() != heights[index]
                || known.inStatedHeight != statesHeight()) {
            known.inStatedHeight = statesHeight();
            known.fragment = layOutRow(index);
        } else {
            formatter.costs().kept(row.box());
        }
        return known.fragment;
    }

    private Fragment layOutRow(int index) {
        FragmentBuilder row = part(grid.rows.get(index).box(), heights[index]);
        double lowestContent = 0;
        for (TableGrid.Cell cell : grid.rows.get(index).cells()) {
            Sizing sizing = sizingOf(cell);
            double height = heightOf(index, cell.rows());
            // Percentages inside it count if it states a height, or was stretched in a table that states one.
            boolean definite = sizing.css.height.kind() == Length.Kind.FIXED
                    || (statesHeight() && height > sizing.contentHeight(widthOf(cell)));
            Fragment fragment = sizing.layOutAsCell(
                    widthOf(cell),
                    height,
                    definite ? Space.Role.INDEPENDENT : Space.Role.INDEFINITE,
                    baselineShift(cell));
            row.place(fragment, columnStarts[cell.column()], 0, Sides.NONE);
            lowestContent = Math.max(lowestContent, heights[index] - sizing.edges.bottom());
        }
        row.addBaselines(LayoutUnit.or(grid.rows.get(index).cache().baseline, lowestContent), Double.NaN);
        return row.finish(heights[index]);
    }

    private FragmentBuilder part(Box box, double height) {
        formatter.costs().kept(box);
        FragmentBuilder part = new FragmentBuilder(formatter, box, Space.fixed(rowWidth(), height, Double.NaN));
        addPositioned(part, 0);
        return part;
    }

    private static void addPositioned(FragmentBuilder holder, double y) {
        for (Box child : holder.box.childBoxes()) {
            if (child.css().isOutOfFlow()) {
                holder.addPositioned(child, 0, y, 0, 0);
            }
        }
    }

    private Sizing sizingOf(TableGrid.Cell cell) {
        return new Sizing(formatter, cell.box(), rowWidth(), Double.NaN);
    }

    private boolean statesHeight() {
        return !builder.css.height.isAuto();
    }

    private double rowWidth() {
        return grid.columnCount == 0 ? builder.innerWidth : columnStarts[grid.columnCount] - grid.spacingX;
    }

    private double widthOf(TableGrid.Cell cell) {
        return columnStarts[cell.column() + cell.columns()] - columnStarts[cell.column()] - grid.spacingX;
    }

    private double heightOf(int row, int count) {
        double height = -grid.spacingY;
        for (int i = row; i < row + count; i++) {
            height += heights[i] + grid.spacingY;
        }
        return height;
    }
}
