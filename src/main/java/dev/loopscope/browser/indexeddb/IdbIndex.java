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
        super(owner.transaction, owner.store, index, index.rows);
        this.owner = owner;
        this.index = index;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void rename(JsValue name) {
        rename(name, index, store.indexes, IdbObjectStore.INDEX_NAME_TAKEN);
    }
}
