package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.layout.values.Display;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An inline element that holds blocks is laid out as a block. That is wrong where a line runs into it or out of it. */
final class SharedLines {
    private static final int BACK = -1;
    private static final int FORTH = 1;

    private SharedLines() {}

    /** Marks those among the children of one block. */
    static void markIn(List<LayoutNode> siblings) {
        for (int i = 0; i < siblings.size(); i++) {
            if (siblings.get(i) instanceof Box box && box.css().isAnonymous() && box.element() != null) {
                boolean shares = lineRunsOnAfter(siblings, i - 1) || lineRunsOnAfter(siblings, i);
                if (shares != box.sharesLineAroundBlocks) {
                    box.sharesLineAroundBlocks = shares;
                    box.cache().clear();
                }
            }
        }
    }

    private static boolean lineRunsOnAfter(List<LayoutNode> siblings, int index) {
        LayoutNode before = nearestContent(siblings, index, BACK);
        return isOnLine(before)
                && !(before instanceof Box box && box.is("br"))
                && isOnLine(nearestContent(siblings, index + 1, FORTH));
    }

    private static boolean isOnLine(@Nullable LayoutNode content) {
        return content instanceof Box box ? box.css().inlineLevel : content != null;
    }

    /** The first text, break, atomic box or block from that index on, however deep in inline elements. */
    private static @Nullable LayoutNode nearestContent(List<LayoutNode> nodes, int from, int step) {
        LayoutNode content = null;
        for (int i = from; content == null && i >= 0 && i < nodes.size(); i += step) {
            content = contentOf(nodes.get(i), step);
        }
        return content;
    }

    private static @Nullable LayoutNode contentOf(LayoutNode node, int step) {
        if (!(node instanceof Box box)) {
            return ((TextBox) node).collapsesAway() ? null : node;
        }
        if (box.css().floats || box.css().isOutOfFlow()) {
            return null;
        }
        boolean onlyWraps = box.css().isAnonymous()
                ? box.css().display == Display.FLOW
                : box.css().display == Display.INLINE && !box.isReplaced() && !box.isWidget() && !box.is("br");
        return onlyWraps ? nearestContent(box.children, step == BACK ? box.children.size() - 1 : 0, step) : box;
    }
}
