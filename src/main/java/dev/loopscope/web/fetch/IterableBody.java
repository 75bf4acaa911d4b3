package dev.loopscope.web.fetch;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.streams.ReadableStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Node takes any async iterable as a body, such as a generator or one of its own streams. */
final class IterableBody {
    private final JsValue iterator;

    private IterableBody(JsValue iterable) {
        iterator = iterable.invoke(JsValue.ASYNC_ITERATOR);
    }

    /** True for a web stream too. */
    static boolean isStreamed(JsValue body) {
        return body.peer(ReadableStream.class) != null
                || (Quirk.ASYNC_ITERABLES_ARE_BODIES.applies()
                        && body.isObject()
                        && body.get(JsValue.ASYNC_ITERATOR).isCallable());
    }

    /** Null unless the body {@linkplain #isStreamed is streamed}. */
    static @Nullable ReadableStream streamOf(JsValue body) {
        if (body.peer(ReadableStream.class) != null || !isStreamed(body)) {
            return body.peer(ReadableStream.class);
        } else if (body.get("readableDidRead").toBoolean()
                || body.get("readableAborted").toBoolean()) {
            throw JsError.typeError("Response body object should not be disturbed or locked");
        }
        Realm realm = Realm.current();
        IterableBody source = new IterableBody(body);
        JsValue underlying = realm.newObject()
                .define("pull", realm.newFunction("pull", call -> source.pull(call.arg(0))))
                .define("cancel", realm.newFunction("cancel", call -> source.iterator.invoke("return")));
        return realm.constructorOf(ReadableStream.CLASS)
                .construct(underlying, Map.of("highWaterMark", 0))
                .peer(ReadableStream.class);
    }

    private JsValue pull(JsValue controller) {
        return iterator.invoke("next").invoke("then", Realm.current().newFunction("", call -> {
            if (call.arg(0).get("done").toBoolean()) {
                return controller.invoke("close");
            }
            JsValue buffer = call.realm().global().get("Buffer");
            byte[] bytes = Buffers.bytes(buffer.invoke("from", call.arg(0).get("value")));
            return bytes.length == 0 ? pull(controller) : controller.invoke("enqueue", Buffers.newUint8Array(bytes));
        }));
    }
}
