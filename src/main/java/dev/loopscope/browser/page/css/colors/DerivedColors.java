package dev.loopscope.browser.page.css.colors;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.values.Calculation;
import dev.loopscope.browser.page.css.values.Quantity;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The <a href="https://drafts.csswg.org/css-color-5/">colours that are made from others</a>. Each method gives the specified
 * or the computed form, or null for a bad value. One that needs {@code currentcolor} stays a function, even when computed.
 */
final class DerivedColors {
    /** The luminance at which black and white contrast equally. */
    private static final double MIDDLE_LUMINANCE = 0.17913;

    /** One of a mix's colours. Its percentage is NaN if it has none. */
    private record Ingredient(String color, double percent) {}

    private DerivedColors() {}

    static @Nullable String mix(ComponentValue function, boolean computed) {
        List<List<ComponentValue>> arguments = function.arguments();
        Cursor method = new Cursor(arguments.size() == 3 ? arguments.get(0) : ComponentValue.parse("in oklab"));
        ColorSpace space = method.take("in") ? ColorSpace.named(method.next().keyword()) : null;
        if (space == null || space == ColorSpace.RGB || arguments.size() < 2 || arguments.size() > 3) {
            return null;
        }
        boolean statesHue = (space.isHue(0) || space.isHue(2)) && method.peek(1).is("hue");
        String hue = statesHue ? method.next().keyword() : "shorter";
        Ingredient one = ingredient(arguments.get(arguments.size() - 2), computed);
        Ingredient other = ingredient(arguments.get(arguments.size() - 1), computed);
        boolean isValid = method.rest().size() == (statesHue ? 1 : 0)
                && Names.hasWord("shorter longer increasing decreasing", hue);
        return one == null || other == null || !isValid ? null : mix(one, other, space, hue, computed);
    }

    private static String mix(Ingredient one, Ingredient other, ColorSpace space, String hue, boolean computed) {
        double first =
                !Double.isNaN(one.percent) ? one.percent : Double.isNaN(other.percent) ? 50 : 100 - other.percent;
        double second = Double.isNaN(other.percent) ? 100 - first : other.percent;
        Color from = computed ? read(one.color) : null;
        Color to = computed ? read(other.color) : null;
        if (from != null && to != null) {
            double progress = first + second == 0 ? 0.5 : second / (first + second);
            return from.in(space)
                    .mix(to.in(space), 1 - progress, progress, hue)
                    .faded(Math.min(1, (first + second) / 100))
                    .text();
        }
        boolean isEven = first == 50 && second == 50;
        return "color-mix("
                + (space == ColorSpace.OKLAB
                        ? ""
                        : "in " + space.text() + (hue.equals("shorter") ? "" : " " + hue + " hue") + ", ")
                + one.color + (isEven ? "" : " " + Values.format(first) + "%") + ", "
                + other.color + (isEven ? "" : " " + Values.format(second) + "%") + ")";
    }

    private static @Nullable Ingredient ingredient(List<ComponentValue> parts, boolean computed) {
        if (parts.isEmpty() || parts.size() > 2) {
            return null;
        }
        int at = parts.size() == 2 && Calculation.of(parts.get(0), Units.UNKNOWN) != null ? 1 : 0;
        String color = Colors.write(parts.get(at), computed);
        if (color == null || parts.size() == 1) {
            return color == null ? null : new Ingredient(color, Double.NaN);
        }
        ComponentValue share = parts.get(1 - at);
        Quantity quantity = Calculation.of(share, Units.UNKNOWN);
        double percent = quantity == null ? Double.NaN : quantity.amountIn("%");
        double kept = Math.max(0, Math.min(100, percent));
        return Double.isNaN(percent) || (share.isNumeric() && kept != percent) ? null : new Ingredient(color, kept);
    }

    /** Such as {@code rgb(from red r g b / 50%)}. */
    static @Nullable String relative(ComponentValue function, boolean computed) {
        Cursor in = new Cursor(function.children());
        String origin = in.take("from") ? Colors.write(in.next(), computed) : null;
        ColorSpace space = Color.spaceOf(function, in);
        if (origin == null || space == null) {
            return null;
        }
        String channels = ComponentValue.textOf(in.rest());
        Color known = computed ? read(origin) : null;
        // Black stands in for an origin that is not known yet, to check the channels.
        Color result = derive(known != null ? known : Objects.requireNonNull(read("rgb(0 0 0)")), space, channels);
        if (result == null || known != null) {
            return result == null ? null : result.clamped().text();
        }
        return (space.hasOwnFunction() ? space.text() + "(from " + origin : "color(from " + origin + " " + space.text())
                + " " + channels + ")";
    }

    private static @Nullable Color derive(Color origin, ColorSpace space, String channels) {
        Color converted = origin.in(space);
        boolean hasAlpha = ComponentValue.parse(channels).stream().anyMatch(part -> part.is('/'));
        String numbers = CssText.rewrite(hasAlpha ? channels : channels + " / alpha", part -> {
            int index = part.is("alpha")
                    ? 3
                    : part.keyword().length() == 1 ? space.channelNames().indexOf(part.keyword()) : -1;
            return index < 0 ? null : Values.exact(converted.channel(index));
        });
        List<ComponentValue> parts = ComponentValue.parse(numbers);
        return parts.size() == 5 ? Color.read(space, parts) : null;
    }

    static @Nullable String contrast(ComponentValue function, boolean computed) {
        String ground = function.children().size() == 1
                ? Colors.write(function.children().get(0), computed)
                : null;
        Color known = ground != null && computed ? read(ground) : null;
        if (known == null) {
            return ground == null ? null : "contrast-color(" + ground + ")";
        }
        return Colors.resolved(known.in(ColorSpace.XYZ_D65).channel(1) > MIDDLE_LUMINANCE ? "black" : "white");
    }

    private static @Nullable Color read(String computed) {
        return Color.of(Cursor.over(computed).next());
    }
}
