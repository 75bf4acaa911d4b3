package dev.loopscope.js.meter;

import dev.loopscope.result.StepKind;
import dev.loopscope.result.TracedVariable;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hears of an agent's calls and statements. Only code that is compiled while a meter has one reports to it. */
public interface Tracer {

    boolean wantsStatements();

    /** How many steps the trace has. */
    long kept();

    /** How many it has left out as repeats, since the last that it kept. */
    long leftOut();

    /** Counts that many more as left out, for code that was skipped. */
    void leaveOut(long steps);

    /**
     * A function is called, or goes on after an await or a yield.
     *
     * @param name what the stack shows
     * @param call the same object each time that one call of an async function or a generator is entered
     */
    void entered(Site function, String name, Object call);

    void reached(Site statement, Supplier<List<TracedVariable>> variables);

    /** The innermost function is left. {@code how} is null when the run is being halted. */
    void left(@Nullable StepKind how, Supplier<@Nullable String> value, Supplier<List<TracedVariable>> variables);
}
