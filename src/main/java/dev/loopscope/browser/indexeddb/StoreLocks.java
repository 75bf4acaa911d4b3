package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.locks.Claim;
import dev.loopscope.browser.locks.Line;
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
    /** One transaction's place in its lines. */
    static final class Ticket implements Line.Member {
        final Claim claim;
        private final boolean shared;
        private final Runnable start;
        private final List<Line<Ticket>> lines = new ArrayList<>(1);
        private long number;
        private int missing;

        Ticket(Claim claim, boolean shared, Runnable start) {
            this.claim = claim;
            this.shared = shared;
            this.start = start;
        }

        @Override
        public Claim claim() {
            return claim;
        }

        @Override
        public boolean shares() {
            return shared;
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
            lines.forEach(line -> claims.addAll(line.holdersBeside(this)));
            return claims;
        }
    }

    private final Map<String, Line<Ticket>> lines = new HashMap<>();

    /** Chromium has one writer at a time in a database, even of different stores. The standard allows that. */
    private final Line<Ticket> writers = new Line<>();

    private long issued;

    void request(Ticket ticket, Collection<String> stores, long nowPs) {
        ticket.number = issued++;
        stores.forEach(store -> ticket.lines.add(lines.computeIfAbsent(store, unused -> new Line<>())));
        if (!ticket.shared) {
            ticket.lines.add(writers);
        }
        for (Line<Ticket> line : ticket.lines) {
            ticket.missing += line.join(ticket) ? 0 : 1;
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
        for (Line<Ticket> line : ticket.lines) {
            line.leave(ticket);
            for (Ticket next = line.admitNext(); next != null; next = line.admitNext()) {
                if (--next.missing == 0) {
                    ready.add(next);
                }
            }
        }
        ready.sort(Comparator.comparingLong(next -> next.number));
        for (Ticket next : ready) {
            next.claim.stopWaiting(nowPs, true, next.holders());
            next.start.run();
        }
    }
}
