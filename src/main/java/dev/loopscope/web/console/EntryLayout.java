package dev.loopscope.web.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Puts the entries of one object on one line, in columns, or on a line each, where Node would. */
record EntryLayout(InspectOptions options, int indent) {
    private static final int GAP = ", ".length();
    private static final int MOST_COLUMNS = 15;

    /** The base is what stands before the brace, such as a function's name. {@code shallow} allows a single line. */
    String join(String base, String open, List<String> entries, String close, boolean shallow) {
        String margin = "\n" + " ".repeat(indent + 2);
        if (options.compact == InspectOptions.PACKED) {
            String head = open + (base.isEmpty() ? "" : " " + base);
            boolean oneLine = fits(entries, 0, base);
            return head
                    + (oneLine || head.length() == 1 ? " " : margin)
                    + String.join(oneLine ? ", " : "," + margin, entries)
                    + " " + close;
        }
        String head = base.isEmpty() ? open : base + " " + open;
        if (shallow && fits(entries, entries.size() + indent + open.length() + base.length() + 10, base)) {
            String line = String.join(", ", entries);
            if (line.indexOf('\n') < 0) {
                return head + " " + line + " " + close;
            }
        }
        return head + margin + String.join("," + margin, entries) + "\n" + " ".repeat(indent) + close;
    }

    /** Rows of short entries, about as tall as they are wide; or the entries as they were, if they are too uneven. */
    List<String> inColumns(List<String> entries, boolean alignRight) {
        int count = entries.size() - (options.maxArrayLength < entries.size() ? 1 : 0);
        int[] widths = new int[count];
        Arrays.setAll(widths, i -> TextWidth.of(entries.get(i)));
        int columns = columnsFor(widths, entries.size());
        if (columns <= 1) {
            return entries;
        }
        int[] widest = new int[columns];
        for (int i = 0; i < count; i++) {
            widest[i % columns] = Math.max(widest[i % columns], widths[i]);
        }
        List<String> rows = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < count; i++) {
            String padding = " ".repeat(widest[i % columns] - widths[i]);
            row.append(alignRight ? padding : "").append(entries.get(i));
            if (i == count - 1 || i % columns == columns - 1) {
                rows.add(row.toString());
                row.setLength(0);
            } else {
                row.append(", ").append(alignRight ? "" : padding);
            }
        }
        rows.addAll(entries.subList(count, entries.size()));
        return rows;
    }

    private int columnsFor(int[] widths, int entries) {
        double total = 0;
        int cell = GAP;
        for (int width : widths) {
            total += width + GAP;
            cell = Math.max(cell, width + GAP);
        }
        if (cell * 3L + indent >= options.breakLength || (total / cell <= 5 && cell > 6 + GAP)) {
            return 1;
        }
        double typical = Math.max(cell - 3 - Math.sqrt(cell - total / entries), 1);
        long square = Math.round(Math.sqrt(2.5 * typical * widths.length) / typical);
        long room = Math.min((options.breakLength - indent) / cell, options.compact * 4L);
        return (int) Math.min(Math.min(square, room), MOST_COLUMNS);
    }

    private boolean fits(List<String> entries, int taken, String base) {
        long length = (long) taken + entries.size();
        if (length + entries.size() > options.breakLength) {
            return false;
        }
        for (String entry : entries) {
            length += (options.colors ? TextWidth.withoutColours(entry) : entry).length();
        }
        return length <= options.breakLength && base.indexOf('\n') < 0;
    }
}
