package dev.loopscope.web.encoding;

import dev.loopscope.js.Buffers;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** <a href="https://encoding.spec.whatwg.org/#interface-textdecoder">TextDecoder</a>, over the JDK's charsets. */
public final class TextDecoder extends HostObject {
    public static final HostClass<TextDecoder> CLASS =
            HostClass.of("TextDecoder", TextDecoder.class, null, members -> members.constructor(0, TextDecoder::new)
                    .getter("encoding", TextDecoder::encoding)
                    .getter("fatal", decoder -> decoder.fatal)
                    .getter("ignoreBOM", decoder -> decoder.keepsMark)
                    .method(
                            "decode",
                            0,
                            (decoder, call) -> decoder.decode(
                                    call,
                                    call.arg(0),
                                    call.options(1).get("stream").toBoolean())));

    private final Charset charset;
    private final boolean fatal;
    private final boolean keepsMark;

    /** The start of a character whose other bytes are still to come. */
    private byte[] held = {};

    private boolean started;

    /** Reads {@code (label, options)}. */
    public TextDecoder(Call call) {
        charset = charsetOf(call, call.text(0, "utf-8"));
        fatal = call.options(1).get("fatal").toBoolean();
        keepsMark = call.arg(1).get("ignoreBOM").toBoolean();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    public String encoding() {
        return charset.name().toLowerCase(Locale.ROOT);
    }

    /** The chunk may be undefined. The call only words the errors. */
    public String decode(Call call, JsValue chunk, boolean more) {
        if (!chunk.isUndefined() && !Buffers.isBufferSource(chunk)) {
            throw call.typeError("parameter 1 is not of type 'ArrayBuffer'.");
        }
        ByteBuffer fresh = chunk.isUndefined() ? ByteBuffer.allocate(0) : Buffers.memory(chunk);
        ByteBuffer in = ByteBuffer.allocate(held.length + fresh.remaining())
                .put(held)
                .put(fresh)
                .flip();
        Realm.current().meter().charge(Cost.CHARACTER, in.remaining());
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(fatal ? CodingErrorAction.REPORT : CodingErrorAction.REPLACE)
                .onUnmappableCharacter(fatal ? CodingErrorAction.REPORT : CodingErrorAction.REPLACE);
        CharBuffer out = CharBuffer.allocate(in.remaining() + 1);
        boolean failed = decoder.decode(in, out, !more).isError();
        held = new byte[failed ? 0 : in.remaining()];
        in.get(held);
        String text = out.flip().toString();
        boolean dropsMark = !started && !keepsMark && text.startsWith("\uFEFF");
        started = more && !failed && (started || !text.isEmpty());
        if (failed) {
            throw call.typeError("The encoded data was not valid.");
        }
        return dropsMark ? text.substring(1) : text;
    }

    private static Charset charsetOf(Call call, String label) {
        try {
            Charset named = Charset.forName(label.strip());
            return switch (named.name()) {
                case "US-ASCII", "ISO-8859-1" -> Charset.forName("windows-1252");
                case "UTF-16" -> StandardCharsets.UTF_16LE;
                default -> named;
            };
        } catch (IllegalArgumentException unknown) {
            throw JsError.rangeError(call.failure("The encoding label provided ('" + label + "') is invalid."));
        }
    }
}
