package dev.loopscope.web.deflate;

import dev.loopscope.js.Wrapper;
import dev.loopscope.js.meter.Cost;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads one stream. The JDK inflates its blocks, whose meaning is the same everywhere, and this reads the wrapper. */
public final class Decompressor implements Codec {
    private static final int GZIP_HEADER_BYTES = 10;
    private static final int HAS_DICTIONARY = 0x20;

    /** The parts of a stream, in order. Those with a flag are there only if gzip's header sets it. */
    private enum Part {
        MAGIC(0),
        DICTIONARY_ID(0),
        METHOD(0),
        TIME(0),
        EXTRA_LENGTH(4),
        EXTRA(4),
        NAME(8),
        COMMENT(16),
        HEADER_CHECK(2),
        BLOCKS(0),
        DATA_CHECK(0),
        LENGTH_CHECK(0),
        END(0);

        private final int flag;

        Part(int flag) {
            this.flag = flag;
        }
    }

    private final Inflater inflater = new Inflater(true);
    private final ByteArrayOutputStream field = new ByteArrayOutputStream();
    private final CRC32 headerSum = new CRC32();
    private final int windowBits;
    private final byte[] dictionary;
    private final Payer payer;
    private Wrapper wrapper;
    private Checksum checksum;
    private Part part;
    private int flags;
    private int extraLength;

    /** A zlib header may ask for a window of at most that many bits. The dictionary may be empty. */
    public Decompressor(Wrapper wrapper, int windowBits, byte[] dictionary, Payer payer) {
        this.wrapper = wrapper;
        this.windowBits = windowBits;
        this.dictionary = dictionary;
        this.payer = payer;
        checksum = new Checksum(wrapper);
        part = wrapper == Wrapper.NONE ? Part.BLOCKS : Part.MAGIC;
        if (wrapper == Wrapper.NONE && dictionary.length > 0) {
            inflater.setDictionary(dictionary);
        }
        payer.charge(Cost.KILOBYTE_COPIED, 8);
    }

    public boolean isGzip() {
        return wrapper == Wrapper.GZIP;
    }

    @Override
    public boolean isFinished() {
        return part == Part.END;
    }

    @Override
    public void close() {
        inflater.end();
    }

    @Override
    public void process(ByteBuffer input, ByteBuffer output, Flush flush) throws Fault {
        int inputStart = input.position();
        int outputStart = output.position();
        while (part != Part.END && (part == Part.BLOCKS ? inflate(input, output) : readField(input))) {
            part = accept(field.toByteArray());
            field.reset();
        }
        payer.charge(Cost.BYTE_INFLATED, Math.max(input.position() - inputStart, output.position() - outputStart));
    }

    /** Returns whether the last block has ended. */
    private boolean inflate(ByteBuffer input, ByteBuffer output) throws Fault {
        int start = output.position();
        inflater.setInput(input);
        try {
            inflater.inflate(output);
        } catch (DataFormatException fault) {
            throw invalid(String.valueOf(fault.getMessage()));
        }
        checksum.add(output.slice(start, output.position() - start));
        return inflater.finished();
    }

    /** Returns whether the part is whole. */
    private boolean readField(ByteBuffer input) {
        boolean isText = part == Part.NAME || part == Part.COMMENT;
        while (isText || field.size() < fieldLength()) {
            if (!input.hasRemaining()) {
                return false;
            }
            byte next = input.get();
            if (part != Part.HEADER_CHECK) {
                headerSum.update(next);
            }
            if (!isText) {
                field.write(next);
            } else if (next == 0) {
                break;
            }
        }
        return true;
    }

    private int fieldLength() {
        return switch (part) {
            case MAGIC, METHOD, EXTRA_LENGTH, HEADER_CHECK -> 2;
            case TIME -> GZIP_HEADER_BYTES - 4;
            case EXTRA -> extraLength;
            default -> 4;
        };
    }

    /** Checks the part that has been read, and gives the next. */
    private Part accept(byte[] bytes) throws Fault {
        int twoBytes = bytes.length == 2 ? (bytes[0] & 0xff) | ((bytes[1] & 0xff) << 8) : 0;
        switch (part) {
            case MAGIC -> {
                return identify(bytes[0] & 0xff, bytes[1] & 0xff);
            }
            case DICTIONARY_ID -> useDictionary(bytes);
            case METHOD -> {
                flags = bytes[1];
                require(bytes[0] == 8, "unknown compression method");
                require((flags & 0xe0) == 0, "unknown header flags set");
            }
            case EXTRA_LENGTH -> extraLength = twoBytes;
            case HEADER_CHECK -> require(twoBytes == (headerSum.getValue() & 0xffff), "header crc mismatch");
            case DATA_CHECK -> require(Arrays.equals(bytes, 0, 4, checksum.trailer(), 0, 4), "incorrect data check");
            case LENGTH_CHECK ->
                require(Arrays.equals(bytes, 0, 4, checksum.trailer(), 4, 8), "incorrect length check");
            default -> {}
        }
        return Arrays.stream(Part.values())
                .filter(later -> later.compareTo(part) > 0 && has(later))
                .findFirst()
                .orElseThrow();
    }

    private boolean has(Part later) {
        return switch (later) {
            case BLOCKS, END -> true;
            case DATA_CHECK -> wrapper != Wrapper.NONE;
            default -> isGzip() && (flags & later.flag) == later.flag;
        };
    }

    private Part identify(int first, int second) throws Fault {
        if (wrapper != Wrapper.ZLIB && first == 0x1f && second == 0x8b) {
            wrapper = Wrapper.GZIP;
            checksum = new Checksum(wrapper);
            return Part.METHOD;
        }
        require(!isGzip() && (first << 8 | second) % 31 == 0, "incorrect header check");
        require((first & 0xf) == 8, "unknown compression method");
        require((first >> 4) + 8 <= windowBits, "invalid window size");
        wrapper = Wrapper.ZLIB;
        checksum = new Checksum(wrapper);
        return (second & HAS_DICTIONARY) != 0 ? Part.DICTIONARY_ID : Part.BLOCKS;
    }

    private void useDictionary(byte[] id) throws Fault {
        if (dictionary.length == 0 || !Arrays.equals(id, Checksum.idOf(dictionary))) {
            throw new Fault("Z_NEED_DICT", dictionary.length == 0 ? "Missing dictionary" : "Bad dictionary");
        }
        inflater.setDictionary(dictionary);
    }

    private static void require(boolean holds, String otherwise) throws Fault {
        if (!holds) {
            throw invalid(otherwise);
        }
    }

    private static Fault invalid(String message) {
        return new Fault("Z_DATA_ERROR", message);
    }
}
