package dev.loopscope.explore;

import dev.loopscope.loop.Option;
import java.util.List;
import java.util.OptionalLong;

/**
 * A moment at which a run was free.
 *
 * @param printed how many entries the main thread had printed by then
 * @param state the same for choices, of any runs, from which the same orders can follow; empty if not known
 */
record Choice(List<Option> options, int taken, long atPs, int printed, OptionalLong state) {

    Option chosen() {
        return options.get(taken);
    }

    Option usual() {
        return options.get(0);
    }
}
