package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Lengths;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The flat CSS transforms: translate, scale, rotate and matrix. */
public final class Transforms {
    private static final Pattern FUNCTION = Pattern.compile("(translate|scale|rotate|matrix)([XY]|3d)?\\((.*)\\)");

    private Transforms() {}

    /** As a computed style writes it. */
    public static String matrixOf(String value, Rect box, double fontSize) {
        double[] matrix = new double[6];
        parse(value, box.width(), box.height(), fontSize).getMatrix(matrix);
        return value.equals("none")
                ? value
                : Arrays.stream(matrix).mapToObj(Values::format).collect(Collectors.joining(", ", "matrix(", ")"));
    }

    static AffineTransform parse(String value, double width, double height, double fontSize) {
        AffineTransform transform = new AffineTransform();
        for (String part : CssText.split(value, " ")) {
            Matcher function = FUNCTION.matcher(part);
            if (!function.matches()) {
                continue;
            }
            List<String> given = CssText.split(function.group(3), ",");
            boolean onlyY = "Y".equals(function.group(2));
            double[] n = new double[6];
            for (int i = 0; i < Math.min(given.size(), n.length); i++) {
                double number = Lengths.pixels(
                        given.get(i).replaceFirst("deg|turn|rad", ""), onlyY || i == 1 ? height : width, fontSize);
                n[i] = Double.isNaN(number) ? 0 : number;
            }
            switch (function.group(1)) {
                case "translate" -> transform.translate(onlyY ? 0 : n[0], onlyY ? n[0] : n[1]);
                case "scale" ->
                    transform.scale(onlyY ? 1 : n[0], "X".equals(function.group(2)) ? 1 : n[given.size() > 1 ? 1 : 0]);
                case "rotate" -> {
                    double angle =
                            part.contains("rad") ? n[0] : Math.toRadians(n[0] * (part.contains("turn") ? 360 : 1));
                    double sin = Math.rint(StrictMath.sin(angle) * 1e12) / 1e12;
                    double cos = Math.rint(StrictMath.cos(angle) * 1e12) / 1e12;
                    transform.concatenate(new AffineTransform(cos, sin, -sin, cos, 0, 0));
                }
                default -> transform.concatenate(new AffineTransform(n));
            }
        }
        return transform;
    }

    /** The point that {@code transform-origin} names, from the corner of the box. */
    static double[] originOf(String value, Rect box) {
        double[] origin = {box.width() / 2, box.height() / 2};
        List<String> words = CssText.split(value, " ");
        for (int i = 0; i < Math.min(words.size(), 2); i++) {
            String word = words.get(i);
            int axis = word.matches("left|right") ? 0 : word.matches("top|bottom") ? 1 : i;
            String length = word.replaceFirst("left|top", "0").replaceFirst("right|bottom", "100%");
            double pixels = Lengths.pixels(length, axis == 0 ? box.width() : box.height(), 0);
            origin[axis] = Double.isNaN(pixels) ? origin[axis] : pixels;
        }
        return origin;
    }
}
