package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.locks.Claim;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * <a href="https://w3c.github.io/IndexedDB/#transaction-scheduling">Transaction scheduling</a> for one database. Each
 * store has a line, which readers share. A transaction joins all of its lines at once, so none can deadlock.
 */
final class StoreLocks {
    /** How many holders of a store a waiter's report looks at, which keeps a long line linear. */
    private static final int HOLDERS_REPORTED = 8;

    private static final class Line {
        final Set<Ticket> held = new LinkedHashSet<>();
        final Set<Ticket> waiting = new LinkedHashSet<>();
        final ArrayDeque<Claim> released = new ArrayDeque<>(2);

        boolean admits(Ticket ticket) {
            return held.isEmpty() || (ticket.shared && held.iterator().next().shared);
        }
    }

    /** One transaction's place in its lines. */
    static final class Ticket {
        final Claim claim;
        private final boolean shared;
        private final Runnable start;
        private final List<Line> lines = new ArrayList<>(1);
        private long number;
        private int missing;

        Ticket(Claim claim, boolean shared, Runnable start) {
            this.claim = claim;
            this.shared = shared;
            this.start = start;
        }

        void closeSpan(long atPs) {
            if (missing == 0) {
                claim.release(atPs);
            } else {
                claim.stopWaiting(atPs, false, holders());
            }
        }

        private Set<Claim> holders() {
            Set<Claim> claims = new LinkedHashSet<>();
            for (Line line : lines) {
                claims.addAll(line.released);
                line.held.stream()
                        .filter(other -> other != this)
                        .limit(HOLDERS_REPORTED)
                        .forEach(other -> claims.add(other.claim));
            }
            return claims;
        }
    }

    private final Map<String, Line> lines = new HashMap<>();

    /** Chromium has one writer at a time in a database, even of different stores. The standard allows that. */
    private final Line writers = new Line();

    private long issued;

    void request(Ticket ticket, Collection<String> stores, long nowPs) {
        ticket.number = issued++;
        stores.forEach(store -> ticket.lines.add(lines.computeIfAbsent(store, unused -> new Line())));
        if (!ticket.shared) {
            ticket.lines.add(writers);
        }
        for (Line line : ticket.lines) {
            if (line.waiting.isEmpty() && line.admits(ticket)) {
                line.held.add(ticket);
            } else {
                line.waiting.add(ticket);
                ticket.missing++;
            }
        }
        if (ticket.missing == 0) {
            ticket.claim.stopWaiting(nowPs, true, List.of());
            ticket.start.run();
        }
    }

    /** Releases its stores, or withdraws its request. */
    void leave(Ticket ticket, long nowPs) {
        ticket.closeSpan(nowPs);
        List<Ticket> ready = new ArrayList<>(1);
        for (Line line : ticket.lines) {
            line.held.remove(ticket);
            line.waiting.remove(ticket);
            if (ticket.missing == 0) {
                line.released.add(ticket.claim);
            }
            if (line.released.size() > HOLDERS_REPORTED) {
                line.released.remove();
            }
            admit(line, ready);
        }
        ready.sort(Comparator.comparingLong(next -> next.number));
        for (Ticket next : ready) {
            next.claim.stopWaiting(nowPs, true, next.holders());
            next.start.run();
        }
    }

    private static void admit(Line line, List<Ticket> ready) {
        while (!line.waiting.isEmpty() && line.admits(line.waiting.iterator().next())) {
            Ticket next = line.waiting.iterator().next();
            line.waiting.remove(next);
            line.held.add(next);
            if (--next.missing == 0) {
                ready.add(next);
            }
        }
    }
}
