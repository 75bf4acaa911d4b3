package dev.loopscope.timing;

import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Times one page's trusted events, as in <a href="https://w3c.github.io/event-timing/">Event Timing</a>. */
public final class EventTiming {
    private static final int TASKS_REMEMBERED = 64;

    /** A frame has shown these events' results, so their durations are known. */
    public record Painted(EventTiming page, List<TimedEvent> events) {}

    private final Agent agent;
    private final ArrayDeque<Job> recentTasks = new ArrayDeque<>();
    private List<TimedEvent> unpainted = new ArrayList<>();
    private int interactionCount;

    public EventTiming(Agent agent) {
        this.agent = agent;
        agent.world().recorder().onTaskEnd(task -> {
            if (task.agent() == agent && recentTasks.add(task) && recentTasks.size() > TASKS_REMEMBERED) {
                recentTasks.remove();
            }
        });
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
    public void time(Object event, @Nullable Press press, long timeStampPs, Runnable dispatch) {
        TimedEvent timed = new TimedEvent(event, press, timeStampPs, agent.now());
        if (press != null) {
            if (press.first == null) {
                press.first = timed;
                press.id = ++interactionCount;
                recentTasks.stream()
                        .filter(task -> task.endPs() > timeStampPs)
                        .forEach(task -> press.blockedBy.add(task.id()));
            }
            press.unpainted++;
        }
        unpainted.add(timed);
        dispatch.run();
        timed.processingEndPs = agent.now();
    }

    /** A frame reaches the screen at that time. */
    public void painted(long paintPs) {
        if (unpainted.isEmpty()) {
            return;
        }
        List<TimedEvent> events = unpainted;
        unpainted = new ArrayList<>();
        long start = events.get(0).processingStartPs();
        long end = events.stream().mapToLong(TimedEvent::processingEndPs).max().orElseThrow();
        for (TimedEvent event : events) {
            event.painted(paintPs, start, end);
            Press press = event.press();
            if (press != null) {
                press.unpainted--;
                if (press.longest == null || event.durationPs() > press.longest.durationPs()) {
                    press.longest = event;
                }
            }
        }
        agent.world().recorder().emit(new Painted(this, events));
    }
}
