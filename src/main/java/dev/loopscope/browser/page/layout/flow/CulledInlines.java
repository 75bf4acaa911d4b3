package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutNode;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.text.Font;
import dev.loopscope.browser.page.layout.values.BoxStyle;

/**
 * DEPARTURE: Chromium keeps no rectangle for an inline box that draws nothing itself. It measures such a box by what it
 * holds, so a link is as tall as the padded badge in it.
 */
final class CulledInlines {
    private CulledInlines() {}

    /** True if it is such a box, and has children that could reach past its text. */
    static boolean isMeasuredByChildren(Box box) {
        boolean holdsInline = false;
        for (LayoutNode node : box.children()) {
            if (node instanceof Box child) {
                if (!child.isInline() || !child.css().margin.of(1).equals(Sides.NONE) || !sameMetrics(box, child)) {
                    return false;
                }
                holdsInline = true;
            }
        }
        return holdsInline && isPlain(box.css());
    }

    private static boolean sameMetrics(Box box, Box child) {
        Font own = box.css().text().font;
        Font theirs = child.css().text().font;
        return own.ascent() == theirs.ascent() && own.descent() == theirs.descent();
    }

    private static boolean isPlain(BoxStyle css) {
        return css.position == BoxStyle.Position.STATIC
                && css.border.plus(css.padding.of(100)).plus(css.margin.of(100)).equals(Sides.NONE)
                && css.number("opacity", 1) == 1
                && !css.has("background-image")
                && !css.has("box-shadow")
                && !css.has("outline-style")
                && css.style.computed("background-color").equals("rgba(0, 0, 0, 0)");
    }
}
