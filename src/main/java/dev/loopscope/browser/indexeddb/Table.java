package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.messaging.Clone;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an object store holds: its records and its key generator. Every change is noted for a rollback. */
final class Table {
    /** A value on its way in. Its key may be {@link Key#UNASSIGNED}, and so may its index keys. */
    record Write(Key key, Clone value, @Nullable KeyPath generatedAt, List<IndexKey> indexKeys, boolean overwrites) {}

    record IndexKey(Index index, Key key) {}

    private static final long LAST_GENERATED = 1L << 53;

    final Rows rows = new Rows();
    private long nextKey = 1;

    /** <a href="https://w3c.github.io/IndexedDB/#object-store-storage-operation">Stores a record</a>, or changes nothing. */
    Key store(Write write, TransactionRun run) {
        run.spend(Cost.DATABASE_WRITE, 1);
        run.spend(Cost.DATABASE_INDEX_ENTRY, write.indexKeys.size());
        boolean generated = write.key == Key.UNASSIGNED;
        if (generated && nextKey > LAST_GENERATED) {
            throw new Violation("Maximum key generator value reached.");
        }
        Key key = generated ? Key.number((double) nextKey) : write.key;
        Row old = rows.get(key);
        if (old != null && !write.overwrites) {
            throw new Violation("Key already exists in the object store.");
        }
        Row row = new Row(key, write.value, write.generatedAt, new ArrayList<>(1 + write.indexKeys.size()));
        row.listings().add(new Row.Listing(rows, Position.of(key)));
        for (IndexKey entry : write.indexKeys) {
            Key indexKey = generated ? entry.key.assigning(key) : entry.key;
            if (entry.index.conflicts(indexKey, old)) {
                throw Violation.notUnique(entry.index);
            }
            row.listings().add(new Row.Listing(entry.index.rows, new Position(indexKey, key)));
        }
        if (old != null) {
            remove(old, run);
        }
        row.list();
        long keyBefore = nextKey;
        if (key.asNumber() >= (double) nextKey) {
            nextKey = Math.min((long) key.asNumber(), LAST_GENERATED) + 1;
        }
        run.onRollback(() -> {
            row.unlist();
            nextKey = keyBefore;
        });
        return key;
    }

    void delete(IdbKeyRange range, TransactionRun run) {
        List<Row> doomed = new ArrayList<>(rows.within(range));
        run.spend(Cost.DATABASE_WRITE, 1);
        run.spend(Cost.DATABASE_ROW, doomed.size());
        doomed.forEach(row -> remove(row, run));
    }

    private static void remove(Row row, TransactionRun run) {
        row.unlist();
        run.onRollback(row::list);
    }
}
