package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.graphics.Matrices;
import dev.loopscope.browser.graphics.NumberScanner;
import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Transforms;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://svgwg.org/svg2-draft/coords.html">SVG's coordinate systems</a>: transforms, viewports and view boxes. */
final class Coordinates {
    /** A viewport inside more than this many has no size. */
    private static final int DEEPEST = 16;

    private Coordinates() {}

    /** The nearest {@code svg} above it. Null for one that is laid out as a box. */
    static @Nullable Element ownerOf(Element element) {
        Element above = parentOf(element);
        while (above != null && !above.localName().equals("svg")) {
            above = parentOf(above);
        }
        return above;
    }

    /** Null where the SVG ends. */
    static @Nullable Element parentOf(Element element) {
        element.meter().chargeWork(Cost.DOM_VISIT);
        return element.parent() instanceof SvgElement parent
                        && !parent.localName().equals("foreignObject")
                ? parent
                : null;
    }

    static boolean isRoot(Element element) {
        return element.localName().equals("svg") && parentOf(element) == null;
    }

    /** An {@code svg} element's area in its parent's units. */
    static Bounds viewport(Element svg) {
        double x = isRoot(svg) || !isSized(svg) ? 0 : Units.orZero(svg, "x");
        double y = isRoot(svg) || !isSized(svg) ? 0 : Units.orZero(svg, "y");
        return Bounds.of(x, y, side(svg, "width"), side(svg, "height"));
    }

    /** The width or height of {@link #userArea}. Asking for one alone keeps nested percentages linear. */
    static double userSide(Element svg, String name) {
        Bounds box = viewBox(svg);
        return box == null ? side(svg, name) : name.equals("width") ? box.width() : box.height();
    }

    static double side(Element svg, String name) {
        if (isRoot(svg)) {
            Rect content = svg.isConnected() ? Geometry.contentRect(svg) : Rect.EMPTY;
            return name.equals("width") ? content.width() : content.height();
        }
        return isSized(svg) ? Units.orZero(svg, name) : 0;
    }

    private static boolean isSized(Element inner) {
        long depth = Stream.iterate(ownerOf(inner), Objects::nonNull, Coordinates::ownerOf)
                .limit(DEEPEST)
                .count();
        return depth > 0 && depth < DEEPEST;
    }

    /** What percentages inside an {@code svg} are of. */
    static Bounds userArea(Element svg) {
        Bounds box = viewBox(svg);
        return box != null ? box : viewport(svg);
    }

    /** From its own units to its parent's, or for a root to its content box. */
    static Affine toParent(Element element) {
        return toParent(element, () -> Boxes.of(element));
    }

    /** As above, for a caller that has the element's box, which a transform's origin may need. */
    static Affine toParent(Element element, Supplier<Bounds> own) {
        if (element.localName().equals("svg")) {
            return (isRoot(element) ? Affine.IDENTITY : transformOf(element, own))
                    .times(fit(element, viewport(element)));
        }
        return transformOf(element, own);
    }

    /** To the nearest viewport around it. */
    static Affine toViewport(Element element) {
        Affine matrix = toParent(element);
        for (Element above = parentOf(element); above != null; above = parentOf(above)) {
            matrix = toParent(above).times(matrix);
            if (above.localName().equals("svg")) {
                break;
            }
        }
        return matrix;
    }

    /** How many times larger the SVG around it draws it. */
    static double magnification(Element element) {
        Affine matrix = Affine.IDENTITY;
        for (Element above = element; above != null; above = parentOf(above)) {
            matrix = toParent(above, () -> Bounds.NONE).times(matrix);
        }
        double mean = Math.sqrt(
                (matrix.a() * matrix.a() + matrix.b() * matrix.b() + matrix.c() * matrix.c() + matrix.d() * matrix.d())
                        / 2);
        return mean > 0 && Double.isFinite(mean) ? (float) mean : 1;
    }

    static Affine toScreen(Element element) {
        Affine matrix = toParent(element);
        Element top = element;
        for (Element above = parentOf(element); above != null; above = parentOf(above)) {
            matrix = toParent(above).times(matrix);
            top = above;
        }
        return isRoot(top) && top.isConnected() ? contentToScreen(top).times(matrix) : matrix;
    }

    /** From a root's content box to the viewport, through the CSS transforms of it and above it. */
    static Affine contentToScreen(Element root) {
        Rect content = Geometry.contentRect(root);
        Rect inner = Geometry.visibleArea(root);
        return Geometry.toViewport(root).times(Affine.translation(inner.x() + content.x(), inner.y() + content.y()));
    }

    /** Places an element's view box in that area, by its {@code preserveAspectRatio}. */
    static Affine fit(Element element, Bounds area) {
        Bounds box = viewBox(element);
        if (box == null) {
            return Affine.translation(area.left(), area.top());
        }
        String rule = element.attribute("preserveAspectRatio", "");
        double across = area.width() / box.width();
        double down = area.height() / box.height();
        if (!rule.contains("none")) {
            across = rule.contains("slice") ? Math.max(across, down) : Math.min(across, down);
            down = across;
        }
        double x = area.left() + (area.width() - box.width() * across) * share(rule, "x") - box.left() * across;
        double y = area.top() + (area.height() - box.height() * down) * share(rule, "Y") - box.top() * down;
        return new Affine(across, 0, 0, down, x, y);
    }

    private static double share(String rule, String axis) {
        return rule.contains(axis + "Min") ? 0 : rule.contains(axis + "Max") ? 1 : 0.5;
    }

    private static @Nullable Bounds viewBox(Element element) {
        double[] box = NumberScanner.numbersIn(element.attribute("viewBox", ""));
        return box.length == 4 && box[2] > 0 && box[3] > 0 ? Bounds.of(box[0], box[1], box[2], box[3]) : null;
    }

    /** A CSS transform takes the place of the attribute. */
    private static Affine transformOf(Element element, Supplier<Bounds> own) {
        Style style = Box.styleOf(element);
        Affine attribute = style != null && style.declares("transform")
                ? Affine.IDENTITY
                : TransformStep.product(TransformStep.parse(element.attribute("transform", "")));
        String css = style == null ? "" : cssTransformOf(style);
        if (style == null || (css.isEmpty() && attribute.equals(Affine.IDENTITY))) {
            return attribute;
        }
        boolean ownBox = hasOwnReferenceBox(style);
        Bounds box = ownBox || style.declares("transform-origin") || css.contains("%")
                ? referenceBox(element, style, own)
                : Bounds.NONE;
        Affine matrix = css.isEmpty()
                ? attribute
                : Matrices.flat(Transforms.cellsOf(css, new Rect(0, 0, box.width(), box.height()), style))
                        .times(attribute);
        double x = (ownBox ? box.left() : 0) + origin(style, 0, box.width());
        double y = (ownBox ? box.top() : 0) + origin(style, 1, box.height());
        return Affine.translation(x, y).times(matrix).times(Affine.translation(-x, -y));
    }

    /** What the percentages of its transform are of. */
    static Bounds referenceBox(Element element, Style style, Supplier<Bounds> own) {
        if (hasOwnReferenceBox(style)) {
            Bounds fill = Boxes.orZero(own.get());
            return Names.hasWord("stroke-box border-box", style.get("transform-box"))
                    ? withStroke(element, style, fill)
                    : fill;
        }
        Element owner = ownerOf(element);
        return owner == null ? Bounds.NONE : userArea(owner);
    }

    /** From the corner of that box, which is where it is unless a rule says otherwise. */
    static double origin(Style style, int axis, double whole) {
        return style.declares("transform-origin")
                ? Lengths.pixels(style.values("transform-origin").get(axis), whole, style.fontSize())
                : 0;
    }

    private static Bounds withStroke(Element element, Style style, Bounds fill) {
        boolean holdsShapes = Boxes.GROUPS.contains(element.localName())
                || element.localName().equals("use");
        if (!holdsShapes && style.get("stroke").equals("none")) {
            return fill;
        }
        if (Names.hasWord("rect circle ellipse", element.localName())) {
            return fill.grown(Units.pixels(element, "r", style.get("stroke-width")) / 2);
        }
        Unsupported.note(element.scope(), "a transform-box around the strokes of <" + element.localName() + ">");
        return fill;
    }

    private static boolean hasOwnReferenceBox(Style style) {
        return !style.get("transform-box").equals("view-box");
    }

    /** The four properties as one list of functions; empty if none is set. */
    private static String cssTransformOf(Style style) {
        StringJoiner list = new StringJoiner(" ");
        for (String name : List.of("translate", "rotate", "scale", "transform")) {
            String value = style.get(name);
            if (!value.equals("none")) {
                list.add(
                        name.equals("transform")
                                ? value
                                : name + "(" + String.join(", ", CssText.split(value, " ")) + ")");
            }
        }
        return list.toString();
    }
}
