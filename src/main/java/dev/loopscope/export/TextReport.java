package dev.loopscope.export;

import dev.loopscope.result.Certainty;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Departure;
import dev.loopscope.result.ErrorKind;
import dev.loopscope.result.Finding;
import dev.loopscope.result.FunctionTime;
import dev.loopscope.result.Interaction;
import dev.loopscope.result.Location;
import dev.loopscope.result.LongTask;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.Trace;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.UncaughtError;
import dev.loopscope.result.UnrunJob;
import dev.loopscope.scenario.FindingRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A result as a report for a terminal. It has the whole console, and both ends of any other long list. */
public final class TextReport {
    /** The step in which interactions are measured. */
    private static final double NOTABLE_RANGE_MS = 8;

    private static final int MAX_JOBS = 80;
    private static final int MAX_ROWS = 20;
    private static final int MAX_PRINTS_OF_A_JOB = 3;
    private static final int MAX_FUNCTIONS = 3;
    private static final int NAME_COLUMNS = 60;
    private static final String INDENT = "  ";
    private static final String UNDER_TIME = " ".repeat(time(0).length());

    private final Result result;
    private final ReportLines lines = new ReportLines();
    private final Map<Integer, TracedJob> jobs = new HashMap<>();

    /** Console entries, by the job that started last before each: its own, or a microtask that ran inside that. */
    private final Map<Integer, List<ConsoleEntry>> prints = new HashMap<>();

    private TextReport(Result result) {
        this.result = result;
        Map<Integer, NavigableMap<Double, Integer>> microtaskStarts = new HashMap<>();
        for (TracedJob job : result.trace().jobs()) {
            jobs.put(job.id(), job);
            Integer task = job.within();
            if (task != null) {
                microtaskStarts.computeIfAbsent(task, unused -> new TreeMap<>()).put(job.startMs(), job.id());
            }
        }
        for (ConsoleEntry entry : result.console()) {
            Map.Entry<Double, Integer> microtask = microtaskStarts
                    .getOrDefault(entry.job(), Collections.emptyNavigableMap())
                    .lowerEntry(entry.atMs());
            prints.computeIfAbsent(microtask == null ? entry.job() : microtask.getValue(), unused -> new ArrayList<>())
                    .add(entry);
        }
    }

    public static String of(Result result) {
        return new TextReport(result).write();
    }

    private String write() {
        outcome();
        section("Why a real run would differ", result.outcome().departures(), MAX_ROWS, this::departure);
        console();
        section("Uncaught errors", result.errors(), MAX_ROWS, this::error);
        section("What ran, and why", result.trace().jobs(), MAX_JOBS, this::job);
        List<UnrunJob> unrun = result.trace().unrun().stream()
                .sorted(Comparator.comparingDouble(UnrunJob::queuedAtMs))
                .toList();
        section("What never ran", unrun, MAX_ROWS, this::unrun);
        section("Long tasks", result.longTasks(), MAX_ROWS, this::longTask);
        section("Interactions", result.interactions(), MAX_ROWS, this::interaction);
        RequestReport.write(result, lines);
        section("Findings", result.findings(), Integer.MAX_VALUE, this::finding);
        return lines.toString();
    }

    private void outcome() {
        Outcome outcome = result.outcome();
        lines.line("Outcome: " + Wording.outcome(result));
        boolean saysWhere = outcome.message().contains(String.valueOf(outcome.location()));
        lines.paragraph(INDENT, outcome.message() + (saysWhere ? "" : at(outcome.location())));
        Integer exitCode = outcome.exitCode();
        if (exitCode != null && exitCode != 0) {
            lines.line(INDENT + "Exit code " + exitCode + ".");
        }
        String codeFrame = outcome.codeFrame();
        if (codeFrame != null) {
            lines.block(INDENT, codeFrame);
        } else if (!result.trace().equals(Trace.LOST)) {
            lines.line(INDENT + Wording.responsiveness(result));
        }
        result.findings().stream()
                .filter(finding -> finding.rule().equals(FindingRule.LONG_TASK.jsonName()))
                .findFirst()
                .ifPresent(finding ->
                        lines.paragraph(INDENT, "Look first at " + finding.location() + ". " + finding.message()));
    }

    private void departure(Departure departure) {
        lines.paragraph(INDENT, departure.message());
    }

    private void console() {
        lines.heading("Console");
        for (ConsoleEntry entry : result.console()) {
            String level = entry.level().equals("log") ? "" : entry.level() + ": ";
            lines.block(time(entry.atMs()) + on(entry.thread()) + level, entry.text());
        }
        if (result.consoleOmitted() > 0) {
            lines.line(INDENT + "... and " + Wording.count(result.consoleOmitted(), "more line")
                    + " in the middle. Raise limits.consoleEntries to see them.");
        } else if (result.console().isEmpty()) {
            lines.line(INDENT + "Nothing was printed.");
        }
    }

    private <T> void section(String title, List<T> rows, int maxRows, Consumer<T> write) {
        if (rows.isEmpty()) {
            return;
        }
        lines.heading(title);
        if (rows.size() <= maxRows) {
            rows.forEach(write);
            return;
        }
        int tail = maxRows / 4;
        rows.subList(0, maxRows - tail).forEach(write);
        lines.line(UNDER_TIME + "... " + Wording.count(rows.size() - maxRows, "more row") + " in the JSON form ...");
        rows.subList(rows.size() - tail, rows.size()).forEach(write);
    }

    private void error(UncaughtError error) {
        String kind = error.kind() == ErrorKind.UNHANDLED_REJECTION ? "(in promise) " : "";
        lines.block(time(error.atMs()) + on(error.thread()), kind + error.message() + at(error.location()));
        String codeFrame = error.codeFrame();
        if (codeFrame != null && result.outcome().codeFrame() == null) {
            lines.block(UNDER_TIME, codeFrame);
        }
    }

    private void job(TracedJob job) {
        String nesting = job.within() == null ? "" : INDENT + INDENT;
        double tookMs = job.endMs() - job.startMs();
        String ending =
                Boolean.TRUE.equals(job.aborted()) ? ", cancelled" : tookMs < 1 ? "" : ", " + Wording.ms(tookMs);
        lines.line(time(job.startMs()) + nesting + "#" + job.id() + " " + on(job.thread()) + job.queue() + ": "
                + shortened(Wording.job(job)) + at(job.location()) + ending);
        String lead = UNDER_TIME + nesting + INDENT;
        String why = job.why();
        if (why != null) {
            lines.paragraph(lead, why);
        }
        List<ConsoleEntry> printed = prints.getOrDefault(job.id(), List.of());
        printed.stream().limit(MAX_PRINTS_OF_A_JOB).forEach(entry -> {
            String from = entry.job() == job.id() ? lead : UNDER_TIME + INDENT + "back in #" + entry.job() + " ";
            lines.line(from + "> " + shortened(entry.text()));
        });
        if (printed.size() > MAX_PRINTS_OF_A_JOB) {
            lines.line(lead + "> ... and " + Wording.count(printed.size() - MAX_PRINTS_OF_A_JOB, "more line"));
        }
    }

    private void unrun(UnrunJob job) {
        Double cancelledAtMs = job.cancelledAtMs();
        lines.line(time(job.queuedAtMs()) + on(job.thread()) + job.queue() + ": "
                + shortened(Wording.job(job.kind(), job.label())) + at(job.location())
                + (cancelledAtMs == null ? ", still waiting" : ", cancelled at " + Wording.ms(cancelledAtMs)));
    }

    private void longTask(LongTask task) {
        lines.line(time(task.startMs()) + on(task.thread()) + named(task.job()) + at(task.location()) + ": "
                + Wording.ms(task.durationMs()) + ", " + Wording.ms(task.blockingMs()) + " of it blocking");
        functions(task.functions());
    }

    private void interaction(Interaction interaction) {
        String lasted =
                Boolean.TRUE.equals(interaction.unfinished()) ? "never painted" : Wording.ms(interaction.durationMs());
        lines.line(time(interaction.startMs()) + on(interaction.thread()) + shortened(Wording.interaction(interaction))
                + ": " + lasted);
        String lead = UNDER_TIME + INDENT;
        lines.line(lead + Wording.phases(interaction));
        Certainty certainty = interaction.certainty();
        if (certainty != null && certainty.highMs() - certainty.lowMs() >= NOTABLE_RANGE_MS) {
            lines.line(lead + Wording.ms(certainty.modelledMs()) + " of it is estimated; " + certainty.describe());
        }
        List<Integer> blockers = interaction.blockedBy();
        if (!blockers.isEmpty()) {
            lines.line(lead + "waited for " + named(blockers.get(0))
                    + (blockers.size() == 1 ? "" : " and " + Wording.count(blockers.size() - 1, "more job")));
        }
        functions(interaction.functions());
    }

    /** Those with the most time of their own. */
    private void functions(List<FunctionTime> functions) {
        functions.stream()
                .filter(function -> function.selfMs() >= 1)
                .sorted(Comparator.comparingDouble(function -> -function.selfMs()))
                .limit(MAX_FUNCTIONS)
                .forEach(function -> lines.line(UNDER_TIME + INDENT + Wording.ms(function.selfMs()) + " in "
                        + shortened(function.name()) + at(function.location())
                        + (function.totalMs() > function.selfMs()
                                ? ", " + Wording.ms(function.totalMs()) + " with its calls"
                                : "")));
    }

    private void finding(Finding finding) {
        lines.line(INDENT + finding.severity() + ": " + finding.rule() + at(finding.location()));
        lines.paragraph(INDENT + INDENT, finding.message());
        lines.paragraph(INDENT + INDENT + "Fix: ", finding.fix());
    }

    private String named(int id) {
        TracedJob job = jobs.get(id);
        return "#" + id + (job == null ? "" : " " + shortened(Wording.job(job)));
    }

    private static String shortened(String name) {
        return Printable.cut(name, NAME_COLUMNS);
    }

    private static String time(double ms) {
        return String.format(Locale.ROOT, "%10s ms  ", Wording.decimal(ms, 3).toPlainString());
    }

    private static String on(String thread) {
        return thread.equals(Result.MAIN) ? "" : "[" + thread + "] ";
    }

    private static String at(@Nullable Location location) {
        return location == null ? "" : " (" + location + ")";
    }
}
