package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.messaging.Transferable;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#offscreencanvas">OffscreenCanvas</a>. */
@Touches(Touch.NOTHING)
final class OffscreenCanvas extends EventTarget implements Canvas, Transferable {
    static final HostClass<OffscreenCanvas> CLASS =
            HostClass.of("OffscreenCanvas", OffscreenCanvas.class, EventTarget.CLASS, members -> members.constructor(
                            2, call -> new OffscreenCanvas(side(call.arg(0)), side(call.arg(1)), false))
                    .property(
                            "width",
                            canvas -> canvas.surface.width(),
                            (canvas, value) -> canvas.resize(side(value), canvas.surface.height()))
                    .property(
                            "height",
                            canvas -> canvas.surface.height(),
                            (canvas, value) -> canvas.resize(canvas.surface.width(), side(value)))
                    .method("getContext", 1, OffscreenCanvas::getContext)
                    .method("transferToImageBitmap", 0, OffscreenCanvas::toBitmap)
                    .promising("convertToBlob", 0, OffscreenCanvas::toBlob)
                    .touching(Touch.PAGE, "convertToBlob")
                    .with(EventTarget.handlers("contextlost", "contextrestored")));

    private static final List<String> KINDS = List.of("2d", "webgl", "webgl2", "bitmaprenderer", "webgpu");

    private final GlobalScope scope = GlobalScope.current();
    private final Surface surface;
    private final boolean controlsElement;
    private @Nullable HostObject context;
    private boolean detached;

    OffscreenCanvas(int width, int height, boolean controlsElement) {
        this.surface = new Surface(width, height, this::show);
        this.controlsElement = controlsElement;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public GlobalScope scope() {
        return scope;
    }

    @Override
    public Surface surface() {
        return surface;
    }

    @Override
    public @Nullable HostObject context() {
        return context;
    }

    @Override
    public void checkTransferable(Call call, int index) {
        String failure = call.failure("An OffscreenCanvas could not be transferred because it ");
        if (detached) {
            throw DomException.of("DataCloneError", failure + "was detached.");
        } else if (context != null) {
            throw DomException.of("InvalidStateError", failure + "had a rendering context.");
        }
    }

    @Override
    public Supplier<HostObject> transfer() {
        int width = surface.width();
        int height = surface.height();
        detached = true;
        surface.resize(0, 0);
        return () -> new OffscreenCanvas(width, height, controlsElement);
    }

    private static int side(JsValue value) {
        double pixels = value.toNumber();
        if (!(pixels > -1 && pixels < 0x1p32)) {
            throw JsError.typeError("Value is outside the 'unsigned long' value range.");
        }
        return (int) pixels;
    }

    /** The thread that has the canvas does the drawing, and the page is not asked for a frame. */
    private boolean show(long drawingPs) {
        if (controlsElement) {
            scope.meter().chargePs(drawingPs);
        }
        return controlsElement;
    }

    private @Nullable HostObject getContext(Call call) {
        String kind = call.text(0);
        if (!KINDS.contains(kind)) {
            throw call.typeError("The provided value '" + kind
                    + "' is not a valid enum value of type OffscreenRenderingContextType.");
        }
        require(call, !detached, "InvalidStateError", "OffscreenCanvas object is detached");
        HostObject given = contextFor(call, kind);
        context = given != null ? given : context;
        return given;
    }

    private ImageBitmap toBitmap(Call call) {
        require(
                call,
                context != null,
                "InvalidStateError",
                "Cannot transfer an ImageBitmap from an OffscreenCanvas with no context");
        ImageBitmap bitmap = new ImageBitmap(surface.snapshot());
        surface.replace(Picture.BLANK);
        return bitmap;
    }

    private JsValue toBlob(Call call) {
        String type = new Dictionary(call, call.arg(0), "ImageEncodeOptions").text("type", "");
        Still still = surface.snapshot();
        require(call, !detached, "InvalidStateError", "OffscreenCanvas object is detached.");
        require(call, !still.isEmpty(), "IndexSizeError", "The size of the OffscreenCanvas is zero.");
        require(call, context != null, "InvalidStateError", "The OffscreenCanvas has no rendering context.");
        Deferred blob = call.realm().newDeferred();
        new ImageFile(still, type).encode(BrowserScope.of(call.realm()), blob::resolve);
        return blob.promise();
    }

    private static void require(Call call, boolean condition, String error, String otherwise) {
        if (!condition) {
            throw DomException.of(error, call.failure(otherwise));
        }
    }
}
