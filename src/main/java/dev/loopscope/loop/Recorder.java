package dev.loopscope.loop;

import dev.loopscope.js.Thrown;
import dev.loopscope.js.maps.SourceMaps;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.meter.Tracer;
import dev.loopscope.result.ErrorKind;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Span;
import dev.loopscope.result.Trace;
import dev.loopscope.result.UncaughtError;
import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hears all that happens in a run. It keeps the console, the errors and the trace, and passes each event to listeners
 * as it happens, so that what they work out is exact however little the trace keeps.
 */
public final class Recorder {
    private static final int MAX_ERRORS = 100;
    private static final int MAX_FINDINGS_OF_A_RULE = 10;

    private final ConsoleLog console;
    private final TraceLog trace;
    private final SourceMaps sourceMaps;
    private final List<UncaughtError> errors = new ArrayList<>(0);
    private final List<Finding> findings = new ArrayList<>(0);
    private final List<Consumer<Job>> onTaskQueued = new ArrayList<>(0);
    private final List<Consumer<Job>> onTaskStart = new ArrayList<>(0);
    private final List<Consumer<Job>> onTaskEnd = new ArrayList<>();
    private final List<Consumer<Job>> onMicrotaskEnd = new ArrayList<>(0);
    private final IdentityHashMap<Class<?>, List<Consumer<Object>>> onEvent = new IdentityHashMap<>();

    public Recorder(Scenario scenario) {
        console = new ConsoleLog(scenario.limits().consoleEntries());
        trace = new TraceLog(scenario.trace(), scenario.limits().traceEntries(), scenario.traceFrom());
        sourceMaps = new SourceMaps(scenario);
    }

    /** Tasks and rendering updates. */
    public void onTaskStart(Consumer<Job> listener) {
        onTaskStart.add(listener);
    }

    public void onTaskEnd(Consumer<Job> listener) {
        onTaskEnd.add(listener);
    }

    /** Microtasks and ticks. There may be millions, so the listener must be quick. */
    public void onMicrotaskEnd(Consumer<Job> listener) {
        onMicrotaskEnd.add(listener);
    }

    /** Just before each step that the trace keeps, with the job that it belongs to. There is room for one listener. */
    public void beforeStep(Consumer<Job> listener) {
        trace.beforeStep(listener);
    }

    /** The index of the next step; null if steps are not traced. */
    public @Nullable Integer nextStep() {
        return trace.nextStep();
    }

    /** Events are records, each declared beside the code that emits it. */
    public <E extends Record> void on(Class<E> type, Consumer<? super E> listener) {
        onEvent.computeIfAbsent(type, unused -> new ArrayList<>(1)).add(event -> listener.accept(type.cast(event)));
    }

    public void emit(Record event) {
        List<Consumer<Object>> listeners = onEvent.getOrDefault(event.getClass(), List.of());
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).accept(event);
        }
    }

    public void print(Agent agent, String level, String text) {
        console.add(agent, level, text, trace.nextStep());
    }

    /** Prints text that brings its own line ends, as {@code process.stdout.write} does. */
    public void write(Agent agent, String level, String text) {
        console.write(agent, level, text, trace.nextStep());
    }

    public void uncaught(Agent agent, ErrorKind kind, Thrown thrown) {
        uncaught(agent, kind, thrown, agent.now(), agent.currentJobId());
    }

    /** For an error that a worker threw earlier, and that its owner has now left unhandled too. */
    public void uncaught(Agent agent, ErrorKind kind, Thrown thrown, long atPs, int job) {
        if (errors.size() < MAX_ERRORS) {
            String stack = thrown.stack();
            errors.add(new UncaughtError(
                    Time.toMs(atPs),
                    kind,
                    ConsoleLog.clip(thrown.summary()),
                    agent.name(),
                    job,
                    thrown.location(),
                    stack == null ? null : ConsoleLog.clip(stack),
                    null));
        }
        emit(new Uncaught(agent, kind, thrown));
    }

    /** Keeps one finding for each rule and place. */
    public void report(Finding finding) {
        if (ofRule(finding).noneMatch(other -> isRepeat(finding, other))) {
            reportApart(finding);
        }
    }

    /** Keeps it even where its rule has another at the same place. */
    public void reportApart(Finding finding) {
        if (ofRule(finding).count() < MAX_FINDINGS_OF_A_RULE) {
            findings.add(finding);
        }
    }

    private Stream<Finding> ofRule(Finding finding) {
        return findings.stream().filter(other -> other.rule().equals(finding.rule()));
    }

    private static boolean isRepeat(Finding finding, Finding earlier) {
        Location place = finding.location();
        return place == null ? finding.equals(earlier) : place.equals(earlier.location());
    }

    /** Notes a stretch of time that is not a job, begun by the code that the agent is running. */
    public void span(Agent agent, String kind, String label, long startPs, long endPs) {
        span(new Span(
                kind,
                ConsoleLog.clip(label),
                agent.name(),
                agent.currentJobId(),
                Time.toMs(startPs),
                Time.toMs(endPs),
                Site.locationOf(agent.meter().site())));
    }

    public void span(Span span) {
        trace.add(span);
    }

    /** Cancels a task, and shows it in the trace as aborted. */
    public void abort(Agent agent, Job task) {
        if (task.id == 0 && !task.isCancelled()) {
            task.cancel();
            task.agent = agent;
            task.id = agent.world().nextJobId();
            task.startPs = agent.now();
            task.endPs = task.startPs;
            trace.started(task);
            trace.ended(task);
            emit(new Aborted(task));
        }
    }

    public SourceMaps sourceMaps() {
        return sourceMaps;
    }

    public ConsoleLog console() {
        return console;
    }

    public Trace trace(List<Agent> agents) {
        return trace.toTrace(agents);
    }

    public List<UncaughtError> errors() {
        return List.copyOf(errors);
    }

    public List<Finding> findings() {
        sourceMaps.findings().forEach(this::report);
        return List.copyOf(findings);
    }

    @Nullable
    Tracer tracerFor(Agent agent) {
        return trace.tracerFor(agent);
    }

    public void onTaskQueued(Consumer<Job> listener) {
        onTaskQueued.add(listener);
    }

    void queued(Job job) {
        trace.queued(job);
        if (job.isTask()) {
            tell(onTaskQueued, job);
        }
    }

    void started(Job job) {
        trace.started(job);
        if (job.isTask()) {
            tell(onTaskStart, job);
        }
    }

    void ended(Job job) {
        trace.ended(job);
        tell(job.isTask() ? onTaskEnd : onMicrotaskEnd, job);
    }

    private static void tell(List<Consumer<Job>> listeners, Job job) {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).accept(job);
        }
    }

    /** An error that no script caught or cancelled. */
    public record Uncaught(Agent agent, ErrorKind kind, Thrown thrown) {}

    public record Aborted(Job task) {}

    /** A script that the scenario starts with, or one of its imports, does not parse. */
    public record Unparsable(Thrown thrown, boolean setup) {}

    /** A script that the scenario starts with, other than its setup, parses. */
    public record Parsed() {}

    /** A Node program has ended, by an uncaught error if {@code crashed}. */
    public record Exit(int code, boolean crashed) {}
}
