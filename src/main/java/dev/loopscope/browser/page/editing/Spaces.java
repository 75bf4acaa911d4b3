package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.selection.Caret;
import dev.loopscope.browser.page.selection.Paragraph;
import dev.loopscope.browser.page.selection.TextRole;

/** Keeps the spaces that a user typed visible where white space collapses, by making some of them no-break spaces. */
final class Spaces {
    private static final char NO_BREAK = '\u00A0';

    private Spaces() {}

    /** Removes the collapsed white space beside a place, which an edit there would bring to light. */
    static void dropCollapsed(Caret caret) {
        Paragraph paragraph = caret.paragraph();
        if (!caret.isAtEnd() && paragraph.unit(caret.index()).shown() == ' ') {
            dropGap(paragraph, caret.index() + 1);
        }
        dropGap(paragraph, caret.index());
    }

    private static void dropGap(Paragraph paragraph, int index) {
        Paragraph.Unit left = index > 0 ? paragraph.unit(index - 1) : null;
        Paragraph.Unit right = index < paragraph.length() ? paragraph.unit(index) : null;
        boolean inOneText = left != null && right != null && left.node() == right.node();
        if (left != null && left.node() instanceof Text text && !TextRole.keepsNewlines(text)) {
            cut(
                    text,
                    left.offset() + 1,
                    inOneText && right != null ? right.offset() : text.data().length());
        }
        if (right != null && right.node() instanceof Text text && !inOneText && !TextRole.keepsNewlines(text)) {
            cut(text, 0, right.offset());
        }
    }

    private static void cut(Text text, int from, int to) {
        if (from < to) {
            text.splice(from, to, "");
        }
    }

    /** Rewrites the spaces around each point, which does not move any other point. */
    static void rebalance(Point... points) {
        for (Point point : points) {
            if (point.node() instanceof Text text && text.isConnected() && !TextRole.keepsSpaces(text)) {
                rebalance(text, Math.min(point.offset(), text.data().length()));
            }
        }
    }

    private static void rebalance(Text text, int offset) {
        String data = text.data();
        int start = offset;
        int end = offset;
        while (start > 0 && isSpace(data.charAt(start - 1))) {
            start--;
        }
        while (end < data.length() && isSpace(data.charAt(end))) {
            end++;
        }
        boolean endsText = end == data.length()
                && !(text.nextSibling() instanceof Text next
                        && !next.data().isEmpty()
                        && !isSpace(next.data().charAt(0)));
        StringBuilder spaces = new StringBuilder();
        for (int i = start; i < end; i++) {
            boolean atEdge = i == 0 || (i == end - 1 && endsText);
            spaces.append(atEdge || (end - start > 1 && (i - start) % 2 == 0) ? NO_BREAK : ' ');
        }
        if (!data.startsWith(spaces.toString(), start)) {
            text.splice(start, end, spaces.toString());
        }
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == NO_BREAK;
    }
}
