package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.CssText;
import java.util.ArrayList;
import java.util.List;

/** What stands before a pair of braces in a style sheet, and what is inside them. */
record Block(String prelude, String body) {
    /** The statements between blocks, such as declarations, make blocks with no prelude. */
    static List<Block> allIn(String sheet) {
        String text = CssText.withoutComments(sheet);
        List<Block> blocks = new ArrayList<>();
        int statements = 0;
        for (int start = 0; start < text.length(); ) {
            int end = CssText.indexOfAny(text, "{;", start);
            if (end < text.length() && text.charAt(end) == '{') {
                addStatements(blocks, text.substring(statements, start));
                int close = closingBrace(text, end);
                addBlock(blocks, text.substring(start, end).strip(), text.substring(end + 1, close));
                end = close;
                statements = Math.min(end + 1, text.length());
            }
            start = end + 1;
        }
        addStatements(blocks, text.substring(statements));
        return blocks;
    }

    private static void addBlock(List<Block> blocks, String prelude, String body) {
        if (!prelude.isEmpty()) {
            blocks.add(new Block(prelude, body));
        }
    }

    private static void addStatements(List<Block> blocks, String text) {
        if (!text.isBlank()) {
            blocks.add(new Block("", text));
        }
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
