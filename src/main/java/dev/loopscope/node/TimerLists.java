package dev.loopscope.node;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Backlog;
import dev.loopscope.loop.Job;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Node keeps its timers in one list for each duration, so overdue timers run list by list, not strictly by time.
 *
 * <p>Timers of one duration fall due in the order that they were set, so each list is linked and only the lists are
 * sorted, by their expiry. As in Node, a list's expiry is brought up to date only when the phase reaches it, and it
 * then goes behind the lists that expire with it.
 */
final class TimerLists {
    static final class TimerList {
        private final long durationMs;
        private @Nullable Timeout oldest;
        private @Nullable Timeout newest;
        private long expiryMs;
        private long order;
        private @Nullable JsValue shown;

        private TimerList(long durationMs) {
            this.durationMs = durationMs;
        }

        JsValue toJs() {
            if (shown == null) {
                shown = InspectStandIns.instanceOf("TimersList");
            }
            return shown.define("_idleNext", newest)
                    .define("_idlePrev", oldest)
                    .define("expiry", expiryMs)
                    .define("msecs", durationMs);
        }

        private Timeout first() {
            return Objects.requireNonNull(oldest);
        }

        private boolean isEmpty() {
            return oldest == null;
        }

        private void append(Timeout timer) {
            timer.list = this;
            timer.older = newest;
            if (newest == null) {
                oldest = timer;
            } else {
                newest.newer = timer;
            }
            newest = timer;
        }

        private void unlink(Timeout timer) {
            if (timer.older == null) {
                oldest = timer.newer;
            } else {
                timer.older.newer = timer.newer;
            }
            if (timer.newer == null) {
                newest = timer.older;
            } else {
                timer.newer.older = timer.older;
            }
            timer.list = null;
            timer.older = null;
            timer.newer = null;
        }
    }

    private static final Comparator<TimerList> BY_EXPIRY =
            Comparator.<TimerList>comparingLong(list -> list.expiryMs).thenComparingLong(list -> list.order);

    private final Agent agent;
    private final Map<Long, TimerList> byDuration = new HashMap<>(4);
    private final TreeSet<TimerList> byExpiry = new TreeSet<>(BY_EXPIRY);
    private long nextOrder;
    private long phaseStartMs;
    private int size;
    int referenced;

    TimerLists(Agent agent) {
        this.agent = agent;
    }

    long nowMs() {
        return agent.now() / Time.MS;
    }

    void add(Timeout timer) {
        Backlog.checkRoom(size++);
        TimerList list = byDuration.get(timer.durationMs());
        if (list == null) {
            list = new TimerList(timer.durationMs());
            byDuration.put(list.durationMs, list);
            enqueue(list, timer.dueMs());
        }
        list.append(timer);
    }

    void remove(Timeout timer) {
        TimerList list = timer.list;
        if (list != null) {
            list.unlink(timer);
            size--;
            if (list.isEmpty()) {
                drop(list);
            }
        }
    }

    /** The phase reads the clock once, so a slow timer does not let later ones into this turn. */
    void begin() {
        phaseStartMs = nowMs();
    }

    boolean hasDue() {
        while (!byExpiry.isEmpty() && byExpiry.first().expiryMs <= phaseStartMs) {
            TimerList list = byExpiry.first();
            if (list.isEmpty()) {
                drop(list);
            } else if (list.first().dueMs() <= phaseStartMs) {
                return true;
            } else {
                byExpiry.remove(list);
                enqueue(list, list.first().dueMs());
            }
        }
        return false;
    }

    @Nullable
    Timeout peek() {
        return hasDue() ? byExpiry.first().first() : null;
    }

    @Nullable
    Job take() {
        Timeout timer = peek();
        return timer == null ? null : take(timer);
    }

    /** If it is not due yet, the phase began that much later. */
    Job take(Timeout timer) {
        agent.meter().advanceTo(timer.duePs());
        phaseStartMs = Math.max(phaseStartMs, timer.dueMs());
        Objects.requireNonNull(timer.list).unlink(timer);
        size--;
        return timer.task();
    }

    long nextDueAt() {
        return byExpiry.isEmpty() ? Time.NEVER : Time.ofMs((double) byExpiry.first().expiryMs);
    }

    boolean isReferenced() {
        return referenced > 0;
    }

    List<Timeout> firstOfListsDueBy(long ps) {
        return byExpiry.stream()
                .takeWhile(list -> list.expiryMs <= ps / Time.MS)
                .filter(list -> !list.isEmpty())
                .map(TimerList::first)
                .filter(timer -> timer.duePs() <= ps)
                .toList();
    }

    Stream<Job> waiting() {
        return byExpiry.stream()
                .flatMap(list -> Stream.iterate(list.oldest, Objects::nonNull, timer -> timer.newer))
                .map(Timeout::task);
    }

    private void enqueue(TimerList list, long expiryMs) {
        list.expiryMs = expiryMs;
        list.order = nextOrder++;
        byExpiry.add(list);
    }

    private void drop(TimerList list) {
        byExpiry.remove(list);
        byDuration.remove(list.durationMs);
    }
}
