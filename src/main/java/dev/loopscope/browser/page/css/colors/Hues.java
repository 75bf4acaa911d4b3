package dev.loopscope.browser.page.css.colors;

/** To and from the spaces that have a hue. It is in degrees, and NaN for a grey. */
final class Hues {
    private Hues() {}

    static double normal(double hue) {
        return (hue % 360 + 360) % 360;
    }

    static double[] fromHsl(double[] hsl) {
        double lightness = hsl[2] / 100;
        double chroma = Math.max(0, hsl[1] / 100) * Math.min(lightness, 1 - lightness);
        double[] rgb = new double[3];
        for (int i = 0; i < 3; i++) {
            double turn = normal(hsl[0] - 120 * i) / 30;
            rgb[i] = lightness - chroma * Math.max(-1, Math.min(1, Math.min(turn - 3, 9 - turn)));
        }
        return rgb;
    }

    static double[] fromHwb(double[] hwb) {
        double whole = Math.max(100, hwb[1] + hwb[2]);
        double[] rgb = fromHsl(new double[] {hwb[0], 100, 50});
        for (int i = 0; i < 3; i++) {
            rgb[i] = rgb[i] * (1 - (hwb[1] + hwb[2]) / whole) + hwb[1] / whole;
        }
        return rgb;
    }

    static double[] toHsl(double[] rgb) {
        double[] hwb = toHwb(rgb);
        double lightness = (hwb[1] + 100 - hwb[2]) / 2;
        double room = Math.min(lightness, 100 - lightness);
        double saturation = room == 0 ? 0 : 100 * (lightness - hwb[1]) / room;
        return new double[] {saturation < 0 ? normal(hwb[0] + 180) : hwb[0], Math.abs(saturation), lightness};
    }

    static double[] toHwb(double[] rgb) {
        int most = rgb[0] >= Math.max(rgb[1], rgb[2]) ? 0 : rgb[1] >= rgb[2] ? 1 : 2;
        double least = Math.min(rgb[0], Math.min(rgb[1], rgb[2]));
        double hue = 120 * most + 60 * (rgb[(most + 1) % 3] - rgb[(most + 2) % 3]) / (rgb[most] - least);
        return new double[] {normal(hue), 100 * least, 100 * (1 - rgb[most])};
    }

    static double[] fromPolar(double[] lch) {
        double hue = Math.toRadians(lch[2]);
        return new double[] {lch[0], lch[1] * StrictMath.cos(hue), lch[1] * StrictMath.sin(hue)};
    }

    /** A chroma under the second counts as grey. */
    static double[] toPolar(double[] lab, double faintest) {
        double chroma = StrictMath.hypot(lab[1], lab[2]);
        double hue = normal(Math.toDegrees(StrictMath.atan2(lab[2], lab[1])));
        return new double[] {lab[0], chroma, chroma < faintest ? Double.NaN : hue};
    }

    /** How far a mix turns from one hue to the other, by that <a href="https://drafts.csswg.org/css-color-4/#hue-interpolation">method</a>. */
    static double arc(double from, double to, String method) {
        double upwards = normal(to - from);
        boolean shorterIsUp = upwards < 180 || (upwards == 180 && to > from);
        return switch (method) {
            case "increasing" -> upwards;
            case "decreasing" -> upwards == 0 ? 0 : upwards - 360;
            case "longer" -> upwards == 0 ? 360 : shorterIsUp == (upwards == 180) ? upwards : upwards - 360;
            default -> shorterIsUp ? upwards : upwards - 360;
        };
    }
}
