package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.StringList;
import dev.loopscope.browser.locks.Claim;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.Guard;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.idl.Texts;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/IndexedDB/#database-interface">IDBDatabase</a>: script's end of a connection. */
final class IdbDatabase extends EventTarget {
    static final HostClass<IdbDatabase> CLASS =
            HostClass.of("IDBDatabase", IdbDatabase.class, EventTarget.CLASS, members -> members.getter(
                            "name", database -> database.connection.database.name)
                    .getter("version", database -> database.version)
                    .getter("objectStoreNames", database -> new StringList(database.stores.keySet()))
                    .method("transaction", 1, IdbDatabase::transaction)
                    .action("close", 0, (database, call) -> database.close())
                    .method("createObjectStore", 1, IdbDatabase::createObjectStore)
                    .action("deleteObjectStore", 1, IdbDatabase::deleteObjectStore)
                    .with(handlers("abort", "close", "error", "versionchange")));

    static final String NO_SUCH_STORE = "The specified object store was not found.";
    static final String STORE_NAME_TAKEN = "An object store with the specified name already exists.";
    static final String NOT_UPGRADING = "The database is not running a version change transaction.";

    final Connection connection;
    long version;
    Map<String, Store> stores;

    @Nullable
    IdbTransaction upgrading;

    private boolean closePending;

    IdbDatabase(Connection connection, long version, Map<String, Store> stores) {
        super(connection.client.scope);
        this.connection = connection;
        this.version = version;
        this.stores = stores;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    boolean isClosePending() {
        return closePending;
    }

    void close() {
        if (!closePending) {
            closePending = true;
            connection.send(connection::close);
        }
    }

    /** Returns true if it is in the way. DEPARTURE: in Chromium, closing in answer to the event never is. */
    boolean announceVersionChange(long from, @Nullable Long to) {
        if (closePending) {
            return true;
        }
        fire(new IdbVersionChangeEvent("versionchange", from, to));
        return !closePending;
    }

    private IdbTransaction transaction(Call call) {
        Set<String> names = new TreeSet<>(Texts.of(call.arg(0)).all());
        String mode = Arguments.choice(call, 1, "IDBTransactionMode", "readonly", "readwrite", "versionchange");
        String durability = new Dictionary(call, call.arg(2), "IDBTransactionOptions")
                .choice("durability", "IDBTransactionDurability", "default", "strict", "relaxed");
        Guard guard = Guard.of(call);
        guard.requireState(upgrading == null, "A version change transaction is running.");
        guard.requireState(!closePending, "The database connection is closing.");
        guard.require(
                stores.keySet().containsAll(names),
                "NotFoundError",
                "One of the specified object stores was not found.");
        guard.require(!names.isEmpty(), "InvalidAccessError", "The storeNames parameter was empty.");
        if (mode.equals("versionchange")) {
            throw call.typeError("The mode provided ('versionchange') is not one of 'readonly' or 'readwrite'.");
        }
        connection.client.asking();
        Claim claim = new Claim(
                scope().agent(), Claim.Kind.TRANSACTION, connection.database.name + "/" + String.join(",", names));
        IdbTransaction transaction = new IdbTransaction(this, names, mode, durability, claim);
        connection.client.created(transaction);
        connection.send(() -> transaction.run.begin(names));
        return transaction;
    }

    private IdbObjectStore createObjectStore(Call call) {
        String name = call.text(0);
        Dictionary options = new Dictionary(call, call.arg(1), "IDBObjectStoreParameters");
        boolean autoIncrement = options.flag("autoIncrement");
        JsValue path = options.value().get("keyPath");
        KeyPath keyPath = path.isNullish() ? null : KeyPath.of(path);
        Guard guard = Guard.of(call);
        IdbTransaction transaction = activeUpgrade(guard);
        guard.require(
                keyPath == null || keyPath.isValid(), "SyntaxError", "The keyPath option is not a valid key path.");
        guard.require(!stores.containsKey(name), "ConstraintError", STORE_NAME_TAKEN);
        guard.require(
                !autoIncrement || keyPath == null || keyPath.canTakeGeneratedKey(),
                "InvalidAccessError",
                "The autoIncrement option was set but the keyPath option was empty or an array.");
        Store store = new Store(name, keyPath, autoIncrement, new Table());
        stores.put(name, store);
        transaction.requireUpgrade(guard).onRevert(store::delete);
        transaction.changeSchema(run -> {});
        return transaction.handleOf(store);
    }

    private void deleteObjectStore(Call call) {
        String name = call.text(0);
        Guard guard = Guard.of(call);
        IdbTransaction transaction = activeUpgrade(guard);
        guard.present(stores.remove(name), "NotFoundError", NO_SUCH_STORE).delete();
        transaction.changeSchema(run -> {});
    }

    private IdbTransaction activeUpgrade(Guard guard) {
        IdbTransaction transaction = guard.present(upgrading, "InvalidStateError", NOT_UPGRADING);
        transaction.requireActive(guard);
        return transaction;
    }
}
