package dev.loopscope.explore;

import dev.loopscope.js.meter.Captions;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Grading;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Result;
import dev.loopscope.result.TracedJob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Names the rule that a wrong prediction breaks, from the allowed run that follows it furthest. */
final class BrokenRule {

    private static final int MAX_QUOTED = 80;

    private record Line(String text, ConsoleEntry entry) {}

    private record Broken(String rule, String sentence) {}

    private final Result run;
    private final List<Line> lines = new ArrayList<>();
    private final Map<Integer, TracedJob> jobs = new HashMap<>();
    private final int index;
    private final @Nullable String predicted;
    private final @Nullable Line expected;
    private final Broken broken;

    /** @param index the first line at which the run and the prediction differ */
    BrokenRule(Result run, List<String> prediction, int index) {
        for (ConsoleEntry entry : run.console()) {
            if (entry.thread().equals(Result.MAIN)) {
                Typed.linesOf(List.of(entry.text())).forEach(text -> lines.add(new Line(text, entry)));
            }
        }
        run.trace().jobs().forEach(job -> jobs.put(job.id(), job));
        this.run = run;
        this.index = index;
        this.predicted = index < prediction.size() ? prediction.get(index) : null;
        this.expected = index < lines.size() ? lines.get(index) : null;
        this.broken = diagnose();
    }

    Grading.Mismatch mismatch() {
        return expected == null
                ? new Grading.Mismatch(index, index + 1, predicted, null, broken.rule, null, null)
                : new Grading.Mismatch(
                        index,
                        index + 1,
                        predicted,
                        expected.text,
                        broken.rule,
                        expected.entry.job(),
                        expected.entry.location());
    }

    String explanation() {
        String lead = predicted == null
                ? "The prediction stops before line " + (index + 1) + ". "
                : "Line " + (index + 1) + " cannot be " + quoted(predicted) + ". ";
        return lead + broken.sentence;
    }

    private Broken diagnose() {
        if (predicted == null) {
            return new Broken(
                    "more-follows",
                    "The program goes on to print " + quoted(Objects.requireNonNull(expected).text) + ".");
        }
        String key = Typed.key(predicted);
        Predicate<Line> isPredicted = line -> Typed.key(line.text).equals(key);
        Line later = lines.stream().skip(index).filter(isPredicted).findFirst().orElse(null);
        if (later != null && expected != null) {
            return between(expected, later);
        }
        String instead = expected == null ? "Nothing more is printed." : "Next comes " + quoted(expected.text) + ".";
        if (lines.stream().anyMatch(isPredicted)) {
            return new Broken("already-printed", "That line has been printed, and is not printed again. " + instead);
        }
        boolean ended = run.outcome().status().isHealthy() && run.errors().isEmpty();
        return new Broken(
                "never-printed",
                "After the lines before it, the program never prints that. " + instead
                        + (ended ? "" : " " + run.outcome().message()));
    }

    private Broken between(Line first, Line second) {
        TracedJob one = jobs.get(first.entry.job());
        TracedJob other = jobs.get(second.entry.job());
        String comesFirst = quoted(first.text) + " comes first";
        if (first.entry.job() == second.entry.job()) {
            return new Broken(
                    "run-to-completion", comesFirst + ": one job prints both, in the order that its code runs.");
        }
        if (one == null || other == null) {
            return new Broken("order", comesFirst + ".");
        }
        Broken why = other.id() < one.id() || taskOf(one).id() == taskOf(other).id()
                ? withinTask(one, other)
                : acrossTasks(one, other);
        return new Broken(why.rule, comesFirst + ": " + why.sentence + ".");
    }

    private Broken withinTask(TracedJob one, TracedJob other) {
        if (one.within() == null) {
            return new Broken(
                    "run-to-completion",
                    "the code that is running finishes before any microtask, such as " + name(other));
        } else if (other.within() == null) {
            return new Broken(
                    "microtasks-first",
                    "microtasks, such as " + name(one)
                            + ", run whenever the call stack empties, even between two callbacks of one task");
        } else if (isQueuedAfterStart(other, one)) {
            return notYetQueued(one, other);
        } else if (one.queue() == other.queue()) {
            return new Broken(
                    "queue-order",
                    (one.queue() == JobQueue.NEXT_TICK ? "ticks" : "microtasks")
                            + " run in the order that they were queued, and " + name(one) + " was queued before "
                            + name(other));
        }
        return one.queue() == JobQueue.NEXT_TICK
                ? new Broken(
                        "ticks-first",
                        "Node empties the nextTick queue before it turns to promise jobs, such as " + name(other))
                : new Broken(
                        "microtasks-first",
                        "once promise jobs are running, they all finish before any tick, such as " + name(other));
    }

    private Broken acrossTasks(TracedJob one, TracedJob other) {
        TracedJob first = taskOf(one);
        TracedJob second = taskOf(other);
        if (one.within() != null && hasPrinted(first)) {
            return new Broken(
                    "microtasks-first",
                    name(one) + " is a "
                            + (one.queue() == JobQueue.NEXT_TICK ? "tick" : "microtask")
                            + ", and those all run before the next task, such as " + name(second));
        } else if (hasPrinted(first)) {
            return new Broken(
                    "run-to-completion",
                    "a task that has started runs to its end before another, such as " + name(second));
        } else if (isQueuedAfterStart(second, first)) {
            return notYetQueued(first, second);
        } else if (first.phase() != null && !first.phase().equals(second.phase())) {
            return new Broken(
                    "phase-order",
                    "from here Node's loop reaches its " + first.phase() + " phase, with " + name(first)
                            + ", before it runs " + name(second) + " in its " + second.phase() + " phase");
        } else if (!Objects.equals(first.priority(), second.priority()) && second.dueAtMs() == null) {
            return "idle".equals(second.priority())
                    ? new Broken(
                            "idle-last",
                            name(second) + " waits until no task, such as " + name(first) + ", is runnable")
                    : new Broken(
                            "priority",
                            name(first) + " is " + first.priority() + ", which runs before " + name(second)
                                    + ", which is " + second.priority());
        } else if (second.dueAtMs() != null && dueMs(second) - dueMs(first) >= 0.5) {
            return new Broken(
                    "not-yet-due",
                    name(first) + " is due at " + ms(dueMs(first)) + ", and " + name(second) + " not until "
                            + ms(dueMs(second)));
        } else if (first.queuedAtMs() <= second.queuedAtMs()) {
            return new Broken(
                    "queue-order", name(first) + " was queued before " + name(second) + ", and they keep that order");
        }
        return new Broken("priority", name(first) + " outranks " + name(second));
    }

    private Broken notYetQueued(TracedJob one, TracedJob other) {
        TracedJob cause = jobs.get(other.queuedBy());
        return new Broken(
                "not-yet-queued", name(other) + " is not queued until " + name(cause == null ? one : cause) + " runs");
    }

    /** True if the job was under way when the last right line was printed, or is the program's first. */
    private boolean hasPrinted(TracedJob task) {
        TracedJob before =
                index == 0 ? null : jobs.get(lines.get(index - 1).entry.job());
        return task.id() == 1 || (before != null && taskOf(before).id() == task.id());
    }

    private static boolean isQueuedAfterStart(TracedJob job, TracedJob started) {
        return job.queuedBy() != null && job.queuedBy() >= started.id();
    }

    private TracedJob taskOf(TracedJob job) {
        return job.within() == null ? job : jobs.getOrDefault(job.within(), job);
    }

    private static double dueMs(TracedJob job) {
        return Objects.requireNonNullElse(job.dueAtMs(), job.queuedAtMs());
    }

    private static String ms(double ms) {
        return Time.describe(Time.ofMs(ms));
    }

    private static String name(TracedJob job) {
        return Job.describe(job.kind(), job.label(), job.location());
    }

    static String quoted(String text) {
        return "\"" + Captions.shortened(text, MAX_QUOTED) + "\"";
    }
}
