package dev.loopscope.node.zlib;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.deflate.Codec;
import dev.loopscope.web.deflate.Compressor;

/** A zlib stream's options, checked in Node's order. */
final class Options {
    static final int USUAL_LEVEL = -1;

    static final int MAX_WINDOW_BITS = 15;
    private static final int MIN_CHUNK = 64;
    private static final int USUAL_CHUNK = 16 * 1024;

    final int windowBits;
    final int level;
    final int memoryLevel;
    final int strategy;
    final byte[] dictionary;
    final long chunkSize;
    final int flush;
    final int finishFlush;
    final long maxOutputLength;

    Options(Format format, JsValue given, long longestBuffer) {
        JsValue bits = given.get("windowBits");
        boolean fromHeader = !format.compresses
                && format.wrapper != Codec.Wrapper.NONE
                && (bits.isNullish() || bits.equals(JsValue.of(0)));
        int fewestBits = format == Format.GZIP ? 9 : 8;
        windowBits = fromHeader
                ? MAX_WINDOW_BITS
                : option(given, "windowBits", fewestBits, MAX_WINDOW_BITS, MAX_WINDOW_BITS);
        level = option(given, "level", USUAL_LEVEL, 9, USUAL_LEVEL);
        memoryLevel = option(given, "memLevel", 1, 9, Compressor.Settings.USUAL.memoryLevel());
        strategy = option(given, "strategy", 0, 4, 0);
        dictionary = dictionaryOf(given.get("dictionary"));
        JsValue chunk = given.get("chunkSize");
        chunkSize = isGiven(chunk, "options.chunkSize") ? (long) chunk.toNumber() : USUAL_CHUNK;
        if (chunkSize < MIN_CHUNK) {
            throw NodeErrors.outOfRange("options.chunkSize", ">= " + MIN_CHUNK, chunk);
        }
        flush = option(given, "flush", 0, 5, 0);
        finishFlush = option(given, "finishFlush", 0, 5, 4);
        maxOutputLength =
                ranged(given.get("maxOutputLength"), "options.maxOutputLength", 1, longestBuffer, longestBuffer);
    }

    static long ranged(JsValue value, String name, long least, long most, long usual) {
        if (!isGiven(value, name)) {
            return usual;
        } else if (value.toNumber() < least || value.toNumber() > most) {
            throw NodeErrors.outOfRange(name, ">= " + least + " and <= " + most, value);
        }
        return (long) value.toNumber();
    }

    private static int option(JsValue options, String name, int least, int most, int usual) {
        return (int) ranged(options.get(name), "options." + name, least, most, usual);
    }

    private static boolean isGiven(JsValue value, String name) {
        if (value.isUndefined() || Double.isNaN(Check.number(value, name))) {
            return false;
        } else if (Double.isInfinite(value.toNumber())) {
            throw NodeErrors.outOfRange(name, "a finite number", value);
        }
        return true;
    }

    private static byte[] dictionaryOf(JsValue given) {
        if (!given.isUndefined() && !Buffers.isBufferSource(given)) {
            throw NodeErrors.invalidType(
                    "options.dictionary", "an instance of Buffer, TypedArray, DataView, or ArrayBuffer", given);
        }
        return given.isUndefined() ? new byte[0] : Buffers.bytes(given);
    }
}
