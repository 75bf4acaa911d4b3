package dev.loopscope.sandbox;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The requests that wait for a quick worker. Nobody can tell a heavy scenario from its text, so requests start here.
 */
final class QuickQueue {
    private static final int MAX_FOLLOWERS = 31;
    private static final int MAX_FOLLOWER_BYTES = 8 << 10;

    final FairQueue queue;

    QuickQueue(SandboxSettings settings) {
        queue = new FairQueue(settings.queueCapacity());
    }

    /**
     * Takes the requests that follow one that has just started, in one round. A trip to a worker and back costs about
     * as much as a small run. Each free worker gets its share of those that wait.
     */
    List<PooledRequest> followersOf(PooledRequest first, int freeWorkers) {
        int share = first.mayShareRound() ? Math.min(MAX_FOLLOWERS, queue.size() / freeWorkers) : 0;
        List<PooledRequest> followers = new ArrayList<>(share);
        while (followers.size() < share
                && queue.peek().mayShareRound()
                && queue.peek().frame.json().length <= MAX_FOLLOWER_BYTES) {
            followers.add(queue.take());
        }
        return followers;
    }

    /** Empties a worker's followers back into the queue. */
    void putBack(Deque<PooledRequest> followers) {
        while (!followers.isEmpty()) {
            queue.putBack(followers.removeLast());
        }
    }
}
