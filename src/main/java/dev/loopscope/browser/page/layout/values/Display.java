package dev.loopscope.browser.page.layout.values;

/** How a box lays out what is in it. */
public enum Display {
    /** It has no box, and its children stand in its place. */
    CONTENTS,
    INLINE,
    FLOW,
    FLOW_ROOT,
    FLEX,
    GRID,
    TABLE,
    ROW_GROUP,
    ROW,
    CELL,
    CAPTION,
    COLUMN;

    static Display of(String value) {
        return switch (value) {
            case "contents" -> CONTENTS;
            case "inline", "ruby", "ruby-text", "math" -> INLINE;
            case "flow-root", "inline-block" -> FLOW_ROOT;
            case "flex", "inline-flex", "-webkit-box", "-webkit-inline-box" -> FLEX;
            case "grid", "inline-grid" -> GRID;
            case "table", "inline-table" -> TABLE;
            case "table-row-group", "table-header-group", "table-footer-group" -> ROW_GROUP;
            case "table-row" -> ROW;
            case "table-cell" -> CELL;
            case "table-caption" -> CAPTION;
            case "table-column", "table-column-group" -> COLUMN;
            default -> FLOW;
        };
    }

    public boolean isTablePart() {
        return compareTo(TABLE) > 0;
    }
}
