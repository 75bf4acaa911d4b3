package dev.loopscope.node.buffer;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.support.Api;
import java.util.Arrays;
import java.util.List;

/** Turns chunks of bytes into text, holding back a character that is split between two. */
public final class StringDecoder {
    private static final OrdinaryObjects.Slot<StringDecoder> STATE = new OrdinaryObjects.Slot<>(StringDecoder.class);

    private final Encoding encoding;
    private byte[] held = {};

    public StringDecoder(Encoding encoding) {
        this.encoding = encoding;
    }

    public static JsValue module() {
        JsValue type = OrdinaryObjects.constructor("StringDecoder", call -> call.self()
                .define(
                        "encoding",
                        STATE.put(call.self(), new StringDecoder(Encoding.of(call.arg(0))))
                                .encoding
                                .label()));
        Api.prototypeOf(type)
                .function("write", call -> STATE.of(call.self()).write(call.arg(0)))
                .function("end", call -> {
                    StringDecoder decoder = STATE.of(call.self());
                    return (call.arg(0).isUndefined() ? "" : decoder.write(call.arg(0))) + decoder.end();
                });
        return Api.object().value("StringDecoder", type).done();
    }

    public Encoding encoding() {
        return encoding;
    }

    public String write(JsValue chunk) {
        if (chunk.isString()) {
            return chunk.toText();
        }
        byte[] bytes = NodeBuffer.join(List.of(held, NodeBuffer.bytesOf(chunk, JsValue.UNDEFINED, "buf")));
        int whole = bytes.length - unfinished(bytes);
        held = Arrays.copyOfRange(bytes, whole, bytes.length);
        return encoding.decode(Arrays.copyOf(bytes, whole));
    }

    public String end() {
        String rest = encoding.decode(held);
        held = new byte[0];
        return rest;
    }

    private int unfinished(byte[] bytes) {
        int odd = bytes.length % 2;
        return switch (encoding) {
            case UTF8 -> unfinishedUtf8(bytes);
            case UTF16LE -> bytes.length > 1 && (bytes[bytes.length - odd - 1] & 0xFC) == 0xD8 ? odd + 2 : odd;
            case BASE64, BASE64URL -> bytes.length % 3;
            default -> 0;
        };
    }

    private static int unfinishedUtf8(byte[] bytes) {
        for (int back = 1; back <= Math.min(3, bytes.length); back++) {
            // A first byte begins with as many ones as its character has bytes; a later byte with one.
            int ones = Integer.numberOfLeadingZeros(~bytes[bytes.length - back] << 24);
            if (ones != 1) {
                return ones > back && ones <= 4 ? back : 0;
            }
        }
        return 0;
    }
}
