package dev.loopscope.export;

import static dev.loopscope.export.Sheet.GAP;
import static dev.loopscope.export.Sheet.MARGIN;

import dev.loopscope.export.Drawing.Font;
import dev.loopscope.export.Steps.Step;
import dev.loopscope.result.ConsoleLine;
import dev.loopscope.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws a run with one row for each step: its time, its job, and what it printed. Time is not to scale. */
final class StepLayout {
    /** With a heading and a legend, this many rows fill a 16:9 slide. */
    private static final int ROWS_ON_A_SLIDE = 21;

    /** With more work than this, folded rows would hide where the time went. */
    private static final double MOST_FOLDED_MS = 100;

    private static final int ROW = 24;
    private static final int TIME_WIDTH = 100;
    private static final int INDENT = 28;
    private static final int PADDING = 10;
    private static final int WIDEST_LABEL = 330;
    private static final int WIDEST_NOTE = 380;

    /** The picture is no wider than its text needs, so that the text is large when the picture fills a slide. */
    private static final int NARROWEST = 720;

    private record Text(Font font, String text) {}

    private final Result result;
    private final ShownLines console;
    private final List<Step> steps;
    private final boolean isFolded;
    private final double threadWidth;
    private final double jobWidth;
    private final double noteWidth;
    private final int width;

    StepLayout(Result result) {
        this.result = result;
        console = new ShownLines(result);
        List<Step> all = Steps.of(result, console.all());
        steps = fitted(all);
        isFolded = steps.size() < all.size();
        boolean oneThread = all.stream().map(Step::thread).distinct().count() <= 1;
        threadWidth = oneThread ? 0 : widest(steps.stream().map(Step::thread), Font.BODY, WIDEST_LABEL / 2);
        jobWidth = INDENT + widest(steps.stream().map(Step::label), Font.BODY, WIDEST_LABEL);
        double printedWidth =
                widest(console.all().stream().flatMap(line -> line.text().lines()), Font.PRINTED, Sheet.WIDTH);
        double notes = widest(steps.stream().map(Step::note), Font.FAINT, WIDEST_NOTE);
        double room = Sheet.WIDTH - MARGIN - outputLeft();
        noteWidth = Math.min(notes, Math.max(room / 4, room - printedWidth));
        width = (int) Math.ceil(Math.min(
                Sheet.WIDTH,
                Math.max(NARROWEST, outputLeft() + Math.max(printedWidth, TIME_WIDTH + INDENT) + noteWidth + MARGIN)));
    }

    /** True if it fills no more than two slides, and hides nothing that a time axis would show. */
    boolean suitsTheRun() {
        double busyMs = result.trace().jobs().stream()
                .filter(job -> job.within() == null && job.repeats() == null)
                .mapToDouble(job -> job.endMs() - job.startMs())
                .sum();
        return rowsOf(steps) <= 2 * ROWS_ON_A_SLIDE
                && console.leftOut().isEmpty()
                && !(isFolded && busyMs > MOST_FOLDED_MS);
    }

    String draw() {
        Sheet sheet = new Sheet(result, "Steps", width);
        if (result.inp() != null || !result.longTasks().isEmpty()) {
            sheet.line(Font.BODY, Wording.responsiveness(result));
        }
        if (!steps.isEmpty()) {
            headings(sheet);
            steps.forEach(step -> row(sheet, step));
            sheet.y += 2 * GAP;
            sheet.legend(steps.stream().map(Step::tone));
        }
        return sheet.finish(console.leftOut());
    }

    /** Folds ever shorter stretches of silent jobs, until the steps fit a slide or no more can be folded. */
    private static List<Step> fitted(List<Step> all) {
        List<Step> steps = all;
        for (int mostSilent = 8; mostSilent >= 1 && rowsOf(steps) > ROWS_ON_A_SLIDE; mostSilent /= 2) {
            steps = Steps.folded(all, mostSilent);
        }
        return steps;
    }

    private static int rowsOf(List<Step> steps) {
        return steps.stream().mapToInt(step -> Math.max(1, step.lines().size())).sum();
    }

    private static double widest(Stream<String> texts, Font font, int most) {
        double widest = texts.mapToDouble(font::widthOf).max().orElse(0);
        return Math.min(widest + 2 * PADDING + 1, most);
    }

    private void headings(Sheet sheet) {
        sheet.y += GAP;
        int baseline = sheet.y + 14;
        sheet.drawing.text(MARGIN, baseline, TIME_WIDTH, Font.FAINT, "time");
        sheet.drawing.text(MARGIN + TIME_WIDTH, baseline, threadWidth, Font.FAINT, "thread");
        sheet.drawing.text(jobLeft(), baseline, jobWidth, Font.FAINT, "what runs");
        sheet.drawing.text(outputLeft(), baseline, outputWidth(), Font.FAINT, "what it prints");
        sheet.y += Sheet.LINE;
    }

    private void row(Sheet sheet, Step step) {
        Drawing drawing = sheet.drawing;
        List<Text> output = outputOf(step);
        int height = ROW * Math.max(1, output.size());
        int baseline = sheet.y + 17;
        int indent = step.isNested() ? INDENT : 0;
        drawing.box(MARGIN / 2.0, sheet.y, width - MARGIN, height, Sheet.BAND, "");
        drawing.text(MARGIN, baseline, TIME_WIDTH, Font.FAINT, Wording.ms(step.atMs()));
        drawing.text(MARGIN + TIME_WIDTH, baseline, threadWidth, Font.BODY, step.thread());
        drawing.box(jobLeft() + indent, sheet.y, jobWidth - indent, height, step.tone().colour, step.label());
        drawing.text(jobLeft() + indent + PADDING, baseline, jobWidth - indent - 2 * PADDING, Font.BODY, step.label());
        drawing.text(outputLeft() + outputWidth() + PADDING, baseline, noteWidth - PADDING, Font.FAINT, step.note());
        for (Text text : output) {
            drawing.text(outputLeft(), baseline, outputWidth(), text.font(), text.text());
            baseline += ROW;
        }
        sheet.y += height + 2;
    }

    private List<Text> outputOf(Step step) {
        List<Text> output = new ArrayList<>();
        for (ConsoleLine line : step.lines()) {
            Font font = line.isUncaught() ? Font.UNCAUGHT : Font.PRINTED;
            ShownLines.wrap(line.text(), font, outputWidth()).forEach(row -> output.add(new Text(font, row)));
        }
        return output;
    }

    private double jobLeft() {
        return MARGIN + TIME_WIDTH + threadWidth;
    }

    private double outputLeft() {
        return jobLeft() + jobWidth + 2 * PADDING;
    }

    private double outputWidth() {
        return width - MARGIN - noteWidth - outputLeft();
    }
}
