package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.graphics.ImageHeader;
import dev.loopscope.web.resources.Blocked;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.text.MimeType;
import org.jspecify.annotations.Nullable;

/**
 * What an image element has received.
 *
 * @param size null for a placeholder, which loads but whose size nobody knows
 */
record LoadedImage(@Nullable ImageHeader size, boolean vector) {
    static final Blocked.Reason NO_IMAGE = new Blocked.Reason(
            "it is no image",
            "Answer with SVG as image/svg+xml, or with an empty body, which stands for an image of unknown size.");

    /** Null if it is broken. */
    static @Nullable LoadedImage of(Resource answer) {
        MimeType type = answer.declaredType();
        boolean vector = type != null && type.is("image/svg+xml");
        ImageHeader size = vector ? ImageHeader.ofSvg(answer.text()) : ImageHeader.ofRaster(answer.bytes());
        boolean unread = type != null && (type.is("image/avif") || type.is("image/x-icon"));
        return size != null || unread || answer.isPlaceholder() ? new LoadedImage(size, vector) : null;
    }
}
