package dev.loopscope.node;

import dev.loopscope.js.Realm;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.result.JobQueue;
import org.jspecify.annotations.Nullable;

/**
 * How the loop goes on after a throw that an {@code uncaughtException} listener has handled.
 *
 * <p>Node runs its timers, its immediates and its ticks in three loops written in JavaScript, and a throw leaves
 * whichever was running. The first two are entered again at once, so the drain of ticks and microtasks that would have
 * followed the callback is skipped. The ticks are not, so those that are left wait for whatever drains next: a
 * callback, one of Node's own start-up tasks, or the start of the check phase.
 */
final class ThrowRecovery {
    /**
     * DEPARTURE: Node's own start-up tasks are not run. Node 24 has this many, counted by experiment, and each drains.
     */
    private static final int START_UP_TASKS = 3;

    private final NodeAgent agent;
    private final Races races;
    private boolean callbackThrew;
    private int startUpTasks;
    private boolean pastPoolWork;
    private @Nullable Job tickThrewIn;
    private @Nullable Realm undrained;
    private @Nullable Job checkPhaseDrain;

    ThrowRecovery(NodeAgent agent, Races races, boolean mainThread) {
        this.agent = agent;
        this.races = races;
        this.startUpTasks = mainThread ? START_UP_TASKS : 0;
    }

    void noteHandledThrow() {
        agent.poll().noteThrow();
        Job job = agent.currentJob();
        if (job == null) {
            return;
        }
        callbackThrew |= job.isTask();
        // Node queues an empty immediate, so that the loop turns and drains once more.
        agent.immediates().add(emptyTask(job.realm(), "after uncaughtException"));
        if (job.queue() == JobQueue.NEXT_TICK) {
            agent.checkpoint().breakOff();
            tickThrewIn = job.task();
            undrained = job.realm();
        }
    }

    /** Follows each callback of the loop with the drain, unless a throw skips it. */
    void afterCallback(Phase phase) {
        boolean skipsDrain = callbackThrew && reenter(phase);
        callbackThrew = false;
        if (!skipsDrain && agent.currentJob() != tickThrewIn) {
            undrained = null;
            agent.checkpoint().perform();
        }
        if (agent.currentJob() == checkPhaseDrain) {
            // That drain comes before Node looks at its immediates.
            agent.immediates().begin();
        }
    }

    /**
     * Start-up tasks run in the first poll, after finished pool work and before any port. They show only if a throw
     * has left ticks, and until that poll ends the order of completions is then settled here.
     */
    boolean ordersPoll() {
        if (!hasStartUpDrain() && !pastPoolWork) {
            return false;
        }
        Poll.Completion next = agent.poll().peek();
        return next == null || !next.timed();
    }

    @Nullable
    Job takeInPoll() {
        if (undrained == null || !hasStartUpDrain()) {
            return agent.poll().take();
        }
        Job drain = drainTask(undrained);
        Job job = agent.world().chooser().isAsked() && !pastPoolWork ? races.takeBefore(drain) : drain;
        if (job == drain) {
            startUpTasks--;
            pastPoolWork = true;
        }
        return job;
    }

    /** The task that must open the check phase, if ticks are still left when the poll ends. */
    @Nullable
    Job afterPoll() {
        startUpTasks = 0;
        pastPoolWork = false;
        checkPhaseDrain = undrained == null ? null : drainTask(undrained);
        return checkPhaseDrain;
    }

    /** Enters the loop that the throw left, and says whether that has another callback to run. */
    private boolean reenter(Phase phase) {
        if (phase != Phase.CHECK) {
            return phase == Phase.TIMERS && agent.timers().hasDue();
        }
        Batches immediates = agent.immediates();
        if (!immediates.hasDue()) {
            // It starts on the immediates afresh, so those that were queued meanwhile make this turn.
            immediates.begin();
        }
        return immediates.hasDue();
    }

    private boolean hasStartUpDrain() {
        return startUpTasks > 0 && undrained != null;
    }

    private Job drainTask(Realm realm) {
        return emptyTask(realm, "drain ticks");
    }

    private Job emptyTask(Realm realm, String label) {
        return agent.world()
                .job(JobQueue.TASK, JobKind.other("immediate"), realm, () -> {})
                .labelled(label);
    }
}
