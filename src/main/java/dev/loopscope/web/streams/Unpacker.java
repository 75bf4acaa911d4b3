package dev.loopscope.web.streams;

import dev.loopscope.js.JsError;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Decompresses, with zlib's words for what is wrong. The JDK does not read gzip's header and trailer piecemeal, so this does. */
final class Unpacker implements Compression.Codec {
    private static final int FIXED_HEADER_BYTES = 10;
    private static final int HAS_HEADER_CHECK = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;

    private final Inflater inflater;
    private final CRC32 checksum = new CRC32();
    private final int trailerBytes;

    /** The header until it is whole, and later the trailer. */
    private final ByteArrayOutputStream framing = new ByteArrayOutputStream();

    private boolean inHeader;

    Unpacker(String format) {
        inHeader = format.equals("gzip");
        trailerBytes = inHeader ? 8 : 0;
        inflater = new Inflater(!format.equals("deflate"));
    }

    @Override
    public void write(byte[] bytes, Consumer<byte[]> output) {
        byte[] body = inHeader ? afterHeader(bytes) : bytes;
        int unread = inflater.finished() ? body.length : inflate(body, output);
        framing.write(body, body.length - unread, unread);
        if (!inflater.finished() || framing.size() < trailerBytes) {
            return;
        }
        if (!Arrays.equals(
                framing.toByteArray(),
                0,
                trailerBytes,
                Packer.trailer(checksum, inflater.getBytesWritten()),
                0,
                trailerBytes)) {
            throw invalid("incorrect data check");
        }
        if (framing.size() > trailerBytes) {
            throw JsError.typeError("Junk found after end of compressed data.");
        }
    }

    @Override
    public void finish(Consumer<byte[]> output) {
        boolean whole = inflater.finished() && framing.size() == trailerBytes;
        inflater.end();
        if (!whole) {
            throw JsError.typeError("Compressed input was truncated.");
        }
    }

    /** Returns how many of the bytes come after the compressed data. */
    private int inflate(byte[] bytes, Consumer<byte[]> output) {
        inflater.setInput(bytes);
        byte[] buffer = new byte[Compression.CHUNK_BYTES];
        try {
            for (int count = inflater.inflate(buffer); count > 0; count = inflater.inflate(buffer)) {
                Realm.current().meter().charge(Cost.BYTE_INFLATED, count);
                checksum.update(buffer, 0, count);
                output.accept(Arrays.copyOf(buffer, count));
            }
        } catch (DataFormatException fault) {
            throw invalid(String.valueOf(fault.getMessage()));
        }
        return inflater.getRemaining();
    }

    /** Empty until the whole header has come. */
    private byte[] afterHeader(byte[] bytes) {
        framing.writeBytes(bytes);
        byte[] held = framing.toByteArray();
        Realm.current().meter().charge(Cost.KILOBYTE_COPIED, held.length / 1024);
        if (held.length >= 2 && (held[0] != 0x1f || held[1] != (byte) 0x8b)) {
            throw invalid("incorrect header check");
        }
        int length = headerLength(held);
        if (length > held.length) {
            return new byte[0];
        }
        inHeader = false;
        framing.reset();
        return Arrays.copyOfRange(held, length, held.length);
    }

    /** More than there are, if these bytes do not hold it all. */
    private static int headerLength(byte[] held) {
        int flags = held.length < FIXED_HEADER_BYTES ? 0 : held[3];
        int end = FIXED_HEADER_BYTES;
        if ((flags & HAS_EXTRA) != 0) {
            end += 2 + (held.length < end + 2 ? 0 : (held[end] & 0xff) + (held[end + 1] & 0xff) * 256);
        }
        for (int texts = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0; texts--) {
            while (end < held.length && held[end] != 0) {
                end++;
            }
            end++;
        }
        return end + ((flags & HAS_HEADER_CHECK) != 0 ? 2 : 0);
    }

    private static RuntimeException invalid(String reason) {
        return JsError.typeError("The compressed data was not valid: " + reason + ".");
    }
}
