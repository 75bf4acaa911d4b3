package dev.loopscope.browser.page.selection;

/** How far a caret moves at once. */
public enum Stride {
    CHARACTER,
    /** As a character, but an accent that was typed apart goes by itself. */
    BACKSPACE,
    WORD,
    LINE,
    LINE_BOUNDARY,
    PARAGRAPH,
    PARAGRAPH_BOUNDARY,
    DOCUMENT_BOUNDARY;

    /** Where a caret at that index of the text ends up. Only line breaks end lines. */
    public int from(String text, int index, boolean forward) {
        return switch (this) {
            case CHARACTER -> index == (forward ? text.length() : 0) ? index : character(text, index, forward);
            case BACKSPACE ->
                index > 0 && isAccent(text.charAt(index - 1)) ? index - 1 : CHARACTER.from(text, index, false);
            case WORD -> word(text, index, forward);
            case LINE, PARAGRAPH -> line(text, index, forward);
            case LINE_BOUNDARY, PARAGRAPH_BOUNDARY -> lineEdge(text, index, forward);
            case DOCUMENT_BOUNDARY -> forward ? text.length() : 0;
        };
    }

    /** A letter keeps its accents, and an emoji its parts. */
    private static int character(String text, int index, boolean forward) {
        int at = index;
        do {
            at = text.offsetByCodePoints(at, forward ? 1 : -1);
        } while (at > 0
                && at < text.length()
                && (joins(text.codePointBefore(at), text.codePointAt(at)) || splitsFlag(text, at)));
        return at;
    }

    /** A flag is two regional letters, counted from the start of their run. */
    private static boolean splitsFlag(String text, int at) {
        int start = at;
        while (start > 0 && isRegional(text.codePointBefore(start))) {
            start -= 2;
        }
        return isRegional(text.codePointAt(at)) && (at - start) % 4 == 2;
    }

    private static boolean isRegional(int c) {
        return c >= 0x1F1E6 && c <= 0x1F1FF;
    }

    /** A variation selector is a mark too, but belongs to its emoji. */
    private static boolean isAccent(char c) {
        return Character.getType(c) == Character.NON_SPACING_MARK && (c < 0xFE00 || c > 0xFE0F);
    }

    private static boolean joins(int first, int second) {
        int joiner = 0x200D;
        boolean isSkinTone = second >= 0x1F3FB && second <= 0x1F3FF;
        return first == joiner
                || second == joiner
                || isSkinTone
                || Character.getType(second) == Character.NON_SPACING_MARK;
    }

    private static int word(String text, int index, boolean forward) {
        int step = forward ? 1 : -1;
        int limit = forward ? text.length() : 0;
        int ahead = forward ? 0 : -1;
        int at = index;
        if (at != limit && text.charAt(at + ahead) == '\n') {
            return at + step;
        }
        while (at != limit && isBlank(text.charAt(at + ahead))) {
            at += step;
        }
        boolean inWord = at != limit && isOfWord(text.charAt(at + ahead));
        while (at != limit
                && !isBlank(text.charAt(at + ahead))
                && text.charAt(at + ahead) != '\n'
                && isOfWord(text.charAt(at + ahead)) == inWord) {
            at += step;
        }
        return at;
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t' || c == '\u00A0';
    }

    public static boolean isOfWord(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '\'';
    }

    private static int line(String text, int index, boolean forward) {
        int edge = lineEdge(text, index, forward);
        if (edge == (forward ? text.length() : 0)) {
            return edge;
        }
        int start = forward ? edge + 1 : lineEdge(text, edge - 1, false);
        return Math.min(start + index - lineEdge(text, index, false), lineEdge(text, start, true));
    }

    private static int lineEdge(String text, int index, boolean forward) {
        int found = forward ? text.indexOf('\n', index) : text.lastIndexOf('\n', index - 1) + 1;
        return found < 0 ? text.length() : found;
    }
}
