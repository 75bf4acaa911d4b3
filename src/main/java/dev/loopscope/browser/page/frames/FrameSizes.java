package dev.loopscope.browser.page.frames;

import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.web.Event;
import java.util.Objects;

/** Keeps each frame's viewport the size of its element's content box. */
public final class FrameSizes {
    /** Until its element has been laid out. */
    public static final Viewport DEFAULT = new Viewport(300, 150);

    /** A page has one from when it is first measured. */
    private static final RealmLocal<FrameSizes> OF_REALM = new RealmLocal<>(realm -> new FrameSizes());

    private boolean resized;

    private FrameSizes() {}

    /** Call it before a page's style or layout is brought up to date. That takes the layout of the page around it. */
    public static void fit(Window window) {
        IframeElement container = window.context().container();
        if (container != null && container.scope().agent() == window.agent() && !window.isClosed()) {
            PageView.of(container.scope()).update();
            resize(window, sizeOf(container));
        }
    }

    /** The page has been laid out for a frame. */
    public static void fitChildren(Window window) {
        for (BrowsingContext child : window.context().children()) {
            IframeElement container = Objects.requireNonNull(child.container());
            Viewport size = sizeOf(container);
            FrameSight.update(container, child);
            FrameTargets.note(container);
            if (child.window().agent() == window.agent() || !size.equals(child.viewport())) {
                child.runFrom(window, "resize", () -> resize(child.window(), size));
            }
        }
    }

    public static boolean hasEventWaiting(Window window) {
        FrameSizes sizes = window.realm().peek(OF_REALM);
        return sizes != null && sizes.resized;
    }

    /** <a href="https://drafts.csswg.org/cssom-view/#document-run-the-resize-steps">Run the resize steps</a>. */
    public static void runResizeSteps(Window window) {
        FrameSizes sizes = window.realm().peek(OF_REALM);
        if (sizes != null && sizes.resized) {
            sizes.resized = false;
            window.fire(new Event("resize"));
        }
    }

    /** What {@code innerWidth} and {@code innerHeight} give. */
    public static Viewport current(Window window) {
        fit(window);
        return window.isClosed() ? new Viewport(0, 0) : window.viewport();
    }

    private static void resize(Window window, Viewport size) {
        boolean wasMeasured = window.realm().peek(OF_REALM) != null;
        FrameSizes sizes = window.realm().get(OF_REALM);
        if (size.equals(window.viewport())) {
            return;
        }
        window.meter().note(Effect.CHANGES);
        window.context().setViewport(size);
        PageView.viewportChanged(window);
        if (wasMeasured) {
            sizes.resized = true;
            window.rendering().requestFrame();
        }
    }

    private static Viewport sizeOf(IframeElement container) {
        Rect box = Box.isDisplayed(container) ? Geometry.contentRect(container) : Rect.EMPTY;
        return new Viewport((int) Math.round(box.width()), (int) Math.round(box.height()));
    }
}
