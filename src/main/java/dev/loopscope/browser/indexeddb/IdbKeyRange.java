package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Guard;

/** <a href="https://w3c.github.io/IndexedDB/#keyrange">IDBKeyRange</a>. */
final class IdbKeyRange extends HostObject {
    static final HostClass<IdbKeyRange> CLASS = HostClass.of(
            "IDBKeyRange", IdbKeyRange.class, null, members -> members.getter("lower", range -> range.lower.toJs())
                    .getter("upper", range -> range.upper.toJs())
                    .getter("lowerOpen", range -> range.lowerOpen)
                    .getter("upperOpen", range -> range.upperOpen)
                    .method("includes", 1, (range, call) -> range.contains(Position.of(keyAt(call, 0))))
                    .staticMethod("only", 1, call -> only(keyAt(call, 0)))
                    .staticMethod(
                            "lowerBound",
                            1,
                            call -> new IdbKeyRange(
                                    keyAt(call, 0), Key.HIGHEST, call.arg(1).toBoolean(), true))
                    .staticMethod(
                            "upperBound",
                            1,
                            call -> new IdbKeyRange(
                                    Key.LOWEST,
                                    keyAt(call, 0),
                                    true,
                                    call.arg(1).toBoolean()))
                    .staticMethod("bound", 2, IdbKeyRange::bound));

    private final Key lower;
    private final Key upper;
    private final boolean lowerOpen;
    private final boolean upperOpen;

    private IdbKeyRange(Key lower, Key upper, boolean lowerOpen, boolean upperOpen) {
        this.lower = lower;
        this.upper = upper;
        this.lowerOpen = lowerOpen;
        this.upperOpen = upperOpen;
    }

    static IdbKeyRange all() {
        return new IdbKeyRange(Key.LOWEST, Key.HIGHEST, true, true);
    }

    static IdbKeyRange only(Key key) {
        return new IdbKeyRange(key, key, false, false);
    }

    /** A range, a key, or nothing for all keys. */
    static IdbKeyRange of(Call call, JsValue query) {
        IdbKeyRange range = query.peer(IdbKeyRange.class);
        return range != null ? range : query.isNullish() ? all() : only(KeyReader.required(call, query));
    }

    static IdbKeyRange required(Call call, JsValue query) {
        Guard.of(call).require(!query.isNullish(), "DataError", "No key or key range specified.");
        return of(call, query);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** No record is ever at this place or at {@link #end}. */
    Position start() {
        return lowerOpen ? Position.after(lower) : Position.before(lower);
    }

    Position end() {
        return upperOpen ? Position.before(upper) : Position.after(upper);
    }

    boolean contains(Position position) {
        return start().compareTo(position) < 0 && position.compareTo(end()) < 0;
    }

    private static IdbKeyRange bound(Call call) {
        IdbKeyRange range = new IdbKeyRange(
                keyAt(call, 0),
                keyAt(call, 1),
                call.arg(2).toBoolean(),
                call.arg(3).toBoolean());
        int order = range.lower.compareTo(range.upper);
        Guard guard = Guard.of(call);
        guard.require(order <= 0, "DataError", "The lower key is greater than the upper key.");
        guard.require(
                order < 0 || !(range.lowerOpen || range.upperOpen),
                "DataError",
                "The lower key and upper key are equal and one of the bounds is open.");
        return range;
    }

    private static Key keyAt(Call call, int index) {
        return KeyReader.required(call, call.arg(index));
    }
}
