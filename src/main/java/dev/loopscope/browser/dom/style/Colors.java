package dev.loopscope.browser.dom.style;

import dev.loopscope.browser.dom.Names;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-color-4/#serializing-color-values">Writes colours</a> as a declared value gives them. */
final class Colors {
    private static final Pattern HEX = Pattern.compile("#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})");
    private static final Pattern FUNCTION = Pattern.compile("(rgb|hsl)a?\\(([^()]*+)\\)");
    private static final Pattern CHANNEL = Pattern.compile("([-+]?(?:\\d*+\\.\\d++|\\d++)(?:e[-+]?\\d++)?)(%|deg|)");
    private static final Pattern MODERN = Pattern.compile("(?:oklch|oklab|lch|lab|hwb|color|color-mix|light-dark)\\(.*\\)");
    private static final Set<String> NAMES = Set.copyOf(Names.words("transparent currentcolor canvas canvastext buttonface buttontext highlight"
            + " aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown burlywood cadetblue chartreuse"
            + " chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta"
            + " darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet"
            + " deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green"
            + " greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral"
            + " lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray"
            + " lightslategrey lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple"
            + " mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite"
            + " navy oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink"
            + " plum powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue"
            + " slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen"));

    private Colors() {}

    /** The text is in lower case. Null if it is no colour. */
    static @Nullable String canonical(String text) {
        if (NAMES.contains(text) || MODERN.matcher(text).matches()) {
            return text;
        }
        if (HEX.matcher(text).matches()) {
            byte[] bytes = HexFormat.of().parseHex(text.length() < 7 ? text.substring(1).replaceAll(".", "$0$0") : text.substring(1));
            return rgb(bytes[0] & 0xFF, bytes[1] & 0xFF, bytes[2] & 0xFF, bytes.length == 4 ? (bytes[3] & 0xFF) / 255.0 : 1);
        }
        Matcher function = FUNCTION.matcher(text);
        return function.matches() ? fromChannels(function.group(1).equals("hsl"), CssText.split(function.group(2), ", /")) : null;
    }

    private static @Nullable String fromChannels(boolean hsl, List<String> given) {
        if (given.size() != 3 && given.size() != 4) {
            return null;
        }
        double[] values = {0, 0, 0, 1};
        for (int i = 0; i < given.size(); i++) {
            Matcher channel = CHANNEL.matcher(given.get(i));
            if (!channel.matches()) {
                return null;
            }
            double full = i == 3 ? 1 : hsl ? 100 : 255;
            values[i] = Double.parseDouble(channel.group(1)) * (channel.group(2).equals("%") ? full : 100) / 100;
        }
        return hsl ? rgb(fromHsl(0, values), fromHsl(8, values), fromHsl(4, values), values[3]) : rgb(values[0], values[1], values[2], values[3]);
    }

    private static double fromHsl(int phase, double[] hsl) {
        double lightness = clamp(hsl[2] / 100, 1);
        double turn = ((phase + hsl[0] / 30) % 12 + 12) % 12;
        double chroma = clamp(hsl[1] / 100, 1) * Math.min(lightness, 1 - lightness);
        return 255 * (lightness - chroma * Math.max(-1, Math.min(1, Math.min(turn - 3, 9 - turn))));
    }

    /** Alpha is kept in a byte, and written with the fewest digits that give that byte back. */
    private static String rgb(double red, double green, double blue, double alpha) {
        String channels = Math.round(clamp(red, 255)) + ", " + Math.round(clamp(green, 255)) + ", " + Math.round(clamp(blue, 255));
        long stored = Math.round(clamp(alpha, 1) * 255);
        double twoDigits = Math.round(stored / 2.55) / 100.0;
        double shown = Math.round(twoDigits * 255) == stored ? twoDigits : Math.round(stored / 0.255) / 1000.0;
        return stored == 255 ? "rgb(" + channels + ")" : "rgba(" + channels + ", " + Values.format(shown) + ")";
    }

    private static double clamp(double value, double most) {
        return Math.max(0, Math.min(most, value));
    }
}
