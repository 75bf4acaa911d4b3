package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.Frame;
import dev.loopscope.protocol.Suspect;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Charges one agent's work to its clock and to its work budget.
 *
 * <p>A straight run of statements only adds to two sums, once. All else waits for a check, which comes every 4,096 steps at the next call,
 * turn of a loop or costly operation: the budget, the supervisor and the {@link Census}. Only those places can repeat,
 * so nothing runs long between them. While there is a {@link Watch}, each of them checks.
 *
 * <p>The {@link Skipper} charges for code that a shortcut does not run.
 */
public final class Meter extends WorkClock {
    /** Browsers allow about this many frames. The JVM's own limit varies from run to run, so it must never decide. */
    static final int MAX_DEPTH = 10_000;

    private static final long STEPS_BETWEEN_CHECKS = 4096;
    private static final int STEPS_OF_AN_ERROR = 200;

    /** A cheaper operation, or built-in, is sampled as a part of its function. */
    private static final long SAMPLED_PS = Time.US;

    private static final long SAMPLED_BUILT_IN_PS = Time.US / 20;

    /** Gets a say while a script runs. It may pause the script, or end it with a {@link Halt}. */
    public interface Supervisor {
        void attend();

        /** Script that is still running after this time is halted. */
        long horizonPs();

        /** The script spins on shared memory. Waits until that may have changed, or returns false if it never can. */
        boolean awaitWrite(long stridePs, boolean first);

        /** The script will touch nothing but its own variables for that long, so others may go first, and may end it. */
        void letOthersRun(long durationPs);

        /**
         * The async function with this frame awaits a value that is ready. If the running job resumed that function
         * and nothing else is queued, this ends the job, starts the one that the await would queue, and returns true.
         */
        boolean startNextJobOf(Object frame);
    }

    private final Census census = new Census();
    private final Heap heap = new Heap(this);
    private final Sampler sampler = new Sampler(this);
    private @Nullable CompilationCache compilationCache;
    private @Nullable Supervisor supervisor;
    private long checkAt = STEPS_BETWEEN_CHECKS;
    private boolean inNode;
    private boolean sharesMemory;
    private boolean hasSeveralRealms;

    final boolean takesShortcuts;
    final Skipper skipper = new Skipper(this);
    final long maxSteps;
    long steps;
    long allocations;

    /** The step at which the supervisor is next due. A check may be due sooner. */
    long attendAt = STEPS_BETWEEN_CHECKS;

    @Nullable
    Site site;

    @Nullable
    Watch watch;

    int depth;

    /** The {@link Sampler}'s next point, as a sum of work, and the depth of the innermost call that it waits to hear of. */
    long sampleAtPs = Long.MAX_VALUE;

    int sampledDepth;

    @Nullable
    Waiver waiver;

    private @Nullable Tracer tracer;

    @CompilationFinal
    private @Nullable Ledger ledger;

    public Meter(long startPs, double slowdown, long maxSteps, boolean takesShortcuts, Supervisor supervisor) {
        super(startPs, slowdown);
        this.maxSteps = maxSteps;
        this.takesShortcuts = takesShortcuts;
        this.supervisor = supervisor;
    }

    /** Makes that cost nothing. Call it before any code is compiled. */
    public void waive(Suspect suspect) {
        waiver = new Waiver(this, suspect);
    }

    /** Its run is over. GraalJS's shared call caches may keep the run's code, which must then lead to nothing else. */
    public void release() {
        supervisor = null;
        watch = null;
        tracer = null;
        waiver = null;
        sampler.release();
        heap.release();
    }

    /** The time as script sees it, on a clock that ticks every {@code grainPs}. */
    public long readClock(long grainPs) {
        charge(Cost.CLOCK_READ);
        long now = scriptNow();
        if (!isFree() && !skipper.isRehearsing()) {
            timesheet.clockRead(workPs, unslowed(now % grainPs));
        }
        if (watch != null) {
            watch.clockRead(now, grainPs);
        }
        return now - now % grainPs;
    }

    long price(Cost cost) {
        return cost.ps(inNode);
    }

    public void charge(Cost cost) {
        workPs += billed(cost, 1);
    }

    /** As {@link #charge(Cost)}, but it also uses up one step of the budget. */
    public void chargeStep(Cost cost) {
        spend(billed(cost, 1), 1);
    }

    /** Charges for one operation done in Java, which uses up the budget in proportion: a step for each 10 ns. */
    public void chargeWork(Cost cost) {
        spend(billed(cost, 1), Math.max(1, cost.ps(inNode) / 10_000));
    }

    /** Charges for work done in Java on many things, which also uses up the budget. */
    public void charge(Cost cost, long count) {
        spend(billed(cost, count), count / 8);
    }

    /** Charges for the work of the built-in with that name, which uses up that many steps of the budget. */
    public void chargeIn(@Nullable String builtIn, Cost cost, long count, long budgetSteps) {
        spendIn(builtIn, billed(cost, count), budgetSteps);
    }

    /** From now on work costs what it takes in Node. */
    public void chargeAsNode() {
        inNode = true;
    }

    public boolean chargesAsNode() {
        return inNode;
    }

    /** How long that takes on the scenario's device, in picoseconds. */
    public double onDevice(Cost cost) {
        return cost.ps(inNode) * slowdown();
    }

    /** The steps so far, with those that were skipped. */
    public long allSteps() {
        return steps;
    }

    /** Charges for making an error, which reads the stack. The budget is checked later, as this is called in unwinding. */
    public void chargeError() {
        add(billed(Cost.ERROR, 1), STEPS_OF_AN_ERROR);
    }

    private long billed(Cost cost, long count) {
        if (ledger != null) {
            tell(ledger, cost, count);
        }
        return count == 1 ? price(cost) : (long) Math.min((double) price(cost) * count, Time.NEVER / 1024.0);
    }

    @TruffleBoundary
    private static void tell(Ledger ledger, Cost cost, long count) {
        ledger.charged(cost, count);
    }

    /** Call it before any script runs. */
    public void setLedger(Ledger ledger) {
        this.ledger = ledger;
    }

    /** Charges time that a scenario only declares. */
    public void declare(long ps) {
        timesheet.declare(isFree() ? 0 : Math.min(ps, Time.NEVER / 1024));
        chargePs(ps);
    }

    /** Charges time that was added up from costs elsewhere. */
    public void chargePs(long ps) {
        long costPs = Math.min(ps, Time.NEVER / 1024);
        workPs += costPs;
        offerSample(costPs, null);
        supervisor().attend();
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

    /** The steps that were really run. */
    public long steps() {
        return steps - skipper.skippedSteps();
    }

    public boolean sharesMemory() {
        return sharesMemory;
    }

    public Sampler sampler() {
        return sampler;
    }

    public Heap heap() {
        return heap;
    }

    @TruffleBoundary
    public CompilationCache compilationCache() {
        if (compilationCache == null) {
            compilationCache = new CompilationCache();
        }
        return compilationCache;
    }

    public Census census() {
        return census;
    }

    public boolean hasSeveralRealms() {
        return hasSeveralRealms;
    }

    @Nullable
    Tracer tracer() {
        return tracer;
    }

    void pay(Toll toll) {
        add(toll.ps(), toll.steps());
        if (toll.allocations() != 0) {
            allocations += toll.allocations();
        }
        if (ledger != null) {
            toll.tell(ledger);
        }
    }

    void add(long costPs, long count) {
        workPs += costPs;
        steps += count;
    }

    /** Charges for a call or a turn. Returns true when the caller must {@link #checkCall} or {@link #checkTurn}. */
    boolean checkpoint(Toll toll) {
        toll.warm();
        pay(toll);
        // The compiler refuses a probability whose result is only returned from behind another.
        return CompilerDirectives.injectBranchProbability(
                CompilerDirectives.SLOWPATH_PROBABILITY, steps >= checkAt || workPs >= sampleAtPs);
    }

    void spend(long costPs, long count) {
        spendIn(null, costPs, count);
    }

    /** Charges for a built-in, which a profile then knows by that name. */
    public void spendIn(@Nullable String builtIn, long costPs, long count) {
        add(costPs, count);
        offerSample(costPs, builtIn);
        if (isCheckDue()) {
            check();
        }
    }

    private void offerSample(long costPs, @Nullable String builtIn) {
        if (costPs >= (builtIn == null ? SAMPLED_PS : SAMPLED_BUILT_IN_PS)) {
            sampler.places++;
            if (isSampleDue()) {
                sampler.spent(costPs, builtIn);
            }
        }
    }

    boolean isSampleDue() {
        return CompilerDirectives.injectBranchProbability(
                CompilerDirectives.SLOWPATH_PROBABILITY, workPs >= sampleAtPs);
    }

    private boolean isCheckDue() {
        return CompilerDirectives.injectBranchProbability(CompilerDirectives.SLOWPATH_PROBABILITY, steps >= checkAt);
    }

    /** Returns true when the caller must {@link #report} to the watch. */
    @TruffleBoundary
    private boolean check() {
        if (skipper.isRehearsing()) {
            return watch != null;
        }
        if (steps() >= census.dueAtStep() && isInScript()) {
            census.take(steps());
        }
        if (steps >= attendAt) {
            attendAt = lastCheckBy(steps) + STEPS_BETWEEN_CHECKS;
            if (steps() > maxSteps) {
                throw new Halt(
                        Halt.Reason.OUT_OF_WORK,
                        String.format(Locale.ROOT, "the work budget of %,d steps ran out", maxSteps));
            }
            supervisor().attend();
        }
        planCheck();
        return watch != null;
    }

    /** As {@link #check}, for a function that has paid that toll and is about to run that statement. */
    @TruffleBoundary
    boolean checkCall(@Nullable Site statement, Toll toll, int callerDepth) {
        sampler.entered(toll.ps(), callerDepth);
        return checkAt(statement);
    }

    @TruffleBoundary
    boolean checkTurn(@Nullable Site statement) {
        sampler.turned(statement == null ? site : statement);
        return checkAt(statement);
    }

    private boolean checkAt(@Nullable Site statement) {
        Site caller = site;
        site = statement == null ? caller : statement;
        boolean watched = check();
        site = caller;
        return watched;
    }

    /** As {@link #report(Footprint, Frame)}, for a call or a turn that has paid that toll. */
    void report(Toll toll, Footprint code, Frame frame) {
        if (watch != null) {
            watch.warming().add(toll);
        }
        report(code, frame);
    }

    void report(Footprint code, Frame frame) {
        if (watch != null) {
            watch.ran(code, frame);
        }
    }

    void setWatch(@Nullable Watch watch) {
        this.watch = watch;
        planCheck();
    }

    void planCheck() {
        checkAt = watch != null ? 0 : Math.min(attendAt, census.dueAtStep() + skipper.skippedSteps());
    }

    static long lastCheckBy(long step) {
        return step - step % STEPS_BETWEEN_CHECKS;
    }

    @Override
    void clockWasSet() {
        sampler.plan();
    }

    long horizonPs() {
        return supervisor().horizonPs();
    }

    Supervisor supervisor() {
        return Objects.requireNonNull(supervisor, "the run is over");
    }
}
