package dev.loopscope.node.zlib;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Wakeup;
import java.util.Map;

/** Node's {@code CompressionStream} and {@code DecompressionStream}. Unlike a browser's, they work on the pool. */
public final class WebCompression {
    private static final OrdinaryObjects.Slot<JsValue> PAIR = new OrdinaryObjects.Slot<>(JsValue.class);

    private final JsValue stream;
    private final Wakeup written = new Wakeup();

    private WebCompression(JsValue stream) {
        this.stream = stream;
    }

    public static <T extends HostObject> void declare(Members<T> members) {
        members.value("CompressionStream", realm -> type("CompressionStream", true))
                .value("DecompressionStream", realm -> type("DecompressionStream", false));
    }

    private static JsValue type(String name, boolean compresses) {
        JsValue type = OrdinaryObjects.constructor(name, Api.returningNothing(call -> {
            JsValue stream = BuiltinModules.get("zlib")
                    .invoke("create" + classOf(call.arg(0), compresses), Map.of("rejectGarbageAfterEnd", true));
            PAIR.put(call.self(), new WebCompression(stream).open());
        }));
        OrdinaryObjects.defineFixed(type.get("prototype"), Symbols.TO_STRING_TAG, name);
        Api.prototypeOf(type)
                .getter("readable", self -> PAIR.of(self).get("readable"))
                .getter("writable", self -> PAIR.of(self).get("writable"));
        return type;
    }

    private static String classOf(JsValue format, boolean compresses) {
        return switch (format.toText()) {
            case "gzip" -> compresses ? "Gzip" : "Gunzip";
            case "deflate" -> compresses ? "Deflate" : "Inflate";
            case "deflate-raw" -> compresses ? "DeflateRaw" : "InflateRaw";
            case "brotli" -> compresses ? "BrotliCompress" : "BrotliDecompress";
            default ->
                throw NodeErrors.raise(NodeErrors.typeError(
                        "ERR_INVALID_ARG_VALUE",
                        "1st argument '" + format.toText() + "' is not a valid enum value of type CompressionFormat."));
        };
    }

    private JsValue open() {
        JsValue transformer = Api.object()
                .action("start", call -> passOutputTo(call.arg(0)))
                .function("transform", call -> write(call.arg(0)))
                .function("flush", call -> {
                    Emitter.once(stream, "end", end -> written.wake());
                    stream.invoke("end");
                    return written.next();
                })
                .action("cancel", call -> stream.invoke("destroy"))
                .done();
        return Api.builtin("TransformStream").construct(transformer);
    }

    private void passOutputTo(JsValue controller) {
        Emitter.on(
                stream,
                "data",
                call -> Async.attempt(
                        () -> controller.invoke("enqueue", Buffers.newUint8Array(Buffers.bytes(call.arg(0)))),
                        cancelled -> stream.invoke("destroy")));
        Emitter.on(stream, "error", call -> {
            JsValue error = JsError.valueOf(JsError.typeError(""))
                    .define("code", call.arg(0).get("code"))
                    .defineHidden("cause", call.arg(0));
            controller.invoke("error", error);
            written.settle(promise -> promise.reject(error));
        });
    }

    private JsValue write(JsValue chunk) {
        JsValue done = written.next();
        JsValue data = Buffers.isArrayBuffer(chunk) ? NodeBuffer.of(Buffers.bytes(chunk)) : chunk;
        stream.invoke("write", data, Api.callback(call -> {
            if (!call.arg(0).toBoolean()) {
                written.wake();
            }
        }));
        return done;
    }
}
