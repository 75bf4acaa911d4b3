package dev.loopscope.browser.page.dom.html;

import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/** A slip in a script element's markup keeps it from running, and a browser says nothing. */
public record InertScript(Cause cause, @Nullable Location location) {
    public enum Cause {
        NO_END_TAG,
        TYPOGRAPHIC_QUOTES
    }
}
