package dev.loopscope.js.costs;

import dev.loopscope.js.meter.Cost;
import org.jspecify.annotations.Nullable;

/**
 * Follows a {@code Map} or {@code Set} whose first key is looked up and deleted again and again, as in a cache. V8 leaves
 * a gap for each until it next builds the table, and a new iterator steps over all of them.
 */
final class Evictions {
    private @Nullable Object collection;
    private boolean wasIterated;
    private long gaps;

    void iterated(Use use) {
        if (use.self == collection) {
            use.chargeInBulk(Cost.GAP_PASSED, gaps);
        } else {
            collection = use.self;
            gaps = 0;
        }
        wasIterated = true;
    }

    void deleted(Use use) {
        if (wasIterated && use.self == collection) {
            wasIterated = false;
            long size = Sizes.of(use.self);
            // A table that keeps its size settles at two to four times that.
            gaps = gaps + size < 4L << Sizes.log2(size) ? gaps + 1 : 0;
        }
    }
}
