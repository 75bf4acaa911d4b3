package dev.loopscope.js.source;

import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Entities;

/** What the text in JSX means, as Babel reads it. */
final class JsxText {
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,7})|#x(\\p{XDigit}{1,6})|(\\w{1,10}));");
    private static final Pattern LINE_BREAK = Pattern.compile("\\n\\s+");

    private JsxText() {}

    /** Blanks beside a line break go, and the lines that are left are joined by a space. */
    static String ofChild(String raw) {
        String[] lines = raw.replace('\t', ' ').split("\n", -1);
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < lines.length; i++) {
            int start = 0;
            int end = lines[i].length();
            while (i > 0 && start < end && lines[i].charAt(start) == ' ') {
                start++;
            }
            while (i < lines.length - 1 && end > start && lines[i].charAt(end - 1) == ' ') {
                end--;
            }
            if (start < end) {
                text.add(lines[i].substring(start, end));
            }
        }
        return decoded(text.toString());
    }

    /** The value as a string literal. */
    static String ofAttribute(String raw) {
        return quoted(decoded(LINE_BREAK.matcher(raw).replaceAll(" ")));
    }

    /** A string literal on one line. */
    static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\u2028", "\\u2028")
                        .replace("\u2029", "\\u2029")
                + '"';
    }

    private static String decoded(String text) {
        return ENTITY.matcher(text).replaceAll(entity -> {
            String meaning = meaningOf(entity);
            return Matcher.quoteReplacement(meaning.isEmpty() ? entity.group() : meaning);
        });
    }

    private static String meaningOf(MatchResult entity) {
        if (entity.group(3) != null) {
            return Entities.getByName(entity.group(3));
        }
        int point = entity.group(1) != null ? Integer.parseInt(entity.group(1)) : Integer.parseInt(entity.group(2), 16);
        return Character.isValidCodePoint(point) ? Character.toString(point) : "";
    }
}
