package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Guard;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A store or an index, as one transaction holds it, with the ways of reading that both have. */
abstract class Source extends HostObject {
    /** What the {@code getAll} methods take. A count of 0 is no limit. */
    private record Selection(JsValue query, long count, Direction direction) {
        static Selection of(Call call, JsValue value) {
            Dictionary options = new Dictionary(call, value, "IDBGetAllOptions");
            long count = Arguments.count(options);
            Direction direction = Direction.of(options);
            return new Selection(value.get("query"), count, direction);
        }
    }

    final IdbTransaction transaction;
    final Store store;
    final Rows rows;
    final Definition definition;
    private @Nullable JsValue shownKeyPath;

    Source(IdbTransaction transaction, Store store, Definition definition, Rows rows) {
        this.definition = definition;
        this.transaction = transaction;
        this.store = store;
        this.rows = rows;
    }

    static <T extends Source> void declareReads(Members<T> members) {
        members.method("get", 1, (source, call) -> source.get(call, "get", Rows.Hit::value))
                .method("getKey", 1, (source, call) -> source.get(call, "getKey", Rows.Hit::primaryKey))
                .method("getAll", 0, (source, call) -> source.getAll(call, "getAll", Rows.Hit::value))
                .method("getAllKeys", 0, (source, call) -> source.getAll(call, "getAllKeys", Rows.Hit::primaryKey))
                .method("getAllRecords", 0, Source::getAllRecords)
                .method("count", 0, Source::count)
                .method("openCursor", 0, (source, call) -> source.openCursor(call, true))
                .method("openKeyCursor", 0, (source, call) -> source.openCursor(call, false));
    }

    final void requireExists(Guard guard) {
        String what = definition == store ? "The object store" : "The index or its object store";
        guard.requireState(!definition.deleted, what + " has been deleted.");
    }

    final <T extends Definition> void rename(JsValue value, T own, Map<String, T> among, String ifTaken) {
        String name = value.toText();
        Guard guard = Guard.ofProperty("set", "name", hostClass());
        // DEPARTURE: Chromium checks these two in one order for a store, and in the other for an index.
        if (own == store) {
            requireExists(guard);
        }
        transaction.requireUpgrade(guard);
        requireExists(guard);
        transaction.requireActive(guard);
        guard.require(Definition.rename(own, name, among), "ConstraintError", ifTaken);
    }

    final Guard requireUsable(Call call) {
        Guard guard = Guard.of(call);
        requireExists(guard);
        transaction.requireActive(guard);
        return guard;
    }

    final IdbRequest execute(Call call, String label, PendingRequest.Operation operation) {
        return transaction.execute(call, transaction.newRequest(this), label, operation);
    }

    /** The same array each time. */
    final JsValue show(@Nullable KeyPath keyPath) {
        if (shownKeyPath == null) {
            shownKeyPath = keyPath == null ? JsValue.NULL : keyPath.toJs();
        }
        return shownKeyPath;
    }

    final IdbRequest get(Call call, String label, Function<Rows.Hit, Object> part) {
        requireUsable(call);
        IdbKeyRange range = IdbKeyRange.required(call, call.arg(0));
        return execute(call, label, run -> {
            run.spend(Cost.DATABASE_READ, 1);
            Rows.Hit hit = rows.first(range, Direction.NEXT);
            return () -> hit == null ? JsValue.UNDEFINED : part.apply(hit);
        });
    }

    final IdbRequest getAll(Call call, String label, Function<Rows.Hit, Object> part) {
        long count = call.arg(1).isUndefined() ? 0 : Arguments.count(call, call.arg(1));
        requireUsable(call);
        JsValue first = call.arg(0);
        boolean isOptions = first.isObject() && first.peer(IdbKeyRange.class) == null && !KeyReader.hasKeyType(first);
        return select(
                call, label, isOptions ? Selection.of(call, first) : new Selection(first, count, Direction.NEXT), part);
    }

    final IdbRequest getAllRecords(Call call) {
        Selection selection = Selection.of(call, call.arg(0));
        requireUsable(call);
        return select(call, "getAllRecords", selection, IdbRecord::new);
    }

    final IdbRequest count(Call call) {
        requireUsable(call);
        IdbKeyRange range = IdbKeyRange.of(call, call.arg(0));
        return execute(call, "count", run -> {
            int count = rows.within(range).size();
            run.spend(Cost.DATABASE_READ, 1);
            run.spend(Cost.DATABASE_ROW_COUNTED, count);
            return () -> count;
        });
    }

    final IdbRequest openCursor(Call call, boolean withValue) {
        Direction direction = Direction.of(call, 1);
        requireUsable(call);
        return new IdbCursor(this, IdbKeyRange.of(call, call.arg(0)), direction, withValue).open(call);
    }

    private IdbRequest select(Call call, String label, Selection selection, Function<Rows.Hit, Object> part) {
        IdbKeyRange range = IdbKeyRange.of(call, selection.query);
        return execute(call, label, run -> {
            List<Rows.Hit> hits = new ArrayList<>();
            Rows.Hit hit = rows.first(range, selection.direction);
            while (hit != null) {
                hits.add(hit);
                hit = hits.size() == selection.count ? null : rows.next(range, selection.direction, hit.position());
            }
            run.spend(Cost.DATABASE_READ, 1);
            run.spend(Cost.DATABASE_ROW, hits.size());
            return () -> {
                transaction.scope().meter().charge(Cost.ELEMENT_BUILT, 8L * hits.size());
                return hits.stream().map(part).toList();
            };
        });
    }
}
