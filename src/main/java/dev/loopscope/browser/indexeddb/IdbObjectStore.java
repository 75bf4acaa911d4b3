package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.StringList;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Guard;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.messaging.Clone;
import java.util.HashMap;
import java.util.Map;

/** <a href="https://w3c.github.io/IndexedDB/#object-store-interface">IDBObjectStore</a>. */
final class IdbObjectStore extends Source {
    static final HostClass<IdbObjectStore> CLASS =
            HostClass.of("IDBObjectStore", IdbObjectStore.class, null, members -> members.property(
                            "name", handle -> handle.store.name, IdbObjectStore::rename)
                    .getter("keyPath", handle -> handle.show(handle.store.keyPath))
                    .getter("indexNames", handle -> new StringList(handle.store.indexes.keySet()))
                    .getter("transaction", handle -> handle.transaction)
                    .getter("autoIncrement", handle -> handle.store.autoIncrement)
                    .method("put", 1, (handle, call) -> handle.write(call, true))
                    .method("add", 1, (handle, call) -> handle.write(call, false))
                    .method("delete", 1, IdbObjectStore::delete)
                    .method("clear", 0, IdbObjectStore::clear)
                    .with(Source::declareReads)
                    .method("index", 1, IdbObjectStore::index)
                    .method("createIndex", 2, IdbObjectStore::createIndex)
                    .action("deleteIndex", 1, IdbObjectStore::deleteIndex));

    static final String INDEX_NAME_TAKEN = "An index with the specified name already exists.";
    private static final String NO_SUCH_INDEX = "The specified index was not found.";

    private final Map<Index, IdbIndex> handles = new HashMap<>(2);

    IdbObjectStore(IdbTransaction transaction, Store store) {
        super(transaction, store, store, store.table.rows);
    }

    /** The operation of {@code put}, {@code add} and a cursor's {@code update}. */
    static PendingRequest.Operation storing(Store store, Table.Write write) {
        return run -> store.table.store(write, run)::toJs;
    }

    static PendingRequest.Operation deleting(Store store, IdbKeyRange range) {
        return run -> {
            store.table.delete(range, run);
            return () -> JsValue.UNDEFINED;
        };
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private Guard requireWritable(Call call) {
        Guard guard = requireUsable(call);
        transaction.requireWritable(guard, "The transaction is read-only.");
        return guard;
    }

    /** <a href="https://w3c.github.io/IndexedDB/#add-or-put">Add or put</a>. */
    private IdbRequest write(Call call, boolean overwrites) {
        Guard guard = requireWritable(call);
        KeyPath path = store.keyPath;
        boolean keyGiven = !call.arg(1).isUndefined();
        guard.require(
                path == null || !keyGiven,
                "DataError",
                "The object store uses in-line keys and the key parameter was provided.");
        guard.require(
                path != null || keyGiven || store.autoIncrement,
                "DataError",
                "The object store uses out-of-line keys and has no key generator and the key parameter was not provided.");
        Key given = keyGiven ? KeyReader.required(call, call.arg(1)) : Key.UNASSIGNED;
        Clone clone = transaction.cloneOf(call, call.arg(0));
        JsValue copy = path == null && store.indexes.isEmpty() ? JsValue.UNDEFINED : clone.read();
        Key key = path == null ? given : inlineKey(guard, path, copy);
        Table.Write write =
                new Table.Write(key, clone, key == Key.UNASSIGNED ? path : null, store.indexKeysOf(copy), overwrites);
        return execute(call, overwrites ? "put" : "add", storing(store, write));
    }

    /** If the key is to be generated, this marks its place in the copy, for the indexes to find. */
    private Key inlineKey(Guard guard, KeyPath path, JsValue copy) {
        JsValue found = path.evaluate(copy);
        if (found != null) {
            return guard.present(
                    KeyReader.inClone(found),
                    "DataError",
                    "Evaluating the object store's key path yielded a value that is not a valid key.");
        }
        guard.require(
                store.autoIncrement, "DataError", "Evaluating the object store's key path did not yield a value.");
        guard.require(
                path.inject(copy, KeyReader.PLACEHOLDER),
                "DataError",
                "A generated key could not be inserted into the value.");
        return Key.UNASSIGNED;
    }

    private IdbRequest delete(Call call) {
        requireWritable(call);
        return execute(call, "delete", deleting(store, IdbKeyRange.required(call, call.arg(0))));
    }

    private IdbRequest clear(Call call) {
        requireWritable(call);
        return execute(call, "clear", deleting(store, IdbKeyRange.all()));
    }

    private IdbIndex index(Call call) {
        String name = call.text(0);
        Guard guard = Guard.of(call);
        requireExists(guard);
        transaction.requireUnfinished(guard);
        return handleOf(guard.present(store.indexes.get(name), "NotFoundError", NO_SUCH_INDEX));
    }

    private IdbIndex createIndex(Call call) {
        String name = call.text(0);
        KeyPath keyPath = KeyPath.of(call.arg(1));
        Dictionary options = new Dictionary(call, call.arg(2), "IDBIndexParameters");
        boolean multiEntry = options.flag("multiEntry");
        boolean unique = options.flag("unique");
        Upgrade upgrade = transaction.requireUpgrade(Guard.of(call));
        Guard guard = requireUsable(call);
        guard.require(!store.indexes.containsKey(name), "ConstraintError", INDEX_NAME_TAKEN);
        guard.require(keyPath.isValid(), "SyntaxError", "The keyPath argument contains an invalid key path.");
        guard.require(
                !multiEntry || !keyPath.isCompound(),
                "InvalidAccessError",
                "The keyPath argument was an array and the multiEntry option is true.");
        Index index = new Index(name, keyPath, unique, multiEntry, new Rows());
        store.indexes.put(name, index);
        upgrade.onRevert(() -> index.deleted = true);
        transaction.changeSchema(run -> index.populate(store.table, run));
        return handleOf(index);
    }

    private void deleteIndex(Call call) {
        String name = call.text(0);
        transaction.requireUpgrade(Guard.of(call));
        requireUsable(call).present(store.indexes.remove(name), "NotFoundError", NO_SUCH_INDEX).deleted = true;
        transaction.changeSchema(run -> {});
    }

    private void rename(JsValue name) {
        rename(name, store, transaction.database.stores, IdbDatabase.STORE_NAME_TAKEN);
    }

    private IdbIndex handleOf(Index index) {
        return handles.computeIfAbsent(index, unused -> new IdbIndex(this, index));
    }
}
