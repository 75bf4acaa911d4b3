package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.Dates;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.web.Guard;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/IndexedDB/#convert-value-to-key">Converts a value to a key</a>. */
final class KeyReader {
    /** Put in a clone where a generated key will go. No clone holds a symbol of its own. */
    static final JsValue PLACEHOLDER = JsValue.ITERATOR;

    /** Chromium's limit. */
    private static final int MAX_DEPTH = 2_000;

    /** An array that holds another twice at each level doubles in size with each. */
    private static final int MAX_MEMBERS = 2_000_000;

    private final boolean inClone;
    private @Nullable Set<JsValue> enclosing;
    private int membersRead;

    private KeyReader(boolean inClone) {
        this.inClone = inClone;
    }

    /** An argument as a key, or else a DataError. */
    static Key required(Call call, JsValue value) {
        Guard guard = Guard.of(call);
        if (Buffers.isBufferSource(value) && Buffers.isDetached(value)) {
            guard.require(
                    false, "DataError", "The " + (Buffers.isView(value) ? "viewed " : "") + "ArrayBuffer is detached.");
        }
        return guard.present(new KeyReader(false).read(value), "DataError", "The parameter is not a valid key.");
    }

    /** Null if that part of a clone is no key. */
    static @Nullable Key inClone(JsValue value) {
        return new KeyReader(true).read(value);
    }

    /** The keys under which an index lists that part of a clone, without repeats. */
    static Collection<Key> forIndex(JsValue value, boolean multiEntry) {
        KeyReader reader = new KeyReader(true);
        if (!multiEntry || ObjectKind.of(value) != ObjectKind.ARRAY) {
            Key key = reader.read(value);
            return key == null ? List.of() : List.of(key);
        }
        Set<Key> keys = new TreeSet<>();
        reader.enter(value);
        for (long i = 0, length = Reflection.length(value); i < length; i++) {
            if (!value.hasOwn(i)) {
                // DEPARTURE: Chromium skips members that are no keys, but lists an array with a hole under none.
                return List.of();
            }
            Key key = reader.member(value, i);
            if (key != null) {
                keys.add(key);
            }
        }
        return keys;
    }

    /** True if it is of a type that keys have, though it may not be a valid one. */
    static boolean hasKeyType(JsValue value) {
        ObjectKind kind = ObjectKind.of(value);
        return value.isNumber()
                || value.isString()
                || kind == ObjectKind.DATE
                || kind == ObjectKind.ARRAY
                || Buffers.isBufferSource(value);
    }

    private @Nullable Key read(JsValue value) {
        if (value.isNumber()) {
            return Double.isNaN(value.toNumber()) ? null : Key.number(value.toNumber());
        } else if (value.isString()) {
            return Key.string(value.toText());
        } else if (inClone && value.isSymbol()) {
            return Key.UNASSIGNED;
        }
        return switch (ObjectKind.of(value)) {
            case DATE -> Double.isNaN(Dates.epochMs(value)) ? null : Key.date(Dates.epochMs(value));
            case ARRAY_BUFFER, TYPED_ARRAY, DATA_VIEW ->
                Buffers.isDetached(value) ? null : Key.binary(Buffers.bytes(value));
            case ARRAY -> array(value);
            default -> null;
        };
    }

    private @Nullable Key array(JsValue array) {
        if (!enter(array)) {
            return null;
        }
        List<Key> members = new ArrayList<>();
        long length = Reflection.length(array);
        while (members.size() < length) {
            Key member = member(array, members.size());
            if (member == null) {
                break;
            }
            members.add(member);
        }
        Objects.requireNonNull(enclosing).remove(array);
        return members.size() == length ? Key.array(members) : null;
    }

    private boolean enter(JsValue array) {
        if (enclosing == null) {
            enclosing = new HashSet<>();
        }
        return enclosing.size() < MAX_DEPTH && enclosing.add(array);
    }

    private @Nullable Key member(JsValue array, long index) {
        if (++membersRead > MAX_MEMBERS) {
            throw new Halt(
                    Halt.Reason.LIMIT, "An IndexedDB key passed the limit of 2,000,000 members. Use a smaller key.");
        }
        Realm.current().meter().chargeStep(Cost.CLONED_VALUE);
        return array.hasOwn(index) ? read(array.get(index)) : null;
    }
}
