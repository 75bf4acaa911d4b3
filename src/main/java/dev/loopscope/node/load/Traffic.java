package dev.loopscope.node.load;

import dev.loopscope.loop.Job;
import dev.loopscope.result.ServedRequest;
import dev.loopscope.result.ServerStats;
import java.util.List;
import java.util.Map;

/**
 * What came of a run's request inputs.
 *
 * @param holds for each request, the task that kept it waiting longest; absent if none did
 * @param unanswered those with no whole answer, but for streams of events that were still open at the end
 * @param listened false if the program never had a server
 */
public record Traffic(
        List<ServedRequest> requests,
        ServerStats stats,
        Map<Integer, Hold> holds,
        List<ServedRequest> unanswered,
        boolean listened) {
    /** A task, and how much of a request's wait it took. */
    public record Hold(Job task, long ps) {}
}
