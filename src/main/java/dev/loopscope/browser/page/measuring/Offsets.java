package dev.loopscope.browser.page.measuring;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/cssom-view/#extensions-to-the-htmlelement-interface">An element's offset parent</a>, and its place from there. */
final class Offsets {
    private Offsets() {}

    static @Nullable Element parentOf(Element element) {
        if (!Geometry.isLaidOut(element)
                || element.is("body")
                || Geometry.isRoot(element)
                || Box.of(element).isInTopLayer()) {
            return null;
        }
        Box own = Box.of(element);
        boolean fixed = own.css().position == BoxStyle.Position.FIXED;
        for (Element above = Box.containerOf(element); above != null; above = Box.containerOf(above)) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            if (!Geometry.isLaidOut(above)) {
                continue;
            }
            Box box = Box.of(above);
            boolean ofTable = !own.isPositioned() && (above.is("td") || above.is("th") || above.is("table"));
            boolean holds = box.holdsFixed() || (!fixed && (box.isPositioned() || above.is("body") || ofTable));
            if (holds && isInSight(above, element)) {
                return above;
            }
        }
        return null;
    }

    static double of(Element element, boolean across) {
        if (!Geometry.isLaidOut(element) || element.is("body")) {
            return 0;
        }
        Element parent = parentOf(element);
        boolean fromPage =
                parent == null || (parent.is("body") && !Box.of(parent).isPositioned());
        double origin = parent == null || fromPage ? 0 : cornerOf(parent, across);
        double border = parent == null || parent.is("body")
                ? 0
                : Geometry.visibleArea(parent).start(across);
        return cornerOf(element, across) - origin - border;
    }

    /** Of its first line, if it is inline. */
    private static double cornerOf(Element element, boolean across) {
        List<Rect> lines = Box.of(element).fragment().lines();
        return Geometry.pageRect(element).start(across)
                + (lines.isEmpty() ? 0 : lines.get(0).start(across));
    }

    /** False for an element of a shadow tree that the other is only slotted into. */
    private static boolean isInSight(Element element, Element from) {
        Node tree = from.root();
        Node wanted = element.root();
        while (tree != wanted && tree instanceof ShadowRoot shadow) {
            tree = shadow.host().root();
        }
        return tree == wanted;
    }
}
