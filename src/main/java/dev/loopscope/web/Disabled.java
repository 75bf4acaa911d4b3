package dev.loopscope.web;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import java.util.List;

/** Takes the scenario's {@code disable} names out of a realm, so that a fallback can be tried. */
public final class Disabled {
    private Disabled() {}

    /** The names along one entry's path from the global. */
    public static List<String> path(String entry) {
        return List.of(
                entry.strip().replaceFirst("^(window|self|globalThis)\\.", "").split("\\.", -1));
    }

    static void removeFrom(GlobalScope scope) {
        for (String entry : scope.world().scenario().disable()) {
            // A path through something that throws names nothing to remove.
            Thrown.by(() -> remove(scope.realm().global(), path(entry)));
        }
    }

    private static void remove(JsValue global, List<String> path) {
        JsValue holder = global;
        for (String step : path.subList(0, path.size() - 1)) {
            holder = holder.get(step);
        }
        for (; holder.isObject(); holder = holder.prototype()) {
            holder.delete(path.get(path.size() - 1));
        }
    }
}
