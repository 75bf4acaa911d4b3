package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.JsValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An object store's definition. An upgrade changes a copy of its own, so that older connections keep what they knew. */
final class Store {
    final @Nullable KeyPath keyPath;
    final boolean autoIncrement;
    final Table table;
    final TreeMap<String, Index> indexes = new TreeMap<>();
    String name;
    boolean deleted;

    Store(String name, @Nullable KeyPath keyPath, boolean autoIncrement, Table table) {
        this.name = name;
        this.keyPath = keyPath;
        this.autoIncrement = autoIncrement;
        this.table = table;
    }

    /** A copy over the same records. The steps put it back as it is now. */
    Store draft(List<Runnable> reverts) {
        Store draft = new Store(name, keyPath, autoIncrement, table);
        indexes.forEach((indexName, index) -> draft.indexes.put(indexName, index.draft(reverts)));
        Map<String, Index> original = new TreeMap<>(draft.indexes);
        reverts.add(() -> {
            draft.name = name;
            draft.deleted = false;
            draft.indexes.clear();
            draft.indexes.putAll(original);
        });
        return draft;
    }

    void delete() {
        deleted = true;
        indexes.values().forEach(index -> index.deleted = true);
        indexes.clear();
    }

    /** The keys under which its indexes list a clone. */
    List<Table.IndexKey> indexKeysOf(JsValue clone) {
        List<Table.IndexKey> keys = new ArrayList<>(indexes.size());
        for (Index index : indexes.values()) {
            index.keysOf(clone).forEach(key -> keys.add(new Table.IndexKey(index, key)));
        }
        return keys;
    }
}
