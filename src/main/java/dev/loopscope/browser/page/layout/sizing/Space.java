package dev.loopscope.browser.page.layout.sizing;

import java.util.List;

/**
 * What a container settles for a child before the child is laid out. Equal spaces give equal results.
 *
 * @param width of its border box
 * @param height of its border box; NaN if its style or content decides
 * @param baseWidth what percentages across are of
 * @param baseHeight what percentages down are of; NaN if that depends on the content
 * @param floats those beside it, from the corner of its border box
 * @param baselineShift how far a cell lowers its content, to share the baseline of its row
 */
public record Space(
        double width,
        double height,
        double baseWidth,
        double baseHeight,
        Role role,
        List<Exclusion> floats,
        double baselineShift) {
    /** For a formatting context of exactly that size. */
    public static Space fixed(double width, double height, double baseHeight) {
        return new Space(width, height, width, baseHeight, Role.INDEPENDENT, List.of(), 0);
    }

    public enum Role {
        /** A block among blocks, whose margins and floats may reach out of it. */
        IN_FLOW,
        INDEPENDENT,
        /** It is given a height, but percentages inside it cannot use that. */
        INDEFINITE,
        /** Only the height of its content is asked for, whatever its style says. */
        CONTENT_HEIGHT
    }

    /** The same, but for a height that the box itself decides. */
    boolean isAlikeAcross(Space other) {
        return width == other.width
                && baselineShift == other.baselineShift
                && Double.compare(baseWidth, other.baseWidth) == 0
                && Double.compare(baseHeight, other.baseHeight) == 0;
    }
}
