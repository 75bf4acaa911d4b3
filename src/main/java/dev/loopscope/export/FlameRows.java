package dev.loopscope.export;

import dev.loopscope.result.FlameSlice;
import dev.loopscope.result.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A trace's flame chart as a tree for each thread. Its edges are sampled, so it cannot nest among the exact jobs. */
final class FlameRows {
    private FlameRows() {}

    static Map<String, List<Slice>> of(Trace trace) {
        Map<String, List<Slice>> rows = new LinkedHashMap<>();
        Map<String, List<Slice>> stacks = new HashMap<>();
        for (FlameSlice given : trace.flame() == null ? List.<FlameSlice>of() : trace.flame()) {
            Slice slice =
                    new Slice(Slice.Kind.CALL, given.name(), given.location(), null, given.startMs(), given.endMs());
            List<Slice> open = stacks.computeIfAbsent(given.thread(), unused -> new ArrayList<>());
            open.subList(Math.min(given.depth(), open.size()), open.size()).clear();
            if (open.isEmpty()) {
                rows.computeIfAbsent(given.thread(), unused -> new ArrayList<>())
                        .add(slice);
            } else {
                open.get(open.size() - 1).add(slice);
            }
            open.add(slice);
        }
        rows.values().forEach(row -> Slice.settle(row, 0));
        return rows;
    }
}
