package dev.loopscope.sandbox;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The jobs that wait for a quick worker. Nobody can tell a heavy scenario from its text, so jobs start here. */
final class SmallJobs {
    private static final int MAX_FOLLOWERS = 31;
    private static final int MAX_FOLLOWER_BYTES = 8 << 10;

    final FairQueue queue;

    SmallJobs(SandboxSettings settings) {
        queue = new FairQueue(settings.queueCapacity());
    }

    /**
     * Takes the jobs that follow one that has just started, in one round. A trip to a worker and back costs about as
     * much as a small run. Each free worker gets its share of those that wait.
     */
    List<Job> followersOf(Job first, int freeWorkers) {
        int share = first.mayShareRound() ? Math.min(MAX_FOLLOWERS, queue.size() / freeWorkers) : 0;
        List<Job> followers = new ArrayList<>(share);
        while (followers.size() < share
                && queue.peek().mayShareRound()
                && queue.peek().request.json().length <= MAX_FOLLOWER_BYTES) {
            followers.add(queue.take());
        }
        return followers;
    }

    /** Empties a worker's followers back into the queue. */
    void putBack(Deque<Job> followers) {
        while (!followers.isEmpty()) {
            queue.putBack(followers.removeLast());
        }
    }
}
