package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.LayoutNode;
import dev.loopscope.browser.page.layout.Rect;

/** One line of a block, from the block's corner and as wide as what is on it, with the first of those things. */
public record LineBox(Rect rect, LayoutNode first) {
    LineBox lowered(double by) {
        return new LineBox(rect.moved(0, by), first);
    }
}
