package dev.loopscope.browser.page.frames;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How much of each frame is in the tab's viewport. */
public final class FrameSight {
    private FrameSight() {}

    /** The part of that area of a page that the pages around it leave in sight. Null if there is none. */
    public static @Nullable Rect clip(Window window, @Nullable Rect area) {
        IframeElement container = window.context().container();
        if (container == null || area == null) {
            return area;
        }
        return container.inSight == null ? null : area.intersection(container.inSight);
    }

    /** DEPARTURE: Chromium runs no animation frame callbacks in a frame of another origin that is out of sight. */
    public static boolean isThrottled(Window window) {
        IframeElement container = window.context().container();
        return container != null
                && container.inSight == null
                && !window.isSameOrigin(window.context().top().window());
    }

    /** The page that holds the element has been laid out. */
    static void update(IframeElement container, BrowsingContext frame) {
        Window outer = container.scope();
        Rect before = container.inSight;
        Rect now = Box.isDisplayed(container) ? measure(container) : null;
        container.inSight = now;
        boolean needsFrame =
                frame.window().agent() == outer.agent() ? before == null && now != null : !Objects.equals(before, now);
        if (needsFrame) {
            frame.runFrom(outer, "resize", () -> frame.window().rendering().requestFrame());
        }
    }

    private static @Nullable Rect measure(IframeElement container) {
        Window outer = container.scope();
        Rect border = Geometry.clientRect(container);
        Rect padding = Geometry.visibleArea(container);
        Rect content = Geometry.contentRect(container);
        double x = border.x() + padding.x() + content.x();
        double y = border.y() + padding.y() + content.y();
        Rect unclipped = Geometry.unclipped(container, null, UnaryOperator.identity());
        Rect shown =
                unclipped == null ? null : unclipped.intersection(new Rect(x, y, content.width(), content.height()));
        Rect seen = shown == null ? null : clip(outer, shown.intersection(Geometry.viewport(outer.document())));
        return seen == null ? null : new Rect(seen.x() - x, seen.y() - y, seen.width(), seen.height());
    }
}
