package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.overlays.TopLayer;
import java.util.HashMap;
import java.util.Map;

/** Gives a {@code ::backdrop} or {@code ::marker}, which has no box here, a style so that it can have animations. */
final class BoxlessPseudos {
    private final Map<Target, PseudoElement> shown = new HashMap<>(0);

    /** True if it has one that needs a style. */
    static boolean anyOf(Element origin) {
        return Box.of(origin).animatesMarker || (mayHaveBackdrop(origin) && TopLayer.holds(origin));
    }

    /** The element has just been given that style. */
    void restyle(DocumentAnimations page, Element origin, Style style) {
        if (mayHaveBackdrop(origin)) {
            restyle(
                    page,
                    origin,
                    style,
                    "backdrop",
                    TopLayer.holds(origin) || style.get("overlay").equals("auto"));
        }
        boolean animates = Box.of(origin).animatesMarker;
        if (animates || !shown.isEmpty()) {
            boolean marked = style.get("display").equals("list-item")
                    && !style.get("list-style-type").equals("none");
            restyle(page, origin, style, "marker", animates && marked);
        }
    }

    void removed(Node top) {
        for (Node node = top; node != null && !shown.isEmpty(); node = Tree.followingThroughShadows(node, top)) {
            if (node instanceof Element element) {
                Target.allOf(element).forEach(shown::remove);
            }
        }
    }

    private void restyle(DocumentAnimations page, Element origin, Style style, String kind, boolean exists) {
        Target target = new Target(origin, "::" + kind);
        if (exists && style.isDisplayed()) {
            PseudoElement pseudo = shown.computeIfAbsent(target, unused -> new PseudoElement(origin, kind));
            Style cascaded = page.styles().compute(pseudo, style, null);
            Box.of(pseudo).setStyle(page.stacks.restyle(new Underlying(page, pseudo, style, cascaded)));
        } else if (shown.remove(target) != null) {
            page.stacks.detach(target);
        }
    }

    private static boolean mayHaveBackdrop(Element element) {
        return element.is("dialog") || element.hasAttribute("popover");
    }
}
