package dev.loopscope.web.idl;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.text.Utf8;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What URLSearchParams and FormData both are: an ordered list of names and values, in which a name may repeat. */
public abstract class NamedValues<V> extends HostObject implements Pairs {
    private static final class Item<V> {
        final Map.Entry<String, V> pair;
        int place;
        boolean removed;

        Item(String name, V value, int place) {
            this.pair = new AbstractMap.SimpleEntry<>(name, value);
            this.place = place;
        }
    }

    /** Removed items leave it only once they are half of it, so that a run of deletions stays linear. */
    private final List<Item<V>> items = new ArrayList<>();

    private final Map<String, List<Item<V>>> byName = new HashMap<>();
    private int size;

    /** The place that was last looked at, and how many pairs lie before it. */
    private int cursor;

    private int beforeCursor;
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
        return items.stream()
                .filter(item -> !item.removed)
                .map(item -> item.pair)
                .toList();
    }

    @Override
    public final Map.@Nullable Entry<String, V> pairAt(int index) {
        if (index >= size) {
            return null;
        }
        int from = cursor;
        while (beforeCursor > index) {
            beforeCursor -= items.get(--cursor).removed ? 0 : 1;
        }
        while (beforeCursor < index || items.get(cursor).removed) {
            beforeCursor += items.get(cursor++).removed ? 0 : 1;
        }
        Realm.current().meter().charge(Cost.ELEMENT_VISITED, Math.abs(cursor - from));
        return items.get(cursor).pair;
    }

    public final int size() {
        return size;
    }

    public final void append(String name, V value) {
        changed = true;
        size++;
        Item<V> item = new Item<>(name, value, items.size());
        items.add(item);
        byName.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(item);
    }

    /** True if script has tried to change it since this was last asked. */
    public final boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    protected final void sortByName() {
        changed = true;
        Realm.current().meter().charge(Cost.SORT_COMPARISON, size);
        items.sort(Comparator.comparing(item -> item.pair.getKey()));
        compact();
    }

    protected final void clear() {
        items.clear();
        byName.clear();
        compact();
    }

    final Stream<V> all(String name) {
        chargeSearch();
        return byName.getOrDefault(name, List.of()).stream().map(item -> item.pair.getValue());
    }

    final List<V> listed(String name) {
        List<V> values = all(name).toList();
        Realm.current().meter().charge(Cost.ELEMENT_BUILT, values.size());
        return values;
    }

    /** Takes the place of the first value of that name, and drops the others. */
    final void set(String name, V value) {
        chargeSearch();
        List<Item<V>> named = byName.get(name);
        if (named == null) {
            append(name, value);
            return;
        }
        changed = true;
        named.get(0).pair.setValue(value);
        while (named.size() > 1) {
            drop(named.remove(named.size() - 1));
        }
    }

    final void remove(String name, Predicate<V> which) {
        chargeSearch();
        changed = true;
        List<Item<V>> named = byName.get(name);
        if (named != null) {
            Realm.current().meter().charge(Cost.ELEMENT_VISITED, named.size());
            named.stream().filter(item -> which.test(item.pair.getValue())).forEach(this::drop);
            named.removeIf(item -> item.removed);
            byName.remove(name, List.of());
        }
    }

    /** The real engines have no index by name, and go through the list. */
    private void chargeSearch() {
        Realm.current().meter().chargeIn(null, Cost.TEXT_ELEMENT_PASSED, size, 0);
    }

    private void drop(Item<V> item) {
        item.removed = true;
        beforeCursor -= item.place < cursor ? 1 : 0;
        if (--size < items.size() / 2) {
            compact();
        }
    }

    private void compact() {
        items.removeIf(item -> item.removed);
        size = items.size();
        for (int place = 0; place < size; place++) {
            items.get(place).place = place;
        }
        cursor = 0;
        beforeCursor = 0;
    }

    private static String name(Call call) {
        return Utf8.wellFormed(call.text(0));
    }
}
