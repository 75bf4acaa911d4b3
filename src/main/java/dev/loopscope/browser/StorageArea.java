package dev.loopscope.browser;

import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The items behind one or more {@code Storage} objects. */
public final class StorageArea {
    private final Map<String, String> items = new HashMap<>();
    private KeyOrder order = new KeyOrder();
    private long characters;

    public StorageArea copy(Meter meter) {
        meter.charge(Cost.HASH_LOOKUP, items.size());
        StorageArea copy = new StorageArea();
        copy.items.putAll(items);
        copy.order = order.copy();
        copy.characters = characters;
        return copy;
    }

    public int length() {
        return items.size();
    }

    /** The index is in range. */
    public String key(int index) {
        return order.get(index);
    }

    public @Nullable String get(String key) {
        return items.get(key);
    }

    /** Returns false, and changes nothing, if that would pass the quota. */
    public boolean put(String key, String value) {
        String old = items.get(key);
        long next = characters + value.length() + (old == null ? key.length() : -old.length());
        if (next > Chromium.STORAGE_QUOTA_CHARS) {
            return false;
        }
        characters = next;
        items.put(key, value);
        if (old == null) {
            order.add(key);
        }
        return true;
    }

    /** Returns what it held, if anything. */
    public @Nullable String remove(String key) {
        String old = items.remove(key);
        if (old != null) {
            characters -= key.length() + old.length();
            order.remove(key);
        }
        return old;
    }

    public void clear() {
        items.clear();
        order = new KeyOrder();
        characters = 0;
    }
}
