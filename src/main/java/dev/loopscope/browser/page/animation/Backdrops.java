package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.overlays.TopLayer;
import java.util.HashMap;
import java.util.Map;

/** Gives the {@code ::backdrop} of a dialog or popover a style while it has one, so that it can have animations. */
final class Backdrops {
    private final Map<Element, PseudoElement> shown = new HashMap<>(0);

    static boolean mayHaveOne(Element element) {
        return element.is("dialog") || element.hasAttribute("popover");
    }

    /** The element has just been given that style. */
    void restyle(DocumentAnimations page, Element origin, Style style) {
        boolean exists = style.isDisplayed()
                && (TopLayer.holds(origin) || style.get("overlay").equals("auto"));
        if (exists) {
            PseudoElement backdrop = shown.computeIfAbsent(origin, unused -> new PseudoElement(origin, "backdrop"));
            Style cascaded = page.styles().compute(backdrop, style, null);
            Box.of(backdrop).setStyle(page.stacks.restyle(new Underlying(page, backdrop, style, cascaded)));
        } else if (shown.remove(origin) != null) {
            page.stacks.detach(new Target(origin, "::backdrop"));
        }
    }

    void removed() {
        shown.keySet().removeIf(origin -> !origin.isConnected());
    }
}
