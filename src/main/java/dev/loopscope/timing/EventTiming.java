package dev.loopscope.timing;

import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.timing.profile.Profiles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Times one page's trusted events, as in <a href="https://w3c.github.io/event-timing/">Event Timing</a>. */
public final class EventTiming {
    private static final int TASKS_REMEMBERED = 64;

    /** A frame has shown these events' results, so their durations are known. */
    public record Painted(EventTiming page, List<TimedEvent> events) {}

    private final Agent agent;
    private final long grainPs;
    private final ArrayDeque<Profiles.Sampled> recentTasks = new ArrayDeque<>();
    private final Set<Press> awaited = new LinkedHashSet<>();
    private List<TimedEvent> unpainted = new ArrayList<>();
    private TimedEvent.@Nullable Group lastGroup;
    private int interactionCount;
    private int lastJob;
    private long firstHandlerPs;

    /** Times are kept only as finely as the page's clock ticks, so that the report and a script agree on them. */
    public EventTiming(Agent agent, long grainPs) {
        this.agent = agent;
        this.grainPs = grainPs;
        agent.world().recorder().onTaskEnd(task -> {
            if (task.agent() == agent) {
                ended(Profiles.of(task));
            }
        });
    }

    private void ended(Profiles.Sampled task) {
        if (recentTasks.add(task) && recentTasks.size() > TASKS_REMEMBERED) {
            recentTasks.remove();
        }
        if (!awaited.isEmpty()) {
            awaited.forEach(press -> press.spend(task));
            awaited.removeIf(press -> press.unpainted == 0);
        }
    }

    /**
     * Announces a press before it happens, so that it counts even if the page freezes first.
     *
     * @param type pointer or keyboard
     */
    public Press expect(String type, String target, long atPs) {
        Press press = new Press(agent, type, target, atPs);
        agent.world().get(Interactions.OF_RUN).add(press);
        return press;
    }

    public int interactionCount() {
        return interactionCount;
    }

    /** Dispatches one trusted event and times its handlers. The caller sees to it that a frame follows. */
    public boolean time(Object event, @Nullable Press press, long timeStampPs, BooleanSupplier dispatch) {
        if (lastJob != agent.currentJobId()) {
            lastJob = agent.currentJobId();
            firstHandlerPs = onClock(agent.now());
        }
        TimedEvent timed = new TimedEvent(event, press, onClock(timeStampPs), firstHandlerPs, onClock(agent.now()));
        if (press != null) {
            List<Profiles.Sampled> waitedFor = recentTasks.stream()
                    .filter(recent -> recent.task().endPs() > timeStampPs)
                    .toList();
            if (press.first == null) {
                press.first = timed;
                press.id = ++interactionCount;
                waitedFor.forEach(recent -> press.blockedBy.add(recent.task().id()));
            }
            Job first =
                    waitedFor.isEmpty() ? agent.currentTask() : waitedFor.get(0).task();
            timed.spentBefore = Objects.requireNonNull(first).spentBy(timeStampPs);
            waitedFor.forEach(press::spend);
            awaited.add(press);
            press.unpainted++;
        }
        unpainted.add(timed);
        boolean uncancelled = dispatch.getAsBoolean();
        timed.endProcessing(onClock(agent.now()));
        if (press != null) {
            press.handledPs = Math.max(press.handledPs, timed.processingEndPs() - timed.timeStampPs());
        }
        return uncancelled;
    }

    /** The user sees an answer at that time: a frame or, as Chromium counts it, a dialog or another tab. */
    public void painted(long paintPs) {
        if (unpainted.isEmpty()) {
            return;
        }
        List<TimedEvent> events = unpainted;
        unpainted = new ArrayList<>();
        for (TimedEvent event : events) {
            event.endProcessing(onClock(agent.now()));
            event.painted(paintPs, agent.meter().spent());
            Press press = event.press();
            if (press != null) {
                press.unpainted--;
                if (press.longest == null || event.durationPs() > press.longest.durationPs()) {
                    press.longest = event;
                }
            }
        }
        group(events);
        agent.world().recorder().emit(new Painted(this, events));
    }

    /** As web-vitals does, which sees no frames and no quick events: it joins those that end within 8 ms. */
    private void group(List<TimedEvent> events) {
        TimedEvent.Group wholeFrame = new TimedEvent.Group(events.get(0));
        events.forEach(event -> event.join(wholeFrame));
        List<TimedEvent> seen = events.stream()
                .filter(TimedEvent::isObservable)
                .sorted(Comparator.comparingLong(TimedEvent::endPs))
                .toList();
        for (TimedEvent event : seen) {
            if (lastGroup == null || !lastGroup.takes(event)) {
                lastGroup = new TimedEvent.Group(event);
            }
            event.join(lastGroup);
        }
    }

    private long onClock(long ps) {
        return ps - ps % grainPs;
    }
}
