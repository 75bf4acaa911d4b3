package dev.loopscope.browser;

import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A page's classic scripts that came from another origin without CORS. Its listeners learn nothing of what those throw. */
final class MutedScripts {
    private final BrowserScope scope;
    private final Set<String> names = new HashSet<>();

    /** Where the callback that is being reported threw. For an error that was thrown again, it was made elsewhere. */
    private @Nullable Site thrownAt;

    MutedScripts(BrowserScope scope) {
        this.scope = scope;
    }

    void add(String name) {
        names.add(name);
    }

    Runnable watching(Runnable callback) {
        return () -> {
            Thrown.withCleanUp(
                    () -> {
                        callback.run();
                        return true;
                    },
                    () -> thrownAt = scope.meter().site());
            thrownAt = null;
        };
    }

    /** Ask once for each exception. */
    boolean threw(Thrown thrown) {
        Location place = thrownAt == null || thrown.isParseError() ? thrown.location() : Site.locationOf(thrownAt);
        thrownAt = null;
        return contains(place);
    }

    boolean contains(@Nullable Location place) {
        return place != null && names.contains(place.asRun().file());
    }
}
