package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.encoding.TextDecoder;
import dev.loopscope.web.encoding.TextEncoder;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** TransformStream, TextDecoderStream and TextEncoderStream: each a pair of streams. */
@Touches(Touch.NOTHING)
final class TransformStream extends HostObject {
    static final HostClass<TransformStream> CLASS = type(
            "TransformStream",
            call -> new TransformStream(TransformStream.CLASS, null, Transform.of(call)),
            members -> {});
    static final HostClass<TransformStream> DECODER_CLASS =
            type("TextDecoderStream", TransformStream::decoder, TextDecoder.settings(TransformStream::ownDecoder));
    static final HostClass<TransformStream> ENCODER_CLASS =
            type("TextEncoderStream", call -> encoder(), members -> members.getter("encoding", stream -> "utf-8"));

    private final HostClass<?> type;
    private final @Nullable TextDecoder decoder;
    private final Transform transform;

    TransformStream(HostClass<?> type, @Nullable TextDecoder decoder, Transform transform) {
        this.type = type;
        this.decoder = decoder;
        this.transform = transform;
    }

    @Override
    public HostClass<?> hostClass() {
        return type;
    }

    static HostClass<TransformStream> type(
            String name, Function<Call, TransformStream> create, Consumer<Members<TransformStream>> more) {
        return HostClass.of(name, TransformStream.class, null, members -> members.constructor(0, create)
                .getter("readable", stream -> stream.transform.readable)
                .getter("writable", stream -> stream.transform.writable)
                .with(more));
    }

    private TextDecoder ownDecoder() {
        if (decoder == null) {
            throw JsError.typeError("Illegal invocation");
        }
        return decoder;
    }

    private static TransformStream decoder(Call call) {
        TextDecoder decoder = new TextDecoder(call);
        Transform transform = converting((chunk, more) -> {
            String text = decoder.decode(call, chunk, more);
            return text.isEmpty() ? JsValue.UNDEFINED : JsValue.of(text);
        });
        return new TransformStream(DECODER_CLASS, decoder, transform);
    }

    /** Half a surrogate pair at the end of a chunk waits for the next. */
    private static TransformStream encoder() {
        StringBuilder held = new StringBuilder();
        return new TransformStream(ENCODER_CLASS, null, converting((chunk, more) -> {
            int length = held.append(more ? chunk.toText() : "").length();
            int whole = more && length > 0 && Character.isHighSurrogate(held.charAt(length - 1)) ? length - 1 : length;
            String text = held.substring(0, whole);
            held.delete(0, whole);
            return text.isEmpty() ? JsValue.UNDEFINED : TextEncoder.encode(text);
        }));
    }

    /** The step takes a chunk and whether more may follow, and gives undefined if it has nothing to pass on. */
    private static Transform converting(BiFunction<JsValue, Boolean, JsValue> step) {
        Realm realm = Realm.current();
        JsValue convert = realm.newFunction("transform", call -> {
            boolean more = call.count() > 1;
            JsValue output = step.apply(more ? call.arg(0) : JsValue.UNDEFINED, more);
            if (!output.isUndefined()) {
                call.peer(call.count() - 1, Transform.CLASS).enqueue(call::failure, output);
            }
            return JsValue.UNDEFINED;
        });
        return new Transform(new Underlying(convert, convert), new ChunkQueue(1), new ChunkQueue(0));
    }
}
