package dev.loopscope.browser.page.css;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes the numbers in CSS values. Like Chromium, Loopscope keeps a float, and shows script six digits of it. */
public final class Values {
    private static final MathContext SHOWN = new MathContext(6);

    private Values() {}

    /** To six significant digits. NaN counts as 0. */
    public static String format(double number) {
        double finite = finite(number);
        return finite == (int) finite
                ? Integer.toString((int) finite)
                : new BigDecimal(finite, SHOWN).stripTrailingZeros().toPlainString();
    }

    /** With all the digits that are kept. */
    public static String exact(double number) {
        float kept = (float) finite(number);
        if (kept == (int) kept && Math.abs(kept) < 1e9) {
            return Integer.toString((int) kept);
        }
        BigDecimal six = new BigDecimal(kept, SHOWN);
        return (six.floatValue() == kept ? six : new BigDecimal(kept, new MathContext(9)))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** A value as script sees it: a million pixels are "1e+06px". */
    public static String shown(String value) {
        return !hasLongNumber(value)
                ? value
                : CssText.rewrite(
                        value,
                        part -> part.isNumeric() && !part.isInteger() ? shown(part.number()) + part.value() : null);
    }

    private static String shown(double number) {
        BigDecimal rounded = new BigDecimal(finite(number), SHOWN).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -4 && exponent < 6) {
            return rounded.toPlainString();
        }
        String power = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
        return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + power;
    }

    private static boolean hasLongNumber(String value) {
        int digits = 0;
        for (int i = 0; i < value.length() && digits <= 6; i++) {
            char c = value.charAt(i);
            digits = c == '.' ? digits : c >= '0' && c <= '9' ? digits + 1 : 0;
        }
        return digits > 6 || value.contains("0.0000");
    }

    private static double finite(double number) {
        return Double.isNaN(number) ? 0 : Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, number));
    }
}
