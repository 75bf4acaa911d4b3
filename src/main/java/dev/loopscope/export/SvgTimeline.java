package dev.loopscope.export;

import dev.loopscope.export.Drawing.Font;
import dev.loopscope.result.Departure;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import java.util.List;

/** A result as a timeline for a slide. Its size depends on its pixels, not on the number of jobs. */
public final class SvgTimeline {
    private static final int WIDTH = 1280;
    private static final int MARGIN = 24;
    private static final int LEFT = 140;
    private static final int TEXT_WIDTH = WIDTH - 2 * MARGIN;
    private static final int JOB_ROW = 42;
    private static final int THIN_ROW = 22;
    private static final int GAP = 4;
    private static final int LINE = 22;
    private static final int MARKS_APART = 90;
    private static final int MAX_FINDINGS = 3;

    /** A narrower bar is a line, and is drawn only where no line is yet. */
    private static final double HAIRLINE = 3;

    private static final String RULE = "#d9dee5";
    private static final String BAND = "#f5f7fa";

    private final Result result;
    private final TimelineLanes lanes;
    private final List<Bar> bars;
    private final TimeAxis axis;
    private final Drawing drawing = new Drawing();
    private int y = MARGIN;

    private SvgTimeline(Result result) {
        this.result = result;
        lanes = new TimelineLanes(result);
        bars = lanes.bars();
        axis = new TimeAxis(bars, WIDTH - LEFT - MARGIN);
    }

    public static String of(Result result) {
        return new SvgTimeline(result).draw();
    }

    private String draw() {
        String title = "Timeline: " + Wording.outcome(result);
        line(Font.TITLE, title);
        y += GAP;
        if (!result.outcome().status().isHealthy() || !result.errors().isEmpty()) {
            line(Font.BODY, result.outcome().message());
        }
        result.outcome().departures().stream()
                .limit(MAX_FINDINGS)
                .forEach(departure -> line(Font.BODY, "Not faithful: " + departure.message()));
        if (!bars.isEmpty()) {
            line(Font.BODY, Wording.responsiveness(result));
            List<Long> marks = axis.marks(MARKS_APART);
            times(marks);
            lanes.all().forEach(lane -> lane(lane, marks));
            legend();
        }
        notes();
        return drawing.toSvg(WIDTH, y + MARGIN, title + ". " + Wording.responsiveness(result));
    }

    private void line(Font font, String text) {
        drawing.text(MARGIN, y + 16, TEXT_WIDTH, font, text);
        y += LINE;
    }

    private void times(List<Long> marks) {
        y += LINE + GAP;
        String last = "";
        for (long mark : marks) {
            String time = Wording.ms(mark / Slice.TICKS_PER_MS);
            double width = Font.FAINT.widthOf(time);
            if (!time.equals(last)) {
                drawing.text(Math.min(x(mark) - width / 2, WIDTH - width - GAP), y, MARKS_APART, Font.FAINT, time);
            }
            last = time;
        }
        y += 2 * GAP;
    }

    private void lane(TimelineLanes.Lane lane, List<Long> marks) {
        int height = LINE
                + GAP
                + lane.rows().stream().mapToInt(row -> heightOf(row) + GAP).sum();
        drawing.box(MARGIN / 2.0, y, WIDTH - MARGIN, height, BAND, "");
        marks.forEach(mark -> drawing.box(x(mark), y, 1, height, RULE, ""));
        line(Font.THREAD, lane.thread());
        for (TimelineLanes.Row row : lane.rows()) {
            drawing.text(MARGIN, y + heightOf(row) / 2.0 + 4, LEFT - MARGIN, Font.FAINT, row.name());
            row(row);
            y += heightOf(row) + GAP;
        }
        y += 3 * GAP;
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
                drawing.box(left, y, width - 1, height, bar.tone().colour, bar.label() + ", " + took);
                drawing.text(left + GAP, y + (row.holdsJobs() ? 17 : 15), width - 2 * GAP, Font.LABEL, bar.label());
                if (row.holdsJobs()) {
                    drawing.text(left + GAP, y + 34, width - 2 * GAP, Font.LABEL, bar.note());
                }
            } else if (left + width > drawnTo && bar.end() > bar.start()) {
                double from = Math.max(left, drawnTo);
                drawnTo = Math.max(from + HAIRLINE / 2, left + width);
                drawing.box(from, y, drawnTo - from, height, bar.tone().colour, "");
            }
        }
    }

    private void legend() {
        double left = MARGIN;
        for (Bar.Tone tone : bars.stream().map(Bar::tone).distinct().sorted().toList()) {
            drawing.box(left, y + 5, 14, 14, tone.colour, "");
            drawing.text(left + 19, y + 16, TEXT_WIDTH, Font.LABEL, tone.legend);
            left += 34 + Font.LABEL.widthOf(tone.legend);
        }
        y += LINE + GAP;
    }

    private void notes() {
        if (!axis.isToScale()) {
            line(Font.FAINT, "Not to scale: idle time is cut short, and short jobs may be widened.");
        }
        if (!lanes.leftOut().isEmpty()) {
            line(Font.FAINT, "Left out: " + String.join(" and ", lanes.leftOut()) + ".");
        }
        if (result.trace().jobs().isEmpty() && result.outcome().status().isHealthy()) {
            line(Font.FAINT, "No jobs were traced. Set trace to jobs to see them.");
        }
        result.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .filter(finding -> Departure.among(List.of(finding)).isEmpty())
                .limit(MAX_FINDINGS)
                .forEach(finding -> line(Font.LABEL, finding.rule() + ": " + finding.message()));
    }

    private double x(long tick) {
        return LEFT + axis.x(tick);
    }

    private static int heightOf(TimelineLanes.Row row) {
        return row.holdsJobs() ? JOB_ROW : THIN_ROW;
    }
}
