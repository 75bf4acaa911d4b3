package dev.loopscope.web.deflate;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.Adler32;
import java.util.zip.CRC32;

/** The running check of a wrapper's uncompressed data, and the trailer that it makes. */
final class Checksum {
    private final Codec.Wrapper wrapper;
    private final java.util.zip.Checksum sum;
    private int length;

    Checksum(Codec.Wrapper wrapper) {
        this.wrapper = wrapper;
        this.sum = wrapper == Codec.Wrapper.GZIP ? new CRC32() : new Adler32();
    }

    /** What names a dictionary in a zlib header. */
    static byte[] idOf(byte[] dictionary) {
        Checksum id = new Checksum(Codec.Wrapper.ZLIB);
        id.add(ByteBuffer.wrap(dictionary));
        return id.trailer();
    }

    void add(ByteBuffer data) {
        length += data.remaining();
        sum.update(data);
    }

    byte[] trailer() {
        return switch (wrapper) {
            case GZIP ->
                ByteBuffer.allocate(8)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt((int) sum.getValue())
                        .putInt(length)
                        .array();
            case ZLIB -> ByteBuffer.allocate(4).putInt((int) sum.getValue()).array();
            case NONE, EITHER -> new byte[0];
        };
    }
}
