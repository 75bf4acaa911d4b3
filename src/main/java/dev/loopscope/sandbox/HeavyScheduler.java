package dev.loopscope.sandbox;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the requests that outlasted the quick slice have a worker. It knows nothing of processes.
 *
 * <p>The rule is least attained service, with restarts. A request's level counts the slices that it has outlasted, each
 * longer than the last, and it gives up its worker as soon as a request of a lower level waits. It starts again later,
 * which is safe because runs have no side effects, and holds no memory meanwhile. So an endless loop delays a shorter
 * run by one slice at most.
 *
 * <p>That alone could starve a long run. So the requests also stand in one line, in which clients take turns, and those
 * that reach its head are <em>protected</em>: they keep a worker to their end.
 */
final class HeavyScheduler {
    /** Each slice after the medium one is this many times the one before. */
    private static final int GROWTH = 3;

    private static final int PAST_MEDIUM_SLICE = 2;

    private static final double MOST_STRETCH = 1.5;

    private final SandboxSettings settings;
    private final FairQueue line;
    private final List<PooledRequest> protectedRequests = new ArrayList<>();

    /**
     * Requests that come together are often alike. So when one has had to yield, those that were waiting then go newest
     * first among their equals. This is when the newest of them began to wait.
     */
    private @Nullable Long doubtedUntilNanos;

    /** When no protected place last stood open for a request in line. */
    private long lastFullNanos;

    HeavyScheduler(SandboxSettings settings) {
        this.settings = settings;
        this.line = new FairQueue(settings.queueCapacity());
    }

    /** A request stays until it is removed, whether it runs or waits. Returns those that no longer fit. */
    List<PooledRequest> add(PooledRequest request) {
        return line.add(request);
    }

    void remove(PooledRequest request) {
        if (!protectedRequests.remove(request)) {
            line.remove(request);
        }
    }

    /**
     * Fills the protected places. One of the ready workers is always left for the rest.
     *
     * <p>In that one worker, a stream of new requests would cut off a run of two seconds again and again. So a place
     * stays open for a while if such a request is in line, which lets it run beside the stream. Nor is a new request
     * protected at once, so that a burst of them has every worker.
     */
    void advanceLine(int readyWorkers, long nowNanos) {
        while (line.size() > 0 && protectedRequests.size() < Math.min(settings.slowWorkers(), readyWorkers - 1)) {
            if (nowNanos - lastFullNanos < settings.timeLimit().toNanos()
                    && (line.peek().level < PAST_MEDIUM_SLICE
                            || line.all().stream().anyMatch(request -> request.level == PAST_MEDIUM_SLICE))) {
                return;
            }
            protectedRequests.add(line.take());
        }
        lastFullNanos = nowNanos;
    }

    /** The request for a free worker, if any waits. */
    @Nullable
    PooledRequest next() {
        for (PooledRequest request : protectedRequests) {
            if (!request.isRunning) {
                return request;
            }
        }
        return leastServed();
    }

    void served(PooledRequest request, int spentMs) {
        while (request.level != PooledRequest.UNSTOPPABLE && spentMs > sliceMs(request.level)) {
            request.level++;
        }
    }

    /**
     * Compilers and small runs stretch a slice, and others wait through all of that. So a request that got its worker
     * just by coming first has its medium slice bounded on the clock too. One that has waited its turn gets all of its own.
     */
    void held(PooledRequest request, long elapsedMs) {
        if (request.level == 1
                && !request.hasWaited
                && elapsedMs > MOST_STRETCH * sliceMs(1)
                && leastServed() != null) {
            request.level = PAST_MEDIUM_SLICE;
        }
    }

    boolean mayYield(PooledRequest request) {
        return request.level != PooledRequest.UNSTOPPABLE && !protectedRequests.contains(request);
    }

    /** True if a running request is the one to give its worker to a request that waits. */
    boolean mustYield(PooledRequest request) {
        PooledRequest waiting = leastServed();
        boolean yields = waiting != null
                && mayYield(request)
                && isAhead(request, waiting)
                && line.all().stream()
                        .noneMatch(other -> other.isRunning && isAhead(other, waiting) && yieldsBefore(other, request));
        if (yields) {
            waiting().stream()
                    .filter(other -> !isDoubted(other))
                    .map(other -> other.sinceNanos)
                    .max((one, another) -> Long.signum(one - another))
                    .ifPresent(newest -> doubtedUntilNanos = newest);
        }
        return yields;
    }

    boolean isEmpty() {
        return line.size() == 0 && protectedRequests.isEmpty();
    }

    List<PooledRequest> waiting() {
        List<PooledRequest> requests = line.all();
        requests.addAll(protectedRequests);
        requests.removeIf(request -> request.isRunning);
        return requests;
    }

    private boolean isAhead(PooledRequest running, PooledRequest waiting) {
        return running.level > waiting.level && service(running) > service(waiting);
    }

    /** Of two that have had as much, the one that started later has less to lose. */
    private boolean yieldsBefore(PooledRequest one, PooledRequest another) {
        int order = Double.compare(service(one), service(another));
        return order != 0 ? order > 0 : one.sinceNanos - another.sinceNanos > 0;
    }

    /** One that cannot be stopped waits for a protected place, if there are any. */
    private @Nullable PooledRequest leastServed() {
        PooledRequest least = null;
        for (PooledRequest request : line.all()) {
            if (!request.isRunning
                    && (request.level != PooledRequest.UNSTOPPABLE || settings.slowWorkers() == 0)
                    && (least == null || goesBefore(request, least))) {
                least = request;
            }
        }
        return least;
    }

    private boolean goesBefore(PooledRequest request, PooledRequest other) {
        int order = Double.compare(service(request), service(other));
        boolean newestFirst = isDoubted(request) && isDoubted(other);
        return order != 0 ? order < 0 : newestFirst == (request.sinceNanos - other.sinceNanos > 0);
    }

    private boolean isDoubted(PooledRequest request) {
        return doubtedUntilNanos != null && request.sinceNanos - doubtedUntilNanos <= 0;
    }

    /**
     * It counts once for each request that its client has in line, so that a flood from one does not hold back another.
     */
    private double service(PooledRequest request) {
        return sliceMs(request.level - 1) * line.sizeFor(request.client);
    }

    /** The time that takes a request from this level to the next. */
    private double sliceMs(int level) {
        return level == 0
                ? (double) settings.quickSlice().toMillis()
                : settings.mediumSlice().toMillis() * Math.pow(GROWTH, level - 1);
    }
}
