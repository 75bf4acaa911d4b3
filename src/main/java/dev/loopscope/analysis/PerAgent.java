package dev.loopscope.analysis;

import dev.loopscope.loop.Agent;
import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A rule's state for each loop, since the tasks of different loops overlap. */
final class PerAgent<T> {
    private final Supplier<T> factory;
    private final IdentityHashMap<Agent, T> states = new IdentityHashMap<>(1);
    private @Nullable Agent lastAgent;
    private @Nullable T lastState;

    PerAgent(Supplier<T> factory) {
        this.factory = factory;
    }

    T of(Agent agent) {
        if (agent != lastAgent || lastState == null) {
            lastState = states.computeIfAbsent(agent, unused -> factory.get());
            lastAgent = agent;
        }
        return lastState;
    }
}
