package dev.loopscope.node.buffer;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;

/** {@code readUInt16LE}, {@code writeDoubleBE} and all their kin. */
final class BufferNumbers {
    private enum Kind {
        UNSIGNED,
        SIGNED,
        FLOATING
    }

    /** A width of zero is given in the call. */
    private record Layout(Kind kind, int width, boolean littleEndian) {
        int widthIn(Call call, int index) {
            return width > 0 ? width : (int) Check.integer(call.arg(index), "byteLength", 1, 6);
        }

        int shiftOf(int position, int size) {
            return 8 * (littleEndian ? position : size - 1 - position);
        }
    }

    private BufferNumbers() {}

    static void declare(Api prototype) {
        for (String order : List.of("LE", "BE")) {
            boolean little = order.equals("LE");
            for (int width : new int[] {0, 1, 2, 4, 8}) {
                String size = width == 1 ? "8" : (width == 0 ? "" : Integer.toString(width * 8)) + order;
                String big = width == 8 ? "Big" : "";
                declare(prototype, big + "Int" + size, new Layout(Kind.SIGNED, width, little));
                declare(prototype, big + "UInt" + size, new Layout(Kind.UNSIGNED, width, little));
                declare(prototype, big + "Uint" + size, new Layout(Kind.UNSIGNED, width, little));
            }
            declare(prototype, "Float" + order, new Layout(Kind.FLOATING, 4, little));
            declare(prototype, "Double" + order, new Layout(Kind.FLOATING, 8, little));
        }
    }

    private static void declare(Api prototype, String name, Layout layout) {
        prototype
                .function("read" + name, call -> read(call, layout))
                .function("write" + name, call -> write(call, layout));
    }

    private static Object read(Call call, Layout layout) {
        int width = layout.widthIn(call, 1);
        int offset = offset(call, 0, width);
        ByteBuffer memory = Buffers.memory(call.self());
        long bits = 0;
        for (int i = 0; i < width; i++) {
            bits |= (memory.get(offset + i) & 0xFFL) << layout.shiftOf(i, width);
        }
        if (layout.kind == Kind.FLOATING) {
            return width == 4 ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        } else if (width == 8) {
            return OrdinaryObjects.bigInt(
                    new BigInteger(layout.kind == Kind.SIGNED ? Long.toString(bits) : Long.toUnsignedString(bits)));
        }
        return layout.kind == Kind.SIGNED ? bits << (64 - 8 * width) >> (64 - 8 * width) : bits;
    }

    private static int write(Call call, Layout layout) {
        int width = layout.widthIn(call, 2);
        long bits = bitsOf(call.arg(0), layout.kind, width);
        int offset = offset(call, 1, width);
        ByteBuffer memory = Buffers.memory(call.self());
        for (int i = 0; i < width; i++) {
            memory.put(offset + i, (byte) (bits >> layout.shiftOf(i, width)));
        }
        return offset + width;
    }

    private static long bitsOf(JsValue value, Kind kind, int width) {
        if (kind == Kind.FLOATING) {
            return width == 4
                    ? Float.floatToIntBits((float) value.toNumber())
                    : Double.doubleToLongBits(value.toNumber());
        }
        int bits = 8 * width - (kind == Kind.SIGNED ? 1 : 0);
        if (width == 8) {
            if (!value.isBigInt()) {
                throw NodeErrors.invalidType("value", "of type bigint", value);
            }
            BigInteger big = new BigInteger(value.toText());
            if (big.bitLength() > bits || (kind == Kind.UNSIGNED && big.signum() < 0)) {
                throw NodeErrors.outOfRange(
                        "value",
                        ">= " + (kind == Kind.SIGNED ? "-(2n ** 63n)" : "0n") + " and < 2n ** " + bits + "n",
                        value);
            }
            return big.longValue();
        }
        long min = kind == Kind.SIGNED ? -(1L << bits) : 0;
        double number = value.toNumber();
        if (number < min || number > (1L << bits) - 1) {
            String range = width <= 4
                    ? ">= " + min + " and <= " + ((1L << bits) - 1)
                    : ">= " + (min < 0 ? "-(2 ** " + bits + ")" : "0") + " and < 2 ** " + bits;
            throw NodeErrors.outOfRange("value", range, value);
        }
        return (long) number;
    }

    private static int offset(Call call, int index, int width) {
        JsValue given = call.arg(index).isUndefined() ? JsValue.of(0) : call.arg(index);
        long offset = Check.integer(given, "offset", Long.MIN_VALUE, Long.MAX_VALUE);
        int last = BufferMethods.sizeOf(call.self()) - width;
        if (last < 0) {
            throw NodeErrors.raise(NodeErrors.rangeError(
                    "ERR_BUFFER_OUT_OF_BOUNDS", "Attempt to access memory outside buffer bounds"));
        } else if (offset < 0 || offset > last) {
            throw NodeErrors.outOfRange("offset", ">= 0 and <= " + last, given);
        }
        return (int) offset;
    }
}
