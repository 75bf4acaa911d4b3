package dev.loopscope.browser.page.dom.media;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;

/** A media element's error. With nothing decoded, it is always that the source cannot be used. */
final class MediaError extends HostObject {
    private static final int NOT_SUPPORTED = 4;

    static final HostClass<MediaError> CLASS =
            HostClass.of("MediaError", MediaError.class, null, members -> members.getter("code", error -> NOT_SUPPORTED)
                    .getter("message", error -> error.message)
                    .constant("MEDIA_ERR_ABORTED", 1)
                    .constant("MEDIA_ERR_NETWORK", 2)
                    .constant("MEDIA_ERR_DECODE", 3)
                    .constant("MEDIA_ERR_SRC_NOT_SUPPORTED", NOT_SUPPORTED));

    private final String message;

    MediaError(String message) {
        this.message = message;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
