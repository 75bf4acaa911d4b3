package dev.loopscope.node.util;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.web.DomException;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.url.api.UrlObject;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Node's comparisons by structure. */
final class DeepEqual {
    enum Mode {
        LOOSE,
        STRICT,
        /** As strict, but prototypes are not compared. */
        ANY_PROTOTYPE,
        /** The expected value need only be a part of the actual one. */
        PARTIAL
    }

    private static final int MAX_DEPTH = 5_000;

    private final Mode mode;
    private final Set<List<JsValue>> open = new HashSet<>();

    private DeepEqual(Mode mode) {
        this.mode = mode;
    }

    static boolean test(Mode mode, JsValue actual, JsValue expected) {
        return new DeepEqual(mode).equal(actual, expected);
    }

    static boolean loosely(JsValue actual, JsValue expected) {
        return actual.equals(expected) || OrdinaryObjects.looselyEqual(actual, expected);
    }

    private boolean equal(JsValue actual, JsValue expected) {
        Realm.current().meter().chargeStep(Cost.HASH_LOOKUP);
        if (!actual.isObject() || !expected.isObject() || actual.equals(expected)) {
            return actual.equals(expected)
                    || (mode == Mode.LOOSE && !actual.isObject() && !expected.isObject() && loosely(actual, expected));
        }
        List<JsValue> pair = List.of(actual, expected);
        if (open.size() > MAX_DEPTH) {
            throw JsError.rangeError("Maximum call stack size exceeded");
        } else if (!open.add(pair)) {
            // A cycle: whatever differs will be found by the comparison that is already under way.
            return true;
        }
        boolean same = (mode != Mode.STRICT || actual.prototype().equals(expected.prototype()))
                && kindOf(actual) == kindOf(expected)
                && sameInside(actual, expected)
                && sameProperties(actual, expected);
        open.remove(pair);
        return same;
    }

    private static ObjectKind kindOf(JsValue value) {
        ObjectKind kind = ObjectKind.of(value);
        return kind != ObjectKind.PROXY ? kind : value.isArray() ? ObjectKind.ARRAY : ObjectKind.ORDINARY;
    }

    private boolean sameInside(JsValue actual, JsValue expected) {
        return switch (kindOf(actual)) {
            case ARRAY ->
                mode == Mode.PARTIAL
                        ? isSubsequence(OrdinaryObjects.elements(expected), OrdinaryObjects.elements(actual))
                        : actual.get("length").equals(expected.get("length"));
            case TYPED_ARRAY, DATA_VIEW, ARRAY_BUFFER, SHARED_ARRAY_BUFFER ->
                Buffers.viewType(actual).equals(Buffers.viewType(expected)) && sameBytes(actual, expected);
            case DATE, REGEXP ->
                Reflection.literal(actual).equals(Reflection.literal(expected))
                        && actual.get("lastIndex").equals(expected.get("lastIndex"));
            case BOXED -> Reflection.unbox(actual).equals(Reflection.unbox(expected));
            case ERROR -> sameError(actual, expected);
            case MAP, SET -> sameMembers(actual, expected);
            case HOST -> sameHostState(actual, expected);
            case FUNCTION, WEAK_MAP, WEAK_SET, PROMISE -> false;
            default -> true;
        };
    }

    private boolean sameError(JsValue actual, JsValue expected) {
        return (mode == Mode.PARTIAL || actual.hasOwn("cause") == expected.hasOwn("cause"))
                && sameAt(actual, expected, "name", "message", "cause", "errors");
    }

    /** Node sees the state of these. That of others, such as Headers, is private to their classes. */
    private boolean sameHostState(JsValue actual, JsValue expected) {
        if (actual.peer(UrlObject.class) != null) {
            return sameAt(actual, expected, "href");
        } else if (actual.peer(DomException.class) != null) {
            return sameAt(actual, expected, "name", "message");
        } else if (actual.peer(Blob.class) != null) {
            return sameAt(actual, expected, "size", "type");
        }
        return !actual.has("symmetricKeySize")
                || (expected.has("symmetricKeySize")
                        && actual.invoke("equals", expected).toBoolean());
    }

    private boolean sameAt(JsValue actual, JsValue expected, String... keys) {
        return Stream.of(keys).allMatch(key -> equal(actual.get(key), expected.get(key)));
    }

    private boolean sameBytes(JsValue actual, JsValue expected) {
        if ((mode == Mode.LOOSE && Buffers.viewType(actual).startsWith("Float"))
                || (mode == Mode.PARTIAL && kindOf(actual) == ObjectKind.TYPED_ARRAY)) {
            return equal(JsValue.of(OrdinaryObjects.elements(actual)), JsValue.of(OrdinaryObjects.elements(expected)));
        }
        Realm.current()
                .meter()
                .charge(Cost.KILOBYTE_COPIED, Buffers.memory(actual).limit() / 1024);
        return Buffers.memory(actual).equals(Buffers.memory(expected));
    }

    private boolean sameProperties(JsValue actual, JsValue expected) {
        ObjectKind kind = kindOf(actual);
        if (kind == ObjectKind.TYPED_ARRAY || (kind == ObjectKind.ARRAY && mode == Mode.PARTIAL)) {
            return true;
        }
        Set<JsValue> actualKeys = new HashSet<>(keysOf(actual));
        List<JsValue> expectedKeys = keysOf(expected);
        if (mode != Mode.PARTIAL && actualKeys.size() != expectedKeys.size()) {
            return false;
        }
        for (JsValue key : expectedKeys) {
            if (!actualKeys.contains(key) || !equal(actual.get(key), expected.get(key))) {
                return false;
            }
        }
        return true;
    }

    private List<JsValue> keysOf(JsValue object) {
        return OrdinaryObjects.enumerableKeys(object).stream()
                .filter(key -> mode != Mode.LOOSE || !key.isSymbol())
                .toList();
    }

    private boolean isSubsequence(List<JsValue> part, List<JsValue> whole) {
        int found = 0;
        for (int i = 0; i < whole.size() && found < part.size(); i++) {
            found += equal(whole.get(i), part.get(found)) ? 1 : 0;
        }
        return found == part.size();
    }

    /** Members are paired off in any order. Those with the very same key pair at once, which keeps the usual case linear. */
    private boolean sameMembers(JsValue actual, JsValue expected) {
        Map<JsValue, JsValue> unpaired = membersOf(actual);
        Map<JsValue, JsValue> wanted = membersOf(expected);
        if (mode != Mode.PARTIAL && unpaired.size() != wanted.size()) {
            return false;
        }
        for (Map.Entry<JsValue, JsValue> member : wanted.entrySet()) {
            JsValue sameKey = unpaired.get(member.getKey());
            JsValue partner = sameKey != null && equal(sameKey, member.getValue())
                    ? member.getKey()
                    : unpaired.entrySet().stream()
                            .filter(other -> equal(other.getKey(), member.getKey())
                                    && equal(other.getValue(), member.getValue()))
                            .map(Map.Entry::getKey)
                            .findFirst()
                            .orElse(null);
            if (partner == null) {
                return false;
            }
            unpaired.remove(partner);
        }
        return true;
    }

    private static Map<JsValue, JsValue> membersOf(JsValue collection) {
        Reflection.Items items = Reflection.items(collection, Integer.MAX_VALUE / 2);
        Map<JsValue, JsValue> members = new LinkedHashMap<>();
        for (int i = 0; i < items.first().size(); i += items.pairs() ? 2 : 1) {
            members.put(items.first().get(i), items.pairs() ? items.first().get(i + 1) : JsValue.UNDEFINED);
        }
        return members;
    }
}
