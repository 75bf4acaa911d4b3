package dev.loopscope.loop;

import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/**
 * Where an agent stood when it met a limit, and what was growing. It leads to none of the script's data, so it can be
 * kept when memory has run out.
 *
 * @param loop the condition of the loop that it was in
 * @param statement the statement that ran last
 * @param inChain true if it was in a long chain of microtasks or ticks
 */
public record Runaway(
        @Nullable Site loop,
        @Nullable Site statement,
        boolean inChain,
        @Nullable String growth) {
    /** The meter is null if no agent was running. */
    public static Runaway of(@Nullable Meter meter, boolean inChain) {
        if (meter == null) {
            return new Runaway(null, null, false, null);
        }
        Site statement = meter.site();
        Site around = statement == null ? null : statement.loopTest();
        Site halted = meter.census().haltedLoop();
        return new Runaway(
                halted != null ? halted : around,
                statement,
                inChain,
                meter.census().growth());
    }

    public @Nullable Location location() {
        return Site.locationOf(loop != null ? loop : statement);
    }

    /** Sentences to follow the limit's own, each with a space before it. */
    public String describe() {
        String doubt = ", which may be endless or only long.";
        String place = "";
        if (loop != null) {
            place = " It was in the loop at " + loop.location() + " (`" + loop.text() + "`)" + doubt;
        } else if (statement != null && inChain) {
            place = " It was in a chain of microtasks through " + statement.location() + doubt;
        } else if (statement != null) {
            place = " It had come to " + statement.location() + " (`" + statement.text() + "`).";
        }
        return place + describeGrowth();
    }

    /** A sentence with a space before it, or nothing. */
    public String describeGrowth() {
        return growth == null ? "" : " " + growth + ".";
    }
}
