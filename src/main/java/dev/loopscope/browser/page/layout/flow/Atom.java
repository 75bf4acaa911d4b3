package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.LayoutNode;
import dev.loopscope.browser.page.layout.TextBox;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import org.jspecify.annotations.Nullable;

/** The smallest thing that goes on a line. */
final class Atom {
    enum Kind {
        WORD,
        /** White space that collapses to one space, and to nothing at either end of a line. */
        SPACE,
        KEPT_SPACE,
        TAB,
        BREAK,
        OPEN,
        CLOSE,
        /** An inline block, an image or a control. */
        ATOMIC,
        FLOAT,
        POSITIONED
    }

    final Kind kind;
    final LayoutNode node;
    int from;
    int to;
    double width;

    /** A line may end ahead of it. */
    boolean breakBefore;

    /** An atomic box's or a float's, once it has been laid out. */
    @Nullable
    Fragment fragment;

    Atom(Kind kind, LayoutNode node, int from, int to, double width) {
        this.kind = kind;
        this.node = node;
        this.from = from;
        this.to = to;
        this.width = width;
    }

    Box box() {
        return (Box) node;
    }

    TextBox text() {
        return (TextBox) node;
    }

    /** True if a line that has it is not empty. */
    boolean shows() {
        return switch (kind) {
            case WORD, KEPT_SPACE, TAB, BREAK, ATOMIC -> true;
            case OPEN, CLOSE -> width != 0;
            case SPACE, FLOAT, POSITIONED -> false;
        };
    }

    /** True if it may stick out of the end of a line without counting. */
    boolean hangs() {
        return kind == Kind.SPACE
                || ((kind == Kind.KEPT_SPACE || kind == Kind.TAB)
                        && text().style().wraps
                        && !text().style().breaksSpaces);
    }

    /** Where it starts, after an atom that ends there. Each node's text is rounded up as a whole. */
    double startAfter(@Nullable Atom previous, double x) {
        return previous != null && previous.node == node ? x : LayoutUnit.snapUp(x);
    }

    /** Its width if it starts there, which only matters to a tab. */
    double widthAt(double x, BoxStyle block) {
        if (kind != Kind.TAB) {
            return width;
        }
        String size = block.style.get("tab-size");
        double space = block.text().spaceWidth();
        double stop = LayoutUnit.or(block.style.pixels("tab-size", 0), 8) * (size.endsWith("px") ? 1 : space);
        double rest = stop > 0 ? stop - x % stop : 0;
        return rest < space / 2 ? rest + stop : rest;
    }
}
