package dev.loopscope.web;

import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An ordered list of names and values in which a name may repeat, with quick lookup by name. */
public final class NamedValues<V> {
    private final List<Map.Entry<String, V>> entries = new ArrayList<>();
    private final Map<String, List<V>> byName = new HashMap<>();

    public List<Map.Entry<String, V>> entries() {
        return Collections.unmodifiableList(entries);
    }

    public List<V> all(String name) {
        return Collections.unmodifiableList(byName.getOrDefault(name, List.of()));
    }

    public @Nullable V first(String name) {
        List<V> values = byName.get(name);
        return values == null ? null : values.get(0);
    }

    public void append(String name, V value) {
        entries.add(Map.entry(name, value));
        byName.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(value);
    }

    /** Takes the place of the first value of that name, and drops the others. */
    public void set(String name, V value) {
        if (!byName.containsKey(name)) {
            append(name, value);
            return;
        }
        int first = 0;
        while (!entries.get(first).getKey().equals(name)) {
            first++;
        }
        remove(name, any -> true);
        entries.add(first, Map.entry(name, value));
        byName.put(name, new ArrayList<>(List.of(value)));
    }

    public void remove(String name, Predicate<V> which) {
        List<V> values = byName.get(name);
        if (values != null) {
            Realm.current().meter().charge(Cost.ELEMENT_SCANNED, entries.size());
            entries.removeIf(entry -> entry.getKey().equals(name) && which.test(entry.getValue()));
            values.removeIf(which);
            byName.remove(name, List.of());
        }
    }

    public void sortByName() {
        Realm.current().meter().charge(Cost.SORT_COMPARISON, entries.size());
        entries.sort(Map.Entry.comparingByKey());
    }

    public void clear() {
        entries.clear();
        byName.clear();
    }
}
