package dev.loopscope.web.encoding;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.text.Decoder;
import dev.loopscope.web.text.Encoding;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.Function;

/** <a href="https://encoding.spec.whatwg.org/#interface-textdecoder">TextDecoder</a>. */
@Touches(Touch.NOTHING)
public final class TextDecoder extends HostObject {
    public static final HostClass<TextDecoder> CLASS =
            HostClass.of("TextDecoder", TextDecoder.class, null, members -> members.constructor(0, TextDecoder::new)
                    .with(settings(self -> self))
                    .method(
                            "decode",
                            0,
                            (self, call) -> self.decode(
                                    call,
                                    call.arg(0),
                                    call.options(1).get("stream").toBoolean())));

    private final Decoder decoder;

    /** Reads {@code (label, options)}. */
    public TextDecoder(Call call) {
        String label = call.text(0, "utf-8");
        Dictionary options = new Dictionary(call, call.arg(1), "TextDecoderOptions");
        Encoding encoding = Encoding.forLabel(label);
        if (encoding == null) {
            String message = Dialect.of(
                    call,
                    "The encoding label provided ('" + label + "') is invalid.",
                    "The \"" + label + "\" encoding is not supported");
            throw Dialect.coded("ERR_ENCODING_NOT_SUPPORTED", JsError.rangeError(message));
        }
        decoder = new Decoder(encoding, options.flag("fatal"), options.flag("ignoreBOM"));
    }

    /** The getters that a TextDecoderStream has too. */
    public static <T extends HostObject> Consumer<Members<T>> settings(Function<T, TextDecoder> own) {
        return members -> members.getter(
                        "encoding", self -> own.apply(self).decoder.encoding().name())
                .getter("fatal", self -> own.apply(self).decoder.fatal())
                .getter("ignoreBOM", self -> own.apply(self).decoder.keepsMark());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** The chunk may be undefined. The call only words the errors. */
    public String decode(Call call, JsValue chunk, boolean more) {
        if (!chunk.isUndefined() && !Buffers.isBufferSource(chunk)) {
            throw Dialect.coded(
                    "ERR_INVALID_ARG_TYPE",
                    Dialect.typeError(
                            call,
                            "parameter 1 is not of type 'ArrayBuffer'.",
                            "The \"list\" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView."));
        }
        String text = decoder.decode(chunk.isUndefined() ? ByteBuffer.allocate(0) : Buffers.memory(chunk), more);
        if (text == null) {
            throw Dialect.coded(
                    "ERR_ENCODING_INVALID_ENCODED_DATA",
                    Dialect.typeError(
                            call,
                            "The encoded data was not valid.",
                            "The encoded data was not valid for encoding "
                                    + decoder.encoding().name()));
        }
        return text;
    }
}
