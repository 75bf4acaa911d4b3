package dev.loopscope.browser;

import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The items behind one or more {@code Storage} objects. The order of keys changes when one is removed, as it may. */
public final class StorageArea {
    private record Item(int index, String value) {}

    private final Map<String, Item> items = new HashMap<>();
    private final List<String> keys = new ArrayList<>();
    private long size;

    public StorageArea copy(Meter meter) {
        meter.charge(Cost.HASH_LOOKUP, keys.size());
        StorageArea copy = new StorageArea();
        copy.items.putAll(items);
        copy.keys.addAll(keys);
        copy.size = size;
        return copy;
    }

    public List<String> keys() {
        return keys;
    }

    @Nullable
    public String get(String key) {
        Item item = items.get(key);
        return item == null ? null : item.value;
    }

    /** Returns false, and changes nothing, if that would pass the quota. */
    public boolean put(String key, String value) {
        Item old = items.get(key);
        long next = size + value.length() + (old == null ? key.length() : -old.value.length());
        if (next > Chromium.STORAGE_QUOTA_CHARS) {
            return false;
        }
        size = next;
        items.put(key, new Item(old == null ? keys.size() : old.index, value));
        if (old == null) {
            keys.add(key);
        }
        return true;
    }

    /** Returns what it held, if anything. */
    @Nullable
    public String remove(String key) {
        Item old = items.remove(key);
        if (old == null) {
            return null;
        }
        size -= key.length() + old.value.length();
        String last = keys.remove(keys.size() - 1);
        if (old.index < keys.size()) {
            keys.set(old.index, last);
            items.computeIfPresent(last, (unused, moved) -> new Item(old.index, moved.value));
        }
        return old.value;
    }

    public void clear() {
        items.clear();
        keys.clear();
        size = 0;
    }
}
