package dev.loopscope.web.encoding;

import java.nio.charset.StandardCharsets;

/** UTF-8 as the web has it, where a lone surrogate becomes U+FFFD and not Java's question mark. */
public final class Utf8 {
    private Utf8() {}

    public static byte[] encode(String text) {
        return wellFormed(text).getBytes(StandardCharsets.UTF_8);
    }

    /** Drops a leading byte order mark. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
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
