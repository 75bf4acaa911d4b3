package dev.loopscope.browser.rendering.style;

import dev.loopscope.browser.dom.style.CssText;
import java.util.ArrayList;
import java.util.List;

/** What stands before a pair of braces in a style sheet, and what is inside them. */
record Block(String prelude, String body) {
    /** Statements that end in a semicolon, such as {@code @import}, are left out. */
    static List<Block> allIn(String sheet) {
        String text = CssText.withoutComments(sheet);
        List<Block> blocks = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = CssText.indexOfAny(text, "{;", start);
            if (end < text.length() && text.charAt(end) == '{') {
                String rest = text.substring(end + 1, closingBrace(text, end));
                blocks.add(new Block(text.substring(start, end).strip(), rest));
                end += rest.length() + 1;
            }
            start = end + 1;
        }
        return blocks;
    }

    /** A comment may hold a lone quote or bracket, so comments are stepped over whole. */
    private static int closingBrace(String text, int open) {
        int at = CssText.indexOfAny(text, "}/", open + 1);
        while (at < text.length() && text.charAt(at) == '/') {
            int commentEnd = text.startsWith("/*", at) ? text.indexOf("*/", at + 2) : at - 1;
            at = commentEnd < 0 ? text.length() : CssText.indexOfAny(text, "}/", commentEnd + 2);
        }
        return at;
    }
}
