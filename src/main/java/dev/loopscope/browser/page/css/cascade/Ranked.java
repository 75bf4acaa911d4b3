package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations.Declared;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A block that applies to an element, and its place in <a href="https://drafts.csswg.org/css-cascade-5/#cascade-sort">the
 * cascade</a>. A greater context wins, and within one a greater layer. Among important declarations both are reversed,
 * but inline styles and transitions still win.
 *
 * @param context its origin, or the tree that its sheet is in, counted outwards from the element's {@link #OWN_TREE}
 */
record Ranked(Longhands block, int context, int layer) {
    static final int BROWSER = Integer.MIN_VALUE + 1;
    static final int OWN_TREE = 0;
    static final int ANIMATED = Integer.MAX_VALUE;

    static final int UNLAYERED = Integer.MAX_VALUE - 1;
    static final int INLINE = Integer.MAX_VALUE;

    private static final Comparator<Ranked> WHEN_IMPORTANT = Comparator.<Ranked>comparingInt(
                    one -> one.context == ANIMATED ? ANIMATED : -one.context)
            .thenComparingInt(one -> one.layer == INLINE ? INLINE : -one.layer);

    /** The declaration that wins each property. The blocks come weakest first, as they rank for normal declarations. */
    static Map<String, Declared> winners(List<Ranked> blocks) {
        int declarations = 0;
        for (Ranked ranked : blocks) {
            declarations += ranked.block.normal().size();
        }
        Map<String, Declared> winners = new LinkedHashMap<>(declarations * 4 / 3 + 1);
        blocks.forEach(ranked -> winners.putAll(ranked.block.normal()));
        importantOf(blocks).forEach(ranked -> winners.putAll(ranked.block.important()));
        winners.replaceAll((name, winner) -> reverts(winner) ? reverted(name, winner, blocks) : winner);
        return winners;
    }

    /** As it applies in text that runs from right to left. */
    Ranked mirrored() {
        return new Ranked(block.mirrored(), context, layer);
    }

    private static List<Ranked> importantOf(List<Ranked> blocks) {
        return blocks.stream()
                .filter(ranked -> !ranked.block.important().isEmpty())
                .sorted(WHEN_IMPORTANT)
                .toList();
    }

    /** Goes down the cascade, past the origin or layer of each declaration that reverts. With none left it is {@code unset}. */
    private static Declared reverted(String name, Declared winner, List<Ranked> blocks) {
        List<Ranked> strongestLast = new ArrayList<>(blocks);
        strongestLast.addAll(importantOf(blocks));
        Ranked ceiling = null;
        for (int i = strongestLast.size() - 1; i >= 0; i--) {
            Ranked ranked = strongestLast.get(i);
            Declared declared = (i < blocks.size() ? ranked.block.normal() : ranked.block.important()).get(name);
            if (declared != null && (ceiling == null || ranked.isBelow(ceiling))) {
                if (!reverts(declared)) {
                    return declared;
                }
                ceiling = declared.value().equals("revert") ? new Ranked(ranked.block, BROWSER, INLINE) : ranked;
            }
        }
        return new Declared("unset", winner.important(), null);
    }

    private boolean isBelow(Ranked other) {
        return context < other.context || (context == other.context && layer < other.layer);
    }

    private static boolean reverts(Declared declared) {
        return declared.value().equals("revert") || declared.value().equals("revert-layer");
    }
}
