package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A colour as it is <a href="https://drafts.csswg.org/css-color-4/#interpolation">interpolated</a>: in sRGB between two
 * of the old forms, and otherwise in Oklab.
 */
record Color(boolean legacy, double x, double y, double z, double alpha) {
    private static final Set<String> FUNCTIONS =
            Set.of("rgb", "rgba", "oklab", "oklch", "color", "lab", "lch", "hwb", "color-mix", "light-dark");

    static boolean isOne(ComponentValue value) {
        return value.kind() == Kind.FUNCTION && FUNCTIONS.contains(value.name());
    }

    /** Null for a colour in a space that this cannot convert from. */
    static @Nullable Color of(ComponentValue value) {
        double[] n = value.children().stream()
                .filter(part -> part.isNumeric() || part.is("none"))
                .mapToDouble(part -> part.is("none")
                        ? 0
                        : Objects.requireNonNull(Amount.of(part)).number())
                .toArray();
        if (n.length < 3) {
            return null;
        }
        double alpha = n.length > 3 ? n[3] : 1;
        double hue = Math.toRadians(n[2]);
        return switch (value.name()) {
            case "rgb", "rgba" -> new Color(true, n[0], n[1], n[2], alpha);
            case "oklab" -> new Color(false, n[0], n[1], n[2], alpha);
            case "oklch" -> new Color(false, n[0], n[1] * StrictMath.cos(hue), n[1] * StrictMath.sin(hue), alpha);
            case "color" ->
                value.children().get(0).is("srgb")
                        ? new Color(true, n[0] * 255, n[1] * 255, n[2] * 255, alpha).inOklab()
                        : null;
            default -> null;
        };
    }

    /** Each channel counts by its alpha, so that a transparent end lends no hue. */
    Color combine(Color other, Weights weights) {
        if (legacy != other.legacy) {
            return inOklab().combine(other.inOklab(), weights);
        }
        double opacity = Math.max(0, Math.min(1, weights.of(alpha, other.alpha)));
        Weights each = opacity == 0
                ? new Weights(0, 0)
                : new Weights(weights.first() * alpha / opacity, weights.second() * other.alpha / opacity);
        return new Color(legacy, each.of(x, other.x), each.of(y, other.y), each.of(z, other.z), opacity);
    }

    String text() {
        if (!legacy) {
            return "oklab(" + Values.format(x) + " " + Values.format(y) + " " + Values.format(z)
                    + (alpha == 1 ? "" : " / " + Values.format(alpha)) + ")";
        }
        String channels = channel(x) + ", " + channel(y) + ", " + channel(z);
        return alpha == 1 ? "rgb(" + channels + ")" : "rgba(" + channels + ", " + Values.format(alpha) + ")";
    }

    private static long channel(double value) {
        return Math.round(Math.max(0, Math.min(255, value)));
    }

    private Color inOklab() {
        if (!legacy) {
            return this;
        }
        double red = linear(x);
        double green = linear(y);
        double blue = linear(z);
        double l = StrictMath.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
        double m = StrictMath.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
        double s = StrictMath.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
        return new Color(
                false,
                0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s,
                alpha);
    }

    private static double linear(double channel) {
        double share = channel / 255;
        return share <= 0.04045 ? share / 12.92 : StrictMath.pow((share + 0.055) / 1.055, 2.4);
    }
}
