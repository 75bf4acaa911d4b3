package dev.loopscope.loop;

import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which agent runs: always the one furthest behind in virtual time, so that none hears from its own future.
 *
 * <p>A task may run a little ahead of the others before it is paused. That is safe for messages, which carry their
 * time, and anything else that agents share is touched only after {@link Agent#synchronize} or in a {@link World#at} step.
 */
public final class Turns {
    /** A step of what stands outside every loop, as the browser's own process does; and the job that asked for it. */
    private record Errand(
            long atPs,
            long order,
            int causedBy,
            @Nullable Job input,
            @Nullable Site site,
            Runnable step) {}

    private final World world;
    private final Baton baton;
    private final long untilPs;
    private final List<Agent> live = new ArrayList<>(1);
    private final PriorityQueue<Errand> errands =
            new PriorityQueue<>(1, Comparator.comparingLong(Errand::atPs).thenComparingLong(Errand::order));
    private @Nullable Realm lastPaused;
    private @Nullable Agent running;
    private @Nullable Errand errand;
    private long errandsAsked;
    /** Goes up whenever script may have written to shared memory. */
    private long writes;

    private boolean cutShort;
    private boolean over;
    private boolean reachedUntil;
    private @Nullable Throwable failure;
    private @Nullable Agent failed;

    Turns(World world) {
        this.world = world;
        this.baton = new Baton(world.engine(), this::takeTurn);
        this.untilPs = world.untilPs();
    }

    /** Returns what a turn threw unexpectedly, if any did. */
    @Nullable
    Throwable run() {
        baton.run();
        return failure;
    }

    /** No task starts from now on, and those that are paused unwind. */
    void stop() {
        over = true;
    }

    boolean isOver() {
        return over;
    }

    boolean reachedUntil() {
        return reachedUntil || cutShort;
    }

    /** Those that have not ended, or still hold a stack. */
    List<Agent> live() {
        return live;
    }

    void add(Agent agent) {
        live.add(agent);
    }

    long now() {
        return errand != null ? errand.atPs : running == null ? 0 : running.now();
    }

    void at(long atPs, Runnable step) {
        if (running != null && errand == null) {
            running.noteAccess(Access.SHARED);
        }
        errands.add(new Errand(atPs, errandsAsked++, cause(), input(), site(), step));
    }

    /** Null during a step outside every loop. */
    @Nullable
    public Agent running() {
        return errand == null ? running : null;
    }

    /** The agent in whose turn something was thrown unexpectedly, or else the one that is running. */
    @Nullable
    Agent toBlame() {
        return failure != null ? failed : running();
    }

    /** Nothing that is still to happen, on any agent, is earlier. */
    public long earliestPs() {
        return Math.min(now(), othersActAtPs());
    }

    /** When anything but the running agent next takes a step. */
    public long othersActAtPs() {
        long earliestPs = errands.isEmpty() ? Time.NEVER : errands.peek().atPs;
        for (Agent agent : live) {
            earliestPs = agent == running ? earliestPs : Math.min(earliestPs, wakeAt(agent));
        }
        return earliestPs;
    }

    public long digestOfErrands() {
        return errands.stream().mapToLong(due -> Hashing.mix(0, due.atPs)).sum();
    }

    /** True if anything but the running agent may yet queue a task. */
    public boolean hasCompany() {
        return live.size() > 1 || !errands.isEmpty();
    }

    /** True if what is running is not that agent. */
    public boolean isOutside(Agent agent) {
        return errand != null || (running != null && running != agent);
    }

    /** The agent has ended and holds no stack. */
    void retire(Agent agent) {
        live.remove(agent);
    }

    /** An agent was stopped only because the run's time is up. */
    void cutShort() {
        cutShort = true;
    }

    /** Lets the others catch up with that time of the agent's, unless they are within {@code leadPs} of it. */
    void pauseIfAhead(Agent agent, long atPs, long leadPs) {
        if (!hasCompany() || isOutside(agent)) {
            return;
        }
        Agent behind = furthestBehind(agent);
        while (runErrandBy(behind == null ? atPs : Math.min(atPs, wakeAt(behind)))) {
            behind = furthestBehind(agent);
        }
        if (behind != null && wakeAt(behind) + leadPs < atPs && agent.isAlive()) {
            pause(agent, () -> atPs);
        }
    }

    void pause(Agent agent, LongSupplier until) {
        writes++;
        handOver(agent, until);
    }

    /**
     * Holds an agent that spins on shared memory until just after another has had a chance to write to it.
     *
     * @return when it should look again, or {@link Time#NEVER} if nothing can ever write
     */
    long spin(Agent agent, long stridePs, boolean first) {
        writes += first ? 1 : 0;
        agent.sawWrites = first ? -1 : agent.spunAtWrites;
        long next = agent.sawWrites != writes ? 0 : errands.isEmpty() ? Time.NEVER : errands.peek().atPs;
        for (Agent other : live) {
            // One that spins on what it has already seen writes nothing.
            if (other != agent && other.sawWrites != writes) {
                next = Math.min(next, wakeAt(other));
            }
        }
        long wakeAt = next > untilPs ? next : Math.max(next, agent.now()) + stridePs;
        if (next <= untilPs) {
            handOver(agent, () -> wakeAt);
        }
        agent.spunAtWrites = writes;
        return wakeAt;
    }

    private void handOver(Agent agent, LongSupplier until) {
        if (hasCompany() && !over) {
            Realm realm = Realm.current();
            lastPaused = realm;
            agent.pausedUntil = until;
            agent.pausedOn = baton.holder();
            baton.pause();
            running = agent;
            realm.enter();
        }
    }

    private boolean takeTurn() {
        try {
            return takeNextTurn();
        } catch (RuntimeException | Error unexpected) {
            // Paused tasks must still unwind before the caller hears of it.
            failed = failure == null ? running : failed;
            failure = failure == null ? unexpected : failure;
            over = true;
            return true;
        }
    }

    private boolean takeNextTurn() {
        if (lastPaused != null) {
            // A thread that has just taken over stands in no realm yet.
            lastPaused.enter();
            lastPaused = null;
        }
        Agent next = furthestBehind(null);
        if (runErrandBy(next == null ? untilPs : wakeAt(next))) {
            return true;
        }
        if (next == null) {
            return false;
        }
        Baton.Carrier paused = next.pausedOn;
        if (paused != null) {
            next.pausedOn = null;
            next.pausedUntil = null;
            baton.resume(paused);
            return true;
        }
        running = next;
        try {
            next.meter().advanceTo(wakeAt(next));
            next.takeTurn();
        } catch (Halt halt) {
            next.halted(halt);
        }
        next.afterTurn();
        writes++;
        return true;
    }

    /** Returns false if none is due by then. */
    private boolean runErrandBy(long ps) {
        if (over || errands.isEmpty() || errands.peek().atPs > Math.min(ps, untilPs)) {
            return false;
        }
        Errand due = errands.remove();
        errand = due;
        try {
            due.step.run();
        } catch (Halt halt) {
            world.exceed(
                    halt.reason() == Halt.Reason.LIMIT
                            ? halt.message()
                            : "The run was stopped because " + halt.message() + ". Queue fewer at once.",
                    Site.locationOf(due.site));
        } finally {
            errand = null;
        }
        return true;
    }

    /** The input that what is running works for. */
    @Nullable
    Job input() {
        Job job = running == null ? null : running.currentJob();
        return errand != null
                ? errand.input
                : job == null ? null : InputFlow.of(job.realm().flow());
    }

    int cause() {
        return errand != null ? errand.causedBy : running == null ? 0 : running.currentJobId();
    }

    @Nullable
    Site site() {
        return errand != null
                ? errand.site
                : running == null ? null : running.meter().site();
    }

    /** Null if no agent has anything to do by {@code untilMs}. A paused task always has: it must end or unwind. */
    private @Nullable Agent furthestBehind(@Nullable Agent except) {
        Agent behind = null;
        long earliest = Long.MAX_VALUE;
        boolean moreLater = false;
        for (int i = 0; i < live.size(); i++) {
            Agent agent = live.get(i);
            long wakeAt = agent == except ? Long.MAX_VALUE : wakeAt(agent);
            if (agent.pausedOn == null && wakeAt > untilPs) {
                moreLater |= wakeAt < Time.NEVER;
            } else if (wakeAt < earliest) {
                behind = agent;
                earliest = wakeAt;
            }
        }
        reachedUntil = moreLater;
        return behind;
    }

    private long wakeAt(Agent agent) {
        if (agent.pausedUntil != null) {
            return over || !agent.isAlive() ? 0 : Math.max(agent.now(), agent.pausedUntil.getAsLong());
        }
        return over || !agent.isAlive() ? Time.NEVER : Math.max(agent.now(), agent.nextTurnAt());
    }
}
