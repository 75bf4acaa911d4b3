package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.Placed;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Length;
import dev.loopscope.browser.page.svg.SvgGeometry;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where an element is, by the last layout. An element that has no box is empty and at the corner. */
public final class Geometry {
    private Geometry() {}

    public static Rect viewport(Document document) {
        Viewport viewport = document.scope().viewport();
        return new Rect(0, 0, viewport.width(), viewport.height());
    }

    public static boolean isLaidOut(Element element) {
        return Box.isDisplayed(element)
                && Box.of(element).placed != null
                && !element.scope().isClosed();
    }

    /** The bounds of its border box in the viewport, after scrolling and transforms. */
    public static Rect clientRect(Element element) {
        return Rect.boundsOf(clientRects(element));
    }

    /** As {@link #clientRect}, with one for each line that an inline element is on. */
    public static List<Rect> clientRects(Element element) {
        if (SvgGeometry.isInside(element)) {
            return Stream.ofNullable(SvgGeometry.clientRect(element)).toList();
        }
        return quads(element).stream().map(Quad::bounds).toList();
    }

    /** From the corner of its border box to the viewport. */
    public static Affine toViewport(Element element) {
        return isLaidOut(element)
                ? toViewport(Box.of(element), new Rect(0, 0, 1, 1), element.meter())
                        .ofUnitSquare()
                : Affine.IDENTITY;
    }

    /** True if that point of the viewport is in its border box, however that is turned. Clipping does not count. */
    public static boolean contains(Element element, double x, double y) {
        return quads(element).stream().anyMatch(quad -> quad.contains(x, y));
    }

    /** Its border box on the page, as if nothing were scrolled or transformed. */
    public static Rect pageRect(Element element) {
        return isLaidOut(element) ? rectIn(Box.of(element), null, element.meter()) : Rect.EMPTY;
    }

    /** A box's border box from the corner of one of its containers, as if nothing were scrolled or transformed. */
    public static Rect rectIn(Box box, @Nullable Box outer, Meter meter) {
        double x = 0;
        double y = 0;
        for (Box current = box;
                current != outer && current != null && current.container != null;
                current = current.container) {
            chargeVisit(current, meter);
            x += current.placed().x() + Sticky.offset(current, true);
            y += current.placed().y() + Sticky.offset(current, false);
        }
        return box.fragment().borderBox().moved(x, y);
    }

    /** Its content box, from the corner of its padding box. */
    public static Rect contentRect(Element element) {
        if (!hasSize(element)) {
            return Rect.EMPTY;
        }
        Fragment fragment = Box.of(element).fragment();
        return fragment.contentBox()
                .moved(-fragment.border().left(), -fragment.border().top());
    }

    /** What layout made of one side's margin, padding or inset. */
    public static double usedEdge(Element element, String name) {
        Box box = Box.of(element);
        Sides sides = name.startsWith("margin")
                ? usedMargins(box)
                : name.startsWith("padding") ? box.fragment().padding() : usedInsets(box);
        return name.endsWith("top")
                ? sides.top()
                : name.endsWith("right") ? sides.right() : name.endsWith("bottom") ? sides.bottom() : sides.left();
    }

    /** Its padding box, from the corner of its border box. For the root it is the viewport. */
    public static Rect visibleArea(Element element) {
        if (isRoot(element)) {
            return viewport(element.document());
        }
        return hasSize(element) ? Box.of(element).fragment().paddingBox() : Rect.EMPTY;
    }

    /** Its {@link #visibleArea} in the viewport. */
    public static Rect clipRect(Element element) {
        return isRoot(element) || !hasSize(element)
                ? visibleArea(element)
                : toViewport(Box.of(element), visibleArea(element), element.meter())
                        .bounds();
    }

    /**
     * What the boxes around it leave of its {@link #clientRect}, up to one of them or else to the viewport. Null if they
     * leave nothing, or if that one is not among them.
     */
    public static @Nullable Rect unclipped(Element element, @Nullable Element upTo, UnaryOperator<Rect> widenScroller) {
        Rect seen = isLaidOut(element) ? clientRect(element) : null;
        Element above = seen == null ? null : containingBlock(element);
        for (; seen != null && above != null && above != upTo; above = containingBlock(above)) {
            Box box = Box.of(above);
            if (box.clips(true) || box.clips(false)) {
                Rect clip = box.isScrollContainer() ? widenScroller.apply(clipRect(above)) : clipRect(above);
                Rect across = box.clips(true) ? clip : seen;
                Rect down = box.clips(false) ? clip : seen;
                seen = seen.intersection(new Rect(across.x(), down.y(), across.width(), down.height()));
            }
        }
        return above == upTo ? seen : null;
    }

    /** The next element whose scrolling and clipping apply to it. It is the root for all but what is fixed to the viewport. */
    public static @Nullable Element containingBlock(Element element) {
        if (!isLaidOut(element) || isRoot(element)) {
            return null;
        }
        Box box = Box.of(element);
        Box above = box.container;
        while (above != null && above.element() == null) {
            above = above.container;
        }
        boolean onPage = box.css().position != BoxStyle.Position.FIXED;
        return above != null ? above.element() : onPage ? element.document().documentElement() : null;
    }

    /** How far it is scrolled, and the size of all that it can be scrolled over. */
    public static Rect scrollArea(Element element) {
        if (!hasSize(element)) {
            return Rect.EMPTY;
        }
        Box box = scrollerOf(element);
        Rect all = Overflow.of(box);
        return new Rect(box.scrollX, box.scrollY, all.width(), all.height());
    }

    /** How far it is scrolled, as a rectangle with no size. It costs less than {@link #scrollArea}. */
    public static Rect scrollPosition(Element element) {
        return hasSize(element) ? new Rect(scrollerOf(element).scrollX, scrollerOf(element).scrollY, 0, 0) : Rect.EMPTY;
    }

    /** The positions that it can be scrolled to. They are negative where its content flows left or up. */
    public static Rect scrollRange(Element element) {
        Box box = scrollerOf(element);
        Rect all = Overflow.of(box);
        Rect port = box.fragment().paddingBox();
        return new Rect(
                all.x() - port.x(), all.y() - port.y(), all.width() - port.width(), all.height() - port.height());
    }

    public static void setScroll(Element element, double x, double y) {
        scrollerOf(element).scrollX = x;
        scrollerOf(element).scrollY = y;
    }

    /** The box that holds its scrolled content: its own, or for the root the viewport. */
    public static Box scrollerOf(Element element) {
        Box box = Box.of(element);
        return isRoot(element) && box.parent != null ? box.parent : box;
    }

    public static boolean isRoot(Element element) {
        return element.parent() instanceof Document document && document.isPage();
    }

    /** True if it can be scrolled. The root stands for the viewport. */
    public static boolean scrolls(Element element) {
        return hasSize(element) && (isRoot(element) || Box.of(element).isScrollContainer());
    }

    /** False for an inline element, whose inner size counts as nothing. */
    public static boolean hasSize(Element element) {
        return isLaidOut(element)
                && !Box.of(element).isInline()
                && !Box.of(element).css().isAnonymous();
    }

    /** The nearest ancestor that is not statically positioned. */
    public static @Nullable Element positionedAncestor(Element element) {
        Element above = Box.containerOf(element);
        while (above != null && !Box.of(above).isPositioned()) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            above = Box.containerOf(above);
        }
        return above;
    }

    /** CSS that layout ignores and that bears on its size, or also on its place; null if there is none. */
    public static @Nullable String ignoredAround(Element element, boolean place) {
        Box own = Box.of(element);
        boolean stated =
                own.css().width.kind() == Length.Kind.FIXED && own.css().height.kind() == Length.Kind.FIXED;
        String ignored = own.isScrollContainer() || own.isRoot()
                ? own.fragment().ignored()
                : stated ? null : own.fragment().ignoredInFlow();
        for (Box box = own; ignored == null && box != null; box = box.container()) {
            ignored = box.ignored() != null || !place
                    ? box.ignored()
                    : box.placed().afterIgnored();
        }
        return ignored;
    }

    /** A rectangle that is counted from the corner of a box. */
    static Quad toViewport(Box box, Rect rect, Meter meter) {
        Quad quad = Quad.of(rect);
        for (Box current = box; current.container != null; current = current.container) {
            chargeVisit(current, meter);
            Box outer = current.container;
            Matrix transform = Transforms.of(current);
            if (transform != null) {
                quad.through(transform);
            }
            boolean scrolled =
                    outer.isViewport() ? current.css().position != BoxStyle.Position.FIXED : outer.css().scrolls;
            quad.move(
                    current.placed().x() + Sticky.offset(current, true) - (scrolled ? outer.scrollX : 0),
                    current.placed().y() + Sticky.offset(current, false) - (scrolled ? outer.scrollY : 0),
                    transform != null && !outer.style().get("transform-style").equals("preserve-3d"));
        }
        return quad;
    }

    private static void chargeVisit(Box box, Meter meter) {
        if (box.element() != null) {
            meter.chargeStep(Cost.DOM_VISIT);
            meter.charge(Cost.DOM_VISIT);
        }
    }

    private static List<Quad> quads(Element element) {
        if (!isLaidOut(element)) {
            return List.of();
        }
        Box box = Box.of(element);
        List<Rect> parts = box.fragment().lines().isEmpty()
                ? List.of(box.fragment().borderBox())
                : box.fragment().lines();
        return parts.stream()
                .map(part -> toViewport(box, part, element.meter()))
                .toList();
    }

    /** DEPARTURE: the automatic margins of a grid item read as zero. */
    private static Sides usedMargins(Box box) {
        boolean inGrid = box.placed().area() != null && !box.css().isOutOfFlow();
        return inGrid
                ? box.css().margin.of(box.fragment().space().baseWidth())
                : box.placed().margin();
    }

    private static Sides usedInsets(Box box) {
        Placed placed = box.placed();
        Rect area = placed.area();
        if (area != null && box.css().isOutOfFlow()) {
            Sides margin = placed.margin();
            Rect own = placed.rect();
            return new Sides(
                    own.y() - margin.top() - area.y(),
                    area.right() - own.right() - margin.right(),
                    area.bottom() - own.bottom() - margin.bottom(),
                    own.x() - margin.left() - area.x());
        }
        double x = placed.relativeShift(true);
        double y = placed.relativeShift(false);
        return new Sides(y, -x, -y, x);
    }
}
