package dev.loopscope.browser.loading;

import dev.loopscope.browser.Window;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Reflect;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import dev.loopscope.web.events.Event;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.function.BooleanSupplier;

/** Fetches what an image or a link element names, and fires its {@code load} or {@code error} event. */
public final class Subresources {
    private Subresources() {}

    /** {@code stillWanted} is asked when the answer comes. */
    public static void load(Element element, String attribute, BooleanSupplier stillWanted) {
        Window window = element.scope();
        Url url = element.attribute(attribute, "").isBlank() ? null : Url.parse(Reflect.url(element, attribute));
        Resources resources = Resources.of(window.world());
        Resource found = url == null ? null : resources.find(url);
        Location place = Site.locationOf(window.meter().site());
        long readyAtPs = window.agent().now() + Cost.SCRIPT_FETCH.ps() + (found == null ? 0 : found.delayPs());
        PageLoader.of(window)
                .afterFetching(readyAtPs, "load", () -> {
                    if (!stillWanted.getAsBoolean()) {
                        return;
                    }
                    // A missing picture matters to the scenario only if script is waiting for it.
                    if (url != null
                            && found == null
                            && (element.hasListeners("load") || element.hasListeners("error"))) {
                        resources.load(url, element.localName(), place);
                    }
                    element.fire(new Event(found != null && found.isOk() ? "load" : "error"));
                })
                .labelled(element.localName());
    }
}
