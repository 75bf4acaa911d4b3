package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.JsValue;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The records of a store, or of an index, in order. */
final class Rows {
    /** A record, under the key by which it was found. */
    record Hit(Position position, Row row) {
        JsValue key() {
            return position.key().toJs();
        }

        JsValue primaryKey() {
            return row.key().toJs();
        }

        JsValue value() {
            return row.read();
        }
    }

    private final TreeMap<Position, Row> rows = new TreeMap<>();

    void put(Position position, Row row) {
        rows.put(position, row);
    }

    void remove(Position position) {
        rows.remove(position);
    }

    /** The first record with that key. */
    @Nullable
    Row get(Key key) {
        Map.Entry<Position, Row> entry = rows.ceilingEntry(Position.before(key));
        return entry != null && entry.getKey().key().compareTo(key) == 0 ? entry.getValue() : null;
    }

    /** A live view. */
    Collection<Row> within(IdbKeyRange range) {
        return rows.subMap(range.start(), range.end()).values();
    }

    @Nullable
    Hit first(IdbKeyRange range, Direction direction) {
        return seek(range, direction, direction.isForward() ? range.start() : range.end(), true);
    }

    /** The record that follows that place, which need no longer have one. */
    @Nullable
    Hit next(IdbKeyRange range, Direction direction, Position from) {
        Position past = direction.isForward() ? Position.after(from.key()) : Position.before(from.key());
        return seek(range, direction, direction.isUnique() ? past : from, false);
    }

    @Nullable
    Hit seek(IdbKeyRange range, Direction direction, Position from, boolean inclusive) {
        Map.Entry<Position, Row> entry;
        if (direction.isForward()) {
            entry = inclusive ? rows.ceilingEntry(from) : rows.higherEntry(from);
        } else {
            entry = inclusive ? rows.floorEntry(from) : rows.lowerEntry(from);
        }
        if (entry == null || !range.contains(entry.getKey())) {
            return null;
        }
        if (direction == Direction.PREVUNIQUE) {
            // Even going backwards, a key is stood for by its first record.
            entry = Objects.requireNonNull(
                    rows.ceilingEntry(Position.before(entry.getKey().key())));
        }
        return new Hit(entry.getKey(), entry.getValue());
    }
}
