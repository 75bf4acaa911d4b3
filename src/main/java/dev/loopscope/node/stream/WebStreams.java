package dev.loopscope.node.stream;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.streams.ReadableStream;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** {@code Readable.fromWeb} and {@code Readable.toWeb}. */
final class WebStreams {
    private WebStreams() {}

    static JsValue toNode(JsValue source, JsValue given) {
        if (source.peer(ReadableStream.class) == null) {
            throw NodeErrors.invalidType("readableStream", "an instance of ReadableStream", source);
        }
        Api options = Api.object();
        for (String name : List.of("objectMode", "highWaterMark", "encoding", "signal")) {
            options.value(name, Check.options(given).get(name));
        }
        JsValue reader = source.invoke("getReader");
        boolean[] closed = {false};
        options.action(
                        "read",
                        call -> Async.await(
                                reader.invoke("read"),
                                step -> call.self()
                                        .invoke(
                                                "push",
                                                step.get("done").toBoolean() ? JsValue.NULL : step.get("value")),
                                error -> call.self().invoke("destroy", error)))
                .action("destroy", call -> {
                    Consumer<JsValue> done = unused -> Api.tryCall(call.arg(1), call.arg(0));
                    if (closed[0]) {
                        done.accept(JsValue.UNDEFINED);
                    } else {
                        Async.await(reader.invoke("cancel", call.arg(0)), done, done);
                    }
                });
        JsValue stream = Realm.current().get(Streams.READABLE).construct(options.done());
        Async.await(reader.get("closed"), unused -> closed[0] = true, error -> {
            closed[0] = true;
            stream.invoke("destroy", error);
        });
        return stream;
    }

    static JsValue toWeb(JsValue stream, JsValue options) {
        if (!stream.get("_readableState").isObject()) {
            throw NodeErrors.invalidType("streamReadable", "an stream.Readable", stream);
        } else if (!Check.options(options).get("type").isUndefined()) {
            throw NodeErrors.unsupported("the type option of Readable.toWeb");
        } else if (!stream.get("readable").toBoolean()) {
            JsValue empty = Api.builtin("ReadableStream").construct();
            empty.invoke("cancel");
            return empty;
        }
        boolean objects = stream.get("readableObjectMode").toBoolean();
        JsValue strategy = options.get("strategy").toBoolean()
                ? options.get("strategy")
                : Api.builtin(objects ? "CountQueuingStrategy" : "ByteLengthQueuingStrategy")
                        .construct(Map.of("highWaterMark", stream.get("readableHighWaterMark")));
        boolean[] cancelled = {false};
        Api source = Api.object()
                .action("start", call -> feed(stream, call.arg(0), objects, cancelled))
                .action("pull", call -> stream.invoke("resume"))
                .action("cancel", call -> {
                    cancelled[0] = true;
                    StreamLifecycle.abandon(stream, call.arg(0));
                });
        return Api.builtin("ReadableStream").construct(source.done(), strategy);
    }

    private static void feed(JsValue stream, JsValue controller, boolean objects, boolean[] cancelled) {
        stream.invoke("pause");
        Finished.watch(stream, error -> {
            if (error.toBoolean()) {
                boolean cutShort = error.get("code").equals(JsValue.of(Finished.PREMATURE));
                controller.invoke("error", cutShort ? NodeErrors.aborted(error) : error);
            } else if (!cancelled[0]) {
                controller.invoke("close");
            }
        });
        Emitter.on(stream, "data", call -> {
            boolean copies = !objects && NodeBuffer.isBuffer(call.arg(0));
            controller.invoke("enqueue", copies ? Buffers.newUint8Array(Buffers.bytes(call.arg(0))) : call.arg(0));
            if (controller.get("desiredSize").toNumber() <= 0) {
                stream.invoke("pause");
            }
        });
    }
}
