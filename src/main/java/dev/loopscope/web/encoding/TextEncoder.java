package dev.loopscope.web.encoding;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.text.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** <a href="https://encoding.spec.whatwg.org/#interface-textencoder">TextEncoder</a>. */
@Touches(Touch.NOTHING)
public final class TextEncoder extends HostObject {
    public static final HostClass<TextEncoder> CLASS = HostClass.of(
            "TextEncoder", TextEncoder.class, null, members -> members.constructor(0, call -> new TextEncoder())
                    .getter("encoding", encoder -> "utf-8")
                    .method("encode", 0, (encoder, call) -> encode(call.text(0, "")))
                    .method("encodeInto", 2, (encoder, call) -> encodeInto(call)));

    /** A Uint8Array of the text. */
    public static JsValue encode(String text) {
        Realm.current().meter().charge(Cost.CHARACTER_ENCODED, text.length());
        return Buffers.newUint8Array(Utf8.encode(text));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static JsValue encodeInto(Call call) {
        CharBuffer text = CharBuffer.wrap(Utf8.wellFormed(call.text(0)));
        if (!Buffers.viewType(call.arg(1)).equals("Uint8Array")) {
            throw call.typeError("parameter 2 is not of type 'Uint8Array'.");
        }
        ByteBuffer memory = Buffers.memory(call.arg(1));
        call.realm().meter().charge(Cost.CHARACTER_ENCODED, text.length());
        StandardCharsets.UTF_8.newEncoder().encode(text, memory, true);
        return call.realm().newObject().define("read", text.position()).define("written", memory.position());
    }
}
