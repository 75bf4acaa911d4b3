package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Notes where one agent's running task is at each point of a grid of virtual time.
 *
 * <p>The meter compares its work with the next point at each call, return, turn of a loop and costly operation. So a
 * point always goes to the function in which it fell, whether the code is interpreted, compiled or skipped.
 *
 * <p>A sample walks no stack, and knows only its depth. Each function that was running then says who it is as it
 * returns. A call that no sample fell in does nothing, and a task's samples are whole once it has ended.
 */
public final class Sampler {
    public static final long INTERVAL_PS = 250 * Time.US;

    /** Past this many, the interval doubles whenever the task's length does. */
    private static final long POINTS_AT_ONE_INTERVAL = 4096;

    /** Deeper than this, only the functions that were sampled themselves are noted. */
    private static final int DEEPEST = 256;

    /** What the thread was doing. */
    public enum Use {
        WORKING,
        /** For a dialog, a synchronous request and the like. */
        WAITING,
        LAYOUT,
        DRAWING
    }

    /** One stay of a function on the stack. */
    public static final class Call {
        private final int depth;
        private @Nullable ScriptFunction function;
        private @Nullable Component component;
        private @Nullable Site calledFrom;
        private @Nullable Call caller;

        private Call(int depth) {
            this.depth = depth;
        }

        /** Null for code that the user does not see. */
        public @Nullable ScriptFunction function() {
            return function;
        }

        /** The user's component that a framework was working on in this call. */
        public @Nullable Component component() {
            return component;
        }

        public @Nullable Site calledFrom() {
            return calledFrom;
        }

        public @Nullable Call caller() {
            return caller;
        }
    }

    /**
     * A time in which the task was in one place.
     *
     * @param call null outside script
     * @param site known in a loop and at a costly operation
     * @param pass tells one {@link #during} from the next
     */
    public record Sample(
            long startPs,
            long endPs,
            @Nullable Call call,
            @Nullable Site site,
            @Nullable String builtIn,
            Use use,
            int pass) {
        private boolean isLike(Sample other) {
            return call == other.call
                    && site == other.site
                    && pass == other.pass
                    && Objects.equals(builtIn, other.builtIn);
        }

        private Sample until(long laterPs) {
            return new Sample(startPs, laterPs, call, site, builtIn, use, pass);
        }
    }

    /** Counts the costly operations, and while there is a watch the calls and turns: the places that it tells apart. */
    int places;

    private final Meter meter;
    private final Deque<Call> open = new ArrayDeque<>(0);
    private List<Sample> samples = new ArrayList<>(0);
    private @Nullable Components components;
    private Use use = Use.WORKING;
    private int pass;
    private long startPs;
    private long lastPs;
    private long nextPs = Time.NEVER;

    Sampler(Meter meter) {
        this.meter = meter;
    }

    public void startTask() {
        if (!samples.isEmpty()) {
            samples = new ArrayList<>(0);
        }
        startPs = meter.now();
        lastPs = startPs;
        nextPs = meter.waiver == null ? startPs + INTERVAL_PS : Time.NEVER;
        plan();
    }

    /** Those of the task that has just ended, in order. The next task gets a list of its own. */
    public List<Sample> samples() {
        take(meter.now(), 0, null);
        return samples;
    }

    /** Runs work of the browser's, or a wait. */
    public void during(Use other, Runnable work) {
        if (use == other) {
            work.run();
            return;
        }
        Use outer = use;
        take(meter.now(), meter.depth, meter.site);
        use = other;
        pass++;
        try {
            if (meter.waiver == null) {
                work.run();
            } else {
                meter.waiver.during(other, work);
            }
        } finally {
            take(meter.now(), meter.depth, meter.site);
            use = outer;
        }
    }

    long nextPs() {
        return nextPs;
    }

    Components components() {
        if (components == null) {
            components = new Components();
        }
        return components;
    }

    void release() {
        samples = new ArrayList<>(0);
        components = null;
    }

    /** Call it whenever the clock is set. */
    void plan() {
        meter.sampleAtPs = meter.workUntil(nextPs);
    }

    /** A loop is about to run that statement. */
    void turned(@Nullable Site statement) {
        places++;
        take(meter.now(), meter.depth, statement);
    }

    /** One operation has just cost that much. */
    @TruffleBoundary
    void spent(long costPs, @Nullable String builtIn) {
        take(meter.nowAfter(-costPs), meter.depth, null);
        take(meter.now(), meter.depth, meter.site, builtIn);
    }

    /** A function has just paid that much to start. What came before is its caller's, if it has one. */
    void entered(long paidPs, int callerDepth) {
        places++;
        if (callerDepth > 0) {
            take(meter.nowAfter(-paidPs), callerDepth, null);
        }
        take(meter.now(), meter.depth, null);
    }

    /** A function is leaving the stack. The meter has its caller's depth again. */
    @TruffleBoundary
    void left(@Nullable ScriptFunction function, int frames, @Nullable Site calledFrom, Object @Nullable [] arguments) {
        int depth = meter.depth;
        take(meter.now(), depth + frames, null);
        // More than one is left only where the JVM's stack had no room for this method.
        while (!open.isEmpty() && open.element().depth > depth) {
            Call call = open.pop();
            call.function = function;
            call.component = arguments == null ? null : components().ownerOf(arguments);
            call.calledFrom = depth == 0 ? null : calledFrom;
            call.caller = callAt(Math.min(depth, DEEPEST));
        }
        meter.sampledDepth = open.isEmpty() ? 0 : open.element().depth;
    }

    private void take(long nowPs, int depth, @Nullable Site site) {
        take(nowPs, depth, site, null);
    }

    private void take(long nowPs, int depth, @Nullable Site site, @Nullable String builtIn) {
        if (meter.skipper.isRehearsing()) {
            return;
        }
        if (nowPs >= nextPs) {
            long elapsedPs = nowPs - startPs;
            long intervalPs =
                    INTERVAL_PS * Math.max(1, Long.highestOneBit(elapsedPs / (INTERVAL_PS * POINTS_AT_ONE_INTERVAL)));
            long pointPs = nowPs - elapsedPs % intervalPs;
            add(new Sample(
                    lastPs,
                    pointPs,
                    callAt(depth),
                    depth == 0 ? null : site,
                    builtIn,
                    use,
                    use == Use.WORKING ? 0 : pass));
            lastPs = pointPs;
            nextPs = pointPs + intervalPs;
        }
        plan();
    }

    private void add(Sample next) {
        Sample last = samples.isEmpty() ? null : samples.get(samples.size() - 1);
        if (last != null && last.isLike(next)) {
            samples.set(samples.size() - 1, last.until(next.endPs));
        } else {
            samples.add(next);
        }
    }

    private @Nullable Call callAt(int depth) {
        if (depth > 0 && (open.isEmpty() || open.element().depth < depth)) {
            open.push(new Call(depth));
            meter.sampledDepth = depth;
        }
        return open.peek();
    }
}
