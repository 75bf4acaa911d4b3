package dev.loopscope.node.buffer;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;

/** Methods such as {@code latin1Slice} and {@code utf8Write}. Node does not document them, but parsers use them. */
final class BufferCodecs {
    private BufferCodecs() {}

    static void declare(Api prototype) {
        for (Encoding encoding : Encoding.values()) {
            String name = encoding == Encoding.UTF16LE ? "ucs2" : encoding.label();
            prototype
                    .function(name + "Slice", call -> slice(call, encoding))
                    .function(name + "Write", call -> write(call, encoding));
        }
    }

    private static String slice(Call call, Encoding encoding) {
        int size = BufferMethods.sizeOf(call.self());
        if (Math.max(index(call.arg(0), 0), index(call.arg(1), size)) > size) {
            throw outOfRange();
        }
        return encoding.decode(BufferMethods.part(call.self(), call.arg(0), call.arg(1)));
    }

    private static int write(Call call, Encoding encoding) {
        if (!call.arg(0).isString()) {
            throw NodeErrors.raise(NodeErrors.typeError("ERR_INVALID_ARG_TYPE", "argument must be a string"));
        }
        int size = BufferMethods.sizeOf(call.self());
        // Node checks these three more strictly than the rest.
        if (encoding == Encoding.UTF8 || encoding == Encoding.LATIN1 || encoding == Encoding.ASCII) {
            checkBounds("offset", call.arg(1), size);
            checkBounds("length", call.arg(2), size - index(call.arg(1), 0));
        }
        int offset = index(call.arg(1), 0);
        checkBounds("offset", JsValue.of(offset), size);
        return BufferMethods.putText(
                call.self(),
                offset,
                index(call.arg(2), size),
                encoding,
                encoding.encode(call.arg(0).toText()));
    }

    private static int index(JsValue given, int absent) {
        int index = given.isUndefined() ? absent : (int) given.toNumber();
        if (index < 0) {
            throw outOfRange();
        }
        return index;
    }

    private static void checkBounds(String name, JsValue given, int most) {
        if (given.toNumber() < 0 || given.toNumber() > most) {
            throw NodeErrors.raise(
                    NodeErrors.rangeError("ERR_BUFFER_OUT_OF_BOUNDS", '"' + name + "\" is outside of buffer bounds"));
        }
    }

    private static RuntimeException outOfRange() {
        return NodeErrors.raise(NodeErrors.rangeError("ERR_OUT_OF_RANGE", "Index out of range"));
    }
}
