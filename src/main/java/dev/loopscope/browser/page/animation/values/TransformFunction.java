package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One function of a transform, as the <a href="https://drafts.csswg.org/css-transforms-2/#transform-primitives">primitive</a>
 * that it derives from.
 *
 * @param name translate3d, scale3d, rotate3d, skew, skewx, skewy, perspective, matrix or matrix3d
 * @param written the function's name in the style, in lower case
 */
record TransformFunction(String name, List<ComponentValue> arguments, String written) {
    private static final Pattern OF_ONE_AXIS = Pattern.compile("(translate|scale|rotate)([xyz])");

    static TransformFunction of(ComponentValue function) {
        return primitiveOf(function).writtenAs(function.name());
    }

    private static TransformFunction primitiveOf(ComponentValue function) {
        List<String> given =
                function.arguments().stream().map(ComponentValue::textOf).toList();
        String first = given.isEmpty() ? "0" : given.get(0);
        String second = given.size() > 1 ? given.get(1) : null;
        return switch (function.name()) {
            case "translate", "translatex" -> of("translate3d", first + " " + Objects.toString(second, "0px") + " 0px");
            case "translatey" -> of("translate3d", "0px " + first + " 0px");
            case "translatez" -> of("translate3d", "0px 0px " + first);
            case "scale" -> of("scale3d", first + " " + Objects.toString(second, first) + " 1");
            case "scalex" -> of("scale3d", first + " 1 1");
            case "scaley" -> of("scale3d", "1 " + first + " 1");
            case "scalez" -> of("scale3d", "1 1 " + first);
            case "rotate", "rotatez" -> of("rotate3d", "0 0 1 " + first);
            case "rotatex" -> of("rotate3d", "1 0 0 " + first);
            case "rotatey" -> of("rotate3d", "0 1 0 " + first);
            case "skew" -> of("skew", first + " " + Objects.toString(second, "0deg"));
            default -> of(function.name(), String.join(" ", given));
        };
    }

    static TransformFunction of(String name, String arguments) {
        return new TransformFunction(name, ComponentValue.parse(arguments), name);
    }

    /** The function of the same kind that changes nothing. */
    TransformFunction identity() {
        return (switch (name) {
                    case "translate3d" -> of(name, "0px 0px 0px");
                    case "scale3d" -> of(name, "1 1 1");
                    case "rotate3d" -> of(name, axis() + " 0deg");
                    case "skew" -> of(name, "0deg 0deg");
                    case "skewx", "skewy" -> of(name, "0deg");
                    case "perspective" -> of(name, "none");
                    default -> of("matrix", "1 0 0 1 0 0");
                })
                .writtenAs(written);
    }

    private TransformFunction writtenAs(String other) {
        return new TransformFunction(name, arguments, other);
    }

    /** As {@link #text(List)}, but two functions of the same axis, such as {@code translateY}, keep that form. */
    String textBetween(TransformFunction other, List<String> with) {
        Matcher form = OF_ONE_AXIS.matcher(written);
        if (!written.equals(other.written) || !form.matches()) {
            return text(with);
        }
        int index = name.equals("rotate3d") ? 3 : "xyz".indexOf(form.group(2));
        return form.group(1) + form.group(2).toUpperCase(Locale.ROOT) + "(" + with.get(index) + ")";
    }

    /** The arguments of the function between the two; null if that takes their matrices. */
    @Nullable
    List<String> combine(TransformFunction other, Weights weights, Surroundings box) {
        List<String> both = new ArrayList<>();
        switch (name) {
            case "scale3d" ->
                IntStream.range(0, 3)
                        .forEach(i -> both.add(Values.format(weights.around(1, number(i), other.number(i)))));
            case "rotate3d" -> {
                if (number(3) != 0 && other.number(3) != 0 && !axis().equals(other.axis())) {
                    return rotation().combine(other.rotation(), weights).arguments();
                }
                both.addAll(Names.words((number(3) == 0 ? other : this).axis()));
                both.add(Values.format(weights.of(number(3), other.number(3))) + "deg");
            }
            case "perspective" -> {
                double inverse = weights.of(inverseDepth(), other.inverseDepth());
                both.add(inverse > 0 ? Values.format(1 / inverse) + "px" : "none");
            }
            case "matrix", "matrix3d" -> {
                return null;
            }
            default -> {
                Components components = new Components(weights, true);
                for (int i = 0; i < Math.min(arguments.size(), other.arguments.size()); i++) {
                    both.add(Objects.toString(components.combine(arguments.get(i), other.arguments.get(i)), "0"));
                }
            }
        }
        return both;
    }

    /** A function of this kind with those arguments, in its flat form if it has one. */
    String text(List<String> with) {
        String all = String.join(", ", with);
        if (name.equals("rotate3d") && all.startsWith("0, 0, 1, ")) {
            return "rotate(" + with.get(3) + ")";
        }
        if (all.endsWith(name.equals("scale3d") ? ", 1" : ", 0px") && name.endsWith("3d")) {
            boolean isImplied = with.get(1).equals(name.equals("scale3d") ? with.get(0) : "0px");
            return name.replace("3d", "(") + with.get(0) + (isImplied ? "" : ", " + with.get(1)) + ")";
        }
        return name.replace("skewx", "skewX").replace("skewy", "skewY") + "(" + all + ")";
    }

    String text() {
        return text(arguments.stream().map(ComponentValue::text).toList());
    }

    private Quaternion rotation() {
        return Quaternion.about(number(0), number(1), number(2), number(3));
    }

    private String axis() {
        double length = Math.sqrt(number(0) * number(0) + number(1) * number(1) + number(2) * number(2));
        return length == 0
                ? "0 0 0"
                : IntStream.range(0, 3)
                        .mapToObj(i -> Values.format(number(i) / length))
                        .collect(Collectors.joining(" "));
    }

    double number(int index) {
        Amount quantity = index < arguments.size() ? Amount.of(arguments.get(index)) : null;
        return quantity == null ? 0 : quantity.number();
    }

    private double inverseDepth() {
        return arguments.isEmpty() || arguments.get(0).is("none") ? 0 : 1 / Math.max(1, number(0));
    }
}
