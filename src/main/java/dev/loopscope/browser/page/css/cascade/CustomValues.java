package dev.loopscope.browser.page.css.cascade;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The inherited custom properties of a style. A theme has thousands, and each row of a list may add one of its own. So
 * each style keeps only a layer of changes over its parent's, and a comparison of shared layers is made once.
 */
final class CustomValues {
    /** Past this many layers, a lookup would cost more than a copy saves. */
    private static final int DEEPEST = 16;

    private final @Nullable CustomValues below;
    private final Map<String, ? extends @Nullable String> changes;
    private final int depth;

    /** Stands for it in {@link #comparedWith}, so that new values do not keep all the old ones alive. */
    private final Object identity = new Object();

    private @Nullable Object comparedWith;
    private Set<String> differences = Set.of();
    private @Nullable CustomValues flattened;

    CustomValues(Map<String, ? extends @Nullable String> values) {
        this(null, values);
    }

    private CustomValues(@Nullable CustomValues below, Map<String, ? extends @Nullable String> changes) {
        this.below = below;
        this.changes = changes;
        this.depth = below == null ? 0 : below.depth + 1;
    }

    /** Null takes a property away. */
    CustomValues with(Map<String, @Nullable String> more) {
        return more.isEmpty() ? this : new CustomValues(depth < DEEPEST ? this : flattened(), more);
    }

    @Nullable
    String get(String name) {
        return below == null || changes.containsKey(name) ? changes.get(name) : below.get(name);
    }

    /** In no order. */
    Set<String> names() {
        Set<String> names = below == null ? new HashSet<>() : below.names();
        names.addAll(changes.keySet());
        names.removeIf(name -> changes.containsKey(name) && changes.get(name) == null);
        return names;
    }

    /** In no order. */
    Set<String> differencesFrom(CustomValues other) {
        if (this == other) {
            return Set.of();
        }
        if (comparedWith != other.identity) {
            Set<String> names = new HashSet<>();
            CustomValues mine = depth >= other.depth ? peelInto(names) : this;
            CustomValues theirs = other.depth >= depth ? other.peelInto(names) : other;
            if (mine != null && theirs != null) {
                names.addAll(mine.differencesFrom(theirs));
            }
            names.removeIf(name -> Objects.equals(get(name), other.get(name)));
            differences = names.isEmpty() ? Set.of() : names;
            comparedWith = other.identity;
        }
        return differences;
    }

    private @Nullable CustomValues peelInto(Set<String> names) {
        names.addAll(changes.keySet());
        return below;
    }

    private CustomValues flattened() {
        if (flattened == null) {
            Map<String, @Nullable String> all = new HashMap<>();
            names().forEach(name -> all.put(name, get(name)));
            flattened = new CustomValues(all);
        }
        return flattened;
    }
}
