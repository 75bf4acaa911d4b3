package dev.loopscope.web.streams;

import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Compresses. The JDK writes the two deflate formats, and gzip is raw deflate between a header and a trailer. */
final class Packer implements Compression.Codec {
    /** No name, no time, and Unix for the system. */
    private static final byte[] GZIP_HEADER = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, 3};

    private final boolean gzip;
    private final Deflater deflater;
    private final CRC32 checksum = new CRC32();
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();

    Packer(String format) {
        gzip = format.equals("gzip");
        deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, !format.equals("deflate"));
        packed.writeBytes(gzip ? GZIP_HEADER : new byte[0]);
    }

    @Override
    public void write(byte[] bytes, Consumer<byte[]> output) {
        Realm.current().meter().charge(Cost.BYTE_DEFLATED, bytes.length);
        checksum.update(bytes);
        deflater.setInput(bytes);
        deflateUntil(deflater::needsInput);
        handOver(output);
    }

    @Override
    public void finish(Consumer<byte[]> output) {
        deflater.finish();
        deflateUntil(deflater::finished);
        if (gzip) {
            packed.writeBytes(trailer(checksum, deflater.getBytesRead()));
        }
        deflater.end();
        handOver(output);
    }

    static byte[] trailer(CRC32 checksum, long length) {
        return ByteBuffer.allocate(8)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt((int) checksum.getValue())
                .putInt((int) length)
                .array();
    }

    private void deflateUntil(BooleanSupplier done) {
        byte[] buffer = new byte[4096];
        while (!done.getAsBoolean()) {
            packed.write(buffer, 0, deflater.deflate(buffer));
        }
    }

    private void handOver(Consumer<byte[]> output) {
        output.accept(packed.toByteArray());
        packed.reset();
    }
}
