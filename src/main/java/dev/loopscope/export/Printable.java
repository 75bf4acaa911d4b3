package dev.loopscope.export;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Makes posted text fit to show in a terminal or an XML document. What cannot be shown is spelt as an escape. */
public final class Printable {
    private static final String ELLIPSIS = "…";

    /** Below this every character is one column wide. Above it, taking each for two errs on the side of room. */
    private static final int FIRST_WIDE = 0x2E80;

    private Printable() {}

    /** The text on one line, with no control character. */
    public static String line(String text) {
        return cut(text, Integer.MAX_VALUE);
    }

    /** As {@link #line}, in at most this many columns of a monospaced font. It reads no further than it must. */
    static String cut(String text, int columns) {
        StringBuilder shown = new StringBuilder();
        int used = 0;
        int lengthBeforeEllipsis = 0;
        for (int at = 0; at < text.length(); ) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            if (isHazard(character)) {
                shown.append(escape(character));
            } else {
                shown.appendCodePoint(character);
            }
            used += columnsOf(character);
            if (used > columns) {
                return shown.substring(0, lengthBeforeEllipsis) + ELLIPSIS;
            }
            if (used < columns) {
                lengthBeforeEllipsis = shown.length();
            }
        }
        return shown.toString();
    }

    /** As {@link #cut}, but going on in further lines, which break after a space where they can. The last may be cut. */
    static List<String> wrap(String text, int columns, int maxLines) {
        List<String> lines = new ArrayList<>();
        int from = 0;
        while (from < text.length() && lines.size() < maxLines - 1) {
            int to = endOfLine(text, from, columns);
            lines.add(line(text.substring(from, to)));
            from = to;
        }
        if (from < text.length()) {
            lines.add(cut(text.substring(from), columns));
        }
        return lines;
    }

    private static int endOfLine(String text, int from, int columns) {
        int used = 0;
        int afterSpace = from;
        for (int at = from; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int character = text.codePointAt(at);
            used += columnsOf(character);
            if (used > columns && at > from) {
                return afterSpace - from > columns / 2 ? afterSpace : at;
            }
            afterSpace = character == ' ' ? at + 1 : afterSpace;
        }
        return text.length();
    }

    static int columnsOf(String text) {
        return text.codePoints().map(Printable::columnsOf).sum();
    }

    private static int columnsOf(int character) {
        return isHazard(character) ? escape(character).length() : character < FIRST_WIDE ? 1 : 2;
    }

    /** Controls, what XML forbids, and the marks that reorder the text around them. */
    private static boolean isHazard(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            default ->
                (character >= 0x202A && character <= 0x202E)
                        || (character >= 0x2066 && character <= 0x2069)
                        || character == 0xFFFE
                        || character == 0xFFFF;
        };
    }

    private static String escape(int character) {
        return switch (character) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default ->
                character <= 0xFF
                        ? "\\x" + HexFormat.of().toHexDigits((byte) character)
                        : "\\u" + HexFormat.of().toHexDigits((char) character);
        };
    }
}
