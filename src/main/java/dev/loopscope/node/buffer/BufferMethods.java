package dev.loopscope.node.buffer;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.console.Inspect;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;

/** The methods of a Buffer, but for those that read and write numbers. */
final class BufferMethods {
    private static final int BYTES_SHOWN = 50;

    private BufferMethods() {}

    static void declare(Api prototype) {
        prototype
                .function("toString", call -> Encoding.of(call.arg(0))
                        .decode(part(call.self(), call.arg(1), call.arg(2))))
                .alias("toLocaleString", "toString")
                .function("toJSON", call -> Api.object()
                        .value("type", "Buffer")
                        .value("data", OrdinaryObjects.elements(call.self()))
                        .done())
                .function(
                        "equals",
                        call -> sizeOf(call.self()) == NodeBuffer.size(NodeBuffer.checked(call.arg(0), "otherBuffer"))
                                && NodeBuffer.compare(own(call), Buffers.bytes(call.arg(0))) == 0)
                .function(
                        "compare",
                        call -> NodeBuffer.compare(
                                part(call.self(), call.arg(3), call.arg(4)),
                                part(NodeBuffer.checked(call.arg(0), "target"), call.arg(1), call.arg(2))))
                .function(
                        "copy",
                        call -> put(
                                NodeBuffer.checked(call.arg(0), "target"),
                                atLeastZero(call.arg(1), "targetStart"),
                                part(call.self(), call.arg(2), call.arg(3))))
                .function("write", BufferMethods::write)
                .chained("fill", BufferMethods::fill)
                .function("indexOf", call -> search(call, true))
                .function("lastIndexOf", call -> search(call, false))
                .function("includes", call -> search(call, true) >= 0)
                .function("subarray", call -> {
                    int size = sizeOf(call.self());
                    return NodeBuffer.slice(call.self(), index(call.arg(0), 0, size), index(call.arg(1), size, size));
                })
                .alias("slice", "subarray")
                .function(Inspect.customSymbol(), BufferMethods::inspect);
        for (int width : new int[] {2, 4, 8}) {
            prototype.chained("swap" + width * 8, call -> swap(call, width));
        }
    }

    static int sizeOf(JsValue self) {
        return NodeBuffer.size(NodeBuffer.checked(self, "this"));
    }

    private static byte[] own(Call call) {
        return part(call.self(), JsValue.UNDEFINED, JsValue.UNDEFINED);
    }

    static byte[] part(JsValue view, JsValue from, JsValue to) {
        int size = sizeOf(view);
        int start = (int) Math.max(0, Math.min(from.toNumber(), size));
        int end = to.isUndefined() ? size : (int) Math.min(to.toNumber(), size);
        byte[] bytes = NodeBuffer.allocate(Math.max(0, end - start));
        Buffers.memory(view).get(start, bytes);
        return bytes;
    }

    private static long atLeastZero(JsValue given, String name) {
        if (given.toNumber() <= -1) {
            throw NodeErrors.outOfRange(name, ">= 0", given);
        }
        return (long) given.toNumber();
    }

    /** Counts from the end if negative. */
    private static int index(JsValue given, int whenAbsent, int size) {
        int index = given.isUndefined() ? whenAbsent : (int) given.toNumber();
        return index < 0 ? Math.max(0, size + index) : Math.min(index, size);
    }

    private static int put(JsValue target, long offset, byte[] bytes) {
        int count = (int) Math.max(0, Math.min(bytes.length, sizeOf(target) - offset));
        if (count > 0) {
            Buffers.memory(target).put((int) offset, bytes, 0, count);
        }
        return count;
    }

    /** The encoding may stand in the place of any of the numbers that follow the first argument. */
    private static JsValue encodingOf(Call call) {
        return call.from(1).stream().filter(JsValue::isString).findFirst().orElse(JsValue.UNDEFINED);
    }

    private static int position(Call call, int index, String name, int whenAbsent) {
        return call.arg(index).isNumber()
                ? (int) Check.integer(call.arg(index), name, 0, sizeOf(call.self()))
                : whenAbsent;
    }

    private static int write(Call call) {
        Encoding encoding = Encoding.of(encodingOf(call));
        byte[] bytes = encoding.encode(Check.string(call.arg(0), "argument"));
        int offset = position(call, 1, "offset", 0);
        return putText(call.self(), offset, position(call, 2, "length", bytes.length), encoding, bytes);
    }

    static int putText(JsValue buffer, int offset, int most, Encoding encoding, byte[] bytes) {
        int count = Math.min(bytes.length, Math.min(sizeOf(buffer) - offset, most));
        // A character that does not fit is left out whole.
        while (encoding == Encoding.UTF8 && count > 0 && count < bytes.length && (bytes[count] & 0xC0) == 0x80) {
            count--;
        }
        return put(buffer, offset, Arrays.copyOf(bytes, encoding == Encoding.UTF16LE ? count & ~1 : count));
    }

    private static byte[] pattern(Call call) {
        JsValue value = call.arg(0);
        return value.isString() || value.isObject()
                ? NodeBuffer.bytesOf(value, encodingOf(call), "value")
                : new byte[] {(byte) value.toInt32()};
    }

    private static void fill(Call call) {
        byte[] pattern = pattern(call);
        if (pattern.length == 0 && call.arg(0).toBoolean()) {
            throw NodeErrors.invalidValue("value", call.arg(0), "is invalid");
        }
        int start = position(call, 1, "offset", 0);
        byte[] bytes = NodeBuffer.allocate(Math.max(0, position(call, 2, "end", sizeOf(call.self())) - start));
        for (int i = 0; i < bytes.length && pattern.length > 0; i++) {
            bytes[i] = pattern[i % pattern.length];
        }
        put(call.self(), start, bytes);
    }

    private static int search(Call call, boolean forwards) {
        if (call.arg(0).isNullish()) {
            throw NodeErrors.invalidType(
                    "value", "one of type number or string or an instance of Buffer or Uint8Array", call.arg(0));
        }
        byte[] needle = pattern(call);
        int size = sizeOf(call.self());
        if (!forwards && needle.length > 0 && call.arg(1).isNumber() && call.number(1) < -size) {
            return -1;
        }
        int from = index(call.arg(1).isNumber() ? call.arg(1) : JsValue.UNDEFINED, forwards ? 0 : size, size);
        ByteBuffer memory = Buffers.memory(call.self());
        int last = size - needle.length;
        for (int at = forwards ? from : Math.min(from, last); at >= 0 && at <= last; at += forwards ? 1 : -1) {
            int matched = 0;
            while (matched < needle.length && memory.get(at + matched) == needle[matched]) {
                matched++;
            }
            call.realm().meter().charge(Cost.CHARACTER_SCANNED, matched + (at % 8 == 0 ? 8 : 0));
            if (matched == needle.length) {
                return at;
            }
        }
        return -1;
    }

    private static void swap(Call call, int width) {
        byte[] bytes = own(call);
        if (bytes.length % width != 0) {
            throw NodeErrors.raise(NodeErrors.rangeError(
                    "ERR_INVALID_BUFFER_SIZE", "Buffer size must be a multiple of " + width * 8 + "-bits"));
        }
        ByteBuffer memory = Buffers.memory(call.self());
        for (int i = 0; i < bytes.length; i++) {
            memory.put(i ^ (width - 1), bytes[i]);
        }
    }

    private static String inspect(Call call) {
        int more = sizeOf(call.self()) - BYTES_SHOWN;
        String shown =
                HexFormat.ofDelimiter(" ").formatHex(part(call.self(), JsValue.UNDEFINED, JsValue.of(BYTES_SHOWN)));
        return "<Buffer " + shown + (more > 0 ? " ... " + more + " more byte" + (more > 1 ? "s" : "") : "") + ">";
    }
}
