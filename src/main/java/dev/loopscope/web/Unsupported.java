package dev.loopscope.web;

import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/**
 * Script used a real API that Loopscope lacks.
 *
 * @param api as its manual names it: "WebTransport", "Element.animate", "node:http"
 */
public record Unsupported(String api, @Nullable Location location) {
    /** Reports it at the running statement, and gives the error for the caller to throw. */
    public static RuntimeException use(GlobalScope scope, String api) {
        note(scope, api);
        return DomException.of("NotSupportedError", "Loopscope does not simulate " + api + ".");
    }

    /** Reports it at the running statement. */
    public static void note(GlobalScope scope, String api) {
        scope.recorder().emit(new Unsupported(api, Site.locationOf(scope.meter().site())));
    }
}
