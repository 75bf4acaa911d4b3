package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Matrices;
import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads <a href="https://drafts.csswg.org/css-transforms-2/#ctm">a box's transforms</a> into one matrix. */
public final class Transforms {
    private static final Pattern ANGLE = Pattern.compile("(" + Lengths.NUMBER + ")(deg|grad|rad|turn)");

    private final Rect box;
    private final Style style;

    private Transforms(Rect box, Style style) {
        this.box = box;
        this.style = style;
    }

    /** A value of {@code transform} as a computed style writes it. */
    public static String matrixOf(String value, Rect box, Style style) {
        return value.equals("none")
                ? value
                : new Transforms(box, style).list(value).written();
    }

    /** A value of {@code transform} as the 16 numbers of {@code matrix3d()}. */
    public static double[] cellsOf(String value, Rect box, Style style) {
        return new Transforms(box, style).list(value).cells();
    }

    /** With its container's perspective, from the corner of its border box. Null if it has none. */
    static @Nullable Matrix of(Box box) {
        Style style = box.style();
        if (box.css().isAnonymous() || !BoxStyle.isTransformed(style) || box.isInline()) {
            return null;
        }
        Transforms own = new Transforms(box.fragment().borderBox(), style);
        Matrix all = own.translation(words(style, "translate"))
                .times(own.rotation(words(style, "rotate")))
                .times(own.scaling(words(style, "scale")))
                .times(own.list(style.get("transform")));
        all = own.about(all, "transform-origin", 0, 0);
        Box outer = box.container;
        double distance = outer == null || outer.css().isAnonymous()
                ? Double.NaN
                : outer.style().pixels("perspective", 0);
        return outer == null || Double.isNaN(distance)
                ? all
                : new Transforms(outer.fragment().borderBox(), outer.style())
                        .about(
                                Matrix.perspective(distance),
                                "perspective-origin",
                                box.placed().x(),
                                box.placed().y())
                        .times(all);
    }

    private static List<String> words(Style style, String name) {
        return style.get(name).equals("none") ? List.of() : CssText.split(style.get(name), " ");
    }

    private Matrix about(Matrix transform, String property, double fromX, double fromY) {
        double[] origin = {box.width() / 2, box.height() / 2, 0};
        List<String> words = words(style, property);
        for (int i = 0; i < Math.min(words.size(), origin.length); i++) {
            String word = words.get(i);
            int axis = Names.hasWord("left right", word) ? 0 : Names.hasWord("top bottom", word) ? 1 : i;
            String length = Names.hasWord("left top", word) ? "0" : Names.hasWord("right bottom", word) ? "100%" : word;
            origin[axis] = LayoutUnit.or(Length.pixels(length, box.size(axis == 0), style), origin[axis]);
        }
        return transform.about(origin[0] - fromX, origin[1] - fromY, origin[2]);
    }

    private Matrix list(String value) {
        Matrix all = Matrix.IDENTITY;
        for (String part : CssText.split(value.replaceAll("\\)(?=[a-z])", ") "), " ")) {
            int open = part.indexOf('(');
            if (open > 0 && part.endsWith(")")) {
                List<String> given = CssText.split(part.substring(open + 1, part.length() - 1), ",");
                all = given.isEmpty() ? all : all.times(function(Names.lower(part.substring(0, open)), given));
            }
        }
        return all;
    }

    private Matrix function(String name, List<String> given) {
        String first = given.get(0);
        return switch (name) {
            case "translate", "translate3d", "translatex" -> translation(given);
            case "translatey" -> translation(List.of("0", first));
            case "translatez" -> translation(List.of("0", "0", first));
            case "scale", "scale3d" -> scaling(given);
            case "scalex" -> scaling(List.of(first, "1"));
            case "scaley" -> scaling(List.of("1", first));
            case "scalez" -> scaling(List.of("1", "1", first));
            case "rotate", "rotatez", "rotate3d" -> rotation(given);
            case "rotatex" -> rotation(List.of("x", first));
            case "rotatey" -> rotation(List.of("y", first));
            case "skew", "skewx" -> skewing(first, given.size() > 1 ? given.get(1) : "0");
            case "skewy" -> skewing("0", first);
            case "perspective" -> Matrix.perspective(number(given, 0, 0, Double.POSITIVE_INFINITY));
            case "matrix", "matrix3d" -> {
                double[] n = new double[16];
                Arrays.setAll(n, i -> number(given, i, 0, 0));
                yield given.size() == n.length ? new Matrix(n) : Matrix.flat(n[0], n[1], n[2], n[3], n[4], n[5]);
            }
            default -> Matrix.IDENTITY;
        };
    }

    private Matrix translation(List<String> given) {
        return Matrix.translation(
                number(given, 0, box.width(), 0), number(given, 1, box.height(), 0), number(given, 2, 0, 0));
    }

    private Matrix scaling(List<String> given) {
        double x = number(given, 0, 1, 1);
        return Matrix.scaling(x, number(given, 1, 1, x), number(given, 2, 1, 1));
    }

    /** An axis, as a letter or three numbers, and an angle. */
    private Matrix rotation(List<String> given) {
        if (given.isEmpty()) {
            return Matrix.IDENTITY;
        }
        double angle = degrees(given.get(given.size() - 1));
        return given.size() == 4
                ? Matrix.rotation(number(given, 0, 0, 0), number(given, 1, 0, 0), number(given, 2, 0, 0), angle)
                : Matrix.rotation(
                        given.contains("x") ? 1 : 0,
                        given.contains("y") ? 1 : 0,
                        given.size() == 1 || given.contains("z") ? 1 : 0,
                        angle);
    }

    private Matrix skewing(String x, String y) {
        return new Matrix(Matrices.of(Affine.skew(degrees(x), degrees(y))));
    }

    private double degrees(String angle) {
        String degrees = ANGLE.matcher(angle).replaceAll(each -> {
            double unit =
                    switch (each.group(2)) {
                        case "grad" -> 0.9;
                        case "rad" -> 180 / Math.PI;
                        case "turn" -> 360;
                        default -> 1;
                    };
            return String.format(Locale.ROOT, "%.12f", Double.parseDouble(each.group(1)) * unit);
        });
        return number(List.of(degrees), 0, 0, 0);
    }

    private double number(List<String> given, int index, double whole, double otherwise) {
        return index < given.size()
                ? LayoutUnit.or(Length.pixels(given.get(index), whole, style), otherwise)
                : otherwise;
    }
}
