package dev.loopscope.browser.graphics;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a CSS transform list for DOMMatrix, which has no element and so takes only absolute lengths. */
final class CssTransform {
    private static final Pattern FUNCTION = Pattern.compile("\\G\\s*+([a-z3]++)\\(([^()]*+)\\)\\s*+");
    private static final Pattern VALUE = Pattern.compile("([-+]?(?:\\d*+\\.\\d++|\\d++)(?:e[-+]?\\d++)?)([a-z%]*+)");
    private static final Map<String, Double> LENGTHS =
            Map.of("px", 1.0, "in", 96.0, "cm", 96 / 2.54, "mm", 96 / 25.4, "pt", 96 / 72.0, "pc", 16.0);
    private static final Map<String, Double> ANGLES =
            Map.of("deg", 1.0, "rad", 180 / Math.PI, "grad", 0.9, "turn", 360.0);
    private static final Map<String, Double> NUMBERS = Map.of("", 1.0, "%", 0.01);

    private CssTransform() {}

    /** Null if the text is no such list. */
    static @Nullable DomMatrix parse(String given, boolean writable) {
        String text = given.toLowerCase(Locale.ROOT).strip();
        double[] product = Matrices.identity();
        boolean flat = true;
        Matcher function = FUNCTION.matcher(text);
        int end = text.equals("none") ? text.length() : 0;
        while (function.find()) {
            String name = function.group(1);
            double[] values = arguments(name, function.group(2).split(",", -1));
            double[] matrix = Arrays.stream(values).anyMatch(Double::isNaN) ? null : matrixOf(name, values);
            if (matrix == null) {
                return null;
            }
            product = Matrices.times(product, matrix);
            flat &= !name.matches(".*3d|translatez|scalez|rotate[xy]|perspective");
            end = function.end();
        }
        return end == text.length() ? new DomMatrix(product, flat, writable) : null;
    }

    private static double[] arguments(String name, String[] texts) {
        double[] values = new double[texts.length];
        Arrays.setAll(values, i -> {
            boolean length = name.startsWith("translate") || name.equals("perspective");
            boolean angle = name.startsWith("skew") || (name.startsWith("rotate") && i == texts.length - 1);
            return valueOf(texts[i].strip(), length ? LENGTHS : angle ? ANGLES : NUMBERS);
        });
        return values;
    }

    private static double valueOf(String text, Map<String, Double> units) {
        Matcher value = VALUE.matcher(text);
        if (!value.matches()) {
            return Double.NaN;
        }
        double number = Double.parseDouble(value.group(1));
        return number == 0 && value.group(2).isEmpty() ? 0 : number * units.getOrDefault(value.group(2), Double.NaN);
    }

    private static double @Nullable [] matrixOf(String name, double[] v) {
        return switch (name + "/" + v.length) {
            case "matrix/6" -> Matrices.of(Affine.of(v));
            case "matrix3d/16" -> v;
            case "translate/1", "translatex/1" -> Matrices.translation(v[0], 0, 0);
            case "translatey/1" -> Matrices.translation(0, v[0], 0);
            case "translatez/1" -> Matrices.translation(0, 0, v[0]);
            case "translate/2" -> Matrices.translation(v[0], v[1], 0);
            case "translate3d/3" -> Matrices.translation(v[0], v[1], v[2]);
            case "scale/1", "scale/2" -> Matrices.scaling(v[0], v[v.length - 1], 1);
            case "scalex/1" -> Matrices.scaling(v[0], 1, 1);
            case "scaley/1" -> Matrices.scaling(1, v[0], 1);
            case "scalez/1" -> Matrices.scaling(1, 1, v[0]);
            case "scale3d/3" -> Matrices.scaling(v[0], v[1], v[2]);
            case "rotate/1", "rotatez/1" -> Matrices.rotation(0, 0, 1, v[0]);
            case "rotatex/1" -> Matrices.rotation(1, 0, 0, v[0]);
            case "rotatey/1" -> Matrices.rotation(0, 1, 0, v[0]);
            case "rotate3d/4" -> Matrices.rotation(v[0], v[1], v[2], v[3]);
            case "skew/1", "skewx/1" -> Matrices.of(Affine.skew(v[0], 0));
            case "skewy/1" -> Matrices.of(Affine.skew(0, v[0]));
            case "skew/2" -> Matrices.of(Affine.skew(v[0], v[1]));
            case "perspective/1" -> new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -1 / Math.max(1, v[0]), 0, 0, 0, 1};
            default -> null;
        };
    }
}
