package dev.loopscope.loop;

import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.meter.Tracer;
import dev.loopscope.result.Location;
import dev.loopscope.result.Span;
import dev.loopscope.result.StackFrame;
import dev.loopscope.result.Step;
import dev.loopscope.result.StepKind;
import dev.loopscope.result.Trace;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.TracedVariable;
import dev.loopscope.result.UnrunJob;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a run that is traced by call or by statement, up to a limit.
 *
 * <p>One job may repeat one place only so often. After that its repeats are counted and left out, with all that they
 * call, so that a long loop does not use up the room of everything after it.
 */
final class StepLog {

    private static final int MIN_REPEATS = 20;
    private static final int MOST_SOURCE_CHARACTERS = 200_000;

    Consumer<Job> beforeStep = job -> {};

    private final int limit;
    private final int maxRepeats;
    private final boolean statements;
    private final List<Step> steps = new ArrayList<>();
    private final List<StackFrame> frames = new ArrayList<>();
    private final Map<TracedVariable, Integer> variables = new LinkedHashMap<>();
    private final Map<String, String> sources = new LinkedHashMap<>();
    private int sourceCharacters;

    /** How many more clicks and key presses must begin before any step is kept. */
    private int pressesToWait;

    private boolean full;
    private boolean truncated;
    private long skipped;

    StepLog(int limit, boolean statements, @Nullable Integer fromPress) {
        this.pressesToWait = fromPress == null ? 0 : fromPress + 1;
        this.limit = limit;
        this.maxRepeats = Math.max(MIN_REPEATS, limit / 50);
        this.statements = statements;
    }

    Tracer tracerFor(Agent agent) {
        return new CallStack(agent);
    }

    /** The index that the next step will have. */
    int next() {
        return steps.size();
    }

    void mark(StepKind kind, Job job, long atPs) {
        if (pressesToWait > 0
                && kind == StepKind.START
                && (job.kind() == JobKind.POINTER_DOWN || job.kind() == JobKind.KEY_DOWN)) {
            pressesToWait--;
        }
        add(kind, job, atPs, null, kind == StepKind.START ? job.location() : null, null, null);
    }

    /** Keeps no more steps, because their jobs are no longer kept. */
    void close() {
        full = true;
        truncated = true;
    }

    Trace toTrace(List<TracedJob> jobs, List<UnrunJob> unrun, List<Span> spans, boolean jobsTruncated) {
        return new Trace(
                jobs,
                unrun,
                spans,
                List.copyOf(steps),
                List.copyOf(frames),
                List.copyOf(variables.keySet()),
                sources.isEmpty() ? null : Collections.unmodifiableMap(sources),
                null,
                truncated || jobsTruncated,
                null);
    }

    /** Code that script made up is in no file, so a player could not show it otherwise. */
    private void keepIfMadeUp(Script script) {
        boolean isMadeUp = script.name().startsWith("blob:") || script.name().startsWith("data:");
        int length = script.name().length() + script.code().length();
        if (isMadeUp
                && sourceCharacters + length <= MOST_SOURCE_CHARACTERS
                && sources.putIfAbsent(script.name(), script.code()) == null) {
            sourceCharacters += length;
        }
    }

    private List<Integer> indexesOf(List<TracedVariable> inScope) {
        return inScope.stream()
                .map(variable -> variables.computeIfAbsent(variable, unused -> variables.size()))
                .toList();
    }

    private boolean hasRoom() {
        if (!full && (steps.size() >= limit || variables.size() >= limit)) {
            close();
        }
        return !full && pressesToWait == 0;
    }

    private void add(
            StepKind kind,
            @Nullable Job job,
            long atPs,
            @Nullable Integer frame,
            @Nullable Location location,
            @Nullable List<Integer> inScope,
            @Nullable String value) {
        if (hasRoom()) {
            if (job != null) {
                beforeStep.accept(job);
            }
            steps.add(new Step(
                    kind,
                    job == null ? 0 : job.id,
                    Time.toMs(atPs),
                    frame,
                    location,
                    inScope,
                    value,
                    skipped == 0 ? null : skipped));
            skipped = 0;
        }
    }

    /** A function that is on the stack and in the log. */
    private static final class Open {
        final int frame;
        final Object call;
        Site reached;

        /** The engine gets back to an await by entering the statements around it again. Those are not steps. */
        @Nullable
        Site resuming;

        Open(int frame, Object call, Site function) {
            this.frame = frame;
            this.call = call;
            this.reached = function;
        }
    }

    private record Suspension(int firstFrame, Site statement, Site at) {}

    private final class CallStack implements Tracer {
        private final Agent agent;
        private final Deque<Open> open = new ArrayDeque<>();
        private final IdentityHashMap<Object, Suspension> suspended = new IdentityHashMap<>();
        private final Map<Site, Integer> repeats = new HashMap<>();
        private int repeatsOfJob;

        /** How many of the calls on top of the stack were left out. */
        private int hiddenDepth;

        CallStack(Agent agent) {
            this.agent = agent;
        }

        @Override
        public boolean wantsStatements() {
            return statements;
        }

        @Override
        public long kept() {
            return steps.size();
        }

        @Override
        public long leftOut() {
            return skipped;
        }

        @Override
        public void leaveOut(long count) {
            skipped += count;
        }

        @Override
        public void entered(Site function, String name, Object call) {
            if (!keeps(function)) {
                hiddenDepth++;
                return;
            }
            keepIfMadeUp(function.script());
            Open caller = open.peek();
            Suspension began = suspended.remove(call);
            frames.add(new StackFrame(
                    name,
                    function.location(),
                    caller == null ? null : caller.frame,
                    caller == null ? null : lastSiteIn(caller).location(),
                    began == null ? null : began.firstFrame));
            open.push(new Open(frames.size() - 1, call, began == null ? function : began.at));
            open.element().resuming = began == null ? null : began.statement;
            step(began == null ? StepKind.CALL : StepKind.RESUME, null, null);
        }

        @Override
        public void reached(Site statement, Supplier<List<TracedVariable>> inScope) {
            Open top = open.peek();
            if (top == null || (hiddenDepth == 0 && top.resuming != null && statement.encloses(top.resuming))) {
                return;
            }
            top.resuming = null;
            if (keeps(statement)) {
                top.reached = statement;
                step(StepKind.STATEMENT, indexesOf(inScope.get()), null);
            }
        }

        @Override
        public void left(
                @Nullable StepKind how, Supplier<@Nullable String> value, Supplier<List<TracedVariable>> inScope) {
            if (hiddenDepth > 0) {
                hiddenDepth--;
                return;
            }
            Open top = open.element();
            if (how != null && hasRoom()) {
                Site statement = top.reached;
                if (how != StepKind.RETURN) {
                    top.reached = lastSiteIn(top);
                }
                if (how == StepKind.SUSPEND) {
                    int first = Objects.requireNonNullElse(frames.get(top.frame).resumes(), top.frame);
                    suspended.put(top.call, new Suspension(first, statement, top.reached));
                }
                step(how, statements ? indexesOf(inScope.get()) : null, value.get());
            }
            open.pop();
        }

        /** A library's frames are folded away, so what it runs stands where the user's code was last seen. */
        private Site lastSiteIn(Open function) {
            Site site = agent.meter().site();
            return site == null || site.isLibrary() ? function.reached : site;
        }

        private boolean keeps(Site site) {
            if (!hasRoom()) {
                return false;
            }
            if (repeatsOfJob != agent.currentJobId()) {
                repeatsOfJob = agent.currentJobId();
                repeats.clear();
            }
            if (hiddenDepth == 0 && repeats.merge(site, 1, Integer::sum) <= maxRepeats) {
                return true;
            }
            skipped++;
            truncated = true;
            return false;
        }

        private void step(StepKind kind, @Nullable List<Integer> inScope, @Nullable String value) {
            Open top = open.element();
            add(kind, agent.currentJob(), agent.now(), top.frame, top.reached.location(), inScope, value);
        }
    }
}
