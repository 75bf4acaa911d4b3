package dev.loopscope.browser.indexeddb;

import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What only an <a href="https://w3c.github.io/IndexedDB/#upgrade-transaction-construct">upgrade transaction</a> does. */
final class Upgrade {
    private final IdbOpenRequest request;
    private final IdbDatabase database;
    private final long oldVersion;
    private final long newVersion;
    private final List<Runnable> reverts = new ArrayList<>();

    Upgrade(IdbOpenRequest request, IdbDatabase database, long oldVersion, long newVersion) {
        this.request = request;
        this.database = database;
        this.oldVersion = oldVersion;
        this.newVersion = newVersion;
    }

    /** Gives the connection definitions of its own to change. */
    void start(IdbTransaction transaction) {
        Map<String, Store> drafts = new TreeMap<>();
        database.stores.forEach((name, store) -> drafts.put(name, store.draft(reverts)));
        database.stores = new TreeMap<>(drafts);
        database.version = newVersion;
        database.upgrading = transaction;
        reverts.add(() -> {
            database.stores = drafts;
            database.version = oldVersion;
        });
    }

    void onRevert(Runnable step) {
        reverts.add(step);
    }

    /** Script sees the old definitions again at once, ahead of the abort event. */
    void revert() {
        reverts.forEach(Runnable::run);
    }

    /** Fires the transaction's last event, by when the connection is free and after which the request is. */
    void finish(Runnable fire, boolean committed) {
        database.upgrading = null;
        if (!committed) {
            database.close();
        }
        fire.run();
        request.transaction = null;
        if (!committed) {
            request.reopen();
        }
    }

    /** In the backend: answers the request, and lets the next one go. */
    void ended(boolean committed) {
        if (committed) {
            request.opened(database);
        } else {
            request.failed(new DomException(
                    "AbortError", "Version change transaction was aborted in upgradeneeded event handler."));
            database.connection.close();
        }
        database.connection.database.upgraded(newVersion, committed ? database.stores : null);
    }
}
