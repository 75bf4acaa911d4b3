package dev.loopscope.browser.page.css;

import java.util.ArrayList;
import java.util.List;

/** Finds the structure of CSS text, where brackets and strings hide what is inside them. */
public final class CssText {
    private CssText() {}

    /** The first of those characters from there on that is outside brackets and strings, or else the length. */
    public static int indexOfAny(String text, String stops, int from) {
        int depth = 0;
        char quote = 0;
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\') {
                i++;
            } else if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if (depth == 0 && stops.indexOf(c) >= 0) {
                return i;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '(' || c == '[' || c == '{') {
                depth++;
            } else if (c == ')' || c == ']' || c == '}') {
                depth = Math.max(0, depth - 1);
            }
        }
        return text.length();
    }

    /** The pieces between those separators, trimmed, without empty ones. */
    public static List<String> split(String text, String separators) {
        List<String> pieces = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = indexOfAny(text, separators, start);
            String piece = text.substring(start, end).strip();
            if (!piece.isEmpty()) {
                pieces.add(piece);
            }
            start = end + 1;
        }
        return pieces;
    }

    public static String withoutComments(String text) {
        StringBuilder kept = new StringBuilder();
        int start = 0;
        for (int at = text.contains("/*") ? indexOfAny(text, "/", 0) : text.length();
                at < text.length();
                at = indexOfAny(text, "/", at + 1)) {
            if (text.startsWith("/*", at)) {
                int end = text.indexOf("*/", at + 2);
                kept.append(text, start, at);
                start = end < 0 ? text.length() : end + 2;
                at = start - 1;
            }
        }
        return start == 0 ? text : kept.append(text, start, text.length()).toString();
    }
}
