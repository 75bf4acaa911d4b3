package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.js.Realm;
import java.util.function.BiFunction;

/** A canvas's bitmap: its size, what is known of its pixels, and the drawing that has been recorded but not yet done. */
final class Surface {
    /** Takes the work of drawing, if the canvas is on the screen. */
    interface Screen {
        boolean show(long drawingPs);
    }

    private static final long OPAQUE_BLACK = 0xFF;

    private final Screen screen;
    private int width;
    private int height;
    private boolean opaque;
    private Picture picture = Picture.BLANK;
    private long undrawnPs;

    Surface(int width, int height, Screen screen) {
        this.width = width;
        this.height = height;
        this.screen = screen;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    Bounds area() {
        return Bounds.of(0, 0, width, height);
    }

    void makeOpaque() {
        opaque = true;
    }

    void resize(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        replace(Picture.BLANK);
    }

    void replace(Picture next) {
        picture = next;
        undrawnPs = 0;
        screen.show(0);
    }

    /** Chromium only records a call. It draws in the next frame, or when the pixels are read. */
    void record(long drawingPs) {
        if (!screen.show(drawingPs)) {
            undrawnPs += drawingPs;
        }
    }

    /** Draws what was recorded, at the running script's cost. */
    Still snapshot() {
        Realm.current().meter().chargePs(undrawnPs);
        undrawnPs = 0;
        return new Still(width, height, picture);
    }

    void markUnknown(Bounds box) {
        mark(box, false, Picture::withUnknown);
    }

    void clear(Bounds box) {
        mark(box, true, (below, area) -> below.withColour(area, opaque ? OPAQUE_BLACK : 0, true));
    }

    /** The mark gets the part of the box that is on the canvas. One that hides the whole picture starts a new one. */
    void mark(Bounds box, boolean hides, BiFunction<Picture, Bounds, Picture> mark) {
        Bounds area = box.intersection(area());
        if (area.hasArea()) {
            Picture below = hides && area.covers(area()) ? Picture.BLANK : picture;
            picture =
                    mark.apply(opaque && below.isBlank() ? below.withColour(area(), OPAQUE_BLACK, true) : below, area);
        }
    }
}
