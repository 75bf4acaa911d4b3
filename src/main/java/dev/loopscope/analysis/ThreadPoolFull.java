package dev.loopscope.analysis;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.node.ThreadPool;
import dev.loopscope.scenario.FindingRule;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Quick work waits long for a thread of Node's pool, because slow work of another kind has them all. */
final class ThreadPoolFull implements Rule {
    private static final long LONG_WAIT_PS = 50 * Time.MS;

    /** Work that is shorter than this fills the pool only by its number, and then no order would be quicker. */
    private static final long SLOW_PS = Time.MS;

    /** The slow trips that a pool has yet to finish. */
    private static final class Backlog {
        final PriorityQueue<ThreadPool.Trip> byEnd =
                new PriorityQueue<>(Comparator.comparingLong(ThreadPool.Trip::endPs));
        final Map<String, Kind> byLabel = new LinkedHashMap<>();

        void add(ThreadPool.Trip trip) {
            byEnd.add(trip);
            byLabel.merge(trip.task().label(), new Kind(trip.task(), 1, lengthOf(trip)), Kind::plus);
        }

        void dropEndedBy(long ps) {
            while (!byEnd.isEmpty() && byEnd.element().endPs() <= ps) {
                ThreadPool.Trip trip = byEnd.remove();
                byLabel.merge(trip.task().label(), new Kind(trip.task(), -1, -lengthOf(trip)), Kind::plus);
            }
        }
    }

    private record Kind(Job latest, int count, long workPs) {
        Kind plus(Kind more) {
            return new Kind(more.count > 0 ? more.latest : latest, count + more.count, workPs + more.workPs);
        }
    }

    private final Worst worst;
    private final IdentityHashMap<ThreadPool, Backlog> backlogs = new IdentityHashMap<>(0);

    ThreadPoolFull(World world) {
        worst = new Worst(FindingRule.THREAD_POOL_FULL, world);
        world.recorder().on(ThreadPool.Trip.class, this::queued);
    }

    @Override
    public void finish() {
        worst.report();
    }

    private void queued(ThreadPool.Trip trip) {
        Backlog backlog = backlogs.computeIfAbsent(trip.pool(), pool -> new Backlog());
        backlog.dropEndedBy(trip.queuedPs());
        long waitPs = trip.startPs() - trip.queuedPs();
        if (waitPs > LONG_WAIT_PS && waitPs > 10 * lengthOf(trip)) {
            backlog.byLabel.values().stream()
                    .max(Comparator.comparingLong(Kind::workPs))
                    .filter(kind -> !kind.latest.label().equals(trip.task().label()))
                    .filter(kind -> kind.workPs > waitPs * trip.pool().size() / 2)
                    .ifPresent(kind -> blame(trip, waitPs, kind));
        }
        if (lengthOf(trip) >= SLOW_PS) {
            backlog.add(trip);
        }
    }

    private void blame(ThreadPool.Trip trip, long waitPs, Kind ahead) {
        int threads = trip.pool().size();
        String slow = "`" + ahead.latest.label() + "`";
        worst.add(
                trip.task().location(),
                waitPs,
                () -> "`" + trip.task().label() + "`" + Words.at(trip.task().location()) + " waited "
                        + Time.describe(waitPs) + " for the thread pool, behind " + Words.count(ahead.count, "call")
                        + " of " + slow + Words.at(ahead.latest.location()) + ". The pool has "
                        + Words.count(threads, "thread") + ".",
                "Files, hashes, compression and `dns.lookup` share one pool. "
                        + (threads == 1 ? "Move " : "Run at most " + Words.count(threads - 1, "call") + " of ") + slow
                        + (threads == 1 ? "" : " at once, so that a thread stays free, or move them")
                        + " to a Worker, with the Sync form. Or start Node with a larger UV_THREADPOOL_SIZE.");
    }

    private static long lengthOf(ThreadPool.Trip trip) {
        return trip.endPs() - trip.startPs();
    }
}
