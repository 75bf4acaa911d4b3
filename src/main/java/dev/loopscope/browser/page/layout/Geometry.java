package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.meter.Cost;
import java.awt.geom.AffineTransform;
import org.jspecify.annotations.Nullable;

/** Where an element is, by the last layout. An element that is not displayed is empty and at the corner. */
public final class Geometry {
    private Geometry() {}

    /** Its border box in the viewport, after scrolling, its own transform and its ancestors' translations. */
    public static Rect clientRect(Element element) {
        Rect moved = locate(element, true);
        if (!hasSize(element) || Box.of(element).style().get("transform").equals("none")) {
            return moved;
        }
        AffineTransform own = transformOf(Box.of(element));
        double width = Math.abs(own.getScaleX() * moved.width()) + Math.abs(own.getShearX() * moved.height());
        double height = Math.abs(own.getShearY() * moved.width()) + Math.abs(own.getScaleY() * moved.height());
        double[] origin = Transforms.originOf(Box.of(element).style().get("transform-origin"), moved);
        // The centre turns and moves about the origin.
        double[] centre = {moved.width() / 2 - origin[0], moved.height() / 2 - origin[1]};
        own.deltaTransform(centre, 0, centre, 0, 1);
        return new Rect(
                moved.x() + (origin[0] + centre[0] - width / 2),
                moved.y() + (origin[1] + centre[1] - height / 2),
                width,
                height);
    }

    /** Its border box on the page. */
    public static Rect pageRect(Element element) {
        return locate(element, false);
    }

    /** Its content box, from the corner of its padding box. */
    public static Rect contentRect(Element element) {
        if (!hasSize(element)) {
            return Rect.EMPTY;
        }
        Box box = Box.of(element);
        return new Rect(-box.border.left(), -box.border.top(), box.width, box.height).inset(box.edges());
    }

    /** What layout made of a margin or padding that is automatic or a percentage. */
    public static double usedEdge(Element element, String name) {
        Box box = Box.of(element);
        double stated = box.style().pixels(name, box.room.x());
        if (!Double.isNaN(stated)) {
            return Sizing.snap(stated);
        }
        boolean takesRest = name.equals("margin-right") && box.room.fit() == ConstraintSpace.Fit.FILL;
        return name.equals("margin-left")
                ? box.margin.left()
                : takesRest ? Math.max(0, box.room.x() - box.width - box.margin.left()) : 0;
    }

    /** Its padding box, from the corner of its border box. For the root it is the viewport. */
    public static Rect visibleArea(Element element) {
        if (isRoot(element)) {
            return Rect.VIEWPORT;
        }
        Box box = Box.of(element);
        return hasSize(element) ? new Rect(0, 0, box.width, box.height).inset(box.border) : Rect.EMPTY;
    }

    /** Its {@link #visibleArea} in the viewport. */
    public static Rect clipRect(Element element) {
        Rect area = visibleArea(element);
        Rect outer = isRoot(element) ? Rect.EMPTY : clientRect(element);
        return new Rect(outer.x() + area.x(), outer.y() + area.y(), area.width(), area.height());
    }

    /** How far it is scrolled, and the size of all that it can be scrolled over. */
    public static Rect scrollArea(Element element) {
        if (!hasSize(element)) {
            return Rect.EMPTY;
        }
        Box box = Box.of(element);
        Rect visible = visibleArea(element);
        return new Rect(
                box.scrollX,
                box.scrollY,
                Math.max(
                        visible.width(),
                        Math.max(box.reachX + box.padding.across(), box.overflowX - box.border.left())),
                Math.max(
                        visible.height(), Math.max(box.reachY + box.padding.down(), box.overflowY - box.border.top())));
    }

    public static void setScroll(Element element, double x, double y) {
        Box.of(element).scrollX = x;
        Box.of(element).scrollY = y;
    }

    public static boolean isRoot(Element element) {
        return element.parent() instanceof Document document && document.isPage();
    }

    /** True if it hides what overflows it, and so can be scrolled. The body's overflow is the viewport's. */
    public static boolean scrolls(Element element) {
        return hasSize(element) && (isRoot(element) || (Box.of(element).style().clips() && !element.is("body")));
    }

    /** False for an inline element, whose inner size counts as nothing. */
    public static boolean hasSize(Element element) {
        return Box.isDisplayed(element)
                && (!Box.of(element).style().get("display").equals("inline") || Style.isReplaced(element));
    }

    /** The nearest ancestor that is not statically positioned. */
    public static @Nullable Element positionedAncestor(Element element) {
        Element above = Box.containerOf(element);
        while (above != null && Box.of(above).style().get("position").equals("static")) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            above = Box.containerOf(above);
        }
        return above;
    }

    private static Rect locate(Element element, boolean onScreen) {
        if (!Box.isDisplayed(element)) {
            return Rect.EMPTY;
        }
        return new Rect(
                offset(element, true, onScreen),
                offset(element, false, onScreen),
                Box.of(element).width,
                Box.of(element).height);
    }

    private static double offset(Element element, boolean across, boolean onScreen) {
        double offset = 0;
        for (Element current = element; current != null; ) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            Box box = Box.of(current);
            String position = box.style().get("position");
            if (onScreen) {
                offset += translation(box, across);
                offset -= current == element && !isRoot(current) ? 0 : across ? box.scrollX : box.scrollY;
            }
            Element frame = position.equals("absolute") ? positionedAncestor(current) : null;
            Rect area = frame == null ? Rect.VIEWPORT : visibleArea(frame);
            double pinned = box.style().isOutOfFlow() ? pinned(box, area, across) : Double.NaN;
            if (Double.isNaN(pinned)) {
                offset += (across ? box.x : box.y) + (position.equals("relative") ? shift(box, across) : 0);
                current = Box.containerOf(current);
            } else {
                offset += pinned;
                Element root = element.document().documentElement();
                current = frame != null ? frame : position.equals("fixed") || current == root ? null : root;
            }
        }
        return offset;
    }

    /** NaN if it names neither side. */
    static double pinned(Box box, Rect area, boolean across) {
        double room = across ? area.width() : area.height();
        double start = box.style().pixels(across ? "left" : "top", room);
        double end = box.style().pixels(across ? "right" : "bottom", room);
        return Double.isNaN(start)
                ? across
                        ? area.right() - end - box.width - box.margin.right()
                        : area.bottom() - end - box.height - box.margin.bottom()
                : start + (across ? area.x() + box.margin.left() : area.y() + box.margin.top());
    }

    private static double shift(Box box, boolean across) {
        double room = across ? box.room.x() : box.room.y();
        double start = box.style().pixels(across ? "left" : "top", room);
        double end = box.style().pixels(across ? "right" : "bottom", room);
        return !Double.isNaN(start) ? start : Double.isNaN(end) ? 0 : -end;
    }

    private static double translation(Box box, boolean across) {
        if (box.style().get("transform").equals("none")) {
            return 0;
        }
        AffineTransform transform = transformOf(box);
        return across ? transform.getTranslateX() : transform.getTranslateY();
    }

    private static AffineTransform transformOf(Box box) {
        return Transforms.parse(
                box.style().get("transform"), box.width, box.height, box.style().fontSize());
    }
}
