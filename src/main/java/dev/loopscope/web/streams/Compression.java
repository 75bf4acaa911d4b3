package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.values.Buffers;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** <a href="https://compression.spec.whatwg.org/">CompressionStream and DecompressionStream</a>, which work on the calling thread. */
public final class Compression {
    /** The most that one chunk of output holds. */
    static final int CHUNK_BYTES = 65_536;

    private static final HostClass<TransformStream> PACKING = TransformStream.type(
            "CompressionStream", call -> stream(call, Compression.PACKING, Packer::new), members -> {});
    private static final HostClass<TransformStream> UNPACKING = TransformStream.type(
            "DecompressionStream", call -> stream(call, Compression.UNPACKING, Unpacker::new), members -> {});

    interface Codec {
        void write(byte[] bytes, Consumer<byte[]> output);

        void finish(Consumer<byte[]> output);
    }

    private Compression() {}

    public static <T extends HostObject> void declare(Members<T> members) {
        members.exposes(PACKING, UNPACKING);
    }

    private static TransformStream stream(Call creation, HostClass<?> type, Function<String, Codec> codecOf) {
        String format = creation.text(0);
        if (!List.of("gzip", "deflate", "deflate-raw").contains(format)) {
            throw creation.typeError("Unsupported compression format: '" + format + "'");
        }
        Codec codec = codecOf.apply(format);
        JsValue transform = creation.realm().newFunction("transform", call -> {
            if (!Buffers.isBufferSource(call.arg(0))) {
                throw JsError.typeError("The provided value is not of type '(ArrayBuffer or ArrayBufferView)'.");
            }
            codec.write(Buffers.bytes(call.arg(0)), into(call));
            return JsValue.UNDEFINED;
        });
        JsValue flush = creation.realm().newFunction("flush", call -> {
            codec.finish(into(call));
            return JsValue.UNDEFINED;
        });
        return new TransformStream(
                type, null, new Transform(new Underlying(transform, flush), new ChunkQueue(1), new ChunkQueue(0)));
    }

    private static Consumer<byte[]> into(Call call) {
        return bytes -> {
            if (bytes.length > 0) {
                call.peer(call.count() - 1, Transform.CLASS).enqueue(call::failure, Buffers.newUint8Array(bytes));
            }
        };
    }
}
