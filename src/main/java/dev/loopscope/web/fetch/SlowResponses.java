package dev.loopscope.web.fetch;

import dev.loopscope.js.Touch;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Option;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets the chooser put mocked responses in any order, for a scenario with {@code anyResponseOrder}.
 *
 * <p>A response may be held back as it is asked for, and each response that comes may let one held response follow it.
 * That reaches every order, also one in which a response is passed by another that was asked for after it was due.
 */
public final class SlowResponses {
    private static final World.Shared<SlowResponses> OF_RUN = new World.Shared<>(SlowResponses::new);

    private record Held(Agent agent, Job arrival, long duePs) {
        boolean isUnwanted() {
            return arrival.isCancelled() || !agent.isAlive();
        }
    }

    private final World world;
    private final List<Held> held = new ArrayList<>();

    private SlowResponses(World world) {
        this.world = world;
    }

    public static SlowResponses of(World world) {
        return world.get(OF_RUN);
    }

    /** True if a response that was not aborted is still waiting for another. */
    public boolean holdsAny() {
        return held.stream().anyMatch(response -> !response.arrival.isCancelled());
    }

    /** If this returns false, the caller queues the task. */
    boolean holds(Agent agent, Job arrival, long duePs) {
        agent.touched(Touch.SHARED);
        List<Option> options = List.of(
                new Option(Option.Kind.USUAL, arrival, duePs), new Option(Option.Kind.SLOW_RESPONSE, arrival, duePs));
        boolean holds = world.chooser().isAsked() && world.chooser().choose(options) > 0;
        if (holds) {
            held.add(new Held(agent, arrival, duePs));
        }
        return holds;
    }

    /** That response has come. The one that has been held longest usually follows it. */
    void follow(Job arrived) {
        arrived.agent().synchronize();
        List<Held> waiting =
                held.stream().filter(response -> !response.isUnwanted()).toList();
        if (waiting.isEmpty()) {
            return;
        }
        List<Option> options = new ArrayList<>();
        waiting.forEach(
                response -> options.add(new Option(Option.Kind.NEXT_RESPONSE, response.arrival, response.duePs)));
        options.add(new Option(Option.Kind.NEXT_RESPONSE, arrived, world.now()));
        int chosen = world.chooser().isAsked() ? world.chooser().choose(options) : 0;
        if (chosen < waiting.size()) {
            Held next = waiting.get(chosen);
            held.remove(next);
            next.agent.postAt(Math.max(world.now(), next.duePs), TaskSource.NETWORK, next.arrival);
        }
    }
}
