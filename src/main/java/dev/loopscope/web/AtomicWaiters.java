package dev.loopscope.web;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.SharedMemory;
import dev.loopscope.js.SharedMemory.Cell;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code Atomics.wait}, {@code waitAsync} and {@code notify} on the virtual clock, for one scope. */
record AtomicWaiters(GlobalScope scope) implements SharedMemory.Waiting {
    private static final World.Shared<Map<Cell, Set<Waiter>>> LISTS = new World.Shared<>(world -> new HashMap<>());

    private static final class Waiter {
        final GlobalScope scope;
        final long deadlinePs;
        final @Nullable Deferred result;
        final @Nullable Site site;
        long wokenAtPs = Time.NEVER;

        @Nullable
        Job timeout;

        Waiter(GlobalScope scope, long timeoutPs, @Nullable Deferred result) {
            this.scope = scope;
            this.deadlinePs = Math.min(Time.NEVER, scope.agent().now() + timeoutPs);
            this.result = result;
            this.site = scope.meter().site();
        }

        void wake(long atPs) {
            wokenAtPs = atPs;
            if (timeout != null) {
                timeout.cancel();
            }
            Deferred promise = result;
            if (promise != null) {
                scope.agent()
                        .postAt(
                                atPs,
                                TaskSource.LOCKS,
                                scope.task("waitAsync", () -> promise.resolve("ok"))
                                        .labelled("notify")
                                        .at(site));
            }
        }

        boolean isWoken() {
            return wokenAtPs < Time.NEVER;
        }
    }

    @Override
    public boolean canBlock() {
        return scope.canBlock();
    }

    @Override
    public void synchronize() {
        scope.agent().synchronize();
    }

    @Override
    public String block(Cell cell, long timeoutPs) {
        Agent agent = scope.agent();
        long startPs = agent.now();
        Waiter waiter = new Waiter(scope, timeoutPs, null);
        listOf(cell).add(waiter);
        try {
            agent.blockUntil(() -> waiter.isWoken() ? waiter.wokenAtPs : waiter.deadlinePs);
        } finally {
            remove(cell, waiter);
            scope.recorder().span(agent, "atomics-wait", cell.toString(), startPs, agent.now());
        }
        return waiter.isWoken() ? "ok" : "timed-out";
    }

    @Override
    public JsValue promise(Cell cell, long timeoutPs) {
        Deferred result = scope.realm().newDeferred();
        Waiter waiter = new Waiter(scope, timeoutPs, result);
        listOf(cell).add(waiter);
        if (timeoutPs < Time.NEVER) {
            Job timeout = scope.task("waitAsync", () -> {
                        if (!waiter.isWoken()) {
                            remove(cell, waiter);
                            result.resolve("timed-out");
                        }
                    })
                    .labelled("timeout");
            waiter.timeout = timeout;
            scope.afterDelay(timeoutPs, timeout);
        }
        return result.promise();
    }

    @Override
    public int wake(Cell cell, int most) {
        synchronize();
        Set<Waiter> list = scope.world().get(LISTS).get(cell);
        if (list == null) {
            return 0;
        }
        long now = scope.agent().now();
        int woken = 0;
        for (Iterator<Waiter> waiters = list.iterator(); waiters.hasNext() && woken < most; ) {
            Waiter waiter = waiters.next();
            waiters.remove();
            // A promise's timeout counts only once its task has run.
            if (waiter.scope.agent().isAlive() && (waiter.result != null || waiter.deadlinePs > now)) {
                waiter.wake(waiter.scope.agent() == scope.agent() ? now : now + Cost.WAKE_UP.ps());
                woken++;
            }
        }
        return woken;
    }

    private Set<Waiter> listOf(Cell cell) {
        return scope.world().get(LISTS).computeIfAbsent(cell, unused -> new LinkedHashSet<>());
    }

    private void remove(Cell cell, Waiter waiter) {
        Set<Waiter> list = listOf(cell);
        list.remove(waiter);
        if (list.isEmpty()) {
            scope.world().get(LISTS).remove(cell);
        }
    }
}
