package dev.loopscope.browser.locks;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.loop.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Who holds and who awaits each lock of one origin. It stands outside every loop, so all calls come by {@link World#at}. */
final class LockTable {
    private static final World.Shared<Map<String, LockTable>> BY_ORIGIN = new World.Shared<>(world -> new HashMap<>());

    private static final int MAX_WAITING = 200_000;

    /** How many holders a waiter's report looks at, which keeps a long queue linear. */
    private static final int HOLDERS_REPORTED = 8;

    /** One name. It is in the table only while somebody holds it. */
    private static final class Entry {
        final Set<Lock> held = new LinkedHashSet<>();
        final Set<Lock> waiting = new LinkedHashSet<>();
        final ArrayDeque<Claim> released = new ArrayDeque<>(2);

        boolean admits(Lock lock) {
            return held.isEmpty() || (lock.shared && held.iterator().next().shared);
        }

        List<Claim> holders() {
            List<Claim> claims = new ArrayList<>(released);
            for (Iterator<Lock> locks = held.iterator(); locks.hasNext() && claims.size() < 2 * HOLDERS_REPORTED; ) {
                claims.add(locks.next().claim);
            }
            return claims;
        }
    }

    private final World world;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    private LockTable(World world) {
        this.world = world;
        world.atEnd(this::closeSpans);
    }

    static LockTable of(BrowserScope scope) {
        return scope.world().get(BY_ORIGIN).computeIfAbsent(scope.origin(), origin -> new LockTable(scope.world()));
    }

    void request(Lock lock, boolean ifAvailable, boolean steal) {
        Entry entry = entries.computeIfAbsent(lock.name, name -> new Entry());
        if (steal) {
            for (Lock victim : List.copyOf(entry.held)) {
                release(entry, victim);
                victim.stolen();
            }
            grant(entry, lock, List.of());
        } else if (entry.waiting.isEmpty() && entry.admits(lock)) {
            grant(entry, lock, List.of());
        } else if (ifAvailable) {
            lock.refused();
        } else {
            if (entry.waiting.size() >= MAX_WAITING) {
                throw new Halt(
                        Halt.Reason.OUT_OF_JOBS,
                        String.format(Locale.ROOT, "more than %,d requests were waiting for one lock", MAX_WAITING));
            }
            entry.waiting.add(lock);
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
        return entries.values().stream().flatMap(entry -> entry.held.stream()).toList();
    }

    List<Lock> pending() {
        return entries.values().stream()
                .flatMap(entry -> entry.waiting.stream())
                .toList();
    }

    private void remove(Lock lock) {
        Entry entry = entries.get(lock.name);
        if (entry != null && entry.waiting.remove(lock)) {
            lock.claim.stopWaiting(world.now(), false, entry.holders());
        } else if (entry != null && entry.held.contains(lock)) {
            release(entry, lock);
        }
    }

    private void grantNext(String name) {
        Entry entry = entries.get(name);
        if (entry == null) {
            return;
        }
        while (!entry.waiting.isEmpty() && entry.admits(entry.waiting.iterator().next())) {
            Lock next = entry.waiting.iterator().next();
            entry.waiting.remove(next);
            grant(entry, next, entry.holders());
        }
        if (entry.held.isEmpty()) {
            entries.remove(name);
        }
    }

    private void grant(Entry entry, Lock lock, List<Claim> blockers) {
        lock.claim.stopWaiting(world.now(), true, blockers);
        entry.held.add(lock);
        lock.granted();
    }

    private void release(Entry entry, Lock lock) {
        entry.held.remove(lock);
        lock.claim.release(world.now());
        entry.released.add(lock.claim);
        if (entry.released.size() > HOLDERS_REPORTED) {
            entry.released.remove();
        }
    }

    private void closeSpans(long endPs) {
        for (Entry entry : entries.values()) {
            entry.held.forEach(lock -> lock.claim.release(endPs));
            entry.waiting.forEach(lock -> lock.claim.stopWaiting(endPs, false, entry.holders()));
        }
    }
}
