package dev.loopscope.export;

import static dev.loopscope.export.Sheet.GAP;
import static dev.loopscope.export.Sheet.LINE;
import static dev.loopscope.export.Sheet.MARGIN;
import static dev.loopscope.export.Sheet.WIDTH;

import dev.loopscope.export.Drawing.Font;
import dev.loopscope.result.ConsoleLine;
import dev.loopscope.result.Result;
import java.util.List;
import java.util.stream.Stream;

/** Draws a run along a time axis, with a lane for each thread. Jobs name their lines by number, and the console follows. */
final class TimeLayout {
    private static final int LEFT = 140;
    private static final int JOB_ROW = 42;
    private static final int THIN_ROW = 22;
    private static final int MARKS_APART = 90;
    private static final int CONSOLE_ROW = 18;
    private static final int LINES_IN_A_COLUMN = 6;

    /** A narrower bar is a line, and is drawn only where no line is yet. */
    private static final double HAIRLINE = 3;

    private static final String RULE = "#d9dee5";

    private final Result result;
    private final ShownLines console;
    private final TimelineLanes lanes;
    private final List<Bar> bars;
    private final TimeAxis axis;
    private final Sheet sheet;
    private final Drawing drawing;

    TimeLayout(Result result) {
        this.result = result;
        console = new ShownLines(result);
        lanes = new TimelineLanes(result, console.all());
        bars = lanes.bars();
        axis = new TimeAxis(bars, WIDTH - LEFT - MARGIN);
        sheet = new Sheet(result, "Timeline", WIDTH);
        drawing = sheet.drawing;
    }

    String draw() {
        if (!bars.isEmpty()) {
            sheet.line(Font.BODY, Wording.responsiveness(result));
            List<Long> marks = axis.marks(MARKS_APART);
            times(marks);
            lanes.all().forEach(lane -> lane(lane, marks));
            sheet.legend(bars.stream().map(Bar::tone));
        }
        if (!axis.isToScale()) {
            sheet.line(Font.FAINT, "Not to scale: idle time is cut short, and short jobs may be widened.");
        }
        if (!console.all().isEmpty()) {
            console();
        }
        return sheet.finish(Stream.concat(lanes.leftOut().stream(), console.leftOut().stream())
                .toList());
    }

    private void times(List<Long> marks) {
        sheet.y += LINE + GAP;
        String last = "";
        for (long mark : marks) {
            String time = Wording.ms(mark / Slice.TICKS_PER_MS);
            double width = Font.FAINT.widthOf(time);
            if (!time.equals(last)) {
                drawing.text(
                        Math.min(x(mark) - width / 2, WIDTH - width - GAP), sheet.y, MARKS_APART, Font.FAINT, time);
            }
            last = time;
        }
        sheet.y += 2 * GAP;
    }

    private void lane(TimelineLanes.Lane lane, List<Long> marks) {
        int height = LINE
                + GAP
                + lane.rows().stream().mapToInt(row -> heightOf(row) + GAP).sum();
        drawing.box(MARGIN / 2.0, sheet.y, WIDTH - MARGIN, height, Sheet.BAND, "");
        marks.forEach(mark -> drawing.box(x(mark), sheet.y, 1, height, RULE, ""));
        sheet.line(Font.THREAD, lane.thread());
        for (TimelineLanes.Row row : lane.rows()) {
            drawing.text(MARGIN, sheet.y + heightOf(row) / 2.0 + 4, LEFT - MARGIN, Font.FAINT, row.name());
            row(row);
            sheet.y += heightOf(row) + GAP;
        }
        sheet.y += 3 * GAP;
    }

    private void row(TimelineLanes.Row row) {
        int height = heightOf(row);
        double drawnTo = 0;
        for (Bar bar : row.bars()) {
            double left = x(bar.start());
            double width = x(bar.end()) - left;
            if (width >= HAIRLINE) {
                String took = Wording.ms((bar.end() - bar.start()) / Slice.TICKS_PER_MS);
                // A pixel of air tells two jobs of one colour apart.
                drawing.box(left, sheet.y, width - 1, height, bar.tone().colour, bar.label() + ", " + took);
                drawing.text(
                        left + GAP, sheet.y + (row.holdsJobs() ? 17 : 15), width - 2 * GAP, Font.LABEL, bar.label());
                if (row.holdsJobs()) {
                    drawing.text(left + GAP, sheet.y + 34, width - 2 * GAP, Font.LABEL, bar.note());
                }
            } else if (left + width > drawnTo && bar.end() > bar.start()) {
                double from = Math.max(left, drawnTo);
                drawnTo = Math.max(from + HAIRLINE / 2, left + width);
                drawing.box(from, sheet.y, drawnTo - from, height, bar.tone().colour, "");
            }
        }
    }

    private void console() {
        sheet.line(Font.THREAD, "console");
        List<ConsoleLine> lines = console.all();
        int columns = lines.size() > LINES_IN_A_COLUMN ? 2 : 1;
        int inColumn = (lines.size() + columns - 1) / columns;
        int top = sheet.y;
        int bottom = top;
        for (int i = 0; i < lines.size(); i++) {
            sheet.y = i % inColumn == 0 ? top : sheet.y;
            int width = (WIDTH - 2 * MARGIN) / columns;
            consoleLine(i + 1, lines.get(i), MARGIN + i / inColumn * width, width - LINE);
            bottom = Math.max(bottom, sheet.y);
        }
        sheet.y = bottom + 2 * GAP;
    }

    private void consoleLine(int number, ConsoleLine line, int left, int width) {
        String label =
                "[" + number + "] " + Wording.ms(line.atMs()) + (lanes.all().size() > 1 ? " " + line.thread() : "");
        double indent = Font.FAINT.widthOf(" ") * (lanes.all().size() > 1 ? 26 : 16);
        drawing.text(left, sheet.y + 13, indent, Font.FAINT, label);
        Font font = line.isUncaught() ? Font.UNCAUGHT : Font.PRINTED;
        for (String row : ShownLines.wrap(line.text(), font, width - indent)) {
            drawing.text(left + indent, sheet.y + 13, width - indent, font, row);
            sheet.y += CONSOLE_ROW;
        }
    }

    private double x(long tick) {
        return LEFT + axis.x(tick);
    }

    private static int heightOf(TimelineLanes.Row row) {
        return row.holdsJobs() ? JOB_ROW : THIN_ROW;
    }
}
