package dev.loopscope.node.stream;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code Writable.toWeb}: the sink of a web stream that writes to one of Node's. */
final class WebSink {
    private final JsValue stream;
    private JsValue controller = JsValue.UNDEFINED;
    private @Nullable Deferred drained;
    private @Nullable Deferred closed;

    private WebSink(JsValue stream) {
        this.stream = stream;
    }

    static JsValue open(JsValue stream) {
        JsValue type = Api.builtin("WritableStream");
        if (!stream.get("write").isCallable() || !stream.get("on").isCallable()) {
            throw NodeErrors.invalidType("streamWritable", "an stream.Writable", stream);
        } else if (stream.get("destroyed").toBoolean()
                || stream.get("writableEnded").toBoolean()
                || !stream.get("writable").toBoolean()) {
            JsValue shut = type.construct();
            shut.invoke("close");
            return shut;
        }
        WebSink sink = new WebSink(stream);
        Finished.watch(stream, sink::finished);
        Emitter.on(stream, "drain", call -> {
            if (sink.drained != null) {
                sink.drained.resolve(JsValue.UNDEFINED);
            }
        });
        Api underlying = Api.object()
                .action("start", call -> sink.controller = call.arg(0))
                .function("write", call -> sink.write(call.arg(0)))
                .action("abort", call -> StreamLifecycle.abandon(stream, call.arg(0)))
                .function("close", call -> sink.close());
        return type.construct(underlying.done(), Map.of("highWaterMark", stream.get("writableHighWaterMark")));
    }

    private JsValue write(JsValue chunk) {
        boolean wraps = Buffers.isArrayBuffer(chunk)
                && !stream.get("writableObjectMode").toBoolean();
        // DEPARTURE: Node drops a chunk that comes while another writer's data is waiting for a drain.
        if (!stream.get("writableNeedDrain").toBoolean()
                && stream.invoke("write", wraps ? Api.builtin("Uint8Array").construct(chunk) : chunk)
                        .toBoolean()) {
            return JsValue.UNDEFINED;
        }
        drained = Realm.current().newDeferred();
        return drained.promise().invoke("finally", Api.callback(call -> drained = null));
    }

    private JsValue close() {
        if (stream.get("writableEnded").toBoolean()) {
            return JsValue.UNDEFINED;
        }
        Deferred ending = Realm.current().newDeferred();
        closed = ending;
        stream.invoke("end");
        return ending.promise();
    }

    private void finished(JsValue error) {
        if (!error.toBoolean() && closed != null) {
            closed.resolve(JsValue.UNDEFINED);
            return;
        }
        boolean cutShort = !error.toBoolean() || error.get("code").equals(JsValue.of(Finished.PREMATURE));
        JsValue reason = cutShort ? NodeErrors.aborted(error) : error;
        Stream.of(drained, closed).filter(Objects::nonNull).forEach(waiting -> waiting.reject(reason));
        controller.invoke("error", reason);
    }
}
