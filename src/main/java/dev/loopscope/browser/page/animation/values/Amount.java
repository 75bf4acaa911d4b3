package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A number in one unit, or a length with a percentage. Angles are in degrees, and lengths in pixels. */
record Amount(double amount, String unit, double percent) {
    private static final Set<String> MATH = Set.of("calc", "min", "max", "clamp");

    /** Null for all else, and for a function that is no plain sum of the two. */
    static @Nullable Amount of(ComponentValue value) {
        if (value.isNumeric()) {
            double number = value.number();
            return switch (value.kind() == Kind.NUMBER ? "" : value.name()) {
                case "" -> new Amount(number, "", 0);
                case "%" -> new Amount(0, "%", number);
                case "turn" -> new Amount(number * 360, "deg", 0);
                case "grad" -> new Amount(number * 0.9, "deg", 0);
                case "rad" -> new Amount(Math.toDegrees(number), "deg", 0);
                default -> new Amount(number, value.name(), 0);
            };
        }
        if (!isMath(value)) {
            return null;
        }
        double fixed = pixels(value, 0);
        double percent = pixels(value, 100) - fixed;
        boolean isSum = Math.abs(pixels(value, 10_000) - fixed - 100 * percent) < 1e-6;
        boolean isLength =
                ComponentValue.anyIn(value.children(), part -> part.isNumeric() && part.kind() != Kind.NUMBER);
        return isSum ? new Amount(fixed, isLength ? "px" : "", percent) : null;
    }

    static boolean isMath(ComponentValue value) {
        return value.kind() == Kind.FUNCTION && MATH.contains(value.name());
    }

    static double pixels(ComponentValue length, double whole) {
        return Lengths.pixels(length, whole, 0);
    }

    /** Null if they are of different kinds. */
    @Nullable
    Amount combine(Amount other, Weights weights) {
        String shared = unit.equals(other.unit) || other.isBareZero()
                ? unit
                : isBareZero() ? other.unit : isLength() && other.isLength() ? "px" : null;
        return shared == null
                ? null
                : new Amount(weights.of(amount, other.amount), shared, weights.of(percent, other.percent));
    }

    /** A percentage counts as a share of one. */
    double number() {
        return amount + percent / 100;
    }

    Amount notNegative() {
        return amount * percent < 0 ? this : new Amount(Math.max(0, amount), unit, Math.max(0, percent));
    }

    String text() {
        if (unit.equals("%") || (amount == 0 && percent != 0)) {
            return Values.format(percent) + "%";
        }
        return percent == 0
                ? Values.format(amount) + unit
                : "calc(" + Values.format(percent) + (amount < 0 ? "% - " : "% + ") + Values.format(Math.abs(amount))
                        + "px)";
    }

    private boolean isBareZero() {
        return unit.isEmpty() && amount == 0;
    }

    private boolean isLength() {
        return unit.equals("px") || unit.equals("%");
    }
}
