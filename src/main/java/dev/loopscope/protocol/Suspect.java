package dev.loopscope.protocol;

import org.jspecify.annotations.Nullable;

/**
 * What a diagnosis makes free in one rerun.
 *
 * @param function which one, by its place in the built code; null for the browser's own work
 * @param component true if a framework's work on that component is free too
 * @param rendering what is free of the browser's work: inside that function, or with none anywhere
 */
public record Suspect(@Nullable String function, boolean component, Rendering rendering) {
    /** A part of the browser's work. */
    public enum Rendering {
        NONE,
        LAYOUT,
        /** For where a function forces layout again and again, which is then a cause of its own. */
        UNFORCED_LAYOUT,
        DRAWING
    }
}
