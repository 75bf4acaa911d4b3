package dev.loopscope.intake;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.scenario.JsonText;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Tells text files from binary ones, and finds their encoding. */
public final class FileText {
    private FileText() {}

    /** Null unless the bytes are valid UTF-8 with few control characters, each of which takes six bytes in JSON. */
    static @Nullable String exact(byte[] bytes) {
        int controls = 0;
        for (byte unit : bytes) {
            controls += unit >= 0 && unit < ' ' && unit != '\n' && unit != '\r' && unit != '\t' ? 1 : 0;
        }
        return controls > bytes.length / 16 ? null : utf8(bytes);
    }

    /** For a file that must be text. Windows tools write UTF-16 with a byte-order mark, or Windows-1252. */
    static String of(byte[] bytes) {
        String text = UTF_16.equals(markedCharset(bytes)) ? new String(bytes, UTF_16) : utf8(bytes);
        return text != null ? JsonText.withoutByteOrderMark(text) : new String(bytes, Charset.forName("windows-1252"));
    }

    /** The encoding that the file's byte-order mark names, or null if it has none. */
    public static @Nullable Charset markedCharset(byte[] bytes) {
        String start = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 3));
        if (start.equals("efbbbf")) {
            return UTF_8;
        }
        return start.startsWith("fffe") || start.startsWith("feff") ? UTF_16 : null;
    }

    private static @Nullable String utf8(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), bytes) ? text : null;
    }
}
