package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.values.TextStyle;
import org.jspecify.annotations.Nullable;

/** The text of one node, or of a pseudo-element, as layout last saw it. */
public final class TextBox implements LayoutNode {
    /** The part of it that is on one line, from the corner of the block that holds the line. */
    public record Piece(TextBox text, int from, int to, Rect rect) {}

    private final @Nullable Text node;
    private final String shown;
    private final TextStyle style;

    /** The block whose lines it is in; null if it is on none. */
    @Nullable
    Box block;

    TextBox(@Nullable Text node, String data, TextStyle style) {
        this.node = node;
        this.shown = style.shown(data);
        this.style = style;
    }

    public @Nullable Text node() {
        return node;
    }

    public String shown() {
        return shown;
    }

    public TextStyle style() {
        return style;
    }

    public static boolean isSpace(char c) {
        return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
    }

    static boolean isBlank(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isSpace(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** True if it shows nothing unless it is between other things on a line. */
    boolean collapsesAway() {
        return isBlank(shown) && !style.keepsSpaces && !(style.keepsBreaks && shown.contains("\n"));
    }
}
