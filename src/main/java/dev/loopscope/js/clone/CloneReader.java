package dev.loopscope.js.clone;

import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSMap;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.builtins.JSSet;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.clone.Serialized.Mark;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import java.util.List;

/** Builds a value from a {@link Serialized} tape, in the running realm. It runs no script. */
final class CloneReader {
    private final Realm realm = Realm.current();
    private final Object[] tape;
    private final Object[] made;
    private int count;
    private int position;

    CloneReader(Serialized source, List<JsValue> received) {
        tape = source.tape;
        made = new Object[source.objects];
        received.forEach(value -> made[count++] = value.raw());
    }

    JsValue read() {
        return new JsValue(value());
    }

    private Object value() {
        Object token = tape[position++];
        if (token instanceof Serialized.Seen seen) {
            return made[seen.number()];
        } else if (!(token instanceof Mark || token instanceof Record)) {
            CloneWriter.chargePrimitive(realm.meter(), token);
            return token;
        }
        realm.meter().chargeIn("structuredClone", Cost.CLONED_OBJECT, 1, 1);
        if (token instanceof Serialized.Leaf leaf) {
            return keep(leaf.make().get().raw());
        } else if (token instanceof Serialized.ArrayStart start) {
            return array(start);
        } else if (token instanceof Serialized.ErrorStart start) {
            return error(start.type());
        } else if (token instanceof Serialized.ViewStart start) {
            int number = count++;
            made[number] = Buffers.newView(start.type(), read(), start.byteOffset(), start.length())
                    .raw();
            return made[number];
        } else if (token == Mark.MAP) {
            JSMapObject map = keep(JSMap.create(realm.context(), realm.graal()));
            while (hasMore()) {
                map.getMap().put(value(), value());
            }
            return map;
        } else if (token == Mark.SET) {
            JSSetObject set = keep(JSSet.create(realm.context(), realm.graal()));
            while (hasMore()) {
                set.getMap().put(value(), true);
            }
            return set;
        }
        return properties(keep(JSOrdinary.create(realm.context(), realm.graal())));
    }

    private JSObject array(Serialized.ArrayStart start) {
        JSArrayObject array = keep(JSArray.createEmptyZeroLength(realm.context(), realm.graal()));
        for (int i = 0; i < start.elements(); i++) {
            if (!skips(Mark.HOLE)) {
                Object element = value();
                array.setArrayType(array.getArrayType().setElement(array, i, element, true));
            }
        }
        properties(array);
        if (array.getArrayType().length(array) != start.length()) {
            new JsValue(array).set("length", start.length());
        }
        return array;
    }

    private Object error(JSErrorType type) {
        JsValue error = new JsValue(realm.graal().getErrorConstructor(type)).construct();
        keep(error.raw());
        while (hasMore()) {
            error.defineHidden(new JsValue(tape[position++]), read());
        }
        return error.raw();
    }

    private JSObject properties(JSObject object) {
        while (hasMore()) {
            JSRuntime.createDataProperty(object, tape[position++], value());
        }
        return object;
    }

    private boolean hasMore() {
        return !skips(Mark.END);
    }

    private boolean skips(Mark mark) {
        boolean found = tape[position] == mark;
        position += found ? 1 : 0;
        return found;
    }

    private <T> T keep(T object) {
        made[count++] = object;
        return object;
    }
}
