package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import java.util.HashMap;
import java.util.Map;

/** The source, sink or transformer that script gave a stream. Its methods are read once, when the stream is made. */
final class Underlying {
    private final JsValue object;
    private final Map<String, JsValue> methods = new HashMap<>();

    /** Reads the call's first argument. Errors call it by that role. */
    Underlying(Call call, String role, String... names) {
        object = call.options(0);
        for (String name : names) {
            JsValue method = object.get(name);
            if (method.isCallable()) {
                methods.put(name, method);
            } else if (!method.isUndefined()) {
                throw call.typeError(role + "." + name + " must be a function or undefined");
            }
        }
    }

    /** A transformer of the runtime's own. */
    Underlying(JsValue transform, JsValue flush) {
        object = JsValue.UNDEFINED;
        methods.put("transform", transform);
        methods.put("flush", flush);
    }

    boolean has(String name) {
        return methods.containsKey(name);
    }

    /** Unlike the other methods, {@code start} throws to the constructor's caller. */
    JsValue start(HostObject controller) {
        JsValue method = methods.get("start");
        return method == null ? JsValue.UNDEFINED : method.call(object, controller);
    }

    /** The result is a promise, whatever the method does, and also if there is none. */
    JsValue invoke(String name, Object... arguments) {
        JsValue method = methods.get(name);
        if (method == null) {
            return Promises.done();
        }
        JsValue[] result = {JsValue.UNDEFINED};
        Thrown thrown = Thrown.by(() ->
                GlobalScope.current().agent().withoutCheckpoint(() -> result[0] = method.call(object, arguments)));
        return thrown != null ? Promises.rejected(thrown.value()) : asPromise(result[0]);
    }

    /** Node wraps even a promise in another, which takes two microtasks more. */
    static JsValue asPromise(JsValue result) {
        return result.isPromise() && !Quirk.STREAMS_ARE_SCRIPT.applies() ? result : Promises.following(result);
    }
}
