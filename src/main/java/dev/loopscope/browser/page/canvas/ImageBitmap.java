package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.graphics.ImageData;
import dev.loopscope.browser.graphics.ImageHeader;
import dev.loopscope.browser.page.dom.html.ImageElement;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.clone.Serialized;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.messaging.Transferable;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#imagebitmap">ImageBitmap</a>, and {@code createImageBitmap}. */
@Touches(Touch.NOTHING)
final class ImageBitmap extends HostObject implements Serialized.Copyable, Transferable {
    static final HostClass<ImageBitmap> CLASS =
            HostClass.of("ImageBitmap", ImageBitmap.class, null, members -> members.getter(
                            "width", bitmap -> bitmap.still == null ? 0 : bitmap.still.width())
                    .getter("height", bitmap -> bitmap.still == null ? 0 : bitmap.still.height())
                    .action("close", 0, (bitmap, call) -> bitmap.take()));

    private @Nullable Still still;

    ImageBitmap(@Nullable Still still) {
        this.still = still;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** Null once it is closed. */
    @Nullable
    Still still() {
        return still;
    }

    /** Closes it, and gives what it held. */
    @Nullable
    Still take() {
        Still held = still;
        still = null;
        return held;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        Still kept = still;
        if (kept == null) {
            throw DomException.of("DataCloneError", "An ImageBitmap is detached and could not be cloned.");
        }
        return () -> new ImageBitmap(kept);
    }

    @Override
    public void checkTransferable(Call call, int index) {
        if (still == null) {
            throw DomException.of(
                    "DataCloneError", call.failure("ImageBitmap at index " + index + " is already detached."));
        }
    }

    @Override
    public Supplier<HostObject> transfer() {
        Still held = take();
        return () -> new ImageBitmap(held);
    }

    /** DEPARTURE: Chromium resolves at once, but for a Blob, which it decodes on another thread. */
    static JsValue create(BrowserScope scope, Call call) {
        UnaryOperator<Still> reshape = reshaping(call);
        Deferred result = call.realm().newDeferred();
        Blob blob = call.arg(0).peer(Blob.class);
        if (blob == null) {
            return result.resolve(new ImageBitmap(reshape.apply(source(call))));
        }
        ImageHeader header = ImageHeader.ofRaster(blob.bytes());
        InParallel.run(scope, 2 * InParallel.ROUND_TRIP_PS, JobKind.other("createImageBitmap"), () -> {
            if (header == null) {
                result.reject(new DomException("InvalidStateError", "The source image could not be decoded."));
            } else {
                boolean lossless = blob.type().equals("image/png");
                Still decoded = lossless && blob instanceof ImageFile file ? file.still() : Still.of(header);
                result.resolve(new ImageBitmap(reshape.apply(decoded)));
            }
        });
        return result.promise();
    }

    private static Still source(Call call) {
        HostObject source = call.arg(0).peer(HostObject.class);
        Still found = null;
        if (source instanceof ImageData image) {
            found = Still.of(call, image);
        } else if (source instanceof ImageBitmap bitmap) {
            found = bitmap.still;
        } else if (source instanceof Canvas canvas) {
            found = canvas.surface().snapshot();
        } else if (source instanceof ImageElement image) {
            found = image.isBroken() ? null : Still.ofSource(call);
        } else if (Still.isMedia(source)) {
            throw Unsupported.use(GlobalScope.of(call.realm()), "a bitmap of a video or an SVG image element");
        } else {
            throw call.typeError("The provided value is not of type '(Blob or " + Still.SOURCES + "ImageData or "
                    + Still.LAST_SOURCES + ")'.");
        }
        if (found == null || found.isEmpty()) {
            throw DomException.of("InvalidStateError", call.failure("The image source is not usable."));
        }
        return found;
    }

    /** What the call's crop and options do to its source. */
    private static UnaryOperator<Still> reshaping(Call call) {
        int[] crop = IntStream.range(1, call.count() < 5 ? 1 : 5)
                .map(i -> call.arg(i).toInt32())
                .toArray();
        if (crop.length > 0 && (crop[2] == 0 || crop[3] == 0)) {
            throw JsError.rangeError(call.failure("The crop rect " + (crop[2] == 0 ? "width" : "height") + " is 0."));
        }
        Dictionary options = new Dictionary(call, call.arg(crop.length + 1), "ImageBitmapOptions");
        boolean flipped = options.text("imageOrientation", "").equals("flipY");
        double height = options.number("resizeHeight", -1);
        double width = options.number("resizeWidth", -1);
        if (width == 0 || height == 0) {
            throw DomException.of(
                    "InvalidStateError", call.failure("The resize width or height dimension is equal to 0."));
        }
        return source -> {
            Still cut = crop.length == 0 ? source : cropped(source, Bounds.of(crop[0], crop[1], crop[2], crop[3]));
            double ratio = (double) cut.width() / cut.height();
            int newWidth = (int) (width > 0 ? width : height > 0 ? Math.ceil(height * ratio) : cut.width());
            int newHeight = (int) (height > 0 ? height : width > 0 ? Math.ceil(width / ratio) : cut.height());
            boolean same = !flipped && newWidth == cut.width() && newHeight == cut.height();
            return same ? cut : new Still(newWidth, newHeight, Picture.unknown());
        };
    }

    private static Still cropped(Still source, Bounds box) {
        Bounds area = Bounds.of(0, 0, box.width(), box.height());
        return new Still(
                (int) box.width(),
                (int) box.height(),
                Picture.BLANK.withCopy(area, source.picture(), (int) -box.left(), (int) -box.top(), true));
    }
}
