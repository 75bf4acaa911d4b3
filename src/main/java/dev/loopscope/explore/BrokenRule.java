package dev.loopscope.explore;

import dev.loopscope.explore.Transcript.Line;
import dev.loopscope.js.meter.Captions;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.result.ConsoleLine;
import dev.loopscope.result.Grading;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Result;
import dev.loopscope.result.TracedJob;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Names the rule that a wrong prediction breaks, from the allowed run that follows it furthest. */
final class BrokenRule {

    private static final int MAX_QUOTED = 80;

    private record Broken(String rule, String sentence) {}

    private final Result run;
    private final Transcript transcript;
    private final List<Line> rest;
    private final Map<Integer, TracedJob> jobs = new HashMap<>();
    private final int index;
    private final @Nullable String predicted;
    private final @Nullable Line expected;
    private final Broken broken;

    /** @param run the match's run again, with its jobs traced */
    BrokenRule(Result run, List<String> prediction, Guide.Match match) {
        run.trace().jobs().forEach(job -> jobs.put(job.id(), job));
        this.run = run;
        this.transcript = match.transcript();
        this.rest = match.agreement().rest();
        this.index = match.agreement().lines();
        this.predicted = index < prediction.size() ? prediction.get(index) : null;
        this.expected = match.agreement().next();
        this.broken = diagnose();
    }

    Grading.Mismatch mismatch() {
        if (expected == null) {
            return new Grading.Mismatch(index, index + 1, predicted, null, broken.rule, null, null, null);
        }
        ConsoleLine source = expected.source();
        return new Grading.Mismatch(
                index,
                index + 1,
                predicted,
                expected.text(),
                broken.rule,
                source.index(),
                source.job(),
                source.location());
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
                    "The program goes on to print "
                            + quoted(Objects.requireNonNull(expected).text()) + ".");
        }
        String key = Typed.key(predicted);
        Predicate<Line> isPredicted = line -> line.matches(key);
        Line later = rest.stream().filter(isPredicted).findFirst().orElse(null);
        if (later != null && expected != null && rest.indexOf(later) > rest.indexOf(expected)) {
            return between(expected, later);
        }
        String instead = expected == null ? "Nothing more is printed." : "Next comes " + quoted(expected.text()) + ".";
        Line earlier =
                transcript.lines().stream().filter(isPredicted).findFirst().orElse(null);
        if (earlier != null && earlier.source().isUncaught()) {
            return new Broken("order", "That error is reported earlier. " + instead);
        }
        if (earlier != null) {
            return new Broken("already-printed", "That line has been printed, and is not printed again. " + instead);
        }
        boolean ended = run.outcome().status().isHealthy() && run.errors().isEmpty();
        return new Broken(
                "never-printed",
                "After the lines before it, the program never prints that. " + instead
                        + (ended ? "" : " " + run.outcome().message()));
    }

    private Broken between(Line first, Line second) {
        TracedJob one = jobs.get(first.source().job());
        TracedJob other = jobs.get(second.source().job());
        String comesFirst = quoted(first.text()) + " comes first";
        if (!first.source().thread().equals(second.source().thread())) {
            return acrossThreads(first, second, comesFirst);
        }
        if (first.source().job() == second.source().job()) {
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

    private Broken acrossThreads(Line first, Line second, String comesFirst) {
        String one = first.source().thread();
        String other = second.source().thread();
        return transcript.leadsTo(first, second)
                ? new Broken(
                        "not-yet-queued",
                        comesFirst + ": " + other + " waits for something that " + one + " does after printing it.")
                : new Broken(
                        "not-yet-due",
                        comesFirst + ": " + one + " prints it at "
                                + ms(first.source().atMs()) + ", and " + other + " does not get to its line until "
                                + ms(second.source().atMs()) + ".");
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
        String awaited = name(cause == null ? one : cause);
        return new Broken(
                "not-yet-queued",
                name(other) + " is not queued until " + (awaited.equals(name(other)) ? "the one before it" : awaited)
                        + " runs");
    }

    /** True if the job was under way when the last right line was printed, or is the program's first. */
    private boolean hasPrinted(TracedJob task) {
        Set<Line> unprinted = new HashSet<>(rest);
        TracedJob before = transcript.lines().stream()
                .filter(line -> line.source().thread().equals(task.thread())
                        && !line.source().isUncaught()
                        && !unprinted.contains(line))
                .reduce((earlier, later) -> later)
                .map(line -> jobs.get(line.source().job()))
                .orElse(null);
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
