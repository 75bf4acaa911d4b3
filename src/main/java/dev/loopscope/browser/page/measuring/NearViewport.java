package dev.loopscope.browser.page.measuring;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import java.util.LinkedHashMap;
import java.util.Map;

/** Tells lazy images and iframes when a frame finds them near enough to the viewport to load. */
public final class NearViewport {
    private static final RealmLocal<NearViewport> OF_REALM =
            new RealmLocal<>(realm -> new NearViewport(Window.of(realm)));

    private final Window window;
    private final Map<Element, Runnable> waiting = new LinkedHashMap<>();

    private NearViewport(Window window) {
        this.window = window;
    }

    /** The step replaces any that the element was waiting with, and must run no script. */
    public static void await(Element element, Runnable step) {
        element.scope().realm().get(OF_REALM).waiting.put(element, step);
        element.scope().rendering().requestLayout();
    }

    public static void updateObservations(Window window) {
        NearViewport near = window.realm().peek(OF_REALM);
        if (near != null) {
            near.look();
        }
    }

    private void look() {
        PageView.of(window).update();
        window.meter().charge(Cost.DOM_VISIT, waiting.size());
        for (Element near :
                waiting.keySet().stream().filter(NearViewport::isNear).toList()) {
            waiting.remove(near).run();
        }
    }

    private static boolean isNear(Element element) {
        if (!element.isConnected() || !Box.isDisplayed(element)) {
            return false;
        }
        Rect place = Geometry.clientRect(element);
        int nearPx = element.is("iframe") ? Chromium.LAZY_FRAME_PX : Chromium.LAZY_IMAGE_PX;
        return place.bottom() >= -nearPx
                && place.y() <= element.scope().viewport().height() + nearPx;
    }
}
