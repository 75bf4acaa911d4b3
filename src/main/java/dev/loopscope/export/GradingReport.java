package dev.loopscope.export;

import dev.loopscope.result.Grading;
import java.util.List;
import java.util.Objects;

/** A grading as a report for a terminal. */
public final class GradingReport {
    private static final String INDENT = "  ";

    private GradingReport() {}

    public static String of(Grading grading) {
        ReportLines lines = new ReportLines();
        lines.line("Verdict: " + grading.verdict());
        List<Grading.Check> checks = grading.checks();
        if (checks == null) {
            lines.paragraph(INDENT, grading.explanation());
        } else {
            // The explanation of a budget only repeats the checks that failed.
            int width = checks.stream()
                    .mapToInt(check -> check.name().length())
                    .max()
                    .orElse(0);
            for (Grading.Check check : checks) {
                String name = check.name() + " ".repeat(width - check.name().length());
                lines.paragraph(INDENT + (check.passed() ? "ok    " : "FAIL  ") + name + INDENT, check.message());
            }
        }
        Grading.Mismatch mismatch = grading.firstMismatch();
        if (mismatch != null) {
            lines.heading("The first wrong line is line " + mismatch.line());
            lines.block(INDENT + "Predicted: ", Objects.requireNonNullElse(mismatch.predicted(), "(no more lines)"));
            lines.block(INDENT + "Printed:   ", Objects.requireNonNullElse(mismatch.expected(), "(no more lines)"));
            lines.line(INDENT + "Rule:      " + mismatch.rule()
                    + (mismatch.location() == null ? "" : " (" + mismatch.location() + ")"));
        }
        if (grading.departures().size() > 1) {
            lines.heading("Why a real run would differ");
            grading.departures().forEach(departure -> lines.paragraph(INDENT, departure.message()));
        }
        return lines.toString();
    }
}
