package dev.loopscope.browser.page.canvas;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;

/** <a href="https://html.spec.whatwg.org/#imagebitmaprenderingcontext">ImageBitmapRenderingContext</a>. */
@Touches(Touch.PAGE)
final class BitmapRenderer extends HostObject {
    static final HostClass<BitmapRenderer> CLASS =
            HostClass.of("ImageBitmapRenderingContext", BitmapRenderer.class, null, members -> members.getter(
                            "canvas", renderer -> renderer.canvas)
                    .action("transferFromImageBitmap", 1, BitmapRenderer::take));

    private final Canvas canvas;

    BitmapRenderer(Canvas canvas) {
        this.canvas = canvas;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void take(Call call) {
        if (call.arg(0).isNullish()) {
            canvas.surface().replace(Picture.BLANK);
            return;
        }
        Still still = call.peer(0, ImageBitmap.CLASS).take();
        if (still == null) {
            throw DomException.of("InvalidStateError", call.failure("The input ImageBitmap has been detached"));
        }
        canvas.surface().replace(still.picture());
    }
}
