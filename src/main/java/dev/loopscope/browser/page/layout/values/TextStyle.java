package dev.loopscope.browser.page.layout.values;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.layout.text.Font;

/** What a style says of text and lines. All of it is inherited. */
public final class TextStyle {
    public final Font font;
    public final double fontSize;
    public final double lineHeight;
    public final boolean wraps;
    public final boolean keepsSpaces;
    public final boolean keepsBreaks;

    /** Spaces at the end of a line take room, and may go to the next. */
    public final boolean breaksSpaces;

    public final boolean breaksAll;
    public final boolean keepsAll;

    /** A word that is too long for a line is broken. */
    public final boolean breaksLongWords;

    /** Such breaks also count towards the narrowest that it can be. */
    public final boolean breaksAnywhere;

    public final String alignment;

    /** Of a line that ends its block, or ends in a forced break. */
    public final String lastAlignment;

    public final double wordSpacing;
    private final double letterSpacing;
    private final String transform;

    TextStyle(Style style) {
        font = Font.of(style);
        fontSize = style.fontSize();
        lineHeight =
                style.get("line-height").equals("normal") ? font.height() : LayoutUnit.snap((float) style.lineHeight());
        String collapse = style.get("white-space-collapse");
        wraps = !style.get("text-wrap-mode").equals("nowrap");
        breaksSpaces = collapse.equals("break-spaces");
        keepsBreaks = !collapse.equals("collapse");
        keepsSpaces = keepsBreaks && !collapse.equals("preserve-breaks");
        String wordBreak = style.get("word-break");
        String overflowWrap = style.get("overflow-wrap");
        breaksAll = wordBreak.equals("break-all") || style.get("line-break").equals("anywhere");
        keepsAll = wordBreak.equals("keep-all");
        breaksAnywhere = wraps && (wordBreak.equals("break-word") || overflowWrap.equals("anywhere"));
        breaksLongWords = breaksAnywhere || (wraps && overflowWrap.equals("break-word"));
        letterSpacing = LayoutUnit.or(style.pixels("letter-spacing", fontSize), 0);
        wordSpacing = LayoutUnit.or(style.pixels("word-spacing", fontSize), 0);
        alignment = style.get("text-align");
        String last = style.get("text-align-last");
        lastAlignment = !last.equals("auto") ? last : alignment.equals("justify") ? "start" : alignment;
        transform = style.get("text-transform");
    }

    /** The text as it is shown, with each character at its own index. */
    public String shown(String text) {
        if (transform.equals("none")) {
            return text;
        }
        char[] shown = text.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            boolean initial = i == 0 || !(Character.isLetterOrDigit(shown[i - 1]) || shown[i - 1] == '\'');
            if (transform.equals("uppercase") || (initial && transform.equals("capitalize"))) {
                shown[i] = Character.toUpperCase(shown[i]);
            } else if (transform.equals("lowercase")) {
                shown[i] = Character.toLowerCase(shown[i]);
            }
        }
        return new String(shown);
    }

    /** What the character at that index of {@link #shown} text adds to a line. */
    public double advance(String text, int index) {
        double advance = font.advance(text, index);
        return advance == 0 ? 0 : advance + letterSpacing;
    }

    public double spaceWidth() {
        return advance(" ", 0) + wordSpacing;
    }

    /** How far a line of it reaches above its baseline. */
    public double above() {
        return Math.floor(font.ascent() + (lineHeight - font.height()) / 2);
    }
}
