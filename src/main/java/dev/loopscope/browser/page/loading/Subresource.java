package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.Event;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import org.jspecify.annotations.Nullable;

/** A request for what an image or a link element names. It ends in that element's {@code load} or {@code error}. */
public final class Subresource {
    private final Element element;
    private final Window window;
    private final @Nullable Url url;
    private final @Nullable Resource found;
    private final @Nullable Location place;
    private final boolean delaysLoad;
    private final long readyAtPs;
    private @Nullable Job waiting;

    /** @param delaysLoad whether the page's own load event waits for it */
    public Subresource(Element element, String address, boolean delaysLoad) {
        this.element = element;
        this.window = element.scope();
        this.delaysLoad = delaysLoad;
        url = address.isBlank() ? null : window.baseUrl().resolve(address);
        found = url == null ? null : Resources.of(window.world()).find(url);
        place = Site.locationOf(window.meter().site());
        readyAtPs = window.agent().now() + Cost.SCRIPT_FETCH.ps() + (found == null ? 0 : found.delayPs());
    }

    public long readyAtPs() {
        return readyAtPs;
    }

    /** Empty unless the answer is a good one. */
    public String text() {
        return found != null && found.isOk() ? found.text() : "";
    }

    /** Runs the step in a task, once the answer is there. */
    public void whenReady(Runnable step) {
        Runnable once = () -> {
            waiting = null;
            step.run();
        };
        long atPs = Math.max(readyAtPs, window.agent().now());
        waiting = delaysLoad
                ? PageLoader.of(window).afterFetching(atPs, "load", once)
                : window.agent().postAt(atPs, TaskSource.NETWORK, window.task("load", once));
        waiting.labelled(element.localName());
    }

    public void announce() {
        // A missing picture matters to the scenario only if script is waiting for it.
        if (url != null && found == null && (element.hasListeners("load") || element.hasListeners("error"))) {
            Resources.of(window.world()).load(url, element.localName(), place);
        }
        element.fire(new Event(found != null && found.isOk() ? "load" : "error"));
    }

    public void abandon() {
        if (waiting != null) {
            waiting.cancel();
            waiting = null;
            if (delaysLoad) {
                PageLoader.of(window).fetchAbandoned();
            }
        }
    }
}
