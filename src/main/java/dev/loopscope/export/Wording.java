package dev.loopscope.export;

import dev.loopscope.result.Inp;
import dev.loopscope.result.Interaction;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.Span;
import dev.loopscope.result.TracedJob;
import java.math.BigDecimal;
import java.util.Locale;

/** The figures and names that every form shows alike. */
final class Wording {
    private Wording() {}

    /** A time with its unit, and with fewer decimals as it grows. */
    static String ms(double ms) {
        int decimals = ms < 1 ? 3 : ms < 10 ? 2 : ms < 10_000 ? 1 : 0;
        return decimal(ms, decimals).stripTrailingZeros().toPlainString() + " ms";
    }

    /** Rounds by arithmetic, since a formatter's digits differ between JDKs. */
    static BigDecimal decimal(double value, int decimals) {
        return BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals);
    }

    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** What a job is and what it ran, such as "timeout save". */
    static String job(String kind, String label) {
        return label.isEmpty() || label.equals(kind) || label.equals("(anonymous)") ? kind : kind + " " + label;
    }

    static String job(TracedJob job) {
        Long repeats = job.repeats();
        return job(job.kind(), job.label()) + (repeats == null ? "" : " (" + count(repeats, "time") + ")");
    }

    static String span(Span span) {
        return span.kind() + ": " + span.label();
    }

    static String interaction(Interaction interaction) {
        return (interaction.type().equals("keyboard") ? "key on " : "click on ") + interaction.target();
    }

    static String phases(Interaction interaction) {
        return "input delay " + ms(interaction.inputDelayMs()) + " + processing " + ms(interaction.processingMs())
                + " + presentation " + ms(interaction.presentationDelayMs());
    }

    static String outcome(Result result) {
        Outcome outcome = result.outcome();
        return outcome.status() + " at " + ms(outcome.atMs()) + " (" + runtime(result) + ")"
                + (outcome.faithful() ? "" : ", not faithful");
    }

    static String runtime(Result result) {
        return result.runtime().jsonName();
    }

    /** INP and the long tasks, in one line. */
    static String responsiveness(Result result) {
        String longTasks = result.longTasks().isEmpty()
                ? "No long tasks."
                : count(result.longTasks().size(), "long task") + ", " + ms(result.totalBlockingTimeMs())
                        + " blocking.";
        Inp inp = result.inp();
        if (inp == null) {
            return (result.server() == null ? "" : RequestReport.summary(result.server())) + longTasks;
        }
        String value = Boolean.TRUE.equals(inp.unfinished()) ? "never painted" : ms(inp.valueMs());
        String rating = inp.rating() + (result.outcome().faithful() ? "" : ", but the run is not faithful");
        return "INP: " + value + " (" + rating + "). " + longTasks;
    }
}
