package dev.loopscope.js.values;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import org.jspecify.annotations.Nullable;

/** Built-ins as the running realm first had them, whatever script has since done to its globals. */
public final class Intrinsics {
    private Intrinsics() {}

    public static JsValue iteratorPrototype() {
        return new JsValue(Realm.current().graal().getIteratorPrototype());
    }

    public static JsValue asyncIteratorPrototype() {
        return new JsValue(Realm.current().graal().getAsyncIteratorPrototype());
    }

    public static JsValue parseJson(String text) {
        return new JsValue(Realm.current().graal().getJsonParseFunctionObject()).call(JsValue.UNDEFINED, text);
    }

    /** Makes its prototype's members its own too, as Web IDL does for an unforgeable interface. */
    public static void adoptMembers(HostObject peer) {
        JSObject object = peer.wrapper();
        JSDynamicObject prototype = JSObject.getPrototype(object);
        for (TruffleString name : JSObject.enumerableOwnNames(prototype)) {
            JSObject.defineOwnProperty(object, name, JSObject.getOwnProperty(prototype, name));
        }
    }

    /** What an iterator's {@code next} gives. */
    public static JsValue iteratorResult(@Nullable Object value, boolean done) {
        return Realm.current().newObject().define("value", value).define("done", done);
    }
}
