package dev.loopscope.browser.page.loading;

import dev.loopscope.js.meter.Script;
import org.jspecify.annotations.Nullable;

/**
 * What a window is to show.
 *
 * @param file what locations in the markup name
 * @param script runs as an inline script at the end of the body
 */
public record Page(
        @Nullable String html, String file, @Nullable Script script, boolean module) {}
