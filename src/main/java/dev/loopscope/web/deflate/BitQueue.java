package dev.loopscope.web.deflate;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Compressed output that has yet to be handed over. Bits fill each byte from its low end. */
final class BitQueue {
    private byte[] bytes = new byte[256];
    private int start;
    private int end;
    private int spareBits;
    private int spareCount;

    /** At most 16 of them. */
    void addBits(int value, int count) {
        spareBits |= value << spareCount;
        for (spareCount += count; spareCount >= 8; spareCount -= 8) {
            makeRoom(1);
            bytes[end++] = (byte) spareBits;
            spareBits >>>= 8;
        }
    }

    void padToByte() {
        addBits(0, -spareCount & 7);
    }

    void addBytes(byte[] source, int offset, int length) {
        makeRoom(length);
        System.arraycopy(source, offset, bytes, end, length);
        end += length;
    }

    void addBytes(byte[] source) {
        addBytes(source, 0, source.length);
    }

    /** The bits of a byte that is not full yet. */
    int spareCount() {
        return spareCount;
    }

    boolean isEmpty() {
        return start == end;
    }

    void drainTo(ByteBuffer output) {
        int count = Math.min(end - start, output.remaining());
        output.put(bytes, start, count);
        start += count;
        if (isEmpty()) {
            start = 0;
            end = 0;
        }
    }

    private void makeRoom(int count) {
        if (end + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end + count, 2 * bytes.length));
        }
    }
}
