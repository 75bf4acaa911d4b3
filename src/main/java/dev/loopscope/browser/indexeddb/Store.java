package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.JsValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An object store's definition.  */
final class Store extends Definition {
    final @Nullable KeyPath keyPath;
    final boolean autoIncrement;
    final Table table;
    final TreeMap<String, Index> indexes = new TreeMap<>();

    Store(String name, @Nullable KeyPath keyPath, boolean autoIncrement, Table table) {
        super(name);
        this.keyPath = keyPath;
        this.autoIncrement = autoIncrement;
        this.table = table;
    }

    /** A copy over the same records. The steps put it back as it is now. */
    Store draft(List<Runnable> reverts) {
        Store draft = new Store(name, keyPath, autoIncrement, table);
        indexes.forEach((indexName, index) -> draft.indexes.put(indexName, index.draft(reverts)));
        Map<String, Index> original = new TreeMap<>(draft.indexes);
        reverts.add(draft.restoring());
        reverts.add(() -> {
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
