package dev.loopscope.browser;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Chromium's hash of a string: 24 bits of rapidhash, over Latin-1 if that can hold the text and otherwise over UTF-16. */
final class KeyHash {
    private static final long SEED = 0xbdd89aa982704029L;
    private static final long[] SECRETS = {0x2d358dccaa6c78a5L, 0x8bb84b93962eacc9L, 0x4b33a62ed433d4a3L};
    private static final int PAIR = 16;
    private static final int ROUND = 3 * PAIR;

    private KeyHash() {}

    static int of(String text) {
        boolean narrow = text.chars().allMatch(c -> c <= 0xFF);
        ByteBuffer bytes = ByteBuffer.wrap(
                        text.getBytes(narrow ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_16LE))
                .order(ByteOrder.LITTLE_ENDIAN);
        int length = bytes.limit();
        long seed = SEED ^ mix(SEED ^ SECRETS[0], SECRETS[1]) ^ length;
        long first = 0;
        long second = 0;
        if (length > PAIR) {
            seed = absorb(bytes, seed);
            first = bytes.getLong(length - PAIR);
            second = bytes.getLong(length - 8);
        } else if (length >= 4) {
            int inset = length >= 8 ? 4 : 0;
            first = joined(bytes, 0, length - 4);
            second = joined(bytes, inset, length - 4 - inset);
        } else if (length > 0) {
            first = (bytes.get(0) & 0xFFL) << 56
                    | (bytes.get(length / 2) & 0xFFL) << 32
                    | (bytes.get(length - 1) & 0xFFL);
        }
        first ^= SECRETS[1];
        second ^= seed;
        return (int) mix((first * second) ^ SECRETS[0] ^ length, high(first, second) ^ SECRETS[1]) & 0xFFFFFF;
    }

    /** Takes in all but the last pair of words. */
    private static long absorb(ByteBuffer bytes, long seed) {
        long[] lanes = {seed, seed, seed};
        int at = 0;
        while (bytes.limit() > ROUND && bytes.limit() - at >= ROUND) {
            for (int lane = 0; lane < lanes.length; lane++, at += PAIR) {
                lanes[lane] = mix(bytes.getLong(at) ^ SECRETS[lane], bytes.getLong(at + 8) ^ lanes[lane]);
            }
        }
        long state = lanes[0] ^ lanes[1] ^ lanes[2];
        for (long salt = SECRETS[1]; bytes.limit() - at > PAIR; at += PAIR, salt = 0) {
            state = mix(bytes.getLong(at) ^ SECRETS[2], bytes.getLong(at + 8) ^ state ^ salt);
        }
        return state;
    }

    private static long joined(ByteBuffer bytes, int highAt, int lowAt) {
        return (long) bytes.getInt(highAt) << 32 | Integer.toUnsignedLong(bytes.getInt(lowAt));
    }

    private static long mix(long one, long other) {
        return (one * other) ^ high(one, other);
    }

    /** The upper half of the unsigned product. */
    private static long high(long one, long other) {
        return Math.multiplyHigh(one, other) + ((one >> 63) & other) + ((other >> 63) & one);
    }
}
