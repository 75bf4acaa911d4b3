package dev.loopscope.sandbox;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which job runs next. It counts places, and knows nothing of processes.
 *
 * <p>Nobody can tell a heavy scenario from its text, so every job starts in the quick lane. One that outlasts its
 * lane's slice moves to the next lane: with its worker if there is room, and otherwise by starting again later, which
 * is safe because runs have no side effects. A medium job may borrow a slow place, as it gives it back within a slice.
 */
final class Lanes {
    private static final long MAX_WAITING_BYTES = 64L << 20;
    private static final int MAX_FOLLOWERS = 31;
    private static final int MAX_FOLLOWER_BYTES = 8 << 10;
    private static final List<Lane> HEAVIEST_FIRST = List.of(Lane.SLOW, Lane.MEDIUM, Lane.QUICK);

    private final SandboxSettings settings;
    private final List<FairQueue> queues = List.of(new FairQueue(), new FairQueue(), new FairQueue());
    private final int[] running = new int[queues.size()];

    Lanes(SandboxSettings settings) {
        this.settings = settings;
    }

    /** Queues a job, and returns those that no longer fit: the newest of whoever has the most waiting. */
    List<Job> add(Job job) {
        FairQueue queue = queue(job.lane);
        queue.add(job);
        List<Job> shed = new ArrayList<>(0);
        while (queue.size() > settings.queueCapacity() || (queue.size() > 1 && queue.bytes() > MAX_WAITING_BYTES)) {
            shed.add(queue.takeFromGreediest());
        }
        return shed;
    }

    /** Gives a place to the next job that may have one. */
    @Nullable
    Job start(int liveWorkers) {
        for (Lane lane : HEAVIEST_FIRST) {
            if (waiting(lane) > 0 && hasRoom(lane, liveWorkers)) {
                running[lane.ordinal()]++;
                return queue(lane).take();
            }
        }
        return null;
    }

    /**
     * Takes the small jobs that may share the place of one that has just started, and follow it in one round. A trip
     * to a worker and back costs about as much as a small run. Each quick place gets its share of those that wait.
     */
    List<Job> followersOf(Job first) {
        FairQueue queue = queue(Lane.QUICK);
        int share = first.mayShareRound()
                ? Math.min(MAX_FOLLOWERS, queue.size() / (settings.quickWorkers() - running(Lane.QUICK) + 1))
                : 0;
        List<Job> followers = new ArrayList<>(share);
        while (followers.size() < share
                && queue.peek().mayShareRound()
                && queue.peek().request.json().length <= MAX_FOLLOWER_BYTES) {
            followers.add(queue.take());
        }
        return followers;
    }

    /** Empties a worker's followers back into their queue. */
    void putBack(Deque<Job> followers) {
        while (!followers.isEmpty()) {
            queue(Lane.QUICK).putBack(followers.removeLast());
        }
    }

    void end(Job job) {
        running[job.lane.ordinal()]--;
    }

    boolean hasOutgrown(Job job, int spentMs) {
        return switch (job.lane) {
            case QUICK -> spentMs > settings.quickSlice().toMillis();
            case MEDIUM -> spentMs > settings.mediumSlice().toMillis();
            case SLOW -> false;
        };
    }

    /** Moves a running job to the next lane, if that has room and nobody waits for it. */
    boolean moveOn(Job job, int liveWorkers) {
        Lane next = job.lane.heavier();
        end(job);
        boolean moved = waiting(next) == 0 && hasRoom(next, liveWorkers);
        if (moved) {
            job.lane = next;
        }
        running[job.lane.ordinal()]++;
        return moved;
    }

    List<Job> takeWaiting(Predicate<Job> condition) {
        List<Job> taken = new ArrayList<>();
        queues.forEach(queue -> taken.addAll(queue.takeAll(condition)));
        return taken;
    }

    int waiting(Lane lane) {
        return queue(lane).size();
    }

    int running(Lane lane) {
        return running[lane.ordinal()];
    }

    private boolean hasRoom(Lane lane, int liveWorkers) {
        if (lane == Lane.QUICK) {
            return running(lane) < settings.quickWorkers();
        }
        // While workers start or are replaced, the heaviest lane goes short first: each lighter one keeps a worker.
        int heavyPlaces = Math.min(settings.mediumWorkers() + settings.slowWorkers(), Math.max(1, liveWorkers - 1));
        int slowPlaces = Math.min(settings.slowWorkers(), liveWorkers - 2);
        return running(Lane.MEDIUM) + running(Lane.SLOW) < heavyPlaces
                && (lane == Lane.MEDIUM || running(Lane.SLOW) < slowPlaces);
    }

    private FairQueue queue(Lane lane) {
        return queues.get(lane.ordinal());
    }
}
