package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.dom.Names;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-color-4/#serializing-color-values">Writes colours</a> as a declared value gives them. */
public final class Colors {
    private static final Pattern HEX = Pattern.compile("#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})");
    private static final Pattern FUNCTION = Pattern.compile("(rgb|hsl)a?\\(([^()]*+)\\)");
    private static final Pattern CHANNEL = Pattern.compile("([-+]?(?:\\d*+\\.\\d++|\\d++)(?:e[-+]?\\d++)?)(%|deg|)");
    private static final Pattern MODERN =
            Pattern.compile("(?:oklch|oklab|lch|lab|hwb|color|color-mix|light-dark)\\(.*\\)");
    private static final Map<String, String> HEX_BY_NAME = Names.words("""
            canvas#ffffff canvastext#000000 buttonface#efefef buttontext#000000 highlight#0041c6 aliceblue#f0f8ff
            antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4 azure#f0ffff beige#f5f5dc bisque#ffe4c4 black#000000
            blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 brown#a52a2a burlywood#deb887 cadetblue#5f9ea0
            chartreuse#7fff00 chocolate#d2691e coral#ff7f50 cornflowerblue#6495ed cornsilk#fff8dc crimson#dc143c
            cyan#00ffff darkblue#00008b darkcyan#008b8b darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400
            darkgrey#a9a9a9 darkkhaki#bdb76b darkmagenta#8b008b darkolivegreen#556b2f darkorange#ff8c00
            darkorchid#9932cc darkred#8b0000 darksalmon#e9967a darkseagreen#8fbc8f darkslateblue#483d8b
            darkslategray#2f4f4f darkslategrey#2f4f4f darkturquoise#00ced1 darkviolet#9400d3 deeppink#ff1493
            deepskyblue#00bfff dimgray#696969 dimgrey#696969 dodgerblue#1e90ff firebrick#b22222 floralwhite#fffaf0
            forestgreen#228b22 fuchsia#ff00ff gainsboro#dcdcdc ghostwhite#f8f8ff gold#ffd700 goldenrod#daa520
            gray#808080 green#008000 greenyellow#adff2f grey#808080 honeydew#f0fff0 hotpink#ff69b4 indianred#cd5c5c
            indigo#4b0082 ivory#fffff0 khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00
            lemonchiffon#fffacd lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff lightgoldenrodyellow#fafad2
            lightgray#d3d3d3 lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 lightsalmon#ffa07a
            lightseagreen#20b2aa lightskyblue#87cefa lightslategray#778899 lightslategrey#778899
            lightsteelblue#b0c4de lightyellow#ffffe0 lime#00ff00 limegreen#32cd32 linen#faf0e6 magenta#ff00ff
            maroon#800000 mediumaquamarine#66cdaa mediumblue#0000cd mediumorchid#ba55d3 mediumpurple#9370db
            mediumseagreen#3cb371 mediumslateblue#7b68ee mediumspringgreen#00fa9a mediumturquoise#48d1cc
            mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa mistyrose#ffe4e1 moccasin#ffe4b5
            navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 olivedrab#6b8e23 orange#ffa500
            orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa palegreen#98fb98 paleturquoise#afeeee
            palevioletred#db7093 papayawhip#ffefd5 peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd
            powderblue#b0e0e6 purple#800080 rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1
            saddlebrown#8b4513 salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d
            silver#c0c0c0 skyblue#87ceeb slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa
            springgreen#00ff7f steelblue#4682b4 tan#d2b48c teal#008080 thistle#d8bfd8 tomato#ff6347 turquoise#40e0d0
            violet#ee82ee wheat#f5deb3 white#ffffff whitesmoke#f5f5f5 yellow#ffff00 yellowgreen#9acd32
            transparent#00000000""").stream()
            .collect(Collectors.toUnmodifiableMap(
                    entry -> entry.substring(0, entry.indexOf('#')), entry -> entry.substring(entry.indexOf('#'))));

    private Colors() {}

    /** A declared colour as its computed value: a name becomes {@code rgb()}. */
    public static String resolved(String declared) {
        String hex = HEX_BY_NAME.get(declared);
        return hex == null ? declared : Objects.requireNonNull(canonical(hex));
    }

    /** Any text as a computed colour. Null if it is no colour. */
    public static @Nullable String computed(String text) {
        String declared = canonical(Names.lower(text.strip()));
        return declared == null ? null : resolved(declared);
    }

    /** As a colour input holds it: six digits, and black for what is no colour. */
    public static String asOpaqueHex(String text) {
        Matcher function = FUNCTION.matcher(resolved(Objects.toString(canonical(Names.lower(text.strip())), "")));
        return !function.matches()
                ? "#000000"
                : CssText.split(function.group(2), ",").stream()
                        .limit(3)
                        .map(channel -> HexFormat.of().toHexDigits((byte) Integer.parseInt(channel)))
                        .collect(Collectors.joining("", "#", ""));
    }

    /** The text is in lower case. Null if it is no colour. */
    static @Nullable String canonical(String text) {
        if (HEX_BY_NAME.containsKey(text)
                || text.equals("currentcolor")
                || MODERN.matcher(text).matches()) {
            return text;
        }
        if (HEX.matcher(text).matches()) {
            byte[] bytes = HexFormat.of()
                    .parseHex(text.length() < 7 ? text.substring(1).replaceAll("[0-9a-f]", "$0$0") : text.substring(1));
            return rgb(
                    bytes[0] & 0xFF,
                    bytes[1] & 0xFF,
                    bytes[2] & 0xFF,
                    bytes.length == 4 ? (bytes[3] & 0xFF) / 255.0 : 1);
        }
        Matcher function = FUNCTION.matcher(text);
        return function.matches()
                ? fromChannels(function.group(1).equals("hsl"), CssText.split(function.group(2), ", /"))
                : null;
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
        return hsl
                ? rgb(fromHsl(0, values), fromHsl(8, values), fromHsl(4, values), values[3])
                : rgb(values[0], values[1], values[2], values[3]);
    }

    private static double fromHsl(int phase, double[] hsl) {
        double lightness = clamp(hsl[2] / 100, 1);
        double turn = ((phase + hsl[0] / 30) % 12 + 12) % 12;
        double chroma = clamp(hsl[1] / 100, 1) * Math.min(lightness, 1 - lightness);
        return 255 * (lightness - chroma * Math.max(-1, Math.min(1, Math.min(turn - 3, 9 - turn))));
    }

    /** Alpha is kept in a byte, and written with the fewest digits that give that byte back. */
    private static String rgb(double red, double green, double blue, double alpha) {
        String channels = Math.round(clamp(red, 255)) + ", " + Math.round(clamp(green, 255)) + ", "
                + Math.round(clamp(blue, 255));
        long stored = Math.round(clamp(alpha, 1) * 255);
        double twoDigits = Math.round(stored / 2.55) / 100.0;
        double shown = Math.round(twoDigits * 255) == stored ? twoDigits : Math.round(stored / 0.255) / 1000.0;
        return stored == 255 ? "rgb(" + channels + ")" : "rgba(" + channels + ", " + Values.format(shown) + ")";
    }

    private static double clamp(double value, double most) {
        return Math.max(0, Math.min(most, value));
    }
}
