package dev.loopscope.protocol;

import org.jspecify.annotations.Nullable;

/**
 * What a diagnosis makes free in one rerun.
 *
 * @param function which one, by its place in the built code; null for the browser's own work
 * @param component true if a framework's work on that component is free too
 * @param layout true if style and layout are free: all of it, or what the function forces. With no function, false
 *     means drawing.
 */
public record Suspect(@Nullable String function, boolean component, boolean layout) {}
