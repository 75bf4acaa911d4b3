package dev.loopscope.browser.page.css.cascade;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The inherited custom properties of a style. A theme has hundreds, and an element changes a few. So the many are shared,
 * and each style holds only where it differs from them.
 */
final class CustomValues {
    /** With more differences than this, its descendants had better share them too. */
    private static final int MOST_DIFFERENCES = 24;

    private final Map<String, String> shared;

    /** None repeats a shared value. Null takes one away. */
    private final Map<String, @Nullable String> differences;

    CustomValues(Map<String, String> values) {
        this(values, Map.of());
    }

    private CustomValues(Map<String, String> shared, Map<String, @Nullable String> differences) {
        this.shared = shared;
        this.differences = differences;
    }

    @Nullable
    String get(String name) {
        return differences.containsKey(name) ? differences.get(name) : shared.get(name);
    }

    /** A null among the changes takes that property away. */
    CustomValues with(Map<String, @Nullable String> changes) {
        if (changes.isEmpty()) {
            return this;
        }
        Map<String, @Nullable String> all = new HashMap<>(differences);
        all.putAll(changes);
        all.entrySet().removeIf(change -> Objects.equals(change.getValue(), shared.get(change.getKey())));
        CustomValues changed = new CustomValues(shared, all);
        return all.size() > MOST_DIFFERENCES ? new CustomValues(changed.toMap()) : changed;
    }

    boolean isSameAs(CustomValues other) {
        return shared == other.shared
                ? differences.equals(other.differences)
                : agreesWith(other) && other.agreesWith(this);
    }

    void addDifferencesFrom(CustomValues other, Collection<String> names) {
        if (this != other) {
            Stream.concat(candidates(other), other.candidates(this))
                    .filter(name -> !Objects.equals(get(name), other.get(name)))
                    .forEach(names::add);
        }
    }

    Map<String, String> toMap() {
        Map<String, String> all = new HashMap<>(shared);
        differences.forEach((name, value) -> all.compute(name, (unused, old) -> value));
        return all;
    }

    private boolean agreesWith(CustomValues other) {
        return candidates(other).allMatch(name -> Objects.equals(get(name), other.get(name)));
    }

    /** Those of its names for which the other may have another value. */
    private Stream<String> candidates(CustomValues other) {
        return shared == other.shared
                ? differences.keySet().stream()
                : Stream.concat(differences.keySet().stream(), shared.keySet().stream());
    }
}
