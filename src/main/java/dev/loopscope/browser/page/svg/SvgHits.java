package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** <a href="https://svgwg.org/svg2-draft/interact.html#PointerEventsProp">Hit testing</a> inside an {@code svg}. */
public final class SvgHits {
    /** The matrix leads from its parent's units to the viewport. */
    private record Visit(Element element, Affine outer) {}

    private SvgHits() {}

    /** The shapes at that point of the viewport, topmost first. Empty unless the element is an outermost {@code svg}. */
    public static List<Element> at(Element root, double x, double y) {
        if (!(root instanceof SvgElement) || !Coordinates.isRoot(root)) {
            return List.of();
        }
        List<Element> hits = new ArrayList<>();
        Deque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(root, Coordinates.contentToScreen(root))));
        while (!waiting.isEmpty()) {
            Visit next = waiting.pop();
            Element element = next.element;
            root.meter().chargeStep(Cost.DOM_VISIT);
            Affine matrix = next.outer.times(Coordinates.toParent(element));
            Affine back = matrix.inverse();
            if (back != null && Boxes.GROUPS.contains(element.localName())) {
                for (Element child = element.firstElementChild(); child != null; child = child.nextElementSibling()) {
                    if (Boxes.isDrawn(child) && Box.isDisplayed(child)) {
                        waiting.push(new Visit(child, matrix));
                    }
                }
            } else if (back != null && takes(element, back.x(x, y), back.y(x, y))) {
                hits.add(element);
            }
        }
        return hits;
    }

    private static boolean takes(Element element, double x, double y) {
        String rule = Names.lower(Units.property(element, "pointer-events")).replace("auto", "visiblepainted");
        if (rule.equals("none")
                || (rule.startsWith("visible")
                        && !Units.property(element, "visibility").equals("visible"))) {
            return false;
        } else if (!Shape.isShape(element) || rule.equals("bounding-box")) {
            return Boxes.of(element).covers(Bounds.of(x, y, 0, 0));
        }
        Shape shape = Shape.of(element);
        return (counts(element, rule, "fill", "stroke") && shape.fills(x, y))
                || (counts(element, rule, "stroke", "fill") && shape.strokes(x, y));
    }

    private static boolean counts(Element element, String rule, String part, String otherPart) {
        return rule.endsWith("painted") ? !Units.property(element, part).equals("none") : !rule.endsWith(otherPart);
    }
}
