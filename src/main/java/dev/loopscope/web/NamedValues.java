package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.encoding.Utf8;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What URLSearchParams and FormData both are: an ordered list of names and values, in which a name may repeat. */
public abstract class NamedValues<V> extends HostObject implements Pairs {
    private final List<Map.Entry<String, V>> entries = new ArrayList<>();
    private final Map<String, List<Map.Entry<String, V>>> byName = new HashMap<>();

    /** These leave {@link #entries} only when that is next read, so that a run of deletions stays linear. */
    private Set<Map.Entry<String, V>> removed = identitySet();

    private boolean changed;

    public static <V, T extends NamedValues<V>> void declare(Members<T> members) {
        members.action("append", 2, (self, call) -> self.append(name(call), self.valueOf(call)))
                .action("delete", 1, (self, call) -> self.remove(name(call), self.valueTest(call)))
                .query("get", 1, (self, call) -> self.all(name(call))
                        .findFirst()
                        .orElse(null))
                .query("getAll", 1, (self, call) -> self.listed(name(call)))
                .query("has", 1, (self, call) -> self.all(name(call)).anyMatch(self.valueTest(call)))
                .action("set", 2, (self, call) -> self.set(name(call), self.valueOf(call)));
    }

    /** The value in the arguments of {@code append} and {@code set}. */
    protected abstract V valueOf(Call call);

    /** Which values {@code has} and {@code delete} mean. */
    protected Predicate<V> valueTest(Call call) {
        return any -> true;
    }

    @Override
    public final List<Map.Entry<String, V>> pairs() {
        if (!removed.isEmpty()) {
            Realm.current().meter().charge(Cost.ELEMENT_BUILT, entries.size());
            entries.removeIf(removed::contains);
            removed = identitySet();
        }
        return Collections.unmodifiableList(entries);
    }

    public final void append(String name, V value) {
        changed = true;
        Map.Entry<String, V> entry = new AbstractMap.SimpleEntry<>(name, value);
        entries.add(entry);
        byName.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(entry);
    }

    /** True if script has tried to change it since this was last asked. */
    public final boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    protected final void sortByName() {
        changed = true;
        Realm.current().meter().charge(Cost.SORT_COMPARISON, entries.size());
        entries.sort(Map.Entry.comparingByKey());
    }

    protected final void clear() {
        entries.clear();
        byName.clear();
    }

    final Stream<V> all(String name) {
        return byName.getOrDefault(name, List.of()).stream().map(Map.Entry::getValue);
    }

    final List<V> listed(String name) {
        List<V> values = all(name).toList();
        Realm.current().meter().charge(Cost.ELEMENT_BUILT, values.size());
        return values;
    }

    /** Takes the place of the first value of that name, and drops the others. */
    final void set(String name, V value) {
        List<Map.Entry<String, V>> named = byName.get(name);
        if (named == null) {
            append(name, value);
            return;
        }
        changed = true;
        named.get(0).setValue(value);
        while (named.size() > 1) {
            removed.add(named.remove(named.size() - 1));
        }
    }

    final void remove(String name, Predicate<V> which) {
        changed = true;
        List<Map.Entry<String, V>> named = byName.get(name);
        if (named != null) {
            Realm.current().meter().charge(Cost.ELEMENT_VISITED, named.size());
            named.removeIf(entry -> which.test(entry.getValue()) && removed.add(entry));
            byName.remove(name, List.of());
        }
    }

    private static <E> Set<E> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>(2));
    }

    private static String name(Call call) {
        return Utf8.wellFormed(call.text(0));
    }
}
