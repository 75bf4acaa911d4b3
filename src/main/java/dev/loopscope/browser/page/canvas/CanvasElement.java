package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.files.Blob;
import java.util.Base64;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-canvas-element">canvas</a>. Drawing on one that is in the page asks for a frame. */
@Touches(Touch.PAGE)
public final class CanvasElement extends HtmlElement implements Canvas {
    public static final HostClass<CanvasElement> CLASS =
            Elements.type("Canvas", CanvasElement.class, members -> members.with(side("width", 300, Surface::width))
                    .with(side("height", 150, Surface::height))
                    .method("getContext", 1, CanvasElement::getContext)
                    .method("toDataURL", 0, CanvasElement::toDataUrl)
                    .action("toBlob", 1, CanvasElement::toBlob)
                    .method("transferControlToOffscreen", 0, CanvasElement::transferControl));

    private final Surface surface = new Surface(300, 150, this::show);
    private @Nullable HostObject context;
    private boolean controlledOffscreen;

    public CanvasElement(Document document, Name name) {
        super(document, name, CLASS);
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
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (Names.hasWord("width height", attribute.qualified()) && !controlledOffscreen) {
            resize(sideOf("width", 300), sideOf("height", 150));
        }
    }

    private static Consumer<Members<CanvasElement>> side(String name, int byDefault, Function<Surface, Integer> size) {
        return members -> members.property(name, canvas -> size.apply(canvas.surface), (canvas, value) -> {
            if (canvas.controlledOffscreen) {
                throw DomException.of(
                        "InvalidStateError",
                        "Failed to set the '" + name + "' property on 'HTMLCanvasElement': "
                                + "Cannot resize canvas after call to transferControlToOffscreen().");
            }
            int pixels = value.toInt32();
            canvas.setAttribute(name, Integer.toString(pixels < 0 ? byDefault : pixels));
        });
    }

    private int sideOf(String name, int byDefault) {
        int given = Reflect.integer(this, name, byDefault);
        return given < 0 ? byDefault : given;
    }

    private boolean show(long drawingPs) {
        boolean shown = isConnected() && document().isPage();
        if (shown) {
            scope().rendering().addPaintWork(drawingPs);
        }
        return shown;
    }

    private @Nullable HostObject getContext(Call call) {
        require(
                call,
                !controlledOffscreen,
                "Cannot get context from a canvas that has transferred its control to offscreen.");
        HostObject given = contextFor(call, call.text(0));
        context = given != null ? given : context;
        return given;
    }

    private String toDataUrl(Call call) {
        Still still = surface.snapshot();
        if (!still.canBeExported()) {
            return "data:,";
        }
        ImageFile file = new ImageFile(still, call.text(0, ""));
        meter().charge(Cost.PIXEL_ENCODED, still.pixels());
        if (!still.picture().isBlank()) {
            Unsupported.note(scope(), "the pixels in a canvas's data URL");
        }
        return "data:" + file.type() + ";base64," + Base64.getEncoder().encodeToString(file.bytes());
    }

    private void toBlob(Call call) {
        JsValue callback = call.callback(0);
        Still still = surface.snapshot();
        Consumer<@Nullable Blob> deliver = blob ->
                EntryPoint.call(scope(), "BlobCallback", callback, () -> callback.call(JsValue.UNDEFINED, blob));
        if (!still.canBeExported()) {
            scope().queueTask(TaskSource.DOM, "toBlob", () -> deliver.accept(null))
                    .running(callback);
        } else {
            new ImageFile(still, call.text(1, "")).encode(scope(), deliver);
        }
    }

    private OffscreenCanvas transferControl(Call call) {
        require(call, context == null, "Cannot transfer control from a canvas that has a rendering context.");
        require(call, !controlledOffscreen, "Cannot transfer control from a canvas for more than one time.");
        controlledOffscreen = true;
        surface.markUnknown(Bounds.EVERYWHERE);
        return new OffscreenCanvas(surface.width(), surface.height(), true);
    }

    private static void require(Call call, boolean condition, String otherwise) {
        if (!condition) {
            throw DomException.of("InvalidStateError", call.failure(otherwise));
        }
    }
}
