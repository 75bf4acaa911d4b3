package dev.loopscope.intake;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.scenario.JsonText;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells text files from binary ones. */
final class FileText {
    private FileText() {}

    /** Null unless a JSON string keeps these very bytes, and in little more room. */
    static @Nullable String exact(byte[] bytes) {
        int controls = 0;
        for (byte unit : bytes) {
            controls += unit >= 0 && unit < ' ' && unit != '\n' && unit != '\r' && unit != '\t' ? 1 : 0;
        }
        return controls > bytes.length / 16 ? null : utf8(bytes);
    }

    /** For a file that must be text. Windows tools write UTF-16 with a byte-order mark, or Windows-1252. */
    static String of(byte[] bytes) {
        int mark = bytes.length < 2
                ? 0
                : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
        String text = mark == 0xfffe || mark == 0xfeff ? new String(bytes, UTF_16) : utf8(bytes);
        return text != null ? JsonText.withoutByteOrderMark(text) : new String(bytes, Charset.forName("windows-1252"));
    }

    private static @Nullable String utf8(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), bytes) ? text : null;
    }
}
