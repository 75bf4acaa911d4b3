package dev.loopscope.node;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop">libuv's loop</a>, with one method for each phase.
 *
 * <p>DEPARTURE: {@code uv_run} returns when the loop is dead. This returns after each callback and before each sleep,
 * so that other agents can run in between. A phase's method therefore gives its next callback, or else enters the
 * phase that follows and gives null.
 *
 * <p>DEPARTURE: there is no idle or prepare phase. No simulated API has a callback in them.
 */
public final class NodeAgent extends Agent {
    private enum CheckStage {
        OPENING,
        AFTER_OWN_TASK,
        IMMEDIATES
    }

    /** How often libuv empties its pending queue after one poll. */
    private static final int PENDING_ROUNDS = 8;

    private final Descriptors descriptors = new Descriptors(this);
    private final TimerLists timers = new TimerLists(this);
    private final Poll poll = new Poll(this);
    private final Batches immediates = new Batches();
    private final Batches closing = new Batches();
    private final Races races = new Races(this, timers, poll, immediates);
    private final ThrowRecovery recovery;
    private final boolean mainThread;
    private Supplier<@Nullable Job> whenIdle = () -> null;
    private Phase phase = Phase.MAIN;
    private @Nullable Job main;
    private @Nullable Job beforeImmediates;
    private CheckStage checkStage = CheckStage.OPENING;
    private boolean asleep;
    private boolean polled;
    private boolean served;
    private int pendingRounds;
    private long loopStartPs = -1;
    private long sleptAtPs;
    private long idlePs;
    private long turns;

    /** How many open handles, such as ports and workers, keep the loop running. */
    int holds;

    NodeAgent(World world, String name, long startPs, boolean mainThread) {
        super(world, name, startPs);
        this.mainThread = mainThread;
        this.recovery = new ThrowRecovery(this, races, mainThread);
    }

    @Override
    protected void takeTurn() {
        wake();
        Job callback = main;
        main = null;
        while (callback == null && !asleep) {
            callback = switch (phase) {
                case MAIN -> startLoop();
                case TIMERS -> nextTimer();
                case PENDING -> nextPending();
                case POLL -> nextCompletion();
                case CHECK -> nextImmediate();
                case CLOSE -> nextCloseCallback();
                case EXIT -> nextExitTask();
            };
        }
        if (callback != null) {
            runTask(callback.inPhase(phase.label).because(phase.why));
        }
    }

    private @Nullable Job startLoop() {
        loopStartPs = now();
        return enter(Phase.TIMERS);
    }

    /** {@code uv__run_timers}, and then {@code uv__loop_alive}. */
    private @Nullable Job nextTimer() {
        Job timer = world().chooser().isAsked() ? races.takeTimer() : timers.take();
        return timer != null ? timer : isBusy() ? beginTurn() : enter(Phase.EXIT);
    }

    private @Nullable Job beginTurn() {
        polled = false;
        return enter(descriptors.hasPending() ? Phase.PENDING : Phase.POLL);
    }

    /** {@code uv__run_pending}, which comes both before the poll and after it. */
    private @Nullable Job nextPending() {
        Job callback = descriptors.takePending();
        return callback != null ? callback : polled ? afterPoll() : enter(Phase.POLL);
    }

    private @Nullable Job afterPoll() {
        return enter(descriptors.hasPending() && pendingRounds++ < PENDING_ROUNDS ? Phase.PENDING : Phase.CHECK);
    }

    /** {@code uv__io_poll}, once it has woken. */
    private @Nullable Job nextCompletion() {
        Job socket = descriptors.takeReadyBy(poll.nextReadyAt());
        if (socket != null) {
            return socket;
        }
        Job completion = recovery.ordersPoll()
                ? recovery.takeInPoll()
                : world().chooser().isAsked() ? races.takeCompletion() : poll.take();
        Job callback = completion != null ? completion : descriptors.takeReadyBy(Time.NEVER);
        return callback != null ? callback : afterPoll();
    }

    /** {@code uv__run_check}. */
    private @Nullable Job nextImmediate() {
        Job own = beforeImmediates;
        if (own != null && checkStage == CheckStage.OPENING) {
            beforeImmediates = null;
            checkStage = CheckStage.AFTER_OWN_TASK;
            return own;
        } else if (checkStage == CheckStage.AFTER_OWN_TASK) {
            // Immediates that it has queued still make this turn.
            immediates.begin();
        }
        checkStage = CheckStage.IMMEDIATES;
        Job immediate = immediates.take();
        return immediate != null ? immediate : enter(Phase.CLOSE);
    }

    /** {@code uv__run_closing_handles}. */
    private @Nullable Job nextCloseCallback() {
        Job callback = closing.take();
        return callback != null ? callback : enter(Phase.TIMERS);
    }

    /** Node's {@code SpinEventLoop}: a {@code beforeExit} listener may bring the loop back to life. */
    private @Nullable Job nextExitTask() {
        return isBusy() ? beginTurn() : whenIdle.get();
    }

    /** Settles what the phase will run. Gives a task only if recovery from a throw needs one to come first. */
    private @Nullable Job enter(Phase next) {
        boolean firstTurn = phase == Phase.MAIN;
        phase = next;
        switch (next) {
            case TIMERS -> {
                turns++;
                races.beforeTimers(firstTurn);
                timers.begin();
            }
            case PENDING -> descriptors.beginPending();
            case POLL -> sleep();
            case CHECK -> {
                checkStage = CheckStage.OPENING;
                immediates.begin();
            }
            case CLOSE -> closing.begin();
            case MAIN, EXIT -> {}
        }
        return next == Phase.CHECK ? recovery.afterPoll() : null;
    }

    /** The world lets time pass until {@link #nextTurnAt}. */
    private void sleep() {
        descriptors.beforeSleep();
        asleep = true;
        polled = true;
        pendingRounds = 0;
        sleptAtPs = now();
    }

    private void wake() {
        if (asleep) {
            asleep = false;
            idlePs += now() - sleptAtPs;
            poll.collect();
            descriptors.collect();
        }
    }

    /** {@code uv_backend_timeout}, as a time. */
    @Override
    protected long nextTurnAt() {
        boolean blocks = asleep && !immediates.isReferenced() && !closing.isReferenced() && !descriptors.hasPending();
        // DEPARTURE: Node would sleep for ever. Here the sleep ends with the run.
        // A process that only an open port keeps alive never exits, so it has not completed either.
        long latestPs = Math.min(descriptors.wakeAt(), mainThread && !served ? Time.NEVER - 1 : Time.NEVER);
        long timerPs = served && !timers.isReferenced() && !poll.isReferenced() ? Time.NEVER : timers.nextDueAt();
        return blocks && isBusy() ? Math.min(latestPs, Math.min(timerPs, poll.nextReadyAt())) : 0;
    }

    @Override
    protected void afterTask() {
        recovery.afterCallback(phase);
    }

    @Override
    public Stream<Job> waiting() {
        return Stream.of(immediates.waiting(), closing.waiting(), poll.waiting(), timers.waiting())
                .flatMap(jobs -> jobs)
                .sorted(Comparator.comparingLong(Job::readyAtPs));
    }

    @Override
    public Job postAt(long readyAtPs, TaskSource source, Job task) {
        if (source == TaskSource.PERFORMANCE) {
            immediates.add(task);
        } else {
            poll.add(readyAtPs, source, task);
        }
        return task;
    }

    @Override
    public boolean isMainThread() {
        return mainThread;
    }

    @Override
    public void end() {
        super.end();
        descriptors.abandonAll();
    }

    /** Its requests are answered and no more will come, so an open port alone no longer keeps the run going. */
    public void noteServed() {
        served = true;
    }

    public Descriptors descriptors() {
        return descriptors;
    }

    public Poll poll() {
        return poll;
    }

    /** Queues the callback of a handle that was closed. */
    public void queueClose(Job task) {
        closing.add(task);
    }

    /** As {@link #queueClose}, for a socket. libuv keeps those on a stack. */
    public void pushClose(Job task) {
        closing.push(task);
    }

    /** How often it has come to the timers phase. */
    public long turns() {
        return turns;
    }

    /** How long it has slept in the poll phase. */
    public long idlePs() {
        return idlePs;
    }

    /** How long it is since the loop first turned; zero during the main script. */
    public long loopPs() {
        return loopStartPs < 0 ? 0 : now() - loopStartPs;
    }

    /** The timers and immediates that keep the loop running, by Node's names for them. */
    public List<String> activeTimers() {
        List<String> names = new ArrayList<>(Collections.nCopies(timers.referenced, "Timeout"));
        names.addAll(Collections.nCopies(immediates.referenced(), "Immediate"));
        return names;
    }

    /** True while a port, a worker or unfinished I/O keeps the loop running. */
    public boolean awaitsOthers() {
        return holds > 0 || closing.isReferenced() || poll.isReferenced();
    }

    /** A task of Node's own that opens the next check phase. It neither wakes the loop nor keeps it running. */
    void beforeImmediates(Job task) {
        beforeImmediates = task;
    }

    TimerLists timers() {
        return timers;
    }

    Batches immediates() {
        return immediates;
    }

    void begin(Job main, Supplier<@Nullable Job> whenIdle) {
        this.whenIdle = whenIdle;
        this.main = main;
    }

    void noteHandledThrow() {
        recovery.noteHandledThrow();
    }

    boolean isBusy() {
        return timers.isReferenced() || immediates.isReferenced() || awaitsOthers();
    }
}
