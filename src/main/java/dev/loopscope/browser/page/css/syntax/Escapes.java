package dev.loopscope.browser.page.css.syntax;

/** <a href="https://drafts.csswg.org/cssom/#common-serializing-idioms">Writes names and strings</a> so that they read back the same. */
public final class Escapes {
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

    private static void append(StringBuilder text, char c, boolean asCode, boolean escaped) {
        if (c == 0) {
            text.append('\uFFFD');
        } else if (asCode || c < ' ' || c == 0x7F) {
            text.append('\\').append(Integer.toHexString(c)).append(' ');
        } else {
            text.append(escaped ? "\\" : "").append(c);
        }
    }
}
