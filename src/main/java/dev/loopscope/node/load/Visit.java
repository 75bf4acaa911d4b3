package dev.loopscope.node.load;

import dev.loopscope.js.Flow;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.result.ServedRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One request of an input, from when it is sent. {@link Ledger} fills in its waits, and a {@link Client} its answer. */
final class Visit {
    /** The request that the running code works for. */
    static final Flow.Key<Visit> OF_FLOW = new Flow.Key<>(Visit.class);

    final Source source;
    final int index;
    final long startPs;
    final List<Integer> blockedBy = new ArrayList<>(0);
    long endPs = Time.NEVER;
    long waitPs;
    long busyPs;

    /** When its own latest task ended. */
    long lastRanPs;

    /** Its part of the task that is running; negative while it has none. */
    long sharePs = -1;

    long longestHoldPs;

    /** Its answer is a stream of events, which is meant never to end. */
    boolean streamsEvents;

    @Nullable
    Job firstTask;

    @Nullable
    Holder holder;

    @Nullable
    Integer status;

    @Nullable
    String body;

    @Nullable
    String error;

    Visit(Source source, int index, long startPs) {
        this.source = source;
        this.index = index;
        this.startPs = startPs;
        this.lastRanPs = startPs;
    }

    ServedRequest toResult() {
        Visit other = holder == null ? null : holder.owner();
        return new ServedRequest(
                source.method,
                source.path,
                status,
                Time.toMs(startPs),
                Time.toMs(waitPs),
                Time.toMs(endPs - startPs),
                Time.toMs(busyPs),
                List.copyOf(blockedBy),
                other == null ? null : other.index,
                firstTask == null || !firstTask.hasStarted() ? null : firstTask.id(),
                body,
                error);
    }
}
