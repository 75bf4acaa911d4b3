package dev.loopscope.browser;

import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A page's classic scripts that came from another origin without CORS. Its listeners learn nothing of what those throw. */
final class MutedScripts {
    private static final Pattern THROW = Pattern.compile("throw\\b");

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
        // A finally block that it only passed through leaves some other statement as the last one.
        boolean wasThrownThere =
                thrownAt != null && THROW.matcher(thrownAt.text()).lookingAt();
        Location place = wasThrownThere && !thrown.isParseError() ? Site.locationOf(thrownAt) : thrown.location();
        thrownAt = null;
        return contains(place);
    }

    boolean contains(@Nullable Location place) {
        return place != null && names.contains(place.asRun().file());
    }
}
