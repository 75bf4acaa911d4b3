package dev.loopscope.node;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The orders that Node leaves to chance. Each comes down to the clock being a little further on, or work a little
 * later.
 *
 * <p>DEPARTURE: libuv has no such choices; its real clock and threads make them. Here the first option of each is the
 * usual order, which a plain run takes, and an exploration tries the others that lie within {@code jitterMs}.
 */
final class Races {
    /** Between the end of the main script and the first look at the timers. It is why a zero timer usually wins. */
    private static final long LOOP_START_PS = Time.MS;

    private final Agent agent;
    private final TimerLists timers;
    private final Poll poll;
    private final Batches immediates;
    private long phaseEntryPs;

    /** The latest to run in this timers phase, while a chooser is asked. */
    private @Nullable Timeout lastTimer;

    /** When a timer that was due missed a timers phase, if none has run since. */
    private long missedAtPs = Time.NEVER;

    Races(Agent agent, TimerLists timers, Poll poll, Batches immediates) {
        this.agent = agent;
        this.timers = timers;
        this.poll = poll;
        this.immediates = immediates;
    }

    /** Decides whether a timer that is nearly due makes this turn, ahead of what is already waiting. */
    void beforeTimers(boolean first) {
        phaseEntryPs = agent.now();
        lastTimer = null;
        long usualPs = agent.now() + (first ? LOOP_START_PS : 0);
        boolean makesIt = timers.nextDueAt() <= usualPs;
        Job rival = agent.world().chooser().isAsked() ? rivalOfTimers(first ? jitterPs() : 0) : null;
        Timeout timer =
                rival == null ? null : soonest(timers.firstOfListsDueBy(Math.max(usualPs, agent.now() + jitterPs())));
        if (rival != null
                && timer != null
                && timer.duePs() > agent.now()
                && agent.world().choose(makesIt ? List.of(timer.task(), rival) : List.of(rival, timer.task())) > 0) {
            agent.meter().advanceTo(makesIt ? 0 : timer.duePs());
        } else if (makesIt) {
            agent.meter().advanceTo(timers.nextDueAt());
        }
    }

    /**
     * As {@link TimerLists#take}. But the clock may have ticked between two calls of {@code setTimeout}, or the loop be
     * a little late, so near timers may swap, and one may just make this phase or just miss it. Several turns of the
     * loop fit in a millisecond, so one that missed a phase may miss the next too.
     */
    @Nullable
    Job takeTimer() {
        Timeout usual = timers.peek();
        // A turn that did nothing gives no new order, and would let the search go round for ever.
        boolean mayMissAgain = usual != null && missedAtPs < agent.now();
        Job rival = lastTimer != null || mayMissAgain ? rivalOfTimers(jitterPs()) : null;
        if (usual == null && rival == null) {
            return null;
        }
        List<Timeout> near = timers.firstOfListsDueBy(phaseEntryPs + jitterPs()).stream()
                .filter(timer -> timer.task().queuedAtPs() <= phaseEntryPs)
                .toList();
        List<Job> options = new ArrayList<>(List.of(usual != null ? usual.task() : Objects.requireNonNull(rival)));
        near.stream()
                .filter(timer -> timer != usual && mayGoFirst(timer, near))
                .forEach(timer -> options.add(timer.task()));
        if (usual != null && rival != null && phaseEntryPs < usual.duePs() + jitterPs()) {
            options.add(rival);
        }
        Job chosen = options.get(agent.world().choose(options));
        lastTimer = usual != null && chosen == usual.task()
                ? usual
                : near.stream()
                        .filter(timer -> timer.task() == chosen)
                        .findFirst()
                        .orElse(null);
        missedAtPs = usual != null && lastTimer == null ? agent.now() : Time.NEVER;
        return lastTimer == null ? null : timers.take(lastTimer);
    }

    private boolean mayGoFirst(Timeout timer, List<Timeout> near) {
        boolean listGoesOn = lastTimer != null && lastTimer.durationMs() == timer.durationMs();
        return listGoesOn
                || near.stream()
                        .noneMatch(other -> other.duePs() + jitterPs() < timer.duePs()
                                || (other.durationMs() < timer.durationMs()
                                        && other.task().queuedAtPs()
                                                <= timer.task().queuedAtPs()));
    }

    private static @Nullable Timeout soonest(List<Timeout> timers) {
        return timers.stream().min(Comparator.comparingLong(Timeout::duePs)).orElse(null);
    }

    /** As {@link Poll#take}, but any completion within the jitter may come first, or miss this poll. */
    @Nullable
    Job takeCompletion() {
        Object lastSource = poll.runningSource();
        Poll.Completion usual = poll.peek();
        if (usual != null && !usual.timed()) {
            Job job = usual.source() == lastSource ? usual.task() : takeBefore(usual.task());
            return job == usual.task() ? poll.take(usual) : job;
        }
        List<Poll.Completion> near =
                poll.headsBy((usual == null ? agent.now() : usual.readyAtPs()) + jitterPs()).stream()
                        .filter(head -> head.step() == null && poll.wasAskedForBeforeWaking(head))
                        .toList();
        if (near.isEmpty()) {
            return null;
        }
        List<Job> options =
                new ArrayList<>(near.stream().map(Poll.Completion::task).toList());
        Job immediate = immediates.waiting().findFirst().orElse(null);
        Timeout timer = timers.firstOfListsDueBy(near.get(0).readyAtPs() + jitterPs()).stream()
                .findFirst()
                .orElse(null);
        Job afterPoll = immediate != null ? immediate : timer == null ? null : timer.task();
        if (afterPoll == null && usual == null) {
            return null;
        }
        boolean mayMiss = agent.now() <= near.get(0).readyAtPs() + jitterPs()
                && near.stream().allMatch(Poll.Completion::timed);
        if (afterPoll != null && (usual == null || mayMiss)) {
            options.add(usual == null ? 0 : options.size(), afterPoll);
        }
        Job chosen = options.get(agent.world().choose(options));
        if (usual != null && immediate == null && timer != null && chosen == afterPoll) {
            agent.meter().advanceTo(timer.duePs());
        }
        return near.stream()
                .filter(head -> head.task() == chosen)
                .findFirst()
                .map(poll::take)
                .orElse(null);
    }

    /**
     * Work that another thread finishes in time is seen before a task of this thread's own. Else it gives that task.
     */
    Job takeBefore(Job own) {
        List<Poll.Completion> finished = poll.headsBy(agent.now() + jitterPs()).stream()
                .filter(head -> head.timed() && head.step() == null && poll.wasAskedForBeforeWaking(head))
                .toList();
        int chosen = agent.world()
                .choose(Stream.concat(Stream.of(own), finished.stream().map(Poll.Completion::task))
                        .toList());
        return chosen == 0 ? own : poll.take(finished.get(chosen - 1));
    }

    /** Later races with work that is still under way are settled in the poll phase, which the first timers precede. */
    private @Nullable Job rivalOfTimers(long withinPs) {
        return Stream.concat(immediates.waiting(), poll.foundBy(agent.now() + withinPs))
                .findFirst()
                .orElse(null);
    }

    private long jitterPs() {
        return Time.ofMs(agent.world().scenario().jitterMs());
    }
}
