package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.Dates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A <a href="https://w3c.github.io/IndexedDB/#key-construct">key</a>. It belongs to no realm. Use {@link #compareTo}: {@code equals} is identity. */
final class Key implements Comparable<Key> {
    /** In the order that keys sort. */
    private enum Type {
        LOWEST,
        UNASSIGNED,
        NUMBER,
        DATE,
        STRING,
        BINARY,
        ARRAY,
        HIGHEST
    }

    /** Bounds that no real key reaches. */
    static final Key LOWEST = new Key(Type.LOWEST, 0, "");

    static final Key HIGHEST = new Key(Type.HIGHEST, 0, "");

    /** Stands for the key that a generator has yet to give. */
    static final Key UNASSIGNED = new Key(Type.UNASSIGNED, 0, "");

    private final Type type;
    private final double number;
    private final Object content;

    private Key(Type type, double number, Object content) {
        this.type = type;
        this.number = number;
        this.content = content;
    }

    static Key number(double value) {
        return new Key(Type.NUMBER, value, "");
    }

    static Key date(double epochMs) {
        return new Key(Type.DATE, epochMs, "");
    }

    static Key string(String text) {
        return new Key(Type.STRING, 0, text);
    }

    static Key binary(byte[] bytes) {
        return new Key(Type.BINARY, 0, bytes);
    }

    static Key array(List<Key> members) {
        return new Key(Type.ARRAY, 0, members.toArray(new Key[0]));
    }

    /** NaN unless it is a number. */
    double asNumber() {
        return type == Type.NUMBER ? number : Double.NaN;
    }

    /** With the generated key in place of {@link #UNASSIGNED}, which a key path puts at most one level down. */
    Key assigning(Key generated) {
        if (content instanceof Key[] members) {
            return array(Arrays.stream(members)
                    .map(member -> member == UNASSIGNED ? generated : member)
                    .toList());
        }
        return this == UNASSIGNED ? generated : this;
    }

    /** A new value in the running realm. Undefined for an absent bound. */
    JsValue toJs() {
        if (content instanceof Key[] members) {
            Realm.current().meter().charge(Cost.ELEMENT_BUILT, 8L * members.length);
            List<JsValue> values = new ArrayList<>(members.length);
            for (Key member : members) {
                values.add(member.toJs());
            }
            return JsValue.of(values);
        } else if (content instanceof byte[] bytes) {
            Realm.current().meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
            return Buffers.newArrayBuffer(bytes.clone());
        }
        return switch (type) {
            case NUMBER -> JsValue.of(number);
            case DATE -> Dates.of(number);
            case STRING -> JsValue.of(content);
            default -> JsValue.UNDEFINED;
        };
    }

    @Override
    public int compareTo(Key other) {
        if (this == other || type != other.type) {
            return type.compareTo(other.type);
        }
        return switch (type) {
            case STRING -> ((String) content).compareTo((String) other.content);
            case BINARY -> Arrays.compareUnsigned((byte[]) content, (byte[]) other.content);
            case ARRAY -> Arrays.compare((Key[]) content, (Key[]) other.content);
            // Adding zero makes -0 equal to 0.
            default -> Double.compare(number + 0.0, other.number + 0.0);
        };
    }
}
