package dev.loopscope.browser.page.layout.values;

import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Style;
import java.util.function.DoubleUnaryOperator;

/** A size as a style states it: pixels, a part of some whole, or a keyword. */
public final class Length {
    public enum Kind {
        /** Also {@code none} and {@code normal}. */
        AUTO,
        FIXED,
        /** A percentage, or a calculation with one. */
        RELATIVE,
        MIN_CONTENT,
        MAX_CONTENT,
        FIT_CONTENT,
        STRETCH
    }

    public static final Length AUTO = new Length(Kind.AUTO, whole -> Double.NaN);
    public static final Length ZERO = fixed(0);

    private final Kind kind;
    private final DoubleUnaryOperator pixels;

    private Length(Kind kind, DoubleUnaryOperator pixels) {
        this.kind = kind;
        this.pixels = pixels;
    }

    public static Length of(String value, Style style) {
        return switch (value) {
            case "", "auto", "none", "normal" -> AUTO;
            case "0px" -> ZERO;
            case "min-content" -> new Length(Kind.MIN_CONTENT, AUTO.pixels);
            case "max-content", "content" -> new Length(Kind.MAX_CONTENT, AUTO.pixels);
            case "fit-content", "-webkit-fit-content" -> new Length(Kind.FIT_CONTENT, AUTO.pixels);
            case "stretch", "-webkit-fill-available" -> new Length(Kind.STRETCH, AUTO.pixels);
            default -> measured(value, style);
        };
    }

    /** Not snapped. NaN if it is no length or number. */
    public static double pixels(String value, double whole, Style style) {
        return Lengths.pixels(value, whole, style.fontSize());
    }

    public Kind kind() {
        return kind;
    }

    public boolean isAuto() {
        return kind == Kind.AUTO;
    }

    public boolean isRelative() {
        return kind == Kind.RELATIVE;
    }

    /** True if the content decides it. */
    public boolean isIntrinsic() {
        return kind == Kind.MIN_CONTENT || kind == Kind.MAX_CONTENT || kind == Kind.FIT_CONTENT;
    }

    /** NaN for a keyword, and for a part of a whole that is NaN. */
    public double of(double whole) {
        return pixels.applyAsDouble(whole);
    }

    /** A keyword is zero, and so is a whole that is not known. */
    public double orZero(double whole) {
        return LayoutUnit.or(of(LayoutUnit.or(whole, 0)), 0);
    }

    private static Length fixed(double size) {
        double snapped = LayoutUnit.snap((float) size);
        return new Length(Kind.FIXED, whole -> snapped);
    }

    private static Length measured(String value, Style style) {
        double size = pixels(value, 100, style);
        if (Double.isNaN(size)) {
            return AUTO;
        }
        if (value.endsWith("%")) {
            return new Length(Kind.RELATIVE, whole -> LayoutUnit.snap((float) whole * (float) size / 100f));
        }
        return value.contains("%")
                ? new Length(Kind.RELATIVE, whole -> LayoutUnit.snap((float) pixels(value, whole, style)))
                : fixed(size);
    }
}
