package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Guard;
import dev.loopscope.web.messaging.Clone;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/IndexedDB/#cursor-interface">IDBCursor</a>, and IDBCursorWithValue. */
final class IdbCursor extends HostObject {
    static final HostClass<IdbCursor> CLASS = HostClass.of(
            "IDBCursor", IdbCursor.class, null, members -> members.getter("source", cursor -> cursor.source)
                    .getter("direction", cursor -> cursor.direction.label())
                    .getter("key", cursor -> cursor.key)
                    .getter("primaryKey", cursor -> cursor.primaryKey)
                    .getter("request", cursor -> cursor.request)
                    .action("advance", 1, IdbCursor::advance)
                    .action("continue", 0, IdbCursor::proceed)
                    .action("continuePrimaryKey", 2, IdbCursor::continuePrimaryKey)
                    .method("update", 1, IdbCursor::update)
                    .method("delete", 0, IdbCursor::delete));

    static final HostClass<IdbCursor> WITH_VALUE = HostClass.of(
            "IDBCursorWithValue", IdbCursor.class, CLASS, members -> members.getter("value", cursor -> cursor.value));

    /** A cursor that only steps on is sent ever more records ahead, as in Chromium, up to this many at a time. */
    private static final int MAX_READ_AHEAD = 100;

    private static final String SOURCE_DELETED = "The cursor's source or effective object store has been deleted.";

    private final Source source;
    private final IdbTransaction transaction;
    private final IdbRequest request;
    private final IdbKeyRange range;
    private final Direction direction;
    private final boolean withValue;

    /** Null while it is moving, and once it is past the end. */
    private @Nullable Position position;

    private JsValue key = JsValue.UNDEFINED;
    private JsValue primaryKey = JsValue.UNDEFINED;
    private JsValue value = JsValue.UNDEFINED;
    private int stepsInARow;
    private int readAhead;

    IdbCursor(Source source, IdbKeyRange range, Direction direction, boolean withValue) {
        this.source = source;
        this.transaction = source.transaction;
        this.request = transaction.newRequest(source);
        this.range = range;
        this.direction = direction;
        this.withValue = withValue;
    }

    @Override
    public HostClass<?> hostClass() {
        return withValue ? WITH_VALUE : CLASS;
    }

    IdbRequest open(Call call) {
        move(call, withValue ? "openCursor" : "openKeyCursor", run -> source.rows.first(range, direction));
        return request;
    }

    private void advance(Call call) {
        long count = Arguments.count(call, call.arg(0));
        if (count == 0) {
            throw call.typeError("A count argument with value 0 (zero) was supplied, must be greater than 0.");
        }
        Position from = requirePosition(requireUsable(call));
        stepsInARow = 0;
        move(call, "advance", run -> {
            Rows.Hit hit = source.rows.next(range, direction, from);
            for (long i = 1; i < count && hit != null; i++) {
                run.spend(Cost.DATABASE_ROW_COUNTED, 1);
                hit = source.rows.next(range, direction, hit.position());
            }
            return hit;
        });
    }

    private void proceed(Call call) {
        Position from = requirePosition(requireUsable(call));
        if (call.arg(0).isUndefined()) {
            step(call, from);
            return;
        }
        Key target = KeyReader.required(call, call.arg(0));
        requireAhead(call, target.compareTo(from.key()));
        jump(call, "continue", direction.isForward() ? Position.before(target) : Position.after(target));
    }

    private void continuePrimaryKey(Call call) {
        Guard guard = requireUsable(call);
        guard.require(source instanceof IdbIndex, "InvalidAccessError", "The cursor's source is not an index.");
        guard.require(!direction.isUnique(), "InvalidAccessError", "The cursor's direction is not 'next' or 'prev'.");
        Position from = requirePosition(guard);
        Position target = new Position(KeyReader.required(call, call.arg(0)), KeyReader.required(call, call.arg(1)));
        requireAhead(call, target.compareTo(from));
        jump(call, "continuePrimaryKey", target);
    }

    private void step(Call call, Position from) {
        stepsInARow = transaction.wasLast(request) ? stepsInARow + 1 : 0;
        if (stepsInARow > 2 && readAhead > 0) {
            readAhead--;
            Rows.Hit hit = source.rows.next(range, direction, from);
            transaction.answerAtOnce(call, request, "continue", () -> arrive(hit));
            leave();
            return;
        }
        int ahead = stepsInARow > 2 ? Math.min(stepsInARow + 1, MAX_READ_AHEAD) : 0;
        readAhead = ahead;
        move(call, "continue", run -> {
            run.spend(Cost.DATABASE_ROW, ahead);
            return source.rows.next(range, direction, from);
        });
    }

    private void jump(Call call, String label, Position target) {
        stepsInARow = 0;
        move(call, label, run -> source.rows.seek(range, direction, target, true));
    }

    private void move(Call call, String label, Function<TransactionRun, Rows.@Nullable Hit> search) {
        transaction.execute(call, request, label, run -> {
            run.spend(Cost.DATABASE_READ, 1);
            Rows.Hit hit = search.apply(run);
            return () -> arrive(hit);
        });
        leave();
    }

    private void leave() {
        position = null;
        request.reopen();
    }

    /** Returns the request's result. */
    private @Nullable IdbCursor arrive(Rows.@Nullable Hit hit) {
        if (hit == null) {
            value = JsValue.UNDEFINED;
            return null;
        }
        position = hit.position();
        key = hit.key();
        primaryKey = hit.primaryKey();
        value = withValue ? hit.value() : JsValue.UNDEFINED;
        return this;
    }

    private IdbRequest update(Call call) {
        Key current = requireChangeable(call, "updated");
        Store store = source.store;
        Clone clone = transaction.cloneOf(call, call.arg(0));
        JsValue copy = store.keyPath == null && store.indexes.isEmpty() ? JsValue.UNDEFINED : clone.read();
        if (store.keyPath != null) {
            JsValue found = store.keyPath.evaluate(copy);
            Key inline = found == null ? null : KeyReader.inClone(found);
            Guard.of(call)
                    .require(
                            inline != null && inline.compareTo(current) == 0,
                            "DataError",
                            "The effective object store of this cursor uses in-line keys and evaluating the key path of the"
                                    + " value parameter results in a different value than the cursor's effective key.");
        }
        Table.Write write = new Table.Write(current, clone, null, store.indexKeysOf(copy), true);
        return transaction.execute(call, transaction.newRequest(this), "update", IdbObjectStore.storing(store, write));
    }

    private IdbRequest delete(Call call) {
        IdbKeyRange current = IdbKeyRange.only(requireChangeable(call, "deleted"));
        return transaction.execute(
                call, transaction.newRequest(this), "delete", IdbObjectStore.deleting(source.store, current));
    }

    /** Returns the primary key of its record. */
    private Key requireChangeable(Call call, String change) {
        Guard guard = Guard.of(call);
        transaction.requireActive(guard);
        transaction.requireWritable(guard, "The record may not be " + change + " inside a read-only transaction.");
        guard.requireState(!source.definition.deleted, SOURCE_DELETED);
        Position at = requirePosition(guard);
        guard.requireState(withValue, "The cursor is a key cursor.");
        return at.primaryKey();
    }

    private Guard requireUsable(Call call) {
        Guard guard = Guard.of(call);
        transaction.requireActive(guard);
        guard.requireState(!source.definition.deleted, SOURCE_DELETED);
        return guard;
    }

    private Position requirePosition(Guard guard) {
        return guard.present(
                position, "InvalidStateError", "The cursor is being iterated or has iterated past its end.");
    }

    private void requireAhead(Call call, int order) {
        Guard.of(call)
                .require(
                        direction.isForward() ? order > 0 : order < 0,
                        "DataError",
                        "The parameter is " + (direction.isForward() ? "less" : "greater")
                                + " than or equal to this cursor's position.");
    }
}
