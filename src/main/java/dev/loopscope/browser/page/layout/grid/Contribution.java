package dev.loopscope.browser.page.layout.grid;

import java.util.List;

/**
 * What an item asks of the tracks that it spans, with its margins.
 *
 * @param minimum the least that it can do with
 */
record Contribution(List<Track> tracks, double gaps, double minimum, double minContent, double maxContent) {
    boolean crossesFlexible() {
        for (Track track : tracks) {
            if (track.isFlexible()) {
                return true;
            }
        }
        return false;
    }
}
