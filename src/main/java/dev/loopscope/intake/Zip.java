package dev.loopscope.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.scenario.InvalidScenarioException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Reads a zip in memory. A name in it is only ever the key of a map.
 *
 * <p>The central directory gives every size before anything is inflated, and no entry may outgrow its size, so a zip
 * that is too large is refused at once. The JDK's readers do not serve: {@code ZipFile} needs a file on disk, and
 * {@code ZipInputStream} learns sizes too late, and cannot read a stored entry that a streaming writer made.
 */
public final class Zip {
    private static final int LOCAL_HEADER = 0x04034b50;
    private static final int CENTRAL_HEADER = 0x02014b50;
    private static final int END = 0x06054b50;
    private static final int ZIP64_LOCATOR = 0x07064b50;
    private static final int END_BYTES = 22;
    private static final int LOCATOR_BYTES = 20;
    private static final long IN_ZIP64 = 0xffffffffL;
    private static final int ZIP64_FIELD = 0x0001;
    private static final int UNICODE_NAME_FIELD = 0x7075;
    private static final int STORED = 0;
    private static final int DEFLATED = 8;
    private static final int UNIX_FILE_TYPE = 0xf000;
    private static final int UNIX_LINK = 0xa000;

    private record Entry(String name, int method, int crc, long size, long packedSize, long offset) {}

    private final ByteBuffer zip;
    private final List<Entry> entries = new ArrayList<>();
    private final FolderSize size;

    /** Reads the directory only. Throws {@link TooLargeException} or {@link InvalidScenarioException}. */
    public Zip(byte[] bytes, FolderSize size) {
        this.zip = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        this.size = size;
        try {
            for (int at = directoryStart(); zip.getInt(at) == CENTRAL_HEADER; ) {
                at = readEntry(at);
            }
        } catch (IndexOutOfBoundsException e) {
            throw damaged();
        }
        // Entries that overlap would have the same bytes inflated again and again.
        if (entries.stream().mapToLong(Entry::packedSize).sum() > bytes.length) {
            throw damaged();
        }
    }

    /** No text starts like this, so a zip is known whatever its label. */
    public static boolean isOne(byte[] bytes) {
        int start = bytes.length < Integer.BYTES
                ? 0
                : ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt();
        return start == LOCAL_HEADER || start == END;
    }

    public Folder unpack() {
        Map<String, byte[]> files = new TreeMap<>();
        Inflater inflater = new Inflater(true);
        try {
            entries.forEach(entry -> files.put(entry.name(), contentOf(entry, inflater)));
        } catch (IndexOutOfBoundsException e) {
            throw damaged();
        } finally {
            inflater.end();
        }
        return new Folder(files);
    }

    private int directoryStart() {
        int end = zip.limit() - END_BYTES;
        while (zip.getInt(end) != END || end + END_BYTES + u16(end + 20) > zip.limit()) {
            end--;
        }
        boolean isZip64 = end >= LOCATOR_BYTES && zip.getInt(end - LOCATOR_BYTES) == ZIP64_LOCATOR;
        return inZip(isZip64 ? zip.getLong(inZip(zip.getLong(end - 12)) + 48) : u32(end + 16));
    }

    /** Returns where the next entry starts. */
    private int readEntry(int at) {
        int extras = at + 46 + u16(at + 28);
        int extrasEnd = extras + u16(at + 30);
        String name = Folder.tidyName(nameOf(at, field(UNICODE_NAME_FIELD, extras, extrasEnd)));
        boolean isLink = (u16(at + 40) & UNIX_FILE_TYPE) == UNIX_LINK;
        if (!name.isEmpty() && !name.endsWith("/") && !isLink && !Folder.isClutter(name)) {
            long[] numbers = {u32(at + 24), u32(at + 20), u32(at + 42)};
            int wide = field(ZIP64_FIELD, extras, extrasEnd);
            for (int i = 0; i < numbers.length && wide >= 0; i++) {
                if (numbers[i] == IN_ZIP64) {
                    numbers[i] = zip.getLong(wide);
                    wide += Long.BYTES;
                }
            }
            Entry entry = new Entry(name, u16(at + 10), zip.getInt(at + 16), numbers[0], inZip(numbers[1]), numbers[2]);
            checkReadable(entry, u16(at + 8));
            size.add(name, entry.size());
            entries.add(entry);
        }
        return extrasEnd + u16(at + 32);
    }

    private static void checkReadable(Entry entry, int flags) {
        if (entry.size() < 0) {
            throw damaged();
        } else if ((flags & 1) != 0) {
            throw new InvalidScenarioException("", "The zip is encrypted. Make it again without a password.");
        } else if (entry.method() != STORED && entry.method() != DEFLATED) {
            throw new InvalidScenarioException(
                    "", "The zip uses compression method " + entry.method() + ". Make it again with Deflate.");
        }
    }

    /** macOS writes UTF-8 without setting the flag for it. Windows writes its console's code page. */
    private String nameOf(int header, int unicodeField) {
        ByteBuffer name = unicodeField >= 0
                ? zip.slice(unicodeField + 5, u16(unicodeField - 2) - 5)
                : zip.slice(header + 46, u16(header + 28));
        try {
            return UTF_8.newDecoder().decode(name.duplicate()).toString();
        } catch (CharacterCodingException e) {
            return Charset.forName("IBM437").decode(name).toString();
        }
    }

    /** Where the data of the extra field with this id starts, or -1. */
    private int field(int id, int start, int end) {
        for (int at = start; at + 4 <= end; at += 4 + u16(at + 2)) {
            if (u16(at) == id) {
                return at + 4;
            }
        }
        return -1;
    }

    private byte[] contentOf(Entry entry, Inflater inflater) {
        int header = inZip(entry.offset());
        ByteBuffer packed = zip.slice(header + 30 + u16(header + 26) + u16(header + 28), (int) entry.packedSize());
        byte[] content = new byte[(int) entry.size()];
        if (entry.method() == STORED) {
            packed.get(0, content);
        } else {
            inflate(packed, content, inflater);
        }
        CRC32 crc = new CRC32();
        crc.update(content);
        if ((int) crc.getValue() != entry.crc()) {
            throw damaged();
        }
        return content;
    }

    private static void inflate(ByteBuffer packed, byte[] content, Inflater inflater) {
        inflater.reset();
        inflater.setInput(packed);
        try {
            if (inflater.inflate(content) < content.length || inflater.inflate(new byte[1]) > 0) {
                throw damaged();
            }
        } catch (DataFormatException e) {
            throw damaged();
        }
    }

    private int inZip(long offset) {
        return (int) Objects.checkIndex(offset, zip.limit());
    }

    private int u16(int at) {
        return Short.toUnsignedInt(zip.getShort(at));
    }

    private long u32(int at) {
        return Integer.toUnsignedLong(zip.getInt(at));
    }

    private static InvalidScenarioException damaged() {
        return new InvalidScenarioException(
                "", "The zip is damaged or cut short. With curl, send it as --data-binary @FILE; -d alters it.");
    }
}
