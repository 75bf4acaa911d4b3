package dev.loopscope.timing;

import dev.loopscope.loop.Agent;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One click or key press: what the Event Timing standard calls an interaction. */
public final class Press {
    final Agent agent;
    final String type;
    final long atPs;
    final Set<Integer> blockedBy = new LinkedHashSet<>();
    String target;
    int id;
    boolean missed;

    /** Its first event to be dispatched, and its longest to be painted. */
    @Nullable
    TimedEvent first;

    @Nullable
    TimedEvent longest;

    int unpainted;

    Press(Agent agent, String type, String target, long atPs) {
        this.agent = agent;
        this.type = type;
        this.target = target;
        this.atPs = atPs;
    }

    /** The standard's {@code interactionId}. */
    public int id() {
        return id;
    }

    /** Names the element that it really reached. */
    public void setTarget(String selector) {
        target = selector;
    }

    /** It reached nothing, so it is no interaction. */
    public void miss() {
        missed = true;
    }
}
