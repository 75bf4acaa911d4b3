package dev.loopscope.node.stream;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.text.Utf8;
import java.util.List;
import java.util.function.Function;

/** {@code stream}, {@code stream/promises} and {@code stream/consumers}. */
public final class StreamModules {
    private StreamModules() {}

    public static JsValue module() {
        Realm realm = Realm.current();
        JsValue module = Api.on(realm.get(Streams.BASE))
                .value("Stream", realm.get(Streams.BASE))
                .value("Readable", realm.get(Streams.READABLE))
                .value("Writable", realm.get(Streams.WRITABLE))
                .value("Duplex", realm.get(Streams.DUPLEX))
                .value("Transform", realm.get(Transforms.TRANSFORM))
                .value("PassThrough", realm.get(Transforms.PASS_THROUGH))
                .function("pipeline", StreamModules::pipeline)
                .function("compose", call -> Composition.of(call.from(0)))
                .function("finished", StreamModules::finished)
                .function("addAbortSignal", call -> {
                    Streams.destroyOnAbort(call.arg(1), call.peer(0, AbortSignal.CLASS));
                    return call.arg(1);
                })
                .function("isReadable", call -> flag(call.arg(0), "readable"))
                .function("isWritable", call -> flag(call.arg(0), "writable"))
                .function("isErrored", call -> call.arg(0).get("errored").toBoolean())
                .function("isDestroyed", call -> call.arg(0).get("destroyed").toBoolean())
                .function("getDefaultHighWaterMark", call -> realm.get(Side.DEFAULT_MARKS)[
                        call.arg(0).toBoolean() ? 1 : 0])
                .action(
                        "setDefaultHighWaterMark",
                        call -> realm.get(Side.DEFAULT_MARKS)[call.arg(0).toBoolean() ? 1 : 0] =
                                Check.integer(call.arg(1), "value", 0, Check.MAX_SAFE))
                .lazy("promises", () -> BuiltinModules.get("stream/promises"))
                .done();
        for (String name : List.of("pipeline", "finished")) {
            Api.on(module.get(name)).getter(Api.promisifyKey(), self -> BuiltinModules.get("stream/promises")
                    .get(name));
        }
        return module;
    }

    /** {@code node:stream/web}. */
    public static JsValue web() {
        return Api.object()
                .globals(
                        "ReadableStream",
                        "WritableStream",
                        "TransformStream",
                        "CompressionStream",
                        "DecompressionStream",
                        "TextEncoderStream",
                        "TextDecoderStream",
                        "ReadableStreamDefaultReader",
                        "ReadableStreamDefaultController",
                        "WritableStreamDefaultWriter",
                        "WritableStreamDefaultController",
                        "TransformStreamDefaultController",
                        "ByteLengthQueuingStrategy",
                        "CountQueuingStrategy")
                .done();
    }

    public static JsValue promises() {
        return Api.object()
                .promising("pipeline", call -> {
                    JsValue last = call.arg(Math.max(0, call.count() - 1));
                    boolean hasOptions = last.isObject()
                            && !last.isCallable()
                            && !Pipeline.isStream(last)
                            && last.peer(HostObject.class) == null
                            && !Pull.isIterable(last);
                    Deferred result = call.realm().newDeferred();
                    new Pipeline((error, value) -> Async.settle(result, error, value))
                            .run(
                                    call.from(0).subList(0, call.count() - (hasOptions ? 1 : 0)),
                                    hasOptions ? last : JsValue.UNDEFINED);
                    return result.promise();
                })
                .promising("finished", call -> {
                    Deferred result = call.realm().newDeferred();
                    Runnable[] stop = {() -> {}};
                    stop[0] = Finished.watch(call.arg(0), call.arg(1), error -> {
                        if (call.arg(1).get("cleanup").toBoolean()) {
                            stop[0].run();
                        }
                        Async.settle(result, error, JsValue.UNDEFINED);
                    });
                    return result.promise();
                })
                .done();
    }

    public static JsValue consumers() {
        return Api.object()
                .promising("buffer", call -> consume(call, NodeBuffer::of))
                .promising("arrayBuffer", call -> consume(call, Buffers::newArrayBuffer))
                .promising("bytes", call -> consume(call, Buffers::newUint8Array))
                .promising("text", call -> consume(call, bytes -> JsValue.of(Utf8.decode(bytes))))
                .promising("json", call -> consume(call, bytes -> Intrinsics.parseJson(Utf8.decode(bytes))))
                .done();
    }

    public static boolean isIterable(JsValue value) {
        return Pull.isIterable(value);
    }

    /** A promise of one Buffer with all that an iterable gives. */
    public static JsValue bytesOf(JsValue iterable, JsValue encoding) {
        return consume(iterable, encoding, NodeBuffer::of);
    }

    private static JsValue consume(Call call, Function<byte[], JsValue> finish) {
        return consume(call.arg(0), JsValue.UNDEFINED, finish);
    }

    private static JsValue consume(JsValue iterable, JsValue encoding, Function<byte[], JsValue> finish) {
        return Operators.collect(
                iterable,
                null,
                chunks -> finish.apply(NodeBuffer.join(chunks.stream()
                        .map(chunk -> NodeBuffer.bytesOf(chunk, encoding, "chunk"))
                        .toList())));
    }

    private static JsValue pipeline(Call call) {
        JsValue callback = Check.function(call.arg(Math.max(0, call.count() - 1)), "streams[stream.length - 1]");
        return new Pipeline((error, value) -> Api.tryCall(callback, error, value))
                .run(call.from(0).subList(0, call.count() - 1), JsValue.UNDEFINED);
    }

    private static JsValue finished(Call call) {
        JsValue callback = Check.function(call.arg(call.count() > 2 ? 2 : 1), "callback");
        Runnable stop = Finished.watch(
                call.arg(0),
                call.count() > 2 ? call.arg(1) : JsValue.UNDEFINED,
                error -> callback.apply(call.arg(0), error.isUndefined() ? List.of() : List.of(error)));
        return Api.callback(unused -> stop.run());
    }

    /** Null for what is no such stream. */
    private static JsValue flag(JsValue stream, String name) {
        return stream.get(name).isBoolean() ? stream.get(name) : JsValue.NULL;
    }
}
