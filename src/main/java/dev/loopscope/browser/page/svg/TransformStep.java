package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.NumberScanner;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One function in a {@code transform} attribute. */
record TransformStep(String name, List<Double> values) {
    /** Each is at the index that SVGTransform gives it. */
    static final List<String> NAMES = List.of("?", "matrix", "translate", "scale", "rotate", "skewX", "skewY");

    private static final Set<String> FORMS =
            Set.of("matrix6", "translate1", "translate2", "scale1", "scale2", "rotate1", "rotate3", "skewX1", "skewY1");

    static TransformStep of(String name, double... values) {
        return new TransformStep(name, Arrays.stream(values).boxed().toList());
    }

    /** Empty if any of it is wrong. */
    static List<TransformStep> parse(String text) {
        List<TransformStep> steps = new ArrayList<>(1);
        for (NumberScanner scanner = new NumberScanner(text); !scanner.isDone(); ) {
            String name = scanner.letters(Integer.MAX_VALUE);
            double[] values = scanner.take('(') ? scanner.numbers() : new double[0];
            if (!scanner.take(')') || !FORMS.contains(name + values.length)) {
                return List.of();
            }
            steps.add(of(name, values));
        }
        return steps;
    }

    static Affine product(List<TransformStep> steps) {
        return steps.stream().map(TransformStep::matrix).reduce(Affine.IDENTITY, Affine::times);
    }

    /** As functions of the {@code transform} property. */
    String asCss() {
        if (name.equals("rotate") && values.size() == 3) {
            return String.join(
                    " ",
                    of("translate", values.get(1), values.get(2)).asCss(),
                    of(name, values.get(0)).asCss(),
                    of("translate", -values.get(1), -values.get(2)).asCss());
        }
        String unit = name.equals("translate") ? "px" : Names.hasWord("matrix scale", name) ? "" : "deg";
        return values.stream()
                .map(value -> Values.exact(value) + unit)
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    Affine matrix() {
        double[] v = values.stream().mapToDouble(Double::doubleValue).toArray();
        return switch (name) {
            case "translate" -> Affine.translation(v[0], v.length > 1 ? v[1] : 0);
            case "scale" -> Affine.scaling(v[0], v[v.length - 1]);
            case "rotate" ->
                v.length == 1
                        ? Affine.rotationInDegrees(v[0])
                        : Affine.translation(v[1], v[2])
                                .times(Affine.rotationInDegrees(v[0]))
                                .times(Affine.translation(-v[1], -v[2]));
            case "skewX" -> Affine.skew(v[0], 0);
            case "skewY" -> Affine.skew(0, v[0]);
            default -> Affine.of(v);
        };
    }

    @Override
    public String toString() {
        return values.stream().map(SvgValues::format).collect(Collectors.joining(" ", name + "(", ")"));
    }
}
