package dev.loopscope.browser.page.layout.text;

/** Where a line may end between two characters that are not spaces: the common part of Unicode's line breaking. */
public final class LineBreaks {
    private static final String NEVER_FIRST = "!\"'),./:;?]}\u00a0\u200d\u2060\u2019\u201d\u2026、。，．！？：；）」』】ー";
    private static final String NEVER_LAST = "\"'([{\u00a0\u200d\u2060\u2018\u201c（「『【";
    private static final String BREAKS_AFTER = "\u00ad\u200b\u2010\u2013\u2014";
    private static final char FIRST_IDEOGRAPH = 0x2e80;

    private LineBreaks() {}

    /**
     * Whether it may end between {@code last} and {@code next}.
     *
     * @param breakAll between any two letters
     * @param keepAll not between ideographs
     */
    public static boolean allows(char beforeLast, char last, char next, boolean breakAll, boolean keepAll) {
        if (!breakAll && last >= 'A' && last <= 'z' && next <= 'z') {
            return false;
        }
        if (Character.isLowSurrogate(next)
                || Character.getType(next) == Character.NON_SPACING_MARK
                || NEVER_FIRST.indexOf(next) >= 0
                || NEVER_LAST.indexOf(last) >= 0) {
            return false;
        }
        if (last == '-') {
            // A minus sign stays with its number.
            return Character.isDigit(next) ? Character.isLetterOrDigit(beforeLast) : next != '$';
        }
        if (breakAll || last == '?' || BREAKS_AFTER.indexOf(last) >= 0 || next == '\u2014') {
            return true;
        }
        boolean opens = next == '(' || next == '[' || next == '{' || next == '<';
        return opens
                ? !Character.isLetterOrDigit(last) && "$/<@^_`".indexOf(last) < 0
                : !keepAll && (last >= FIRST_IDEOGRAPH || next >= FIRST_IDEOGRAPH);
    }

    /** True for a letter of a script that runs from right to left. */
    public static boolean isRightToLeft(char c) {
        return c >= 0x590 && c <= 0x8ff;
    }
}
