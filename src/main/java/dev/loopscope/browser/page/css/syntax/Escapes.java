package dev.loopscope.browser.page.css.syntax;

import java.util.HexFormat;

/** Reads escapes, and <a href="https://drafts.csswg.org/cssom/#common-serializing-idioms">writes names and strings</a> so that they read back the same. */
public final class Escapes {
    static final char REPLACEMENT = '\uFFFD';

    private Escapes() {}

    public static String identifier(String name) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean leadingDigit = Tokenizer.isDigit(c) && i == (name.startsWith("-") ? 1 : 0);
            append(text, c, leadingDigit, !Tokenizer.isNameCharacter(c) || name.equals("-"));
        }
        return text.toString();
    }

    public static String string(String value) {
        StringBuilder text = new StringBuilder("\"");
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            append(text, c, false, c == '"' || c == '\\');
        }
        return text.append('"').toString();
    }

    /** Where the escape that starts there ends. */
    static int endOf(String text, int backslash) {
        int end = hexEnd(text, backslash + 1);
        boolean takesOneMore = end < text.length() && (end == backslash + 1 || Tokenizer.isSpace(text.charAt(end)));
        return !takesOneMore ? end : text.startsWith("\r\n", end) ? end + 2 : end + 1;
    }

    private static int hexEnd(String text, int from) {
        int end = from;
        while (end < Math.min(from + 6, text.length()) && HexFormat.isHexDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    static String unescape(String raw, boolean isString) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < raw.length(); i = raw.charAt(i) == '\\' ? endOf(raw, i) : i + 1) {
            if (raw.charAt(i) != '\\') {
                plain.append(raw.charAt(i));
            } else if (i + 1 == raw.length()) {
                plain.append(isString ? "" : REPLACEMENT);
            } else if (HexFormat.isHexDigit(raw.charAt(i + 1))) {
                int code = Integer.parseInt(raw, i + 1, hexEnd(raw, i + 1), 16);
                boolean exists = code > 0 && code <= Character.MAX_CODE_POINT && (code < 0xD800 || code > 0xDFFF);
                plain.appendCodePoint(exists ? code : REPLACEMENT);
            } else if (!Tokenizer.isNewline(raw.charAt(i + 1))) {
                plain.append(raw.charAt(i + 1));
            }
        }
        return plain.toString();
    }

    private static void append(StringBuilder text, char c, boolean asCode, boolean escaped) {
        if (c == 0) {
            text.append(REPLACEMENT);
        } else if (asCode || c < ' ' || c == 0x7F) {
            text.append('\\').append(Integer.toHexString(c)).append(' ');
        } else {
            text.append(escaped ? "\\" : "").append(c);
        }
    }
}
