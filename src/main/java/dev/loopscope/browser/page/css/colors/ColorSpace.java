package dev.loopscope.browser.page.css.colors;

import dev.loopscope.browser.page.dom.Names;
import java.util.Arrays;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The <a href="https://drafts.csswg.org/css-color-4/#color-conversion">colour spaces</a>. Each is defined from a base, and
 * the bases lead to XYZ with the D50 white.
 *
 * <p>DEPARTURE: the primaries are those of ICC profiles, as Chromium's are. They differ from the standard's in the fifth digit.
 */
public enum ColorSpace {
    XYZ_D50("xyz", 1, 1, 1),
    XYZ_D65("xyz", 1, 1, 1),
    SRGB_LINEAR("rgb", 1, 1, 1),
    SRGB("rgb", 1, 1, 1),
    DISPLAY_P3_LINEAR("rgb", 1, 1, 1),
    DISPLAY_P3("rgb", 1, 1, 1),
    A98_RGB("rgb", 1, 1, 1),
    PROPHOTO_RGB("rgb", 1, 1, 1),
    REC2020("rgb", 1, 1, 1),
    RGB("rgb", 255, 255, 255),
    HSL("hsl", 0, 100, 100),
    HWB("hwb", 0, 100, 100),
    LAB("lab", 100, 125, 125),
    LCH("lch", 100, 150, 0),
    OKLAB("lab", 1, 0.4, 0.4),
    OKLCH("lch", 1, 0.4, 0);

    private static final Matrix FROM_D65 = new Matrix(
            1.04785732,
            0.02290737,
            -0.05016225,
            0.02957050,
            0.99047556,
            -0.01706152,
            -0.00924047,
            0.01505292,
            0.75197085);
    private static final Matrix FROM_SRGB = new Matrix(
            0.436065674,
            0.385147095,
            0.143066406,
            0.222488403,
            0.716873169,
            0.06060791,
            0.013916016,
            0.097076416,
            0.714096069);
    private static final Matrix FROM_P3 =
            new Matrix(0.515102, 0.291965, 0.157153, 0.241182, 0.692236, 0.0665819, -0.00104941, 0.0418818, 0.784378);
    private static final Matrix FROM_A98 =
            new Matrix(0.60974, 0.20528, 0.14919, 0.31111, 0.62567, 0.06322, 0.01947, 0.06087, 0.74457);
    private static final Matrix FROM_PROPHOTO =
            new Matrix(0.7976749, 0.1351917, 0.0313534, 0.2880402, 0.7118741, 0.0000857, 0, 0, 0.82521);
    private static final Matrix FROM_REC2020 =
            new Matrix(0.673459, 0.165661, 0.1251, 0.279033, 0.675338, 0.0456288, -0.00193139, 0.0299794, 0.797162);
    private static final Matrix TO_CONES = new Matrix(
            0.81902244, 0.36190626, -0.12887378, 0.03298367, 0.92928685, 0.03614467, 0.0481772, 0.26423952, 0.63354783);
    private static final Matrix TO_OKLAB = new Matrix(
            0.21045426,
            0.79361779,
            -0.00407205,
            1.9779985,
            -2.42859221,
            0.45059371,
            0.02590404,
            0.78277177,
            -0.80867577);
    private static final Matrix FROM_WHITE = new Matrix(0.9642, 0, 0, 0, 1, 0, 0, 0, 0.8251);
    private static final Matrix TO_LAB = new Matrix(0, 116, 0, 500, -500, 0, 0, 200, -200);

    private static final Map<String, ColorSpace> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(ColorSpace::text, space -> space));

    /** Where Lab's curve turns from a line into a cube. */
    private static final double KNEE = 6 / 29.0;

    private final String channels;
    private final double first;
    private final double second;
    private final double third;

    /** The numbers are what 100% is in each channel. */
    ColorSpace(String channels, double first, double second, double third) {
        this.channels = channels;
        this.first = first;
        this.second = second;
        this.third = third;
    }

    static @Nullable ColorSpace named(String name) {
        String full = name.equals("xyz") ? "xyz-d65" : name.equals("rgba") ? "rgb" : name.equals("hsla") ? "hsl" : name;
        return BY_NAME.get(full);
    }

    String text() {
        return Names.lower(name()).replace('_', '-');
    }

    /** A letter each. */
    String channelNames() {
        return channels;
    }

    double whole(int channel) {
        return channel == 0 ? first : channel == 1 ? second : third;
    }

    boolean isHue(int channel) {
        return channel < 3 && whole(channel) == 0;
    }

    /** False for those that are written in {@code color()}. */
    boolean hasOwnFunction() {
        return second != 1;
    }

    boolean isFormOfSrgb() {
        return base() == SRGB;
    }

    /** The hue of a grey comes out as NaN. */
    double[] convert(double[] values, ColorSpace to) {
        if (to == this) {
            return values;
        }
        return to.comesFrom(this) ? to.fromBase(convert(values, to.base())) : base().convert(toBase(values), to);
    }

    private boolean comesFrom(ColorSpace other) {
        return this == other || (this != XYZ_D50 && base().comesFrom(other));
    }

    private ColorSpace base() {
        return switch (this) {
            case RGB, HSL, HWB -> SRGB;
            case SRGB -> SRGB_LINEAR;
            case DISPLAY_P3 -> DISPLAY_P3_LINEAR;
            case LCH -> LAB;
            case OKLCH -> OKLAB;
            case OKLAB -> XYZ_D65;
            default -> XYZ_D50;
        };
    }

    private double[] toBase(double[] v) {
        return switch (this) {
            case XYZ_D50 -> v;
            case XYZ_D65 -> FROM_D65.times(v);
            case SRGB_LINEAR -> FROM_SRGB.times(v);
            case DISPLAY_P3_LINEAR -> FROM_P3.times(v);
            case SRGB, DISPLAY_P3 ->
                mirrored(v, c -> c <= 0.04045 ? c / 12.92 : StrictMath.pow((c + 0.055) / 1.055, 2.4));
            case A98_RGB -> FROM_A98.times(raised(v, 2.2));
            case PROPHOTO_RGB -> FROM_PROPHOTO.times(raised(v, 1.8));
            case REC2020 ->
                FROM_REC2020.times(
                        mirrored(v, c -> c < 0.081243 ? c / 4.5 : StrictMath.pow((c + 0.099297) / 1.099297, 1 / 0.45)));
            case RGB -> each(v, c -> c / 255);
            case HSL -> Hues.fromHsl(v);
            case HWB -> Hues.fromHwb(v);
            case LCH, OKLCH -> Hues.fromPolar(v);
            case OKLAB -> TO_CONES.solve(raised(TO_OKLAB.solve(v), 3));
            case LAB -> FROM_WHITE.times(each(TO_LAB.solve(v), c -> fromLabCurve(c + 4 / 29.0)));
        };
    }

    private double[] fromBase(double[] v) {
        return switch (this) {
            case XYZ_D50 -> v;
            case XYZ_D65 -> FROM_D65.solve(v);
            case SRGB_LINEAR -> FROM_SRGB.solve(v);
            case DISPLAY_P3_LINEAR -> FROM_P3.solve(v);
            case SRGB, DISPLAY_P3 ->
                mirrored(v, c -> c <= 0.0031308 ? c * 12.92 : 1.055 * StrictMath.pow(c, 1 / 2.4) - 0.055);
            case A98_RGB -> raised(FROM_A98.solve(v), 1 / 2.2);
            case PROPHOTO_RGB -> raised(FROM_PROPHOTO.solve(v), 1 / 1.8);
            case REC2020 ->
                mirrored(
                        FROM_REC2020.solve(v),
                        c -> c < 0.018054 ? c * 4.5 : 1.099297 * StrictMath.pow(c, 0.45) - 0.099297);
            case RGB -> each(v, c -> c * 255);
            case HSL -> Hues.toHsl(v);
            case HWB -> Hues.toHwb(v);
            case LCH, OKLCH -> Hues.toPolar(v, first / 5_000);
            case OKLAB -> TO_OKLAB.times(raised(TO_CONES.times(v), 1 / 3.0));
            case LAB -> TO_LAB.times(each(FROM_WHITE.solve(v), c -> toLabCurve(c) - 4 / 29.0));
        };
    }

    private static double fromLabCurve(double c) {
        return c > KNEE ? c * c * c : 3 * KNEE * KNEE * (c - 4 / 29.0);
    }

    private static double toLabCurve(double c) {
        return c > KNEE * KNEE * KNEE ? StrictMath.cbrt(c) : c / (3 * KNEE * KNEE) + 4 / 29.0;
    }

    private static double[] raised(double[] values, double power) {
        return mirrored(values, c -> StrictMath.pow(c, power));
    }

    private static double[] mirrored(double[] values, DoubleUnaryOperator curve) {
        return each(values, c -> Math.copySign(curve.applyAsDouble(Math.abs(c)), c));
    }

    private static double[] each(double[] values, DoubleUnaryOperator change) {
        return new double[] {
            change.applyAsDouble(values[0]), change.applyAsDouble(values[1]), change.applyAsDouble(values[2])
        };
    }
}
