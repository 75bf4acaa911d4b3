package dev.loopscope.browser.page.canvas;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import org.jspecify.annotations.Nullable;

/** What a canvas element and an OffscreenCanvas share: a bitmap, and at most one context that draws on it. */
interface Canvas {
    Surface surface();

    @Nullable
    HostObject context();

    /** The context of that kind, made if there is none yet. Null if it has one of another kind, or the kind is unknown. */
    default @Nullable HostObject contextFor(Call call, String kind) {
        HostObject had = context();
        return switch (kind) {
            case "2d" -> had == null ? new Context2d(this, call) : had instanceof Context2d ? had : null;
            case "bitmaprenderer" ->
                had == null ? new BitmapRenderer(this) : had instanceof BitmapRenderer ? had : null;
            case "webgl", "webgl2", "experimental-webgl", "webgpu" -> {
                if (had == null) {
                    Unsupported.note(GlobalScope.of(call.realm()), kind.equals("webgpu") ? "WebGPU" : "WebGL");
                }
                yield null;
            }
            default -> null;
        };
    }

    /** Even to the same size, this clears the bitmap and the context's state. */
    default void resize(int width, int height) {
        surface().resize(width, height);
        if (context() instanceof Context2d context) {
            context.reset();
        }
    }
}
