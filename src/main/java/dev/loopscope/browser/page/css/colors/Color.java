package dev.loopscope.browser.page.css.colors;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.values.Calculation;
import dev.loopscope.browser.page.css.values.Quantity;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.dom.Names;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Three channels in some space, and an alpha. NaN is a channel that is missing, which CSS writes as {@code none}. */
public final class Color {
    private static final int ALPHA = 3;

    private final ColorSpace space;
    private final double[] values;

    private Color(ColorSpace space, double[] values) {
        this.space = space;
        this.values = values;
    }

    /** Red, green, blue, and perhaps alpha. */
    static Color ofBytes(byte[] bytes) {
        double alpha = bytes.length == 4 ? (bytes[ALPHA] & 0xFF) / 255.0 : 1;
        return new Color(ColorSpace.RGB, new double[] {bytes[0] & 0xFF, bytes[1] & 0xFF, bytes[2] & 0xFF, alpha});
    }

    public static boolean isOne(ComponentValue value) {
        return value.kind() == Kind.FUNCTION
                && Names.hasWord("rgb rgba hsl hsla hwb lab lch oklab oklch color", value.name());
    }

    /** Null unless it is a colour function that gives its channels as numbers. */
    public static @Nullable Color of(ComponentValue function) {
        Cursor in = new Cursor(function.children());
        ColorSpace space = spaceOf(function, in);
        Color color = space == null ? null : read(space, in.rest());
        return color == null ? null : color.clamped();
    }

    /** Takes the name of the space, if the function is {@code color()}. */
    static @Nullable ColorSpace spaceOf(ComponentValue function, Cursor in) {
        boolean isGeneral = function.isFunction("color");
        ColorSpace space =
                !isOne(function) ? null : ColorSpace.named(isGeneral ? in.next().keyword() : function.name());
        return space != null && space.hasOwnFunction() != isGeneral ? space : null;
    }

    static @Nullable Color read(ColorSpace space, List<ComponentValue> parts) {
        List<ComponentValue> given =
                parts.stream().filter(part -> !part.is('/') && !part.is(',')).toList();
        boolean isSpaced = given.size() == 3
                ? parts.size() == 3
                : given.size() == 4 && parts.size() == 5 && parts.get(3).is('/');
        if (!isSpaced && !isOldSyntax(space, parts, given)) {
            return null;
        }
        double[] values = {0, 0, 0, 1};
        for (int i = 0; i < given.size(); i++) {
            Quantity channel = Calculation.of(given.get(i), Units.UNKNOWN);
            if (given.get(i).is("none")) {
                values[i] = Double.NaN;
            } else if (channel == null || !channel.isSimple()) {
                return null;
            } else if (channel.unit().equals("%") && !space.isHue(i)) {
                values[i] = channel.amount() * (i == ALPHA ? 1 : space.whole(i)) / 100;
            } else if (channel.unit().isEmpty() || (channel.unit().equals("deg") && space.isHue(i))) {
                values[i] = channel.amount();
            } else {
                return null;
            }
        }
        return new Color(space, values);
    }

    /** With commas there is no {@code none}, and numbers and percentages do not mix. */
    private static boolean isOldSyntax(ColorSpace space, List<ComponentValue> parts, List<ComponentValue> given) {
        List<List<ComponentValue>> arguments = ComponentValue.split(parts, ',');
        if (given.size() < 3
                || given.size() > 4
                || arguments.size() != given.size()
                || arguments.stream()
                        .anyMatch(argument ->
                                argument.size() != 1 || argument.get(0).is("none"))) {
            return false;
        }
        long percentages = given.stream()
                .limit(3)
                .map(part -> Calculation.of(part, Units.UNKNOWN))
                .filter(channel -> channel != null && channel.unit().equals("%"))
                .count();
        return space == ColorSpace.RGB ? percentages % 3 == 0 : space == ColorSpace.HSL && percentages == 2;
    }

    /** As an animation does it: in sRGB between two of the old forms, and otherwise in Oklab. */
    public String combine(Color other, double weight, double otherWeight) {
        ColorSpace common = space == ColorSpace.RGB && other.space == ColorSpace.RGB ? space : ColorSpace.OKLAB;
        Color both = in(common).mix(other.in(common), weight, otherWeight, "shorter");
        both = both.channel(ALPHA) == 0 ? new Color(common, new double[4]) : both;
        return common == ColorSpace.RGB ? both.asRgb(both.channel(ALPHA)) : both.text();
    }

    /** The other is in the same space. Each channel counts by its alpha, so that a transparent colour lends no tint. */
    Color mix(Color other, double weight, double otherWeight, String hueMethod) {
        double[] from = filledFrom(other);
        double[] to = other.filledFrom(this);
        double share = weight * (Double.isNaN(from[ALPHA]) ? 1 : from[ALPHA]);
        double otherShare = otherWeight * (Double.isNaN(to[ALPHA]) ? 1 : to[ALPHA]);
        double opacity = clamp(share + otherShare, 1);
        double[] mixed = {0, 0, 0, Double.isNaN(from[ALPHA]) ? Double.NaN : opacity};
        for (int i = 0; i < ALPHA; i++) {
            mixed[i] = space.isHue(i)
                    ? Hues.normal(from[i] + otherWeight * Hues.arc(from[i], to[i], hueMethod))
                    : opacity == 0
                            ? weight * from[i] + otherWeight * to[i]
                            : (share * from[i] + otherShare * to[i]) / opacity;
        }
        return new Color(space, mixed);
    }

    Color in(ColorSpace other) {
        if (other == space) {
            return this;
        }
        double[] converted = Arrays.copyOf(space.convert(new double[] {channel(0), channel(1), channel(2)}, other), 4);
        converted[ALPHA] = values[ALPHA];
        return new Color(other, converted);
    }

    Color faded(double factor) {
        return new Color(space, new double[] {values[0], values[1], values[2], values[ALPHA] * factor});
    }

    /** The fourth is the alpha. One that is missing counts as 0. */
    double channel(int index) {
        return Double.isNaN(values[index]) ? 0 : values[index];
    }

    /** With all its range and precision, which {@code rgb()} would not keep. */
    String text() {
        if (space.isFormOfSrgb()) {
            return in(ColorSpace.SRGB).text();
        }
        return (space.hasOwnFunction() ? space.text() + "(" : "color(" + space.text() + " ")
                + written(0) + " " + written(1) + " " + written(2)
                + (written(ALPHA).equals("1") ? "" : " / " + written(ALPHA)) + ")";
    }

    /** In the old forms, alpha is kept in a byte, and written with the fewest digits that give that byte back. */
    String declaredText() {
        if (!space.isFormOfSrgb()) {
            return text();
        }
        long stored = Math.round(channel(ALPHA) * 255);
        double twoDigits = Math.round(stored / 2.55) / 100.0;
        return in(ColorSpace.RGB)
                .asRgb(Math.round(twoDigits * 255) == stored ? twoDigits : Math.round(stored / 0.255) / 1000.0);
    }

    /** Within the range that its space allows to be written. */
    Color clamped() {
        double[] kept = values.clone();
        kept[ALPHA] = clamp(kept[ALPHA], 1);
        for (int i = 0; i < ALPHA; i++) {
            kept[i] = switch (space.channelNames().charAt(i)) {
                case 'h' -> kept[i] >= 0 && kept[i] < 360 ? kept[i] : Hues.normal(kept[i]);
                case 'l', 's' -> clamp(kept[i], space.whole(i));
                case 'c' -> Math.max(0, kept[i]);
                default -> kept[i];
            };
        }
        return new Color(space, kept);
    }

    private String asRgb(double alpha) {
        String channels = asByte(0) + ", " + asByte(1) + ", " + asByte(2);
        return alpha == 1 ? "rgb(" + channels + ")" : "rgba(" + channels + ", " + Values.format(alpha) + ")";
    }

    private long asByte(int index) {
        return Math.round(clamp((float) channel(index), 255));
    }

    private String written(int index) {
        return Double.isNaN(values[index]) ? "none" : Values.format(values[index]);
    }

    private double[] filledFrom(Color other) {
        double[] filled = new double[4];
        Arrays.setAll(filled, i -> Double.isNaN(values[i]) ? other.values[i] : values[i]);
        return filled;
    }

    private static double clamp(double value, double most) {
        return Math.max(0, Math.min(most, value));
    }
}
