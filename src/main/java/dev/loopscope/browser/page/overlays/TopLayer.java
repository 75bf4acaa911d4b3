package dev.loopscope.browser.page.overlays;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-position-4/#top-layer">The modal dialogs and popovers</a> that lie over all else. */
public final class TopLayer {
    private static final RealmLocal<TopLayer> OF_REALM = new RealmLocal<>(realm -> new TopLayer());

    private final Map<Element, Integer> heights = new HashMap<>();
    private final Deque<Element> modals = new ArrayDeque<>(0);
    private int additions;

    private TopLayer() {}

    public static TopLayer of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** Puts it on top. It leaves when it is no longer modal, or no longer an open popover. */
    public void add(Element element) {
        heights.put(element, ++additions);
        if (element.isIn(ElementState.MODAL)) {
            topModal();
            modals.push(element);
        }
    }

    /** Higher for an element that came later; 0 for one that is not in it. */
    public int heightOf(Element element) {
        return holds(element) ? heights.getOrDefault(element, 0) : 0;
    }

    public static boolean holds(Element element) {
        return element.isIn(ElementState.MODAL) || element.isIn(ElementState.POPOVER_OPEN);
    }

    /** The dialog that makes the rest of the page inert. */
    public @Nullable Element topModal() {
        while (!modals.isEmpty() && !modals.element().isIn(ElementState.MODAL)) {
            modals.pop();
        }
        return modals.peek();
    }

    public boolean isInert(Element element) {
        Element modal = topModal();
        for (Element above = element; above != null; above = Box.containerOf(above)) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            if (above.hasAttribute("inert") || above == modal) {
                return above.hasAttribute("inert");
            }
        }
        return modal != null;
    }
}
