package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.ImageData;
import dev.loopscope.browser.graphics.ImageHeader;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.ImageElement;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import org.jspecify.annotations.Nullable;

/** A picture with its size: what a canvas, an image or a bitmap gives to whatever draws it. */
record Still(int width, int height, Picture picture) {
    static final String SOURCES = "HTMLCanvasElement or HTMLImageElement or HTMLVideoElement or ImageBitmap or ";
    static final String LAST_SOURCES = "OffscreenCanvas or SVGImageElement or VideoFrame";

    /** The call's first argument, as a CanvasImageSource. Null if it has nothing to draw yet. */
    static @Nullable Still ofSource(Call call) {
        HostObject source = call.arg(0).peer(HostObject.class);
        if (source instanceof ImageBitmap bitmap) {
            return usable(call, bitmap.still(), "The image source is detached");
        } else if (source instanceof Canvas canvas) {
            Still still = canvas.surface().snapshot();
            String kind = source instanceof OffscreenCanvas ? "an OffscreenCanvas" : "a canvas";
            return usable(
                    call,
                    still.isEmpty() ? null : still,
                    "The image argument is " + kind + " element with a width or height of 0.");
        } else if (source instanceof ImageElement image) {
            return ofImage(call, image);
        } else if (isMedia(source)) {
            Unsupported.note(GlobalScope.of(call.realm()), "drawing a video or an SVG image element");
            return null;
        }
        throw call.typeError("The provided value is not of type '(CSSImageValue or " + SOURCES + LAST_SOURCES + ")'.");
    }

    static boolean isMedia(@Nullable HostObject source) {
        return source instanceof Element element && Names.hasWord("video image", element.localName());
    }

    static Still of(ImageHeader header) {
        return new Still(header.width(), header.height(), Picture.unknown());
    }

    static Still of(Call call, ImageData image) {
        if (Buffers.isDetached(image.data())) {
            throw DomException.of("InvalidStateError", call.failure("The source data has been detached."));
        }
        return new Still(
                image.width(),
                image.height(),
                Picture.ofPixels(Buffers.bytes(image.data()), image.width(), image.height()));
    }

    boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** Chromium has no bitmap for a canvas past these sizes. */
    boolean canBeExported() {
        return !isEmpty() && Math.max(width, height) < 1 << 16 && pixels() <= 1 << 28;
    }

    long pixels() {
        return (long) width * height;
    }

    private static @Nullable Still ofImage(Call call, ImageElement image) {
        if (image.isBroken()) {
            return usable(call, null, "The HTMLImageElement provided is in the 'broken' state.");
        }
        ImageHeader size = image.sizeForScript();
        return size == null ? null : of(size);
    }

    private static Still usable(Call call, @Nullable Still still, String otherwise) {
        if (still == null) {
            throw DomException.of("InvalidStateError", call.failure(otherwise));
        }
        return still;
    }
}
