package dev.loopscope.export;

import dev.loopscope.result.ConsoleLine;
import dev.loopscope.result.Paint;
import dev.loopscope.result.Result;
import dev.loopscope.result.TracedJob;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A run as a list of steps, to be read from top to bottom. A step is a job, or the part of one that follows its
 * microtasks or another thread's step. So the printed lines stand in the console's own order.
 */
final class Steps {
    private static final int MAX_PAINTS = 2;
    private static final int MAX_NAMED = 3;

    /**
     * One step.
     *
     * @param job null where the trace does not have it
     * @param note its phase or priority, how long it took, and what it painted
     */
    record Step(
            @Nullable TracedJob job, String thread, double atMs, String label, String note, List<ConsoleLine> lines) {
        Bar.Tone tone() {
            return job == null ? Bar.Tone.FOLDED : Bar.Tone.of(job);
        }

        boolean isNested() {
            return job != null && job.within() != null;
        }
    }

    private final List<Step> steps = new ArrayList<>();
    private final Map<Integer, TracedJob> jobs = new HashMap<>();

    private Steps() {}

    static List<Step> of(Result result, List<ConsoleLine> lines) {
        Steps steps = new Steps();
        Deque<TracedJob> waiting = result.trace().jobs().stream()
                .filter(job -> !Boolean.TRUE.equals(job.aborted()))
                .sorted((one, other) -> Double.compare(one.startMs(), other.startMs()))
                .collect(Collectors.toCollection(ArrayDeque::new));
        for (ConsoleLine line : lines) {
            while (!waiting.isEmpty() && startsBefore(waiting.element(), line)) {
                steps.start(waiting.remove());
            }
            steps.print(line);
        }
        waiting.forEach(steps::start);
        return steps.steps;
    }

    /** Puts one step in the place of each stretch of more than that many that print nothing. */
    static List<Step> folded(List<Step> steps, int mostSilent) {
        List<Step> kept = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= steps.size(); at++) {
            if (at == steps.size() || isShown(steps, at)) {
                List<Step> silent = steps.subList(from, at);
                kept.addAll(silent.size() > mostSilent ? List.of(summary(silent)) : silent);
                kept.addAll(steps.subList(at, Math.min(at + 1, steps.size())));
                from = at + 1;
            }
        }
        return kept;
    }

    /** A microtask is drawn under its task, so the task stays with it. */
    private static boolean isShown(List<Step> steps, int at) {
        return !steps.get(at).lines().isEmpty()
                || (!steps.get(at).isNested()
                        && at + 1 < steps.size()
                        && steps.get(at + 1).isNested()
                        && !steps.get(at + 1).lines().isEmpty());
    }

    private static Step summary(List<Step> silent) {
        Map<String, Long> kinds = new LinkedHashMap<>();
        for (Step step : silent) {
            TracedJob job = Objects.requireNonNull(step.job());
            kinds.merge(job.kind(), Objects.requireNonNullElse(job.repeats(), 1L), Long::sum);
        }
        String named = kinds.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MAX_NAMED)
                .map(kind -> kind.getValue() + " × " + kind.getKey())
                .collect(Collectors.joining(", ", "", kinds.size() > MAX_NAMED ? " and others" : ""));
        boolean oneThread = silent.stream().map(Step::thread).distinct().count() == 1;
        long count = kinds.values().stream().mapToLong(Long::longValue).sum();
        Step first = silent.get(0);
        return new Step(
                null, oneThread ? first.thread() : "", first.atMs(), Wording.count(count, "job"), named, List.of());
    }

    /** Times are rounded, so the ids, which count up as jobs start, settle a tie. */
    private static boolean startsBefore(TracedJob job, ConsoleLine line) {
        return job.startMs() < line.atMs() || (job.startMs() == line.atMs() && job.id() <= line.job());
    }

    private void start(TracedJob job) {
        jobs.put(job.id(), job);
        steps.add(new Step(job, job.thread(), job.startMs(), Wording.job(job), noteOn(job), new ArrayList<>()));
    }

    private void print(ConsoleLine line) {
        TracedJob job = jobs.get(line.job());
        Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last == null || !Objects.equals(last.job(), job) || !last.thread().equals(line.thread())) {
            String label = job == null ? "not traced" : job.kind() + ", continued";
            last = new Step(job, line.thread(), line.atMs(), label, "", new ArrayList<>());
            steps.add(last);
        }
        last.lines().add(line);
    }

    private static String noteOn(TracedJob job) {
        List<String> parts = new ArrayList<>();
        double tookMs = job.endMs() - job.startMs();
        if (job.phase() != null && job.within() == null) {
            parts.add(job.phase() + " phase");
        } else if (job.priority() != null && job.kind().equals("postTask")) {
            parts.add(job.priority());
        }
        if (tookMs >= 5 && job.within() == null && job.repeats() == null) {
            parts.add("takes " + Wording.ms(tookMs));
        }
        List<Paint> painted = Objects.requireNonNullElse(job.painted(), List.of());
        if (painted.size() > MAX_PAINTS) {
            parts.add("paints " + Wording.count(painted.size(), "change"));
        } else if (!painted.isEmpty()) {
            parts.add(painted.stream()
                    .map(paint -> paint.target() + " " + paint.property() + ": " + paint.value())
                    .collect(Collectors.joining("; ", "paints ", "")));
        }
        return String.join(", ", parts);
    }
}
