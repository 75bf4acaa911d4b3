package dev.loopscope.js;

import org.jspecify.annotations.Nullable;

/** Built-ins as the running realm first had them, whatever script has since done to its globals. */
public final class Intrinsics {
    private Intrinsics() {}

    public static JsValue iteratorPrototype() {
        return new JsValue(Realm.current().graal.getIteratorPrototype());
    }

    public static JsValue asyncIteratorPrototype() {
        return new JsValue(Realm.current().graal.getAsyncIteratorPrototype());
    }

    public static JsValue parseJson(String text) {
        return new JsValue(Realm.current().graal.getJsonParseFunctionObject()).call(JsValue.UNDEFINED, text);
    }

    /** What an iterator's {@code next} gives. */
    public static JsValue iteratorResult(@Nullable Object value, boolean done) {
        return Realm.current().newObject().define("value", value).define("done", done);
    }
}
