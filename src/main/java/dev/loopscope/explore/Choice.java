package dev.loopscope.explore;

import dev.loopscope.loop.Option;
import java.util.List;

/**
 * A moment at which a run was free.
 *
 * @param printed how many entries the main thread had printed by then
 */
record Choice(List<Option> options, int taken, long atPs, int printed) {

    Option chosen() {
        return options.get(taken);
    }

    Option usual() {
        return options.get(0);
    }
}
