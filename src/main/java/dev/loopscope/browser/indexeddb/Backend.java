package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The databases of one origin, and the one thread in the browser's own process that serves them. It stands outside
 * every loop and takes one step at a time, in the order that they arrive. A step takes as long as it spends.
 */
final class Backend {
    private static final World.Shared<Map<String, Backend>> BY_ORIGIN = new World.Shared<>(world -> new HashMap<>());

    private final World world;
    private final Map<String, Database> databases = new TreeMap<>();
    private final ArrayDeque<Runnable> steps = new ArrayDeque<>();
    private long freeAtPs;
    private boolean working;
    private boolean started;

    private Backend(World world) {
        this.world = world;
        world.atEnd(endPs -> databases.values().forEach(database -> database.closeSpans(endPs)));
    }

    static Backend of(BrowserScope scope) {
        return scope.world().get(BY_ORIGIN).computeIfAbsent(scope.storageKey(), origin -> new Backend(scope.world()));
    }

    /** A task for an answer. Made by the script that asks, it is traced back to that script. */
    static Job task(BrowserScope scope, String label, Runnable body) {
        return scope.task("indexeddb", body).labelled(label);
    }

    /** The only way in for an agent. */
    void send(Runnable step) {
        world.awaitedAt(world.now() + Cost.DATABASE_HOP.ps(), () -> enqueue(step));
    }

    void enqueue(Runnable step) {
        steps.add(step);
        if (!working) {
            working = true;
            work();
        }
    }

    /** Queues the task once the work so far is done. */
    void reply(BrowserScope to, Job task) {
        if (to.isClosed() || !to.agent().isAlive()) {
            task.cancel();
        } else if (!task.isCancelled()) {
            to.agent().postAt(freeAtPs + Cost.DATABASE_HOP.ps(), TaskSource.DATABASE, task);
        }
    }

    void spend(Cost cost, long count) {
        freeAtPs += cost.ps() * count;
    }

    /** How far the running step has got. */
    long now() {
        return freeAtPs;
    }

    /** One that does not exist has version 0. */
    Database database(String name) {
        spend(started ? Cost.DATABASE_OPEN : Cost.DATABASE_START, 1);
        started = true;
        return databases.computeIfAbsent(name, unused -> new Database(this, name));
    }

    /** The version of each that exists, by name. */
    Map<String, Long> versions() {
        spend(Cost.DATABASE_ROW, databases.size());
        Map<String, Long> versions = new LinkedHashMap<>();
        databases.values().stream()
                .filter(database -> database.version() > 0)
                .forEach(database -> versions.put(database.name, database.version()));
        return versions;
    }

    private void work() {
        while (!steps.isEmpty()) {
            if (freeAtPs > world.now()) {
                world.awaitedAt(freeAtPs, this::work);
                return;
            }
            freeAtPs = world.now();
            steps.remove().run();
        }
        working = false;
    }
}
