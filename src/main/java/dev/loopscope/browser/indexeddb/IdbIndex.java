package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;

/** <a href="https://w3c.github.io/IndexedDB/#index-interface">IDBIndex</a>. */
final class IdbIndex extends Source {
    static final HostClass<IdbIndex> CLASS = HostClass.of("IDBIndex", IdbIndex.class, null, members -> members.property(
                    "name", handle -> handle.index.name, IdbIndex::rename)
            .getter("objectStore", handle -> handle.owner)
            .getter("keyPath", handle -> handle.show(handle.index.keyPath))
            .getter("multiEntry", handle -> handle.index.multiEntry)
            .getter("unique", handle -> handle.index.unique)
            .with(Source::declareReads));

    private final IdbObjectStore owner;
    private final Index index;

    IdbIndex(IdbObjectStore owner, Index index) {
        super(owner.transaction, owner.store, index.rows);
        this.owner = owner;
        this.index = index;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    boolean isDeleted() {
        return index.deleted;
    }

    @Override
    void requireExists(Guard guard) {
        guard.requireState(!index.deleted, "The index or its object store has been deleted.");
    }

    private void rename(JsValue value) {
        String name = value.toText();
        Guard guard = Guard.ofProperty("set", "name", CLASS);
        transaction.requireUpgrade(guard);
        requireExists(guard);
        transaction.requireActive(guard);
        if (!name.equals(index.name)) {
            guard.require(
                    store.indexes.putIfAbsent(name, index) == null, "ConstraintError", IdbObjectStore.INDEX_NAME_TAKEN);
            store.indexes.remove(index.name);
            index.name = name;
        }
    }
}
