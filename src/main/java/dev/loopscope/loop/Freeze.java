package dev.loopscope.loop;

import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent that will never take another turn.
 *
 * @param starved true if its microtasks never drained; false if one callback never returned
 * @param proven true if it can never end; false if it had not ended when a budget ran out
 * @param cause why it was given up, as a clause
 * @param job the callback that never returned, or one job of the cycle
 * @param loopTest the condition of the loop that it was stuck in, if there is one
 * @param growth a sentence on what kept growing, with a space before it; or nothing
 * @param cycle if starved, the last jobs that ran
 * @param waiting the first of the tasks that it kept from running
 */
public record Freeze(
        Agent agent,
        long atPs,
        boolean starved,
        boolean proven,
        String cause,
        Job job,
        @Nullable Location location,
        @Nullable Site loopTest,
        String growth,
        List<Job> cycle,
        List<Job> waiting) {}
