package dev.loopscope.js.values;

import com.oracle.truffle.js.runtime.builtins.JSDate;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;

/** Dates, as Java makes and reads them. Nothing here runs script. */
public final class Dates {
    private Dates() {}

    public static JsValue of(double epochMs) {
        Realm realm = Realm.current();
        return new JsValue(JSDate.create(realm.context(), realm.graal(), epochMs));
    }

    /** The value must be of {@link ObjectKind#DATE}. NaN for an invalid date. */
    public static double epochMs(JsValue date) {
        return ((JSDateObject) date.raw()).getTimeMillis();
    }
}
