package dev.loopscope.browser.page.frames;

import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import java.util.function.Consumer;

/** Tells an iframe, which may be on another loop, how the loading of its content goes. A tab has nobody to tell. */
public final class FrameLoading {
    private FrameLoading() {}

    public static void navigationBegan(BrowsingContext frame) {
        tell(frame, "navigation", container -> container.holdPage(frame));
    }

    /** The page that shows stays. */
    public static void navigationDropped(BrowsingContext frame) {
        if (!PageLoader.of(frame.window()).isLoading()) {
            tell(frame, "navigation", container -> container.releasePage(frame, false));
        }
    }

    /** The page has fired {@code load}. Its iframe fires its own ahead of the step that is given. */
    public static void pageLoaded(BrowsingContext frame, Runnable pageShow) {
        tell(frame, "load", container -> container.contentLoaded(frame));
        pageShow.run();
        if (!frame.navigations().isChangingPage()) {
            tell(frame, "load", container -> container.releasePage(frame, true));
        }
    }

    private static void tell(BrowsingContext frame, String kind, Consumer<IframeElement> step) {
        BrowsingContext parent = frame.parent();
        IframeElement container = frame.container();
        if (parent != null && container != null) {
            parent.runFrom(frame.window(), kind, () -> step.accept(container));
        }
    }
}
