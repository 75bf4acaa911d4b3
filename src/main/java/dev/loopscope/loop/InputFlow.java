package dev.loopscope.loop;

import dev.loopscope.js.Flow;
import org.jspecify.annotations.Nullable;

/** Follows each input through all the work that it leads to: awaits, timers, requests, messages and their answers. */
public final class InputFlow {
    private static final Flow.Key<Job> INPUT = new Flow.Key<>(Job.class);

    private InputFlow() {}

    /** The task of the input that this flow's work is for; null if no input began it. */
    public static @Nullable Job of(Flow flow) {
        return flow.get(INPUT);
    }

    /** The same flow, working for that input. */
    public static Flow within(Flow flow, @Nullable Job input) {
        return input == of(flow) ? flow : flow.with(INPUT, input);
    }
}
