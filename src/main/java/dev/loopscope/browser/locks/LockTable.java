package dev.loopscope.browser.locks;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.loop.World;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Who holds and who awaits each lock of one origin. It stands outside every loop, so all calls come by {@link World#at}. */
final class LockTable {
    private static final World.Shared<Map<String, LockTable>> BY_ORIGIN = new World.Shared<>(world -> new HashMap<>());

    private static final int MAX_WAITING = 200_000;

    private final World world;

    /** A name is here only while somebody holds it. */
    private final Map<String, Line<Lock>> lines = new LinkedHashMap<>();

    private LockTable(World world) {
        this.world = world;
        world.atEnd(this::closeSpans);
    }

    static LockTable of(BrowserScope scope) {
        return scope.world().get(BY_ORIGIN).computeIfAbsent(scope.storageKey(), origin -> new LockTable(scope.world()));
    }

    void request(Lock lock, boolean ifAvailable, boolean steal) {
        Line<Lock> line = lines.computeIfAbsent(lock.name, name -> new Line<>());
        if (steal) {
            for (Lock victim : List.copyOf(line.held)) {
                remove(victim);
                victim.stolen();
            }
            line.held.add(lock);
            grant(lock, List.of());
        } else if (ifAvailable && !line.isFreeFor(lock)) {
            lock.refused();
        } else if (line.join(lock)) {
            grant(lock, List.of());
        } else if (line.waiting.size() > MAX_WAITING) {
            throw new Halt(
                    Halt.Reason.OUT_OF_JOBS,
                    String.format(Locale.ROOT, "more than %,d requests were waiting for one lock", MAX_WAITING));
        }
    }

    /** Releases it, or withdraws its request. */
    void drop(Lock lock) {
        remove(lock);
        grantNext(lock.name);
    }

    void dropAllOf(BrowserScope scope) {
        List<Lock> own = Stream.concat(pending().stream(), held().stream())
                .filter(lock -> lock.scope == scope)
                .toList();
        own.forEach(this::remove);
        own.forEach(lock -> grantNext(lock.name));
    }

    List<Lock> held() {
        return lines.values().stream().flatMap(line -> line.held.stream()).toList();
    }

    List<Lock> pending() {
        return lines.values().stream().flatMap(line -> line.waiting.stream()).toList();
    }

    private void remove(Lock lock) {
        Line<Lock> line = lines.get(lock.name);
        if (line != null) {
            closeSpan(line, lock, world.now());
            line.leave(lock);
        }
    }

    private void grantNext(String name) {
        Line<Lock> line = lines.get(name);
        if (line == null) {
            return;
        }
        for (Lock next = line.admitNext(); next != null; next = line.admitNext()) {
            grant(next, line.holdersBeside(next));
        }
        if (line.held.isEmpty()) {
            lines.remove(name);
        }
    }

    private void grant(Lock lock, List<Claim> blockers) {
        lock.claim.stopWaiting(world.now(), true, blockers);
        lock.granted();
    }

    private void closeSpans(long endPs) {
        for (Line<Lock> line : lines.values()) {
            Stream.concat(line.held.stream(), line.waiting.stream()).forEach(lock -> closeSpan(line, lock, endPs));
        }
    }

    private static void closeSpan(Line<Lock> line, Lock lock, long atPs) {
        if (line.held.contains(lock)) {
            lock.claim.release(atPs);
        } else if (line.waiting.contains(lock)) {
            lock.claim.stopWaiting(atPs, false, line.holdersBeside(lock));
        }
    }
}
