package dev.loopscope.browser.page.editing;

/** Which characters a number field lets in. It keeps out some, but not all, of those that would spoil the number. */
final class NumberTyping {
    private final String after;
    private final boolean pointFollows;
    private final boolean exponentFollows;
    private boolean hasPoint;
    private boolean hasExponent;
    private long signs;

    /** The character before the caret; 0 at the start. */
    private char last;

    private NumberTyping(String before, String after) {
        this.after = after;
        pointFollows = after.contains(".");
        exponentFollows = after.chars().anyMatch(NumberTyping::isExponent);
        signs = after.chars().filter(NumberTyping::isSign).count();
        before.chars().forEach(c -> pass((char) c));
    }

    /** The part of the text that gets in between those two halves of the field's own. */
    static String admitted(String before, String text, String after) {
        NumberTyping typing = new NumberTyping(before, after);
        StringBuilder admitted = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (typing.admits(text.charAt(i))) {
                typing.pass(text.charAt(i));
                admitted.append(text.charAt(i));
            }
        }
        return admitted.toString();
    }

    private boolean admits(char c) {
        boolean isPlaceOfSign = last == 0 || isExponent(last);
        boolean signIsNext = !after.isEmpty() && isSign(after.charAt(0));
        if (c == '.') {
            return !hasPoint && !pointFollows && !hasExponent && !signIsNext;
        } else if (isExponent(c)) {
            return !hasExponent && !exponentFollows && !pointFollows;
        } else if (isSign(c)) {
            return signs < 2 && (isPlaceOfSign || !(hasExponent || exponentFollows));
        }
        return c >= '0' && c <= '9' && !(isPlaceOfSign && signIsNext);
    }

    private void pass(char c) {
        hasPoint |= c == '.';
        hasExponent |= isExponent(c);
        signs += isSign(c) ? 1 : 0;
        last = c;
    }

    private static boolean isExponent(int c) {
        return c == 'e' || c == 'E';
    }

    private static boolean isSign(int c) {
        return c == '-' || c == '+';
    }
}
