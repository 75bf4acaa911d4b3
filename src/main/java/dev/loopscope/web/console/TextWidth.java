package dev.loopscope.web.console;

import java.util.regex.Pattern;
import org.graalvm.shadowed.com.ibm.icu.lang.UCharacter;
import org.graalvm.shadowed.com.ibm.icu.lang.UProperty;

/** How many columns text takes in a terminal. */
final class TextWidth {
    private static final Pattern COLOUR = Pattern.compile("\033\\[\\d\\d?m");

    private TextWidth() {}

    static int of(String text) {
        String plain = withoutColours(text);
        int width = 0;
        for (int i = 0; i < plain.length(); ) {
            int code = plain.codePointAt(i);
            width += code >= ' ' && code < 127 ? 1 : of(code);
            i += Character.charCount(code);
        }
        return width;
    }

    static String withoutColours(String text) {
        return text.indexOf('\033') < 0 ? text : COLOUR.matcher(text).replaceAll("");
    }

    static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - of(text)));
    }

    private static int of(int code) {
        int type = Character.getType(code);
        if (type == Character.CONTROL
                || type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || (type == Character.FORMAT && code != 0xAD)) {
            return 0;
        }
        if (code < 0x1100) {
            return 1;
        }
        int eastAsian = UCharacter.getIntPropertyValue(code, UProperty.EAST_ASIAN_WIDTH);
        boolean wide = eastAsian == UCharacter.EastAsianWidth.WIDE
                || eastAsian == UCharacter.EastAsianWidth.FULLWIDTH
                || UCharacter.hasBinaryProperty(code, UProperty.EMOJI_PRESENTATION);
        return wide ? 2 : 1;
    }
}
