package dev.loopscope.browser.page.frames;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.web.timeline.PerformanceEntry;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://w3c.github.io/longtasks/#report-long-tasks">Whose a long task was</a>, as much as one page of its loop may know.
 *
 * @param container the iframe to blame; null for a window
 */
public record TaskAttribution(String name, @Nullable IframeElement container) {
    /** Null if the observer is in another tab, and so hears nothing of it. */
    public static @Nullable TaskAttribution of(Window culprit, Window observer) {
        BrowsingContext guilty = culprit.context();
        BrowsingContext own = observer.context();
        boolean isAbove = own.ancestors().anyMatch(above -> above == guilty);
        boolean isBelow = guilty.ancestors().anyMatch(above -> above == own);
        if (guilty.top() != own.top()) {
            return null;
        } else if (culprit.isSameOrigin(observer)) {
            String relation = isAbove ? "same-origin-ancestor" : isBelow ? "same-origin-descendant" : "same-origin";
            return new TaskAttribution(guilty == own ? "self" : relation, guilty.container());
        } else if (!isBelow) {
            return new TaskAttribution(isAbove ? "cross-origin-ancestor" : "cross-origin-unreachable", null);
        }
        // The observer may see only the outermost frame of another origin on the way down.
        BrowsingContext shown = guilty;
        for (BrowsingContext frame = guilty; frame != null && frame != own; frame = frame.parent()) {
            shown = frame.window().isSameOrigin(observer) ? shown : frame;
        }
        return new TaskAttribution("cross-origin-descendant", shown.container());
    }

    public PerformanceEntry describe(PerformanceEntry entry) {
        return entry.with("containerType", container == null ? "window" : "iframe")
                .with("containerSrc", attribute("src"))
                .with("containerId", attribute("id"))
                .with("containerName", attribute("name"));
    }

    private String attribute(String attribute) {
        return container == null ? "" : container.attribute(attribute, "");
    }
}
