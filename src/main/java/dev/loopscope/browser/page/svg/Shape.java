package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.graphics.ChordRuler;
import dev.loopscope.browser.graphics.NumberScanner;
import dev.loopscope.browser.graphics.Outline;
import dev.loopscope.browser.graphics.PathData;
import dev.loopscope.browser.graphics.PathMeasure;
import dev.loopscope.browser.graphics.Pen;
import dev.loopscope.browser.graphics.Ruler;
import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The outline of a shape element. It is kept until the numbers or the text that it comes from change. */
final class Shape {
    private static final Map<String, List<String>> PROPERTIES = Map.of(
            "rect", List.of("x", "y", "width", "height", "rx", "ry"),
            "circle", List.of("cx", "cy", "r", "r"),
            "ellipse", List.of("cx", "cy", "rx", "ry"),
            "line", List.of("x1", "y1", "x2", "y2"),
            "path", List.of(),
            "polygon", List.of(),
            "polyline", List.of());

    private final Element element;
    private String text = "";
    private double @Nullable [] numbers;
    private Outline outline = new Outline();
    private @Nullable PathMeasure measure;
    private @Nullable Ruler ruler;

    private Shape(Element element) {
        this.element = element;
    }

    static boolean isShape(Element element) {
        return PROPERTIES.containsKey(element.localName());
    }

    static Shape of(Element element) {
        Shape shape = element.companion("shape", Shape.class, () -> new Shape(element));
        shape.refresh();
        return shape;
    }

    boolean isEmpty() {
        return outline.segments() == 0;
    }

    PathMeasure measure() {
        if (measure == null) {
            measure = new PathMeasure(outline);
        }
        return measure;
    }

    /** What script measures along it with. */
    Ruler ruler() {
        if (ruler == null) {
            double[] v = Objects.requireNonNull(numbers);
            ruler = switch (element.localName()) {
                case "rect" -> new ChordRuler(area(v), radius(v[4], v[5]), radius(v[5], v[4]), false);
                case "circle", "ellipse" -> {
                    double rx = radius(v[2], v[3]);
                    double ry = radius(v[3], v[2]);
                    yield new ChordRuler(Bounds.of(orZero(v[0]) - rx, orZero(v[1]) - ry, 2 * rx, 2 * ry), rx, ry, true);
                }
                case "path" -> new PathMeasure(PathData.parse(text, Outline.withQuarterArcs()));
                default -> measure();
            };
        }
        return ruler;
    }

    boolean fills(double x, double y, String rule) {
        element.meter().charge(Cost.ELEMENT_VISITED, outline.segments());
        return outline.fills(x, y, rule.equals("evenodd"));
    }

    /** The function gives the stroke's properties. The matrix is asked for only if the stroke does not scale. */
    boolean strokes(double x, double y, UnaryOperator<String> property, Supplier<Affine> toScreen) {
        if (!Units.property(element, "vector-effect").equals("non-scaling-stroke")) {
            return strokes(outline, x, y, property);
        }
        Affine matrix = toScreen.get();
        Outline shown = new Outline();
        shown.append(outline, matrix);
        return strokes(shown, matrix.x(x, y), matrix.y(x, y), property);
    }

    private boolean strokes(Outline path, double x, double y, UnaryOperator<String> property) {
        double width = Units.pixels(element, "r", property.apply("stroke-width"));
        double limit = Units.pixels(element, "r", property.apply("stroke-miterlimit"));
        if (!(width > 0) || !path.hull().grown(width * Math.max(2, limit)).covers(Bounds.of(x, y, 0, 0))) {
            return false;
        }
        element.meter().charge(Cost.ELEMENT_BUILT, path.segments());
        String pattern = property.apply("stroke-dasharray");
        double stated =
                pattern.equals("none") ? Double.NaN : new NumberScanner(element.attribute("pathLength", "")).number();
        double scale = stated > 0 ? ruler().length() / stated : 1;
        List<Double> dashes = pattern.equals("none")
                ? List.of()
                : CssText.split(pattern, ",").stream()
                        .map(dash -> scale * Units.pixels(element, "r", dash))
                        .toList();
        double offset = scale * Units.pixels(element, "r", property.apply("stroke-dashoffset"));
        return path.strokes(
                x,
                y,
                new Pen(
                        width,
                        property.apply("stroke-linecap"),
                        property.apply("stroke-linejoin"),
                        limit,
                        dashes,
                        offset));
    }

    /** A path's data may come from its style. */
    private String data() {
        if (!element.localName().equals("path")) {
            return element.attribute("points", "");
        }
        Style style = Box.styleOf(element);
        return style == null || !style.declares("d")
                ? element.attribute("d", "")
                : new Cursor(style.values("d").get(0).children()).next().value();
    }

    private static Bounds area(double[] given) {
        return Bounds.of(
                orZero(given[0]), orZero(given[1]), Math.max(0, orZero(given[2])), Math.max(0, orZero(given[3])));
    }

    private static double orZero(double value) {
        return Double.isNaN(value) ? 0 : value;
    }

    private void refresh() {
        String name = element.localName();
        String newText = data();
        double[] newNumbers = PROPERTIES.getOrDefault(name, List.of()).stream()
                .mapToDouble(property -> Units.geometry(element, property))
                .toArray();
        if (!newText.equals(text) || !Arrays.equals(numbers, newNumbers)) {
            element.meter().charge(Cost.MARKUP_CHARACTER, newText.length());
            text = newText;
            numbers = newNumbers;
            outline = name.equals("path") ? PathData.parse(text) : draw(name, newNumbers);
            measure = null;
            ruler = null;
        }
    }

    private Outline draw(String name, double[] given) {
        Outline path = new Outline();
        double[] v = Arrays.stream(given).map(Shape::orZero).toArray();
        switch (name) {
            case "rect" -> {
                double width = Math.max(0, v[2]);
                double height = Math.max(0, v[3]);
                double rx = Math.min(radius(given[4], given[5]), width / 2);
                double ry = Math.min(radius(given[5], given[4]), height / 2);
                path.roundRect(v[0], v[1], width, height, rx, ry, rx, ry, rx, ry, rx, ry);
            }
            case "circle", "ellipse" ->
                path.arc(
                        new Affine(radius(given[2], given[3]), 0, 0, radius(given[3], given[2]), v[0], v[1]),
                        0,
                        2 * Math.PI);
            default -> {
                double[] points = name.equals("line") ? v : NumberScanner.numbersIn(text);
                for (int i = 0; i + 1 < points.length; i += 2) {
                    path.lineTo(points[i], points[i + 1]);
                }
                if (name.equals("polygon")) {
                    path.close();
                }
            }
        }
        return path;
    }

    /** One that is not given is as the other. */
    private static double radius(double own, double other) {
        return own >= 0 ? own : other >= 0 ? other : 0;
    }
}
