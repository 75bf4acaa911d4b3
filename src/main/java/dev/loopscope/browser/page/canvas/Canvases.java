package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.graphics.DomMatrix;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Members;

/** The globals of drawing. */
public final class Canvases {
    private Canvases() {}

    /** What pages and workers both have. */
    public static <T extends BrowserScope> void declare(Members<T> members) {
        members.exposes(OffscreenCanvas.CLASS, Context2d.OFFSCREEN_CLASS, ImageBitmap.CLASS, BitmapRenderer.CLASS)
                .exposes(Path2d.CLASS, Paints.GRADIENT, Paints.PATTERN, TextMetrics.CLASS)
                .promising("createImageBitmap", 1, ImageBitmap::create);
    }

    public static void declareOnWindow(Members<Window> members) {
        members.exposes(Context2d.CLASS).hiddenValue("WebKitCSSMatrix", realm -> realm.constructorOf(DomMatrix.CLASS));
    }
}
