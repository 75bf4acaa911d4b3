package dev.loopscope.result;

import dev.loopscope.scenario.RuntimeKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What meters need of a run. It travels beside the result, so that a listener costs no parsing of that. */
public record RunSummary(
        RuntimeKind runtime,
        Status status,
        boolean hadErrors,
        List<Double> longTasksMs,
        @Nullable Inp inp,
        List<String> findingRules,
        List<QueueDelays.Sample> queueDelays) {

    public static RunSummary of(Result result, List<QueueDelays.Sample> queueDelays) {
        return new RunSummary(
                result.runtime(),
                result.outcome().status(),
                !result.errors().isEmpty(),
                result.longTasks().stream().map(LongTask::durationMs).toList(),
                result.inp(),
                result.findings().stream().map(Finding::rule).toList(),
                queueDelays);
    }
}
