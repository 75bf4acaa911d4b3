package dev.loopscope.web.console;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;

/** Node's {@code util.inspect}. */
public final class Inspect {
    /** The function itself, with {@code custom} and {@code defaultOptions}. */
    public static final RealmLocal<JsValue> FUNCTION = new RealmLocal<>(Inspect::declare);

    static final RealmLocal<JsValue> DEFAULT_OPTIONS = new RealmLocal<>(realm -> new InspectOptions().toJs());

    private Inspect() {}

    public static String inspect(JsValue value) {
        return inspect(value, InspectOptions.defaults());
    }

    public static String inspect(JsValue value, InspectOptions options) {
        return new Inspector(options).show(value, 0);
    }

    /** {@code util.inspect.custom}. */
    public static JsValue customSymbol() {
        return JsValue.symbolFor("nodejs.util.inspect.custom");
    }

    /** Assigning to {@code defaultOptions} changes only the options that are given. */
    private static JsValue declare(Realm realm) {
        JsValue inspect = realm.newFunction("inspect", Inspect::call).define("custom", customSymbol());
        JsValue setter = realm.newFunction("set", call -> {
            call.options(0).keys().forEach(name -> realm.get(DEFAULT_OPTIONS)
                    .set(name, call.arg(0).get(name)));
            return JsValue.UNDEFINED;
        });
        OrdinaryObjects.defineAccessor(
                inspect, "defaultOptions", realm.newFunction("get", call -> realm.get(DEFAULT_OPTIONS)), setter, false);
        return inspect;
    }

    /** Takes an options object, or the older {@code (value, showHidden, depth, colors)}. */
    private static String call(Call call) {
        InspectOptions options = InspectOptions.defaults();
        if (call.arg(2).isNumber() || call.arg(2).isNull()) {
            options.depth = call.arg(2).isNull() ? InspectOptions.UNLIMITED : (int) call.number(2);
        }
        options.colors |= call.arg(3).toBoolean();
        options.showHidden |= call.arg(1).isBoolean() && call.arg(1).toBoolean();
        return inspect(call.arg(0), options.with(call.arg(1)));
    }
}
