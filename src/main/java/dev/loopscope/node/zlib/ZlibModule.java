package dev.loopscope.node.zlib;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.BlockingCall;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** {@code node:zlib}. Brotli and Zstandard are reported when they are used. */
public final class ZlibModule {
    private static final String DATA = "of type string or an instance of Buffer, TypedArray, ";

    private ZlibModule() {}

    public static JsValue module() {
        JsValue transform = BuiltinModules.get("stream").get("Transform");
        JsValue base = Api.subclass("Zlib", transform, Call::self);
        ZlibStream.declare(Api.prototypeOf(base), transform);
        Api module = Api.object().function("crc32", ZlibModule::crc32);
        for (Format format : Format.values()) {
            JsValue type = typeOf(format, base, transform);
            String sync = format.functionName() + "Sync";
            module.value(format.className, type)
                    .function("create" + format.className, call -> type.construct(call.arg(0)))
                    .action(format.functionName(), call -> convertInPool(type, call))
                    .function(sync, BlockingCall.timing("zlib." + sync, call -> convertNow(type, call)));
        }
        ZlibConstants.addTo(module.done());
        return module.done();
    }

    private static JsValue typeOf(Format format, JsValue base, JsValue transform) {
        long longestBuffer =
                (long) BuiltinModules.get("buffer").get("kMaxLength").toNumber();
        JsValue[] type = new JsValue[1];
        type[0] = Api.subclass(format.className, base, call -> {
            if (!OrdinaryObjects.inherits(call.self(), type[0])) {
                Warnings.deprecate(
                        "DEP0184",
                        "Instantiating " + format.className + " without the 'new' keyword has been deprecated.");
                return type[0].construct(call.arg(0));
            }
            ZlibStream.init(call.self(), format, call.arg(0), transform, longestBuffer);
            return JsValue.UNDEFINED;
        });
        return type[0];
    }

    private static JsValue convertNow(JsValue type, Call call) {
        JsValue stream = type.construct(call.arg(1));
        if (!call.arg(0).isString() && !Buffers.isBufferSource(call.arg(0))) {
            throw NodeErrors.invalidType("buffer", DATA + "DataView, or ArrayBuffer", call.arg(0));
        }
        JsValue input = call.arg(0).isString() ? asBuffer(call.arg(0)) : call.arg(0);
        return resultOf(stream, ZlibStream.STATE.of(stream).processNow(input, stream.get("_finishFlushFlag")));
    }

    private static void convertInPool(JsValue type, Call call) {
        boolean hasOptions = !call.arg(1).isCallable();
        JsValue stream = type.construct(hasOptions ? call.arg(1) : JsValue.UNDEFINED);
        JsValue callback = Check.function(call.arg(hasOptions ? 2 : 1), "callback");
        ZlibStream state = ZlibStream.STATE.of(stream);
        List<byte[]> parts = new ArrayList<>();
        long[] length = {0};
        Consumer<JsValue> fail = error -> {
            stream.invoke("removeAllListeners", "end");
            callback.call(stream, error);
        };
        Emitter.on(stream, "data", data -> {
            parts.add(Buffers.bytes(data.arg(0)));
            length[0] += parts.get(parts.size() - 1).length;
            if (state.isTooLong(length[0])) {
                stream.invoke("close");
                fail.accept(state.tooLong());
            }
            NodeBuffer.checkSize(length[0]);
        });
        Emitter.on(stream, "error", error -> fail.accept(error.arg(0)));
        Emitter.on(stream, "end", end -> {
            stream.invoke("close");
            callback.call(stream, JsValue.NULL, resultOf(stream, NodeBuffer.of(NodeBuffer.join(parts))));
        });
        stream.invoke("end", Buffers.isBufferSource(call.arg(0)) ? asBuffer(call.arg(0)) : call.arg(0));
    }

    private static JsValue asBuffer(JsValue data) {
        return data.isString()
                ? NodeBuffer.coerce(data, JsValue.UNDEFINED, "buffer")
                : NodeBuffer.slice(data, 0, Buffers.memory(data).remaining());
    }

    private static JsValue resultOf(JsValue stream, JsValue buffer) {
        return stream.get("_info").toBoolean()
                ? Api.object().value("buffer", buffer).value("engine", stream).done()
                : buffer;
    }

    private static long crc32(Call call) {
        if (!call.arg(0).isString() && !Buffers.isView(call.arg(0))) {
            throw NodeErrors.invalidType("data", DATA + "or DataView", call.arg(0));
        }
        int crc = ~(int) (call.arg(1).isUndefined() ? 0 : Check.integer(call.arg(1), "value", 0, 0xffffffffL));
        byte[] bytes = NodeBuffer.bytesOf(call.arg(0), JsValue.UNDEFINED, "data");
        // The JDK's sum cannot start from a given one. The same state is reached by mixing it into the first bytes.
        int mixed = Math.min(bytes.length, Integer.BYTES);
        long change = Integer.toUnsignedLong(~crc);
        for (int i = 0; i < mixed; i++, change >>>= Byte.SIZE) {
            bytes[i] ^= (byte) change;
        }
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return sum.getValue() ^ change;
    }
}
