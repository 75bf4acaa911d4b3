package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.selectors.Dependency;
import dev.loopscope.browser.page.css.selectors.Dependency.Extent;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@linkplain Dependency dependencies} of a tree's rules, merged by feature, guard and extent: Blink's "invalidation sets". */
final class Dependents {
    /** The elements that have any of some keys. Two are equal only if they are the same object, which is quick to tell. */
    static final class Subjects {
        private final Set<String> keys = new HashSet<>(2);

        void add(String key) {
            keys.add(key);
        }

        boolean isEmpty() {
            return keys.isEmpty();
        }

        boolean includeAnyOf(List<String> keysOfElement) {
            for (String key : keysOfElement) {
                if (keys.contains(key)) {
                    return true;
                }
            }
            return false;
        }
    }

    private final Map<String, Map<String, Map<Extent, Subjects>>> byFeature = new HashMap<>();

    /** Whether any is of a {@code :host-context()}. */
    boolean lookOutside;

    void add(Dependency dependency) {
        lookOutside |= dependency.feature().startsWith(Dependency.OF_CONTEXT);
        byFeature
                .computeIfAbsent(dependency.feature(), unused -> new HashMap<>(2))
                .computeIfAbsent(dependency.guard(), unused -> new EnumMap<>(Extent.class))
                .computeIfAbsent(dependency.extent(), unused -> new Subjects())
                .add(dependency.subject());
    }

    /** By guard. Empty if no rule looks at the feature. */
    Map<String, Map<Extent, Subjects>> of(String feature) {
        return byFeature.getOrDefault(feature, Map.of());
    }
}
