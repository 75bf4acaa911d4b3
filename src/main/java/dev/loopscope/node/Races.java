package dev.loopscope.node;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The orders that Node leaves to chance. Each comes down to the clock being a little further on, or work a little later. */
final class Races {
    /** Between the end of the main script and the first look at the timers. It is why a zero timer usually wins. */
    private static final long LOOP_START_PS = Time.MS;

    private final Agent agent;
    private final TimerLists timers;
    private final Poll poll;
    private final Batches immediates;

    Races(Agent agent, TimerLists timers, Poll poll, Batches immediates) {
        this.agent = agent;
        this.timers = timers;
        this.poll = poll;
        this.immediates = immediates;
    }

    /** Decides which of the timers that are nearly due make this turn, ahead of what is already waiting. */
    void beforeTimers(boolean first) {
        long usualPs = agent.now() + (first ? LOOP_START_PS : 0);
        Job rival = agent.world().chooser().isAsked() ? rivalOfTimers(first ? jitterPs() : 0) : null;
        if (rival == null) {
            if (timers.nextDueAt() <= usualPs) {
                agent.meter().advanceTo(timers.nextDueAt());
            }
            return;
        }
        for (Timeout timer : timers.firstOfListsDueBy(Math.max(usualPs, agent.now() + jitterPs()))) {
            if (timer.duePs() > agent.now()) {
                List<Job> options =
                        timer.duePs() <= usualPs ? List.of(timer.task(), rival) : List.of(rival, timer.task());
                if (options.get(agent.world().choose(options)) == rival) {
                    return;
                }
                agent.meter().advanceTo(timer.duePs());
            }
        }
    }

    /** As {@link Poll#take}, but any completion within the jitter may come first, or miss this poll. */
    @Nullable
    Job takeCompletion() {
        Poll.Completion usual = poll.peek();
        if (usual != null && !usual.timed()) {
            return poll.take();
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

    /** Later races with work that is still under way are settled in the poll phase, which the first timers precede. */
    private @Nullable Job rivalOfTimers(long withinPs) {
        return Stream.concat(
                        immediates.waiting(),
                        poll.headsBy(agent.now() + withinPs).stream().map(Poll.Completion::task))
                .findFirst()
                .orElse(null);
    }

    private long jitterPs() {
        return Time.ofMs(agent.world().scenario().jitterMs());
    }
}
