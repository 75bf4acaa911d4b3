package dev.loopscope.node;

import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop">libuv's loop</a>. It runs one callback in each
 * turn and remembers its phase, so that other agents can run in between.
 */
public final class NodeAgent extends Agent {
    private static final String DRAIN = "drain ticks";

    /** Start-up leaves Node 24 this many tasks of its own, counted by experiment. Each ends with a drain. */
    private static final int START_UP_TASKS = 3;

    private final TimerLists timers = new TimerLists(this);
    private final Poll poll = new Poll(this);
    private final Batches immediates = new Batches();
    private final Batches closing = new Batches();
    private final Races races = new Races(this, timers, poll, immediates);
    private final boolean mainThread;
    private Supplier<@Nullable Job> whenIdle = () -> null;
    private @Nullable Job main;
    private Phase phase = Phase.MAIN;
    private boolean polling;
    private boolean threw;
    private int startUpTasks;
    private boolean pastPoolWork;
    private @Nullable Realm undrained;
    private @Nullable Job drainFirst;
    private @Nullable Job brokenOffIn;
    private long loopStartPs = -1;
    private long sleptAtPs;
    private long idlePs;

    /** Node's own start-up takes the first id. */
    private int lastHandleId = 1;

    /** How many open handles, such as ports and workers, keep the loop running. */
    int holds;

    NodeAgent(World world, String name, long startPs, boolean mainThread) {
        super(world, name, startPs);
        this.mainThread = mainThread;
        this.startUpTasks = mainThread ? START_UP_TASKS : 0;
    }

    @Override
    protected void takeTurn() {
        Job job = nextInPhase();
        while (job == null) {
            switch (phase) {
                case MAIN -> enterTimers(true);
                case TIMERS, EXIT -> phase = isBusy() ? Phase.POLL : Phase.EXIT;
                case POLL -> enterCheck();
                case CHECK -> enterBatch(Phase.CLOSE, closing);
                case CLOSE -> enterTimers(false);
            }
            if (phase == Phase.POLL) {
                // The world lets time pass until nextTurnAt, which is how the loop sleeps.
                polling = true;
                sleptAtPs = now();
                return;
            }
            job = phase == Phase.EXIT ? whenIdle.get() : nextInPhase();
        }
        runTask(job.inPhase(phase.label).because(phase.why));
    }

    private @Nullable Job nextInPhase() {
        return switch (phase) {
            case MAIN -> takeMain();
            case TIMERS -> world().chooser().isAsked() ? races.takeTimer() : timers.take();
            case POLL -> takeCompletion();
            case CHECK -> drainFirst != null ? takeDrain() : immediates.take();
            case CLOSE -> closing.take();
            case EXIT -> null;
        };
    }

    @Override
    protected long nextTurnAt() {
        boolean sleeps = polling && !immediates.isReferenced() && !closing.isReferenced();
        // A process that only an open port keeps alive never exits, so it has not completed either.
        long latestPs = mainThread ? Time.NEVER - 1 : Time.NEVER;
        return sleeps && isBusy() ? Math.min(latestPs, Math.min(timers.nextDueAt(), poll.nextReadyAt())) : 0;
    }

    /** After a handled throw, Node goes on to the next timer or immediate before it drains its queues. */
    @Override
    protected void afterTask() {
        if (threw && phase == Phase.CHECK && !immediates.hasDue()) {
            // It starts on the immediates afresh, so those that were queued meanwhile make this turn.
            immediates.begin();
        }
        boolean skips =
                threw && (phase == Phase.TIMERS ? timers.hasDue() : phase == Phase.CHECK && immediates.hasDue());
        threw = false;
        if (!skips && currentJob() != brokenOffIn) {
            undrained = null;
            super.afterTask();
        }
        Job task = currentJob();
        if (phase == Phase.CHECK && task != null && task.label().equals(DRAIN)) {
            // The drain comes before Node looks at its immediates.
            immediates.begin();
        }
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

    public Poll poll() {
        return poll;
    }

    /** Queues the callback of a handle that was closed. */
    public void queueClose(Job task) {
        closing.add(task);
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

    int nextHandleId() {
        return ++lastHandleId;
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
        Job job = currentJob();
        threw |= job != null && job.isTask();
        poll.noteThrow();
        if (job == null) {
            return;
        }
        // Node queues an empty immediate, so that the loop turns and drains once more.
        immediates.add(emptyTask(job.realm(), "after uncaughtException"));
        if (job.queue() == JobQueue.NEXT_TICK) {
            // The throw leaves Node's own loop over the ticks. The rest wait for the next callback, or the check phase.
            checkpoint().breakOff();
            brokenOffIn = job.task();
            undrained = job.realm();
        }
    }

    boolean isBusy() {
        return timers.isReferenced() || immediates.isReferenced() || awaitsOthers();
    }

    private @Nullable Job takeMain() {
        Job job = main;
        main = null;
        return job;
    }

    private @Nullable Job takeCompletion() {
        if (polling) {
            polling = false;
            idlePs += now() - sleptAtPs;
            poll.collect();
        }
        Realm leftIn = startUpTasks > 0 ? undrained : null;
        if (leftIn != null || pastPoolWork) {
            Poll.Completion next = poll.peek();
            if (next == null || !next.timed()) {
                return leftIn == null ? poll.take() : takeStartUpTask(leftIn);
            }
        }
        return world().chooser().isAsked() ? races.takeCompletion() : poll.take();
    }

    /** They run in the first poll, after finished pool work and before any port, and show only if a throw left ticks. */
    private Job takeStartUpTask(Realm realm) {
        Job drain = emptyTask(realm, DRAIN);
        Job job = world().chooser().isAsked() && !pastPoolWork ? races.takeBefore(drain) : drain;
        if (job == drain) {
            startUpTasks--;
            pastPoolWork = true;
        }
        return job;
    }

    private void enterTimers(boolean first) {
        phase = Phase.TIMERS;
        loopStartPs = loopStartPs < 0 ? now() : loopStartPs;
        races.beforeTimers(first);
        timers.begin();
    }

    private void enterCheck() {
        enterBatch(Phase.CHECK, immediates);
        startUpTasks = 0;
        pastPoolWork = false;
        drainFirst = undrained == null ? null : emptyTask(undrained, DRAIN);
    }

    private Job emptyTask(Realm realm, String label) {
        return world().job(JobQueue.TASK, "immediate", realm, () -> {}).labelled(label);
    }

    private @Nullable Job takeDrain() {
        Job job = drainFirst;
        drainFirst = null;
        return job;
    }

    private void enterBatch(Phase next, Batches batches) {
        phase = next;
        batches.begin();
    }
}
