package dev.loopscope.costfit;

import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * One program of the corpus.
 *
 * @param folder where a built app is; null for a program that its scenario holds
 * @param query what follows the page's address
 */
record TimedProgram(String name, Group group, Supplier<Scenario> scenario, Path folder, String query) {
    static final String FIXED = "Fixed";
    static final String IN_NODE = "InNode";

    enum Group {
        APPS,
        PAGES,
        COMPUTATION,
        BUILT_INS,
        BROWSER_APIS,
        NODE,
        OPERATIONS,
        OPERATIONS_IN_NODE,
        /** The recorded cases that set the scale. */
        ANCHORS;

        /** Its programs were all looked into, so none is held out. */
        boolean isStudied() {
            return this == OPERATIONS || this == OPERATIONS_IN_NODE || this == ANCHORS;
        }

        boolean isInNode() {
            return this == NODE || this == OPERATIONS_IN_NODE;
        }

        boolean hasInputs() {
            return this == APPS || this == PAGES;
        }

        List<Integer> slowdowns() {
            return this == APPS ? List.of(1, 4) : List.of(1);
        }
    }

    /** A third, by a hash of the name. A fixed version and a run in Node go with the program that they come from. */
    boolean isHeldOut() {
        CRC32 hash = new CRC32();
        hash.update(name.replace(FIXED, "").replace(IN_NODE, "").getBytes(StandardCharsets.UTF_8));
        return !group.isStudied() && hash.getValue() % 3 == 0;
    }

    Scenario at(double slowdown) {
        return scenario.get().toBuilder()
                .device(new Device(slowdown, 60))
                .trace(TraceLevel.NONE)
                .build();
    }
}
