package dev.loopscope.web;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import java.util.List;
import java.util.Optional;

/** Takes the scenario's {@code disable} names out of a realm, so that a fallback can be tried. */
public final class Disabled {
    /** In the main thread, the entry's path breaks off at that step: the owner has no such member. */
    public record Missing(String entry, int step, JsValue owner) {
        public String name() {
            return path(entry).get(step);
        }

        /** The namespace or interface that the path says the member is of, unless that is a global's or a static one. */
        public Optional<String> namedOwner() {
            List<String> path = path(entry);
            return step == 0 || owner.isCallable()
                    ? Optional.empty()
                    : Optional.of(path.get(step > 1 && path.get(step - 1).equals("prototype") ? step - 2 : step - 1));
        }
    }

    private Disabled() {}

    /** The names along one entry's path from the global. */
    public static List<String> path(String entry) {
        return List.of(
                entry.strip().replaceFirst("^(window|self|globalThis)\\.", "").split("\\.", -1));
    }

    static void removeFrom(GlobalScope scope) {
        List<String> entries = scope.world().scenario().disable();
        if (scope.agent().isMainThread()) {
            // Before any is removed, since one entry may repeat another or lead through it.
            entries.forEach(entry -> Thrown.by(() -> check(scope, entry)));
        }
        // A path through something that throws names nothing to remove.
        entries.forEach(entry -> Thrown.by(() -> remove(scope.realm().global(), path(entry))));
    }

    private static void check(GlobalScope scope, String entry) {
        List<String> path = path(entry);
        JsValue owner = scope.realm().global();
        for (int step = 0; step < path.size() && owner.isObject(); step++) {
            if (!owner.has(path.get(step))) {
                scope.recorder().emit(new Missing(entry, step, owner));
                return;
            }
            owner = step + 1 < path.size() ? owner.get(path.get(step)) : owner;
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
