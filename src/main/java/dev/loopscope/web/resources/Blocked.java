package dev.loopscope.web.resources;

import dev.loopscope.result.Location;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * An answer came, and the browser refused it. Script is told little or nothing of why.
 *
 * @param cause a clause that can follow "because"
 */
public record Blocked(
        Url url, String cause, String fix, @Nullable Location location) {
    /** The reason for a refusal, before it is tied to a place. */
    public record Reason(String cause, String fix) {
        public void report(GlobalScope scope, Url url, @Nullable Location location) {
            scope.recorder().emit(new Blocked(url, cause, fix, location));
        }
    }
}
