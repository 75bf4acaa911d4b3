package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.layout.LayoutCosts;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The <a href="https://drafts.csswg.org/css-grid/#auto-placement-algo">grid item placement algorithm</a>. It speaks of rows
 * that are filled one after another; for {@code grid-auto-flow: column} the axes are swapped.
 */
final class AutoPlacement {
    private final List<BitSet> taken = new ArrayList<>();
    private final LayoutCosts costs;
    private final boolean byRow;
    private final boolean dense;
    private int columnCount;
    private int cursorRow;
    private int cursorColumn;

    /** No row before this one has a free cell, which spares a dense grid from searching them again. */
    private int firstOpenRow;

    AutoPlacement(BoxStyle css, LayoutCosts costs) {
        this.costs = costs;
        this.byRow = !css.get("grid-auto-flow").contains("column");
        this.dense = css.get("grid-auto-flow").contains("dense");
    }

    /** No line of an item may be negative. */
    void place(List<GridItem> items, int explicitColumns, int explicitRows) {
        items.stream().filter(item -> rows(item).placed && columns(item).placed).forEach(this::take);
        Map<Integer, Integer> cursors = new HashMap<>();
        for (GridItem item : items) {
            if (rows(item).placed && !columns(item).placed) {
                columns(item).start = dense ? 0 : cursors.getOrDefault(rows(item).start, 0);
                while (!isFree(item)) {
                    columns(item).start++;
                }
                cursors.put(rows(item).start, columns(item).end());
                take(item);
            }
        }
        columnCount = byRow ? explicitColumns : explicitRows;
        items.forEach(item -> columnCount = Math.max(columnCount, columns(item).end()));
        items.stream().filter(item -> !rows(item).placed).forEach(this::placeAtCursor);
    }

    private void placeAtCursor(GridItem item) {
        Span rows = rows(item);
        Span columns = columns(item);
        while (firstOpenRow < taken.size() && taken.get(firstOpenRow).nextClearBit(0) >= columnCount) {
            firstOpenRow++;
        }
        rows.start = dense ? firstOpenRow : cursorRow;
        if (columns.placed) {
            rows.start += !dense && columns.start < cursorColumn ? 1 : 0;
        } else {
            columns.start = dense ? 0 : cursorColumn;
        }
        while (columns.end() > columnCount || !isFree(item)) {
            if (columns.placed || columns.end() >= columnCount) {
                rows.start++;
                columns.start = columns.placed ? columns.start : 0;
            } else {
                columns.start++;
            }
        }
        take(item);
        cursorRow = rows.start;
        cursorColumn = columns.end();
    }

    private boolean isFree(GridItem item) {
        costs.scanned(8L + rows(item).count);
        for (int row = rows(item).start; row < Math.min(rows(item).end(), taken.size()); row++) {
            int next = taken.get(row).nextSetBit(columns(item).start);
            if (next >= 0 && next < columns(item).end()) {
                return false;
            }
        }
        return true;
    }

    private void take(GridItem item) {
        costs.scanned(rows(item).count * (8L + columns(item).end() / 8));
        while (taken.size() < rows(item).end()) {
            taken.add(new BitSet(0));
        }
        for (int row = rows(item).start; row < rows(item).end(); row++) {
            taken.get(row).set(columns(item).start, columns(item).end());
        }
    }

    private Span rows(GridItem item) {
        return item.span(!byRow);
    }

    private Span columns(GridItem item) {
        return item.span(byRow);
    }
}
