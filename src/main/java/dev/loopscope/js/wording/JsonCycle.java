package dev.loopscope.js.wording;

import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines with which V8 shows the cycle that {@code JSON.stringify} met. */
final class JsonCycle {
    private static final int DEEPEST = 2000;

    private final List<JsValue> objects = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private final Map<JsValue, Integer> depths = new HashMap<>();

    private JsonCycle() {}

    /** Empty if the cycle runs through script's getter, a proxy or {@code toJSON}, which this does not call. */
    static String in(JsValue value) {
        return new JsonCycle().search(value, "");
    }

    private String search(JsValue value, String key) {
        ObjectKind kind = ObjectKind.of(value);
        if (!value.isObject() || kind == ObjectKind.FUNCTION || kind == ObjectKind.PROXY || objects.size() > DEEPEST) {
            return "";
        }
        Integer depth = depths.putIfAbsent(value, objects.size());
        if (depth != null) {
            return depth < objects.size() && objects.get(depth).equals(value) ? describe(depth, key) : "";
        }
        objects.add(value);
        keys.add(key);
        for (String name : value.keys()) {
            Reflection.Slot slot = Reflection.slot(value, name);
            Realm.current().meter().chargeStep(Cost.PROPERTY);
            String cycle = slot == null
                    ? ""
                    : search(read(value, slot), kind == ObjectKind.ARRAY ? "index " + name : "property '" + name + "'");
            if (!cycle.isEmpty()) {
                return cycle;
            }
        }
        objects.remove(objects.size() - 1);
        keys.remove(keys.size() - 1);
        return "";
    }

    /** A host object's own getter stands for what is a plain field in the real engine. */
    private static JsValue read(JsValue owner, Reflection.Slot slot) {
        boolean isField = owner.peer(HostObject.class) != null
                && slot.getter().isCallable()
                && Reflection.isNative(slot.getter());
        return isField ? slot.getter().call(owner) : slot.value();
    }

    private String describe(int start, String closingKey) {
        StringBuilder lines = new StringBuilder("\n    --> starting at " + object(start));
        for (int i = start + 1; i < objects.size(); i++) {
            if (i <= start + 2 || i == objects.size() - 1) {
                lines.append("\n    |     ").append(keys.get(i)).append(" -> ").append(object(i));
            } else if (i == start + 3) {
                lines.append("\n    |     ...");
            }
        }
        return lines + "\n    --- " + closingKey + " closes the circle";
    }

    private String object(int depth) {
        return "object with constructor '"
                + JSRuntime.getConstructorName((JSObject) objects.get(depth).raw()) + "'";
    }
}
