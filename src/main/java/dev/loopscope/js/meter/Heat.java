package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes one function through V8's {@linkplain Tier tiers}, by counts alone.
 *
 * <p>As in V8, a tier has a budget that grows with the function's size. A call uses up that size, and a turn of a loop
 * the loop's size. When the budget runs out, each {@link Toll} of the function gets the next tier's price. Prices change
 * at no other time, so a shortcut is exact as long as it stops short of the end of a budget. The first call finds a
 * budget of nothing, and so sets the first prices.
 */
final class Heat {
    private final Meter meter;
    private final List<Toll> tolls = new ArrayList<>(4);
    private @Nullable Tier tier;
    private int size;
    private long budget;

    Heat(Meter meter) {
        this.meter = meter;
    }

    Toll newToll() {
        Toll toll = new Toll(this);
        tolls.add(toll);
        return toll;
    }

    /** How many constructs it has, leaving out those of the functions inside it. */
    int size() {
        return size;
    }

    void grow() {
        size++;
    }

    long budget() {
        return budget;
    }

    private boolean isAtPeak() {
        return tier == Tier.PEAK;
    }

    void use(long amount) {
        if (!isAtPeak() && !meter.skipper.isRehearsing() && (budget -= amount) <= 0) {
            promote();
        }
    }

    /** How often that amount can be used with no change of prices. */
    long timesLeft(long amount) {
        return isAtPeak() ? Long.MAX_VALUE : (budget - 1) / amount;
    }

    @TruffleBoundary
    private void promote() {
        Tier next = tier == null ? Tier.COLD : tier.next();
        tier = next;
        budget = next.budgetFor(size);
        tolls.forEach(toll -> toll.priceFor(next, meter));
        meter.skipper.pricesChanged();
    }
}
