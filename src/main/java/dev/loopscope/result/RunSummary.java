package dev.loopscope.result;

import dev.loopscope.scenario.RuntimeKind;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What meters need of a run. It travels beside the result, so that a listener costs no parsing of that. */
public record RunSummary(
        RuntimeKind runtime,
        Status status,
        boolean hadErrors,
        List<Double> longTasksMs,
        @Nullable Inp inp,
        List<String> findingRules,
        List<QueueDelays.Sample> queueDelays,
        @Nullable Serving serving) {

    /**
     * What a run's request inputs met.
     *
     * @param requests an even sample of at most {@link QueueDelays#MAX_SAMPLES}
     */
    public record Serving(double loopDelayP99Ms, List<Request> requests) {}

    public record Request(double waitMs, double durationMs, boolean answered) {}

    public static RunSummary of(Result result, List<QueueDelays.Sample> queueDelays) {
        return new RunSummary(
                result.runtime(),
                result.outcome().status(),
                !result.errors().isEmpty(),
                result.longTasks().stream().map(LongTask::durationMs).toList(),
                result.inp(),
                result.findings().stream().map(Finding::rule).toList(),
                queueDelays,
                servingOf(result));
    }

    private static @Nullable Serving servingOf(Result result) {
        List<ServedRequest> all = result.requests();
        if (all == null || result.server() == null) {
            return null;
        }
        int count = Math.min(all.size(), QueueDelays.MAX_SAMPLES);
        return new Serving(
                result.server().loopDelay().p99Ms(),
                IntStream.range(0, count)
                        .mapToObj(i -> all.get(i * all.size() / count))
                        .map(request -> new Request(request.waitMs(), request.durationMs(), request.status() != null))
                        .toList());
    }
}
