package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.graphics.NumberScanner;
import dev.loopscope.browser.graphics.Outline;
import dev.loopscope.browser.graphics.PathData;
import dev.loopscope.browser.graphics.PathMeasure;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.meter.Cost;
import java.awt.BasicStroke;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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

    boolean fills(double x, double y) {
        element.meter().charge(Cost.ELEMENT_VISITED, outline.segments());
        return outline.fills(x, y, Units.property(element, "fill-rule").equals("evenodd"));
    }

    boolean strokes(double x, double y) {
        double width = Units.pixels(element, "r", Units.property(element, "stroke-width"));
        double limit = Units.pixels(element, "r", Units.property(element, "stroke-miterlimit"));
        if (!(width > 0) || !outline.hull().grown(width * Math.max(2, limit)).covers(Bounds.of(x, y, 0, 0))) {
            return false;
        }
        element.meter().charge(Cost.ELEMENT_BUILT, outline.segments());
        int cap = List.of("butt", "round", "square").indexOf(Units.property(element, "stroke-linecap"));
        int join = List.of("miter", "round", "bevel").indexOf(Units.property(element, "stroke-linejoin"));
        return outline.strokes(
                x, y, new BasicStroke((float) width, Math.max(0, cap), Math.max(0, join), (float) Math.max(1, limit)));
    }

    private void refresh() {
        String name = element.localName();
        String newText = element.attribute(name.equals("path") ? "d" : "points", "");
        double[] newNumbers = PROPERTIES.getOrDefault(name, List.of()).stream()
                .mapToDouble(property -> Units.geometry(element, property))
                .toArray();
        if (!newText.equals(text) || !Arrays.equals(numbers, newNumbers)) {
            element.meter().charge(Cost.MARKUP_CHARACTER, newText.length());
            text = newText;
            numbers = newNumbers;
            outline = name.equals("path") ? PathData.parse(text) : draw(name, newNumbers);
            measure = null;
        }
    }

    private Outline draw(String name, double[] given) {
        Outline path = new Outline();
        double[] v = Arrays.stream(given)
                .map(value -> Double.isNaN(value) ? 0 : value)
                .toArray();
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
