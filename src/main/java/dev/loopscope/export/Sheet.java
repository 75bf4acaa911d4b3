package dev.loopscope.export;

import dev.loopscope.export.Drawing.Font;
import dev.loopscope.result.Departure;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import java.util.List;
import java.util.stream.Stream;

/** The picture of a run, written from top to bottom, with the parts that both layouts have. */
final class Sheet {
    static final int WIDTH = 1280;
    static final int MARGIN = 24;
    static final int GAP = 4;
    static final int LINE = 22;
    static final String BAND = "#f5f7fa";

    private static final int MAX_FINDINGS = 3;
    private static final int MAX_MESSAGE_LINES = 3;

    final Drawing drawing = new Drawing();

    /** The top of what comes next. */
    int y = MARGIN;

    private final Result result;
    private final String title;
    private final int width;

    Sheet(Result result, String name, int width) {
        this.width = width;
        this.result = result;
        title = name + ": " + Wording.outcome(result);
        line(Font.TITLE, title);
        y += GAP;
        if (!result.outcome().status().isHealthy() || !result.errors().isEmpty()) {
            line(Font.BODY, result.outcome().message());
        }
        result.outcome().departures().stream()
                .limit(MAX_FINDINGS)
                .forEach(departure -> line(Font.BODY, "Not faithful: " + departure.message()));
    }

    void line(Font font, String text) {
        for (String part : Printable.wrap(text, font.columnsIn(width - 2 * MARGIN), MAX_MESSAGE_LINES)) {
            drawing.text(MARGIN, y + 16, width - 2 * MARGIN, font, part);
            y += LINE;
        }
    }

    void legend(Stream<Bar.Tone> tones) {
        double left = MARGIN;
        for (Bar.Tone tone : tones.distinct().sorted().toList()) {
            drawing.box(left, y + 5, 14, 14, tone.colour, "");
            drawing.text(left + 19, y + 16, width - 2 * MARGIN, Font.LABEL, tone.legend);
            left += 34 + Font.LABEL.widthOf(tone.legend);
        }
        y += LINE + GAP;
    }

    /** Adds the notes and the findings, and gives the SVG. */
    String finish(List<String> leftOut) {
        if (!leftOut.isEmpty()) {
            line(Font.FAINT, "Left out: " + String.join(" and ", leftOut) + ".");
        }
        if (result.trace().jobs().isEmpty() && result.outcome().status().isHealthy()) {
            line(Font.FAINT, "No jobs were traced. Set trace to jobs to see them.");
        }
        result.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .filter(finding -> Departure.among(List.of(finding)).isEmpty())
                .limit(MAX_FINDINGS)
                .forEach(finding -> line(Font.LABEL, finding.rule() + ": " + finding.message()));
        return drawing.toSvg(width, y + MARGIN, title + ". " + Wording.responsiveness(result));
    }
}
