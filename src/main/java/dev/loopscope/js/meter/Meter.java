package dev.loopscope.js.meter;

import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One agent's clock and work budget.
 *
 * <p>Every statement calls {@link #step}, so that does as little as it can: one sum and one countdown. All else waits
 * for the countdown to end: the budget, the supervisor, and a {@link Watch}, which keeps the countdown at zero.
 */
public final class Meter {
    /** Browsers allow about this many frames. The JVM's own limit varies from run to run, so it must never decide. */
    static final int MAX_DEPTH = 10_000;

    private static final int STEPS_BETWEEN_CHECKS = 4096;
    private static final int STEPS_OF_AN_ERROR = 200;

    /** Gets a say while a script runs. It may pause the script, or end it with a {@link Halt}. */
    public interface Supervisor {
        void attend();

        /** The script spins on shared memory. Waits until that may have changed, or returns false if it never can. */
        boolean awaitWrite(long stridePs, boolean first);

        /** The script will touch nothing but its own variables for that long, so others may go first, and may end it. */
        void letOthersRun(LongSupplier durationPs);

        /**
         * The async function with this frame awaits a value that is ready. If the running job resumed that function
         * and nothing else is queued, this ends the job, starts the one that the await would queue, and returns true.
         */
        boolean startNextJobOf(Object frame);
    }

    private @Nullable Supervisor supervisor;
    private final long maxSteps;
    final boolean takesShortcuts;
    private double slowdown;
    private long basePs;
    private long workPs;
    private long stepsCounted;
    private long stepsAtNextCheck = STEPS_BETWEEN_CHECKS;
    private int granted = STEPS_BETWEEN_CHECKS;
    private int countdown = STEPS_BETWEEN_CHECKS;
    private boolean sharesMemory;

    @Nullable
    Site site;

    @Nullable
    Watch watch;

    int depth;
    boolean hasSeveralRealms;

    private @Nullable Tracer tracer;
    private @Nullable Consumer<String> hostCalls;

    public Meter(long startPs, double slowdown, long maxSteps, boolean takesShortcuts, Supervisor supervisor) {
        this.takesShortcuts = takesShortcuts;
        this.basePs = startPs;
        this.slowdown = slowdown;
        this.maxSteps = maxSteps;
        this.supervisor = supervisor;
    }

    public long now() {
        return basePs + (long) (workPs * slowdown);
    }

    /** Waits until then. Waiting is not work, so slowdown does not scale it. */
    public void advanceTo(long ps) {
        if (ps > now()) {
            setClock(ps);
        }
    }

    /** Its run is over. GraalJS's shared call caches may keep the run's code, which must then lead to nothing else. */
    public void release() {
        supervisor = null;
        watch = null;
        tracer = null;
    }

    /** Sets the clock of an agent that will run no more, backwards if need be. */
    public void stopAt(long ps) {
        setClock(ps);
    }

    /** The time as script sees it, on a clock that ticks every {@code grainPs}. */
    public long readClock(long grainPs) {
        workPs += Cost.CLOCK_READ.ps();
        if (watch != null) {
            watch.clockRead(grainPs);
        }
        long now = now();
        return now - now % grainPs;
    }

    public void charge(Cost cost) {
        workPs += cost.ps();
    }

    /** As {@link #charge(Cost)}, but it also uses up one step of the budget. */
    public void chargeStep(Cost cost) {
        spend(cost.ps(), 1);
    }

    /** Charges for one operation done in Java, which uses up the budget in proportion: a step for each 10 ns. */
    public void chargeWork(Cost cost) {
        spend(cost.ps(), Math.max(1, cost.ps() / 10_000));
    }

    /** Charges for work done in Java on many things, which also uses up the budget. */
    public void charge(Cost cost, long count) {
        spend((long) Math.min((double) cost.ps() * count, Time.NEVER / 1024.0), count / 8);
    }

    /** Charges for making an error, which reads the stack. The budget is checked later, as this is called in unwinding. */
    public void chargeError() {
        workPs += Cost.ERROR.ps();
        stepsCounted += STEPS_OF_AN_ERROR;
    }

    /** Charges time that a scenario only declares, or that was worked out instead of run. */
    public void chargePs(long ps) {
        workPs += Math.min(ps, Time.NEVER / 1024);
        supervisor().attend();
    }

    /** Runs code at no virtual cost. */
    public void free(Runnable code) {
        long start = now();
        double paid = slowdown;
        setClock(start);
        slowdown = 0;
        try {
            code.run();
        } finally {
            slowdown = paid;
            setClock(start);
        }
    }

    /** Tells the meter what the running host function did, where its declaration cannot. */
    public void note(Effect effect) {
        if (watch != null) {
            watch.note(effect);
        }
    }

    /** From now on another agent can change what this one reads, so no loop of its is provably endless. */
    public void shareMemory() {
        sharesMemory = true;
    }

    /** From now on one of this agent's realms may call another's functions. */
    public void linkRealms() {
        hasSeveralRealms = true;
    }

    /** The running host function read something that only another agent can change, as another tab can storage. */
    public void readShared() {
        if (watch != null) {
            watch.sharedRead();
        }
    }

    /** The statement that is running, or that ran last. */
    public @Nullable Site site() {
        return site;
    }

    public boolean isInScript() {
        return depth > 0;
    }

    public void setSite(@Nullable Site site) {
        this.site = site;
    }

    /** Hears the name of each host function, getter and setter that script calls. */
    public void onHostCall(Consumer<String> listener) {
        hostCalls = listener;
    }

    public void hostCalled(String name) {
        if (hostCalls != null) {
            hostCalls.accept(name);
        }
    }

    /** Code that is compiled from now on reports its calls, and its statements if they are wanted. */
    public void setTracer(@Nullable Tracer tracer) {
        this.tracer = tracer;
    }

    /** Compiles a top level that is no code of the user's. Its functions are compiled later, and so are traced. */
    public <T> T untraced(Supplier<T> compile) {
        Tracer was = tracer;
        tracer = null;
        try {
            return compile.get();
        } finally {
            tracer = was;
        }
    }

    @Nullable
    Tracer tracer() {
        return tracer;
    }

    public long steps() {
        return stepsCounted + granted - countdown;
    }

    public long maxSteps() {
        return maxSteps;
    }

    public boolean sharesMemory() {
        return sharesMemory;
    }

    /** Returns true when the caller must report to the watch. */
    boolean step(long costPs) {
        workPs += costPs;
        return --countdown < 0 && check();
    }

    void spend(long costPs, long steps) {
        workPs += costPs;
        stepsCounted += steps;
        if (steps() >= stepsAtNextCheck) {
            check();
        }
    }

    long slowed(long ps) {
        return (long) (ps * slowdown);
    }

    long workPs() {
        return workPs;
    }

    void setClock(long ps) {
        basePs = ps;
        workPs = 0;
    }

    Supervisor supervisor() {
        return Objects.requireNonNull(supervisor, "the run is over");
    }

    boolean awaitWrite(long stridePs, boolean first) {
        return supervisor().awaitWrite(stridePs, first);
    }

    void setWatch(@Nullable Watch watch) {
        this.watch = watch;
        grant();
    }

    private boolean check() {
        long steps = steps();
        if (steps >= stepsAtNextCheck) {
            stepsAtNextCheck = steps + STEPS_BETWEEN_CHECKS;
            if (steps > maxSteps) {
                throw new Halt(
                        Halt.Reason.OUT_OF_WORK,
                        String.format(Locale.ROOT, "the work budget of %,d steps ran out", maxSteps));
            }
            supervisor().attend();
        }
        grant();
        return watch != null;
    }

    private void grant() {
        stepsCounted = steps();
        granted = watch == null ? (int) Math.max(0, stepsAtNextCheck - stepsCounted) : 0;
        countdown = granted;
    }
}
