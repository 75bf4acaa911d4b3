package dev.loopscope.node.fs;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.ThreadPool;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A thread's file calls that are in the pool.
 *
 * <p>A call takes effect when its callback is due, unless another call could tell that the pool got there sooner. A
 * whole file is opened, and so perhaps emptied, turns before it is read or written. And a loop that is blocked does not
 * hold the pool up. So each call first lets the first trips that are surely over take effect, in the order that they
 * were asked for.
 */
final class PoolCalls {
    /** One call in the pool. */
    final class Pending {
        private final long order = nextOrder++;
        private final @Nullable Job askedIn = scope.agent().currentTask();
        private final boolean opens;
        private final Runnable firstTrip;
        private long firstEndsAtPs;

        private Pending(boolean opens, Runnable firstTrip) {
            this.opens = opens;
            this.firstTrip = firstTrip;
        }

        /** Its callback is about to run. */
        void arrive() {
            openFilesBefore(opens ? Long.MAX_VALUE : order);
            takeEffect();
        }

        private void takeEffect() {
            opening.remove(this);
            if (all.remove(this)) {
                firstTrip.run();
            }
        }

        /** Within the jitter a trip could have been later, which an exploration must be free to try. */
        private boolean isLongOver() {
            return firstEndsAtPs
                    < scope.agent().now() - Time.ofMs(scope.world().scenario().jitterMs());
        }
    }

    private final NodeScope scope;
    private final Set<Pending> all = new LinkedHashSet<>(0);
    private final Set<Pending> opening = new LinkedHashSet<>(0);
    private long nextOrder;

    PoolCalls(NodeScope scope) {
        this.scope = scope;
    }

    /**
     * @param opens whether the first trip only opens the file, and others follow
     * @param firstTrip runs once, before {@code done} at the latest, and must not throw
     */
    void submit(ThreadPool.Request request, boolean opens, Runnable firstTrip, Runnable done) {
        Pending call = new Pending(opens, firstTrip);
        all.add(call);
        if (opens) {
            opening.add(call);
        }
        call.firstEndsAtPs = ThreadPool.submit(request, () -> {
            scope.agent().synchronize();
            call.arrive();
            done.run();
        });
    }

    /** Comes before each synchronous call. */
    void catchUp() {
        while (!all.isEmpty() && first(all).isLongOver()) {
            first(all).takeEffect();
        }
        openFilesBefore(Long.MAX_VALUE);
    }

    private void openFilesBefore(long order) {
        while (!opening.isEmpty()) {
            Pending next = first(opening);
            if (next.order >= order
                    || next.firstEndsAtPs > scope.agent().now()
                    || Objects.equals(next.askedIn, scope.agent().currentTask())) {
                return;
            }
            while (opening.contains(next)) {
                first(all).takeEffect();
            }
        }
    }

    private static Pending first(Set<Pending> calls) {
        return calls.iterator().next();
    }
}
