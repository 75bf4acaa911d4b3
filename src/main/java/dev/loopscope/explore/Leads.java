package dev.loopscope.explore;

import dev.loopscope.loop.Hashing;
import java.util.Comparator;
import java.util.HashSet;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The options that a search has yet to try. Among those that the goal rates equally the oldest goes first, so that an order is
 * found with the fewest departures.
 *
 * <p>Many schedules come to one {@link StateHash}, as when a frame falls before or after a task that cannot tell. Each
 * option is tried from there once, so choices that have nothing to do with each other add up instead of multiplying.
 */
final class Leads {
    private record Lead(Branch branch, int promise, int order) {}

    private final int limit;
    private final NavigableSet<Lead> open =
            new TreeSet<>(Comparator.comparingInt((Lead lead) -> -lead.promise).thenComparingInt(Lead::order));

    /** Every lead so far, as a digest of its state and option. */
    private final Set<Long> known = new HashSet<>();

    private boolean droppedAny;

    /** Starts with the usual run. Past the limit, the least promising leads are dropped. */
    Leads(int limit) {
        this.limit = limit;
        open.add(new Lead(Branch.USUAL, 0, 0));
    }

    /** Null when none is left. */
    @Nullable
    Branch next() {
        Lead lead = open.pollFirst();
        return lead == null ? null : lead.branch;
    }

    /** Does nothing if another schedule has had the branch's last option in that state. */
    void add(long state, Branch branch, int promise) {
        if (known.add(Hashing.mix(~state, branch.option()))) {
            open.add(new Lead(branch, promise, known.size()));
        }
        if (open.size() > limit) {
            open.pollLast();
            droppedAny = true;
        }
    }

    boolean droppedAny() {
        return droppedAny;
    }
}
