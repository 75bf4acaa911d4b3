package dev.loopscope.browser.page.css;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers as Chromium does in CSS. */
public final class Values {
    private static final MathContext SHOWN = new MathContext(6);

    private Values() {}

    /** To six significant digits. NaN counts as 0. */
    public static String format(double number) {
        double finite = Double.isNaN(number) ? 0 : Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, number));
        return finite == (int) finite
                ? Integer.toString((int) finite)
                : new BigDecimal(finite, SHOWN).stripTrailingZeros().toPlainString();
    }
}
