package dev.loopscope.web;

import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/**
 * Script got an answer that is close to a real browser's and may not be the same. Most programs do not depend on that.
 *
 * @param difference one sentence
 * @param advice what to do if it matters
 */
public record Approximated(
        String difference, String advice, @Nullable Location location) {
    /** Reports it at the running statement. */
    public static void note(GlobalScope scope, String difference, String advice) {
        scope.recorder()
                .emit(new Approximated(
                        difference, advice, Site.locationOf(scope.meter().site())));
    }
}
