package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An index's definition and its records.  */
final class Index extends Definition {
    final KeyPath keyPath;
    final boolean unique;
    final boolean multiEntry;
    final Rows rows;

    Index(String name, KeyPath keyPath, boolean unique, boolean multiEntry, Rows rows) {
        super(name);
        this.keyPath = keyPath;
        this.unique = unique;
        this.multiEntry = multiEntry;
        this.rows = rows;
    }

    Index draft(List<Runnable> reverts) {
        Index draft = new Index(name, keyPath, unique, multiEntry, rows);
        reverts.add(draft.restoring());
        return draft;
    }

    Collection<Key> keysOf(JsValue clone) {
        Realm.current().meter().chargeStep(Cost.CLONE_CALL);
        JsValue found = keyPath.evaluate(clone);
        return found == null ? List.of() : KeyReader.forIndex(found, multiEntry);
    }

    /** True if it is unique, and a record other than the one being replaced has that key. */
    boolean conflicts(Key key, @Nullable Row replaced) {
        Row holder = unique ? rows.get(key) : null;
        return holder != null && (replaced == null || holder.key().compareTo(replaced.key()) != 0);
    }

    /** Lists the records that its store already has. Reading them takes a realm, so the upgrade's own agent does that. */
    void populate(Table table, TransactionRun run) {
        List<Row> existing = new ArrayList<>(table.rows.within(IdbKeyRange.all()));
        if (existing.isEmpty()) {
            return;
        }
        run.spend(Cost.DATABASE_ROW, existing.size());
        run.consult(
                "createIndex",
                () -> existing.stream().map(row -> keysOf(row.read())).toList(),
                keys -> {
                    for (int i = 0; i < existing.size(); i++) {
                        run.spend(Cost.DATABASE_INDEX_ENTRY, keys.get(i).size());
                        add(existing.get(i), keys.get(i));
                    }
                });
    }

    /** A rollback drops the whole index, so this needs no undoing. */
    private void add(Row row, Collection<Key> keys) {
        for (Key key : keys) {
            if (conflicts(key, null)) {
                throw Violation.notUnique(this);
            }
            Position position = new Position(key, row.key());
            row.listings().add(new Row.Listing(rows, position));
            rows.put(position, row);
        }
    }
}
