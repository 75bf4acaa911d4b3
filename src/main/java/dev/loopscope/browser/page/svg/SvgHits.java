package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://svgwg.org/svg2-draft/interact.html#PointerEventsProp">Hit testing</a> inside an {@code svg}. */
public final class SvgHits {
    /** Ends references that lead back to themselves, or that multiply. */
    private static final int MOST_USES_DEEP = 4;

    /**
     * @param outer leads from its parent's units to the viewport
     * @param copy the copy that it is in; null if it is drawn where it stands
     */
    private record Visit(
            Element element, Affine outer, @Nullable Copy copy) {}

    /** What a {@code use} shows. It inherits from that element, and not from the parent of its top. */
    private record Copy(Visit use, Element top, int depth) {}

    private final double x;
    private final double y;
    private final Deque<Visit> waiting = new ArrayDeque<>();
    private final Set<Element> hits = new LinkedHashSet<>();

    private SvgHits(double x, double y) {
        this.x = x;
        this.y = y;
    }

    /** The shapes at that point of the viewport, topmost first. Empty unless the element is an outermost {@code svg}. */
    public static List<Element> at(Element root, double x, double y) {
        if (!(root instanceof SvgElement) || !Coordinates.isRoot(root)) {
            return List.of();
        }
        SvgHits search = new SvgHits(x, y);
        search.waiting.push(new Visit(root, Coordinates.contentToScreen(root), null));
        while (!search.waiting.isEmpty()) {
            root.meter().chargeStep(Cost.DOM_VISIT);
            search.visit(search.waiting.pop());
        }
        return List.copyOf(search.hits);
    }

    private void visit(Visit visit) {
        Element element = visit.element;
        Affine matrix = visit.outer.times(Coordinates.toParent(element));
        Affine back = matrix.inverse();
        if (back == null || isOutsideViewport(visit) || isClipped(element, back.x(x, y), back.y(x, y))) {
            return;
        }
        if (Boxes.GROUPS.contains(element.localName())) {
            pushChildren(element, matrix, visit.copy);
        } else if (element.localName().equals("use")) {
            pushCopy(visit, matrix);
        } else if (takes(visit, matrix, back.x(x, y), back.y(x, y))) {
            Visit outermost = visit;
            while (outermost.copy != null) {
                outermost = outermost.copy.use;
            }
            hits.add(outermost.element);
        }
    }

    private void pushChildren(Element parent, Affine matrix, @Nullable Copy copy) {
        for (Element child : Boxes.drawnIn(parent)) {
            if (!Boxes.isHidden(child)) {
                waiting.push(new Visit(child, matrix, copy));
            }
        }
    }

    private void pushCopy(Visit use, Affine matrix) {
        Element target = Boxes.targetOf(use.element);
        int depth = use.copy == null ? 1 : use.copy.depth + 1;
        if (target == null || depth > MOST_USES_DEEP) {
            return;
        }
        Copy copy = new Copy(use, target, depth);
        Affine inside = matrix.times(Boxes.placeOf(use.element, target));
        if (Boxes.isViewport(target)) {
            pushChildren(target, inside, copy);
        } else if (Boxes.isDrawn(target) && !Boxes.isHidden(target)) {
            waiting.push(new Visit(target, inside, copy));
        }
    }

    /** An {@code svg} inside another hides what overflows it. */
    private boolean isOutsideViewport(Visit visit) {
        Element svg = visit.element;
        Affine back = svg.localName().equals("svg")
                        && !Coordinates.isRoot(svg)
                        && !Names.hasWord("visible auto", Units.property(svg, "overflow-x"))
                ? visit.outer.inverse()
                : null;
        return back != null && !Coordinates.viewport(svg).covers(Bounds.of(back.x(x, y), back.y(x, y), 0, 0));
    }

    /** The point is in the element's own units. */
    private static boolean isClipped(Element element, double x, double y) {
        String clip = Units.property(element, "clip-path");
        if (clip.isEmpty() || clip.equals("none") || Coordinates.isRoot(element)) {
            return false;
        }
        if (!clip.startsWith("url(")) {
            if (Boxes.of(element).covers(Bounds.of(x, y, 0, 0))) {
                Unsupported.note(element.scope(), "hit testing SVG that a CSS shape clips");
            }
            return false;
        }
        String address = Cursor.over(clip).next().children().get(0).value();
        Element path = element.root().elementById(address.substring(address.indexOf('#') + 1));
        if (path == null || !path.localName().equals("clipPath")) {
            return false;
        }
        Bounds box = path.attribute("clipPathUnits", "").equals("objectBoundingBox")
                ? Boxes.orZero(Boxes.of(element))
                : Bounds.of(0, 0, 1, 1);
        Affine matrix =
                Coordinates.toParent(path).times(new Affine(box.width(), 0, 0, box.height(), box.left(), box.top()));
        return Boxes.drawnIn(path).stream().noneMatch(part -> letsThrough(part, matrix, x, y));
    }

    private static boolean letsThrough(Element part, Affine outer, double x, double y) {
        Affine back = Boxes.isHidden(part)
                ? null
                : outer.times(Coordinates.toParent(part)).inverse();
        return back != null
                && (Shape.isShape(part)
                        ? Shape.of(part).fills(back.x(x, y), back.y(x, y), Units.property(part, "clip-rule"))
                        : Boxes.of(part).covers(Bounds.of(back.x(x, y), back.y(x, y), 0, 0)));
    }

    private static boolean takes(Visit visit, Affine matrix, double x, double y) {
        Element element = visit.element;
        String rule = Names.lower(property(visit, "pointer-events")).replace("auto", "visiblepainted");
        if (rule.equals("none")
                || (rule.startsWith("visible") && !property(visit, "visibility").equals("visible"))) {
            return false;
        } else if (!Shape.isShape(element) || rule.equals("bounding-box")) {
            return Boxes.of(element).covers(Bounds.of(x, y, 0, 0));
        }
        Shape shape = Shape.of(element);
        return (counts(visit, rule, "fill", "stroke") && shape.fills(x, y, property(visit, "fill-rule")))
                || (counts(visit, rule, "stroke", "fill")
                        && shape.strokes(x, y, name -> property(visit, name), () -> matrix));
    }

    private static boolean counts(Visit visit, String rule, String part, String otherPart) {
        return rule.endsWith("painted") ? !property(visit, part).equals("none") : !rule.endsWith(otherPart);
    }

    /** An inherited one. A copy has no styles of its own, so a value that its original also has from above counts as inherited. */
    private static String property(Visit visit, String name) {
        String value = Units.property(visit.element, name);
        Copy copy = visit.copy;
        Element above = copy == null ? null : copy.top.parentElement();
        return copy != null
                        && above != null
                        && !visit.element.hasAttribute(name)
                        && value.equals(Units.property(above, name))
                ? property(copy.use, name)
                : value;
    }
}
