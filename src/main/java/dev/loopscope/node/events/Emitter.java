package dev.loopscope.node.events;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.support.Api;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Uses any emitter from Java. It goes through the object's own methods, so that overrides apply as they do in Node. */
public final class Emitter {
    /** Keys are converted once, since a server uses them dozens of times for each request. */
    private static final JsValue EMIT = JsValue.of("emit");

    private static final JsValue ON = JsValue.of("on");

    private Emitter() {}

    public static JsValue constructor() {
        return Realm.current().get(EventEmitter.OF_REALM).constructor;
    }

    /** As {@code EventEmitter.call(self, options)}. */
    public static void init(JsValue self, JsValue options) {
        Realm.current().get(EventEmitter.OF_REALM).init(self, options);
    }

    public static boolean emit(JsValue emitter, Object event, @Nullable Object... arguments) {
        @Nullable Object[] all = new Object[arguments.length + 1];
        all[0] = event;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return emitter.invoke(EMIT, all).toBoolean();
    }

    /** Running the result removes the listener. */
    public static Runnable on(JsValue emitter, Object event, Consumer<Call> listener) {
        return listen(emitter, ON, event, listener);
    }

    public static Runnable once(JsValue emitter, Object event, Consumer<Call> listener) {
        return listen(emitter, "once", event, listener);
    }

    public static Runnable listen(JsValue emitter, Object method, Object event, Consumer<Call> listener) {
        JsValue function = Api.callback(listener);
        emitter.invoke(method, event, function);
        return () -> emitter.invoke("removeListener", event, function);
    }

    public static int count(JsValue emitter, Object event) {
        JsValue stored = emitter.get(EventEmitter.EVENTS).get(event);
        return stored.isUndefined()
                ? 0
                : stored.isCallable() ? 1 : stored.get("length").toInt32();
    }
}
