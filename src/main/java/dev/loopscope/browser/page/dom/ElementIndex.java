package dev.loopscope.browser.page.dom;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A document's elements by id or by name. */
public final class ElementIndex {
    private static final class Entry {
        int count;

        /** Null when it has to be looked for, which only a key that several elements have had brings about. */
        @Nullable
        Element first;
    }

    private final Document document;
    private final Function<Element, String> keyOf;
    private final Map<String, Entry> entries = new HashMap<>();

    ElementIndex(Document document, Function<Element, String> keyOf) {
        this.document = document;
        this.keyOf = keyOf;
    }

    void add(String key, Element element) {
        if (!key.isEmpty()) {
            Entry entry = entries.computeIfAbsent(key, unused -> new Entry());
            entry.first = entry.count++ == 0 ? element : null;
        }
    }

    void remove(String key, Element element) {
        Entry entry = key.isEmpty() ? null : entries.get(key);
        if (entry != null && --entry.count == 0) {
            entries.remove(key);
        } else if (entry != null && entry.first == element) {
            entry.first = null;
        }
    }

    public int count(String key) {
        Entry entry = entries.get(key);
        return entry == null ? 0 : entry.count;
    }

    @Nullable
    public Element first(String key) {
        Entry entry = entries.get(key);
        if (entry != null && entry.first == null) {
            entry.first = document.find(Element.class, element -> has(element, key));
        }
        return entry == null ? null : entry.first;
    }

    public boolean has(Element element, String key) {
        return keyOf.apply(element).equals(key);
    }
}
