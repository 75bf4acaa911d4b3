package dev.loopscope.loop;

import dev.loopscope.js.Flow;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.Sampler;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One event loop with its own clock: a page's, a worker's or Node's. A subclass decides what runs in each turn.
 *
 * <p>A task runs on whichever thread holds the {@link Baton}. The meter gives the agent a say every few thousand
 * steps, and that is where it lets other agents catch up, or ends the task with a {@link Halt}. A halt unwinds the
 * whole task. {@link Diagnosis} then says what it meant, and the agent takes no more turns.
 */
public abstract class Agent {
    /** How long past {@code untilMs} one task may go on before it counts as never returning. */
    static final long OVERTIME_PS = 60_000 * Time.MS;

    private final World world;
    private final String name;
    private final Meter meter;
    private final Checkpoint checkpoint = new Checkpoint(this);
    private @Nullable Job current;
    private @Nullable Job task;
    private @Nullable Freeze freeze;
    private int callbacksRunning;
    private boolean ended;
    private long endedAtPs;
    private boolean freezeInDoubt;

    /** While it is paused inside a task: when it can go on, and the thread that holds its stack. */
    @Nullable
    LongSupplier pausedUntil;

    Baton.@Nullable Carrier pausedOn;

    /** While it spins on shared memory: the world's count of writes when it last woke, and the count that it has seen. */
    long spunAtWrites;

    long sawWrites = -1;

    /** The caller then {@linkplain World#add adds} it to the world. */
    protected Agent(World world, String name, long startPs) {
        this.world = world;
        this.name = name;
        this.meter = new Meter(
                startPs,
                world.scenario().device().cpuSlowdown(),
                world.scenario().limits().work(),
                world.takesShortcuts(),
                new Supervision());
        meter.setTracer(world.recorder().tracerFor(this));
        world.waived().ifPresent(meter::waive);
    }

    /** When it next has something to run, which may be in the past; {@link Time#NEVER} if it has nothing. */
    protected abstract long nextTurnAt();

    /** Runs what is due, usually one task through {@link #runTask}. The clock is at {@link #nextTurnAt} or later. */
    protected abstract void takeTurn();

    /** The tasks that it has not run yet, soonest first. */
    public abstract Stream<Job> waiting();

    /** Queues a task for an API that both runtimes have. Any agent may call this. */
    public abstract Job postAt(long readyAtPs, TaskSource source, Job task);

    /** True where a long task keeps a user waiting: a page, or the Node program. False for a worker. */
    public abstract boolean isMainThread();

    public World world() {
        return world;
    }

    public String name() {
        return name;
    }

    public Meter meter() {
        return meter;
    }

    public long now() {
        return meter.now();
    }

    public Checkpoint checkpoint() {
        return checkpoint;
    }

    /** The innermost job that is running. */
    public @Nullable Job currentJob() {
        return current;
    }

    /** The task that is running, or whose microtasks are. */
    public @Nullable Job currentTask() {
        return task;
    }

    public int currentJobId() {
        return current == null ? 0 : current.id;
    }

    public @Nullable Freeze freeze() {
        return freeze;
    }

    /** False once it has frozen or ended. */
    public boolean isAlive() {
        return !ended && freeze == null;
    }

    /** {@link Time#NEVER} unless it has been {@linkplain #end ended}. */
    public long endedAtPs() {
        return ended ? endedAtPs : Time.NEVER;
    }

    /** Ends it for good. If it is inside a task, that unwinds as soon as it next gets a say. */
    public void end() {
        if (ended) {
            return;
        }
        ended = true;
        endedAtPs = world.now();
        if (freezeInDoubt) {
            freezeInDoubt = false;
            freeze = null;
            stopClock();
            closeJobs();
        }
        if (pausedOn == null && task == null) {
            world.turns().retire(this);
        }
    }

    /** Runs a task, and the checkpoint that follows it. */
    public void runTask(Job job) {
        task = job;
        meter.sampler().startTask();
        job.spentBefore = meter.spent();
        begin(job, Cost.TASK);
        job.runBody();
        afterTask();
        job.spentAfter = meter.spent();
        finish(job);
        current = null;
        task = null;
    }

    /** What follows the body of each task. */
    protected void afterTask() {
        checkpoint.perform();
    }

    /** Calls into script. If that leaves the script stack empty a checkpoint follows, as between a click's listeners. */
    public void runCallback(Runnable callback) {
        withoutCheckpoint(callback);
        if (callbacksRunning == 0) {
            checkpoint.perform();
        }
    }

    /** Calls into script, counting as a frame on the script stack. */
    public void withoutCheckpoint(Runnable callback) {
        noteAccess(Access.SCRIPT);
        callbacksRunning++;
        try {
            callback.run();
        } finally {
            callbacksRunning--;
        }
    }

    /** Lets every agent that is behind this one catch up. Call it before touching anything that agents share. */
    public void synchronize() {
        world.turns().pauseIfAhead(this, now(), 0);
        noteAccess(Access.SHARED);
        meter.readShared();
        throwIfEnded();
    }

    /** Blocks inside the task until the time given, which other agents may change meanwhile. */
    public void blockUntil(LongSupplier wakeAtPs) {
        world.turns().pause(this, wakeAtPs);
        throwIfEnded();
        boolean forEver = wakeAtPs.getAsLong() >= Time.NEVER && !world.reachedUntil();
        if (forEver && (isMainThread() || waiting().findAny().isPresent())) {
            throw new Halt(Halt.Reason.ENDLESS, "it waits for something that nothing is left to do");
        }
        // A worker that waits for work, or sleeps past the end of the run, is at no fault.
        if (wakeAtPs.getAsLong() > world.untilPs() && !isMainThread()) {
            if (!forEver) {
                world.turns().cutShort();
                meter.advanceTo(world.untilPs());
            }
            throw new Halt(Halt.Reason.EXIT, name + " was still waiting");
        }
        long untilPs = Math.min(wakeAtPs.getAsLong(), world.untilPs() + OVERTIME_PS + 1);
        meter.sampler().during(Sampler.Use.WAITING, () -> meter.advanceTo(untilPs));
        attend();
    }

    /** Notes on the running task what it may have touched. */
    public void touched(Touch touch) {
        if (task != null) {
            task.accesses |= Access.bitsOf(touch);
        }
    }

    void noteAccess(Access what) {
        if (task != null) {
            task.noteAccess(what);
        }
    }

    void runInside(Job microtask) {
        noteAccess(Access.SCRIPT);
        Job outer = current;
        Flow outerFlow = microtask.realm().flow();
        Site outerSite = meter.site();
        microtask.within = task;
        begin(microtask, Cost.MICROTASK);
        microtask.runBody();
        // A chain of awaits may have gone on to later jobs in place.
        finish(Objects.requireNonNull(current));
        microtask.realm().setFlow(outerFlow);
        meter.setSite(outerSite);
        current = outer;
        if (outer != null && outer.realm() != microtask.realm()) {
            outer.realm().enter();
        }
    }

    private void begin(Job job, Cost overhead) {
        if (current == null || current.realm() != job.realm()) {
            job.realm().enter();
        }
        current = job;
        job.agent = this;
        job.startPs = now();
        job.startStep = meter.steps();
        job.realm().setFlow(job.startingFlow());
        meter.setSite(job.site());
        world.started(job);
        // Counts as a step, so that jobs which run no script also use up the budget and give others a say.
        meter.chargeStep(overhead);
    }

    private void finish(Job job) {
        job.endPs = now();
        if (job.isTask() && meter.sharesMemory()) {
            // Script reads and writes shared memory with no call that could declare it.
            job.noteAccess(Access.SHARED);
        }
        world.recorder().ended(job);
        if (job.notes().stay != null || job.isTask()) {
            job.release();
        }
    }

    private void attend() {
        world.turns().pauseIfAhead(this, now(), meter.sharesMemory() ? 0 : Time.MS);
        throwIfEnded();
        if (now() > world.untilPs() + OVERTIME_PS) {
            throw new Halt(
                    Halt.Reason.OUT_OF_WORK, "it was still running " + Time.describe(OVERTIME_PS) + " after untilMs");
        }
    }

    private void throwIfEnded() {
        if (ended) {
            stopClock();
            throw new Halt(Halt.Reason.EXIT, name + " was ended");
        }
        world.throwIfOver();
    }

    /** A halt has unwound its task. Decides what that means, and closes the jobs that were open. */
    void halted(Halt halt) {
        // No frame follows, so what the page is left showing depends on which frames came first.
        touched(Touch.PAGE);
        switch (halt.reason()) {
            case EXIT -> end();
            case ENDLESS, OUT_OF_WORK, OUT_OF_JOBS, STOPPED, LIMIT -> freeze = Diagnosis.of(this, halt);
        }
        checkpoint.abandon();
        // A stuck worker is no fault if it is terminated later.
        freezeInDoubt = freeze != null && !isMainThread();
        if (!freezeInDoubt) {
            closeJobs();
        }
    }

    /** If it is stuck, that is a fault whatever ends it later: the run is over, or the browser has given up on it. */
    public void confirmFreeze() {
        if (freezeInDoubt) {
            freezeInDoubt = false;
            closeJobs();
        }
    }

    void afterTurn() {
        if (ended) {
            world.turns().retire(this);
        }
    }

    /** Its task ends when it was ended, though it may have skipped ahead or been left waiting. */
    private void stopClock() {
        meter.stopAt(Math.max(endedAtPs, current == null ? 0 : current.startPs));
    }

    private void closeJobs() {
        // A frozen task lasts as long as anyone watches, and nobody watches past a limit.
        long endPs = freeze == null || world.excess() != null ? now() : Math.max(now(), world.untilPs());
        for (Job open : new LinkedHashSet<>(Arrays.asList(current, task))) {
            if (open != null && open.endPs < 0) {
                open.endPs = open == task || freeze == null || !freeze.starved() ? endPs : now();
                world.recorder().ended(open);
            }
        }
        current = null;
        task = null;
        if (freeze != null) {
            world.recorder().emit(freeze);
        }
    }

    private final class Supervision implements Meter.Supervisor {
        @Override
        public void attend() {
            Agent.this.attend();
        }

        @Override
        public long horizonPs() {
            return world.untilPs() + OVERTIME_PS;
        }

        @Override
        public void letOthersRun(long durationPs) {
            if (world.agents().size() > 1) {
                world.turns().pauseIfAhead(Agent.this, now() + durationPs, Time.MS);
                throwIfEnded();
            }
        }

        @Override
        public boolean awaitWrite(long stridePs, boolean first) {
            long wakeAtPs = world.turns().spin(Agent.this, stridePs, first);
            throwIfEnded();
            if (wakeAtPs >= Time.NEVER) {
                return false;
            }
            meter.advanceTo(wakeAtPs > world.untilPs() ? world.untilPs() + OVERTIME_PS + 1 : wakeAtPs);
            attend();
            return true;
        }

        @Override
        public boolean startNextJobOf(Object frame) {
            Job running = current;
            if (running == null || !checkpoint.isNextUp() || !JobInputs.resumes(running, frame)) {
                return false;
            }
            Job next = world.job(running.queue(), running.kind(), running.realm(), running.body)
                    .inFlow(running.realm().flow());
            finish(running);
            checkpoint.count(next);
            next.within = task;
            begin(next, Cost.MICROTASK);
            return true;
        }
    }
}
