package dev.loopscope.browser.page.layout.sizing;

import java.util.List;

/**
 * What reaches out of a block into the flow around it.
 *
 * @param top the margins of its first children
 * @param through it is empty, so that the margins above and below it touch
 * @param floats from the corner of its border box
 */
public record Spill(MarginStrut top, MarginStrut bottom, boolean through, List<Exclusion> floats) {
    public static final Spill NONE = new Spill(MarginStrut.NONE, MarginStrut.NONE, false, List.of());
}
