package dev.loopscope.node;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The sockets that a loop watches: libuv's watchers and pending queue, over a model of Linux's epoll.
 *
 * <p>Programs see the order in which one poll visits its sockets, so this keeps epoll's list of ready ones. A socket
 * joins its end when it becomes ready. Level triggering leaves it there after it is reported, so it keeps its place if
 * it is ready again by the next poll. A change of interest takes effect only when the loop next polls.
 */
public final class Descriptors {
    public static final int READABLE = 1;
    public static final int WRITABLE = 2;

    /** Both directions are closed. It is reported whether or not it was asked for. */
    public static final int HUNG_UP = 4;

    /** libuv's {@code uv__io_t}. */
    public abstract static class Watcher {
        private int wanted;
        private int registered;
        private int reported;
        private boolean changed;
        private boolean listed;
        private boolean fed;
        private long listedAtPs;

        /** The events that hold now. */
        protected abstract int readiness();

        /** The loop has come to it. */
        protected abstract void visit(int events);

        /** Does the next step of the visit, and gives the task that tells script of it; null when the visit is over. */
        protected abstract @Nullable Job nextCallback();

        /** Its thread has ended, so the system closes it. */
        protected abstract void abandon();

        private int events() {
            return registered == 0 ? 0 : readiness() & (registered | HUNG_UP);
        }
    }

    private final Agent agent;
    private final Set<Watcher> open = new LinkedHashSet<>(0);
    private final List<Watcher> changed = new ArrayList<>(0);
    private final List<Watcher> ready = new ArrayList<>(0);
    private final ArrayDeque<Watcher> toVisit = new ArrayDeque<>(0);
    private final ArrayDeque<Watcher> pending = new ArrayDeque<>(0);
    private @Nullable Watcher visiting;
    private int pendingDue;

    Descriptors(Agent agent) {
        this.agent = agent;
    }

    public void open(Watcher watcher) {
        open.add(watcher);
    }

    public void close(Watcher watcher) {
        stop(watcher, READABLE | WRITABLE);
        watcher.fed = false;
        open.remove(watcher);
    }

    public void start(Watcher watcher, int events) {
        want(watcher, watcher.wanted | events);
    }

    public void stop(Watcher watcher, int events) {
        want(watcher, watcher.wanted & ~events);
    }

    /** Has it visited, as writable, in the next pending phase. */
    public void feed(Watcher watcher) {
        if (!watcher.fed) {
            watcher.fed = true;
            pending.add(watcher);
        }
    }

    /** Its readiness may have changed. Any agent may call this. */
    public void signal(Watcher watcher) {
        list(watcher, agent.world().now());
    }

    /** The start of {@code uv__io_poll}. */
    void beforeSleep() {
        if (changed.isEmpty() && ready.isEmpty()) {
            return;
        }
        for (Watcher watcher : changed) {
            watcher.changed = false;
            watcher.registered = watcher.wanted;
            list(watcher, agent.now());
        }
        changed.clear();
        ready.removeIf(watcher -> {
            watcher.listed = watcher.events() != 0;
            return !watcher.listed;
        });
    }

    /** When the first socket became ready, which may be after this loop fell asleep. */
    long wakeAt() {
        return ready.isEmpty() ? Time.NEVER : ready.get(0).listedAtPs;
    }

    void collect() {
        for (int i = 0; i < ready.size(); i++) {
            Watcher watcher = ready.get(i);
            watcher.reported = watcher.events();
            toVisit.add(watcher);
        }
    }

    /** The next callback of this poll, unless its socket became ready after that time. */
    @Nullable
    Job takeReadyBy(long ps) {
        Job callback = goOn();
        while (callback == null && !toVisit.isEmpty() && toVisit.element().listedAtPs <= ps) {
            Watcher watcher = toVisit.remove();
            int events = watcher.wanted == 0 ? 0 : watcher.reported & (watcher.wanted | HUNG_UP);
            callback = events == 0 ? null : visit(watcher, events);
        }
        return callback;
    }

    boolean hasPending() {
        return !pending.isEmpty();
    }

    void beginPending() {
        pendingDue = pending.size();
    }

    @Nullable
    Job takePending() {
        Job callback = goOn();
        for (; callback == null && pendingDue > 0; pendingDue--) {
            Watcher watcher = pending.remove();
            if (watcher.fed) {
                watcher.fed = false;
                callback = visit(watcher, WRITABLE);
            }
        }
        return callback;
    }

    void abandonAll() {
        List.copyOf(open).forEach(Watcher::abandon);
    }

    private @Nullable Job visit(Watcher watcher, int events) {
        visiting = watcher;
        watcher.visit(events);
        return goOn();
    }

    private @Nullable Job goOn() {
        Job callback = visiting == null ? null : visiting.nextCallback();
        visiting = callback == null ? null : visiting;
        return callback;
    }

    private void want(Watcher watcher, int events) {
        watcher.wanted = events;
        watcher.registered = events == 0 ? 0 : watcher.registered;
        if (events != watcher.registered && !watcher.changed) {
            watcher.changed = true;
            changed.add(watcher);
        }
    }

    private void list(Watcher watcher, long nowPs) {
        if (!watcher.listed && watcher.events() != 0) {
            watcher.listed = true;
            watcher.listedAtPs = nowPs;
            ready.add(watcher);
        }
    }
}
