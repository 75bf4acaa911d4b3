package dev.loopscope.browser.graphics;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.clone.Serialized;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.function.Supplier;

/** <a href="https://html.spec.whatwg.org/#imagedata">ImageData</a>, with one byte for each channel. */
public final class ImageData extends HostObject implements Serialized.Copyable {
    public static final HostClass<ImageData> CLASS =
            HostClass.of("ImageData", ImageData.class, null, members -> members.constructor(2, ImageData::construct)
                    .getter("width", image -> image.width)
                    .getter("height", image -> image.height)
                    .getter("data", image -> image.data)
                    .getter("colorSpace", image -> image.colorSpace)
                    .getter("pixelFormat", image -> ImageData.FORMAT));

    private static final String FORMAT = "rgba-unorm8";
    private static final String VIEW = "Uint8ClampedArray";
    private static final int CHANNELS = 4;

    private final JsValue data;
    private final long width;
    private final long height;
    private final String colorSpace;

    private ImageData(JsValue data, long width, long height, String colorSpace) {
        this.data = data;
        this.width = width;
        this.height = height;
        this.colorSpace = colorSpace;
    }

    /** Transparent black, in the running realm. */
    public static ImageData blank(Call call, long width, long height, String colorSpace) {
        if (width > Integer.MAX_VALUE / CHANNELS / height) {
            throw JsError.rangeError(call.failure("Out of memory at ImageData creation"));
        }
        // The engine's own constructor charges for the memory and bounds it.
        return new ImageData(
                call.realm().global().get(VIEW).construct(width * height * CHANNELS), width, height, colorSpace);
    }

    public int width() {
        return (int) width;
    }

    public int height() {
        return (int) height;
    }

    /** The array that script has. */
    public JsValue data() {
        return data;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        byte[] bytes = Buffers.bytes(data);
        long keptWidth = width;
        long keptHeight = height;
        String keptSpace = colorSpace;
        return () -> new ImageData(
                Buffers.newView(VIEW, Buffers.newArrayBuffer(bytes.clone()), 0, bytes.length),
                keptWidth,
                keptHeight,
                keptSpace);
    }

    private static ImageData construct(Call call) {
        boolean hasData = Buffers.viewType(call.arg(0)).equals(VIEW);
        long width = call.arg(hasData ? 1 : 0).toUint32();
        long height = call.arg(hasData ? 2 : 1).toUint32();
        Dictionary settings = new Dictionary(call, call.arg(hasData ? 3 : 2), "ImageDataSettings");
        String colorSpace = settings.choice("colorSpace", "PredefinedColorSpace", "srgb", "display-p3");
        if (!settings.text("pixelFormat", FORMAT).equals(FORMAT)) {
            throw Unsupported.use(GlobalScope.of(call.realm()), "ImageData with floating-point pixels");
        }
        requireSize(call, width > 0, "The source width is zero or not a number.");
        if (!hasData) {
            requireSize(call, height > 0, "The source height is zero or not a number.");
            requireSize(
                    call,
                    width <= Integer.MAX_VALUE / CHANNELS / height,
                    "The requested image size exceeds the supported range.");
            return blank(call, width, height, colorSpace);
        }
        int length = Buffers.memory(call.arg(0)).remaining();
        if (length == 0 || length % CHANNELS != 0) {
            throw DomException.of(
                    "InvalidStateError",
                    call.failure(
                            length == 0
                                    ? "The input data has zero elements."
                                    : "The input data length is not a multiple of 4."));
        }
        long rows = length / CHANNELS / width;
        requireSize(call, length / CHANNELS % width == 0, "The input data length is not a multiple of (4 * width).");
        requireSize(
                call,
                call.arg(2).isUndefined() || height == rows,
                "The input data length is not equal to (4 * width * height).");
        return new ImageData(call.arg(0), width, rows, colorSpace);
    }

    private static void requireSize(Call call, boolean condition, String reason) {
        if (!condition) {
            throw DomException.of("IndexSizeError", call.failure(reason));
        }
    }
}
