package dev.loopscope.node.load;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.node.NodeAgent;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out for whom the server's loop ran, and who waited meanwhile.
 *
 * <p>A request follows its code through timers, promises and pool work in the {@link Flow}. Each microtask is booked to
 * the request in its own flow, and the rest of a task to the one in the task's. A request waits from when a task of its
 * own is ready until that starts.
 *
 * <p>A wait may span thousands of tasks, so the longest of them is found in a stack that keeps only the tasks that no
 * later one has outlasted.
 */
final class Ledger {
    private static final long NOTABLE_PS = Time.MS;
    private static final int MAX_BLOCKERS = 50;

    private final NodeAgent agent;
    private final List<Holder> notable = new ArrayList<>();
    private final List<Holder> unbeaten = new ArrayList<>();
    private final List<Visit> sharing = new ArrayList<>();
    private long sharedPs;

    Ledger(NodeAgent agent) {
        this.agent = agent;
        agent.world().recorder().onMicrotaskEnd(this::microtaskEnded);
        agent.world().recorder().onTaskEnd(this::taskEnded);
    }

    /** The run is over, and the server never read this request. */
    void closeUnread(Visit visit) {
        waited(visit, visit.startPs, visit.endPs);
    }

    private void microtaskEnded(Job microtask) {
        Visit visit = microtask.agent() == agent ? microtask.realm().flow().get(Visit.OF_FLOW) : null;
        if (visit != null) {
            book(visit, microtask.durationPs());
            sharedPs += microtask.durationPs();
        }
    }

    private void taskEnded(Job task) {
        if (task.agent() != agent) {
            return;
        }
        Visit own = task.realm().flow().get(Visit.OF_FLOW);
        if (own != null) {
            book(own, task.durationPs() - sharedPs);
        }
        Visit owner = null;
        for (Visit visit : sharing) {
            owner = owner == null || visit.sharePs > owner.sharePs ? visit : owner;
        }
        for (Visit visit : sharing) {
            if (task.startPs() <= visit.endPs) {
                waited(
                        visit,
                        task == visit.firstTask ? visit.startPs : Math.max(visit.lastRanPs, task.readyAtPs()),
                        task.startPs());
            }
            visit.busyPs += visit.sharePs;
            visit.sharePs = -1;
            visit.lastRanPs = task.endPs();
        }
        sharing.clear();
        sharedPs = 0;
        if (task.durationPs() >= NOTABLE_PS) {
            remember(new Holder(task, owner));
        }
    }

    private void book(Visit visit, long ps) {
        if (visit.sharePs < 0) {
            visit.sharePs = 0;
            sharing.add(visit);
        }
        visit.sharePs += ps;
    }

    private void remember(Holder holder) {
        notable.add(holder);
        while (!unbeaten.isEmpty()
                && unbeaten.get(unbeaten.size() - 1).task().durationPs()
                        < holder.task().durationPs()) {
            unbeaten.remove(unbeaten.size() - 1);
        }
        unbeaten.add(holder);
    }

    /** Books a wait and the tasks that caused it. No task that has ended so far outlasts the wait. */
    private void waited(Visit visit, long fromPs, long toPs) {
        visit.waitPs += Math.max(0, toPs - fromPs);
        int next = firstEndingAfter(notable, fromPs);
        while (next < notable.size() && visit.blockedBy.size() < MAX_BLOCKERS) {
            visit.blockedBy.add(notable.get(next++).task().id());
        }
        // Only the first can have begun before the wait, so only the second can have held it up for longer.
        int first = firstEndingAfter(unbeaten, fromPs);
        for (Holder holder : unbeaten.subList(first, Math.min(first + 2, unbeaten.size()))) {
            if (holder.heldAfter(fromPs) > visit.longestHoldPs) {
                visit.longestHoldPs = holder.heldAfter(fromPs);
                visit.holder = holder;
            }
        }
        int last = visit.blockedBy.size() - 1;
        if (visit.holder != null && visit.holder.task().id() > visit.blockedBy.get(last)) {
            visit.blockedBy.set(last, visit.holder.task().id());
        }
    }

    private static int firstEndingAfter(List<Holder> holders, long ps) {
        int low = 0;
        int high = holders.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holders.get(middle).task().endPs() > ps) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
