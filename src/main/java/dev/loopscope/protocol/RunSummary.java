package dev.loopscope.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Inp;
import dev.loopscope.result.LongTask;
import dev.loopscope.result.QueueDelays;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.RuntimeKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the meters need of a run. It travels beside the result, so that the service never has to parse that. */
@JsonInclude(JsonInclude.Include.NON_NULL)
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
