package dev.loopscope.service.metrics;

import dev.loopscope.Loopscope;
import dev.loopscope.RunListener;
import dev.loopscope.result.Inp;
import dev.loopscope.result.QueueDelays;
import dev.loopscope.result.RunSummary;
import dev.loopscope.result.Verdict;
import dev.loopscope.sandbox.Lane;
import dev.loopscope.scenario.Scenario;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** Every {@code loopscope_} meter. Each tag's values come from a fixed set, never from what a user posted. */
public final class LoopscopeMeters implements RunListener {
    /** An interaction that is never painted ranks worst: in the last bucket. */
    private static final double NEVER_PAINTED_MS = 10_000;

    private final MeterRegistry registry;
    private final LessonTags lessons;
    private final Family<Counter> runs;
    private final Family<Counter> findings;
    private final Family<Counter> gradings;
    private final Family<Counter> problems;
    private final Family<Timer> runDuration;
    private final Family<Timer> longTasks;
    private final Family<Timer> inp;
    private final Family<Timer> inpPhases;
    private final Family<Timer> queueDelays;
    private final Family<Timer> requestDurations;
    private final Family<Timer> requestWaits;
    private final Family<Timer> loopDelays;

    /** The meters of one name. It keeps them, since asking the registry for one builds and sorts its tags. */
    private static final class Family<M extends Meter> {
        private final Meter.MeterProvider<M> provider;
        private final List<String> tagNames;
        private final Map<List<String>, M> meters = new ConcurrentHashMap<>();

        Family(Meter.MeterProvider<M> provider, String... tagNames) {
            this.provider = provider;
            this.tagNames = List.of(tagNames);
        }

        M with(String... tagValues) {
            return meters.computeIfAbsent(List.of(tagValues), this::register);
        }

        private M register(List<String> tagValues) {
            Tags tags = Tags.empty();
            for (int i = 0; i < tagValues.size(); i++) {
                tags = tags.and(tagNames.get(i), tagValues.get(i));
            }
            return provider.withTags(tags);
        }
    }

    private LoopscopeMeters(MeterRegistry registry, Collection<String> lessonNames) {
        this.registry = registry;
        lessons = new LessonTags(lessonNames);
        runs = counters("runs", "Runs answered", "runtime", "status", "errors", "lesson");
        findings = counters("findings", "Findings reported", "rule", "lesson");
        gradings = counters("gradings", "Predictions and exercises graded", "verdict", "lesson");
        problems = counters("problems", "Requests refused or failed", "status");
        runDuration = timers("run.duration", "Real time to answer a run", Buckets.realTime());
        longTasks = timers("long.task.duration", "Virtual length of long tasks", Buckets.longTasks(), "lesson");
        inp = timers("inp", "Virtual INP of runs with an interaction", Buckets.inp(), "rating", "lesson");
        inpPhases = timers("inp.phase", "Virtual length of each phase of INP", Buckets.coarse(), "phase", "lesson");
        requestDurations = timers(
                "request.duration", "Virtual time of request inputs", Buckets.queueDelays(), "answered", "lesson");
        requestWaits =
                timers("request.wait", "Virtual wait of request inputs for the loop", Buckets.queueDelays(), "lesson");
        loopDelays =
                timers("loop.delay.p99", "Virtual loop delay of runs with requests", Buckets.queueDelays(), "lesson");
        queueDelays = timers("task.queue.delay", "Virtual wait of runnable tasks", Buckets.queueDelays(), "priority");
    }

    /**
     * Meters a Loopscope from now on.
     *
     * @param lessonNames the scenario names, besides the built-in lessons, that get a {@code lesson} tag of their own
     */
    public static LoopscopeMeters bind(Loopscope loopscope, MeterRegistry registry, Collection<String> lessonNames) {
        LoopscopeMeters meters = new LoopscopeMeters(registry, lessonNames);
        meters.watchSandbox(loopscope);
        // Prometheus misses the first increase of a series that does not start at zero, and alerts depend on these.
        List.of("500", "503", "507").forEach(meters.problems::with);
        for (Verdict verdict : Verdict.values()) {
            meters.gradings.with(verdict.toString(), LessonTags.OTHER);
        }
        loopscope.addListener(meters);
        return meters;
    }

    @Override
    public void onRun(Scenario scenario, RunSummary run, long elapsedNanos) {
        String lesson = lessons.of(scenario);
        runs.with(run.runtime().jsonName(), run.status().toString(), String.valueOf(run.hadErrors()), lesson)
                .increment();
        runDuration.with().record(elapsedNanos, TimeUnit.NANOSECONDS);
        for (double ms : run.longTasksMs()) {
            record(longTasks.with(lesson), ms);
        }
        for (String rule : run.findingRules()) {
            countFinding(scenario, rule);
        }
        for (QueueDelays.Sample delay : run.queueDelays()) {
            record(queueDelays.with(delay.priority()), delay.delayMs());
        }
        if (run.serving() != null) {
            recordServing(run.serving(), lesson);
        }
        if (run.inp() != null) {
            recordInp(run.inp(), lesson);
        }
    }

    public void countFinding(Scenario scenario, String rule) {
        findings.with(rule, lessons.of(scenario)).increment();
    }

    public void countGrading(Scenario scenario, Verdict verdict) {
        gradings.with(verdict.toString(), lessons.of(scenario)).increment();
    }

    public void countProblem(int status) {
        problems.with(String.valueOf(status)).increment();
    }

    private void recordServing(RunSummary.Serving serving, String lesson) {
        record(loopDelays.with(lesson), serving.loopDelayP99Ms());
        for (RunSummary.Request request : serving.requests()) {
            record(requestDurations.with(String.valueOf(request.answered()), lesson), request.durationMs());
            record(requestWaits.with(lesson), request.waitMs());
        }
    }

    private void recordInp(Inp value, String lesson) {
        double floorMs = Boolean.TRUE.equals(value.unfinished()) ? NEVER_PAINTED_MS : 0;
        record(inp.with(value.rating().toString(), lesson), Math.max(value.valueMs(), floorMs));
        record(inpPhases.with("input-delay", lesson), value.inputDelayMs());
        record(inpPhases.with("processing", lesson), value.processingMs());
        record(inpPhases.with("presentation-delay", lesson), value.presentationDelayMs());
    }

    private void watchSandbox(Loopscope loopscope) {
        Gauge.builder("loopscope.workers", () -> loopscope.stats().workers())
                .description("Worker JVMs that are ready, busy or not")
                .register(registry);
        FunctionCounter.builder("loopscope.worker.restarts", loopscope, it ->
                        (double) it.stats().workerRestarts())
                .description("Worker JVMs that ended and were replaced")
                .register(registry);
        FunctionCounter.builder("loopscope.cache.hits", loopscope, it ->
                        (double) it.stats().cacheHits())
                .description("Requests answered without a run of their own")
                .register(registry);
        for (Lane lane : Lane.values()) {
            Tags tags = Tags.of("lane", lane.name().toLowerCase(Locale.ROOT));
            Gauge.builder(
                            "loopscope.queue.depth",
                            () -> loopscope.stats().waiting().getOrDefault(lane, 0))
                    .description("Requests that wait for a worker")
                    .tags(tags)
                    .register(registry);
            Gauge.builder(
                            "loopscope.workers.busy",
                            () -> loopscope.stats().running().getOrDefault(lane, 0))
                    .description("Worker JVMs that have a request")
                    .tags(tags)
                    .register(registry);
        }
    }

    private Family<Counter> counters(String name, String description, String... tagNames) {
        return new Family<>(
                Counter.builder("loopscope." + name).description(description).withRegistry(registry), tagNames);
    }

    private Family<Timer> timers(String name, String description, LongStream bucketsMs, String... tagNames) {
        Duration[] buckets =
                bucketsMs.distinct().sorted().mapToObj(Duration::ofMillis).toArray(Duration[]::new);
        return new Family<>(
                Timer.builder("loopscope." + name)
                        .description(description)
                        .serviceLevelObjectives(buckets)
                        .withRegistry(registry),
                tagNames);
    }

    private static void record(Timer timer, double ms) {
        timer.record(Math.round(ms * 1e6), TimeUnit.NANOSECONDS);
    }
}
