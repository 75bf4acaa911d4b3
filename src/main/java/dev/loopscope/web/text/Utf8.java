package dev.loopscope.web.text;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** UTF-8 as the web has it, where a lone surrogate becomes U+FFFD and not Java's question mark. */
public final class Utf8 {
    private Utf8() {}

    public static byte[] encode(String text) {
        return wellFormed(text).getBytes(StandardCharsets.UTF_8);
    }

    /** Drops a leading byte order mark. */
    public static String decode(byte[] bytes) {
        String text = decodeWithMark(bytes, bytes.length);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Decodes the first {@code length} bytes, and keeps a byte order mark. */
    public static String decodeWithMark(byte[] bytes, int length) {
        String text = new String(bytes, 0, length, StandardCharsets.UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        // An encoded surrogate is one fault to the JDK. With its first byte spoilt, each byte is one, as on the web.
        byte[] spoilt = Arrays.copyOf(bytes, length);
        for (int i = 0; i + 1 < length; i++) {
            if (spoilt[i] == (byte) 0xED && (spoilt[i + 1] & 0xE0) == 0xA0) {
                spoilt[i] = (byte) 0xFF;
            }
        }
        return new String(spoilt, StandardCharsets.UTF_8);
    }

    /** Web IDL's USVString. */
    public static String wellFormed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                StringBuilder out = new StringBuilder(text.length());
                text.codePoints().forEach(c -> out.appendCodePoint(c >= 0xD800 && c <= 0xDFFF ? 0xFFFD : c));
                return out.toString();
            }
        }
        return text;
    }
}
