package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.deflate.Codec;
import dev.loopscope.web.deflate.Compressor;
import dev.loopscope.web.deflate.Decompressor;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Function;

/** <a href="https://compression.spec.whatwg.org/">CompressionStream and DecompressionStream</a>, which work on the calling thread. */
public final class Compression {
    /** The most that one chunk of output holds. */
    private static final int CHUNK_BYTES = 65_536;

    private static final HostClass<TransformStream> PACKING = TransformStream.type(
            "CompressionStream", call -> stream(call, Compression.PACKING, Compression::compressor), members -> {});
    private static final HostClass<TransformStream> UNPACKING = TransformStream.type(
            "DecompressionStream",
            call -> stream(call, Compression.UNPACKING, Compression::decompressor),
            members -> {});

    private Compression() {}

    public static <T extends HostObject> void declare(Members<T> members) {
        members.exposes(PACKING, UNPACKING);
    }

    private static TransformStream stream(Call creation, HostClass<?> type, Function<Codec.Wrapper, Codec> codecOf) {
        String format = creation.text(0);
        Codec codec = codecOf.apply(
                switch (format) {
                    case "gzip" -> Codec.Wrapper.GZIP;
                    case "deflate" -> Codec.Wrapper.ZLIB;
                    case "deflate-raw" -> Codec.Wrapper.NONE;
                    default -> throw creation.typeError("Unsupported compression format: '" + format + "'");
                });
        JsValue transform = creation.realm().newFunction("transform", call -> {
            if (!Buffers.isBufferSource(call.arg(0))) {
                throw JsError.typeError("The provided value is not of type '(ArrayBuffer or ArrayBufferView)'.");
            }
            ByteBuffer input = ByteBuffer.wrap(Buffers.bytes(call.arg(0)));
            pump(codec, input, Codec.Flush.NONE, call);
            if (input.hasRemaining()) {
                throw JsError.typeError("Junk found after end of compressed data.");
            }
            return JsValue.UNDEFINED;
        });
        JsValue flush = creation.realm().newFunction("flush", call -> {
            pump(codec, ByteBuffer.allocate(0), Codec.Flush.FINISH, call);
            codec.close();
            if (!codec.isFinished()) {
                throw JsError.typeError("Compressed input was truncated.");
            }
            return JsValue.UNDEFINED;
        });
        return new TransformStream(
                type, null, new Transform(new Underlying(transform, flush), new ChunkQueue(1), new ChunkQueue(0)));
    }

    private static Codec compressor(Codec.Wrapper wrapper) {
        return new Compressor(
                wrapper, Compressor.Settings.USUAL, new byte[0], Realm.current().meter()::charge);
    }

    private static Codec decompressor(Codec.Wrapper wrapper) {
        int windowBits = Compressor.Settings.USUAL.windowBits();
        return new Decompressor(
                wrapper, windowBits, new byte[0], Realm.current().meter()::charge);
    }

    private static void pump(Codec codec, ByteBuffer input, Codec.Flush flush, Call call) {
        ByteBuffer output = ByteBuffer.allocate(CHUNK_BYTES);
        do {
            try {
                codec.process(input, output.clear(), flush);
            } catch (Codec.Fault fault) {
                throw JsError.typeError("The compressed data was not valid: " + fault.getMessage() + ".");
            }
            if (output.position() > 0) {
                JsValue chunk = Buffers.newUint8Array(Arrays.copyOf(output.array(), output.position()));
                call.peer(call.count() - 1, Transform.CLASS).enqueue(call::failure, chunk);
            }
        } while (!output.hasRemaining());
    }
}
