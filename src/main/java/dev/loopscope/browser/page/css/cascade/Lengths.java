package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.values.Calculation;
import dev.loopscope.browser.page.css.values.Quantity;
import dev.loopscope.browser.page.css.values.Units;
import java.util.List;

/** CSS lengths, in pixels. A {@link Style}'s values have no units left but pixels and percentages. */
public final class Lengths {
    /** For numbers outside CSS, as in the attributes of SVG. */
    public static final String NUMBER = "[-+]?(?:\\d{1,20}(?:\\.\\d{1,30})?|\\.\\d{1,30})(?:e[-+]?\\d{1,3})?";

    /** The largest length that Chromium's layout can hold. */
    private static final double LARGEST = 33_554_428;

    private static final Units PLAIN = Units.of(Viewport.DESKTOP);

    private Lengths() {}

    /** NaN for {@code auto}, for what is no length or number, and for a percentage of NaN. */
    public static double pixels(String value, double whole, double fontSize) {
        List<ComponentValue> values = ComponentValue.parse(value);
        return values.size() == 1 ? pixels(values.get(0), whole, fontSize) : Double.NaN;
    }

    public static double pixels(ComponentValue value, double whole, double fontSize) {
        double pixels = value.number();
        if (value.kind() == Kind.PERCENTAGE) {
            pixels *= whole / 100;
        } else if (value.kind() != Kind.NUMBER
                && !(value.isNumeric() && value.value().equals("px"))) {
            Quantity size = Calculation.of(
                    value, PLAIN.withFont(fontSize, Units.DEFAULT_FONT).withWhole(whole));
            pixels = size == null ? Double.NaN : size.amountIn(size.unit().isEmpty() ? "" : "px");
        }
        return Math.max(-LARGEST, Math.min(pixels, LARGEST));
    }

    /** A computed time, which is in seconds, in milliseconds. NaN if it is none. */
    public static double milliseconds(String value) {
        ComponentValue time = Cursor.over(value).next();
        // Rounding to nanoseconds keeps 0.07s at exactly 70 ms.
        return time.isNumeric() && time.name().equals("s") ? Math.rint(time.number() * 1e9) / 1e6 : Double.NaN;
    }
}
