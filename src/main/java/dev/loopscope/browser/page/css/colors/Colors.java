package dev.loopscope.browser.page.css.colors;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-color-4/#serializing-color-values">Writes colours</a> as a declared value gives them. */
public final class Colors {
    private static final Pattern HEX = Pattern.compile("[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8}");

    /** The system colours that differ in a dark scheme. */
    private static final Map<String, String> IN_THE_DARK = Map.of(
            "canvas",
            "#121212",
            "canvastext",
            "#ffffff",
            "field",
            "#3b3b3b",
            "fieldtext",
            "#ffffff",
            "buttonface",
            "#6b6b6b",
            "buttontext",
            "#ffffff",
            "linktext",
            "#9e9eff",
            "-webkit-link",
            "#9e9eff");

    private static final Map<String, String> HEX_BY_NAME = Names.words("""
            canvas#ffffff canvastext#000000 buttonface#efefef buttontext#000000 highlight#0041c6cc aliceblue#f0f8ff
            highlighttext#ffffff field#ffffff fieldtext#000000 graytext#808080 linktext#0000ee visitedtext#551a8b
            activetext#ff0000 buttonborder#000000 mark#ffff00 marktext#000000 -webkit-link#0000ee
            -webkit-focus-ring-color#101010 activeborder#000000 activecaption#ffffff appworkspace#ffffff background#ffffff
            buttonhighlight#efefef buttonshadow#efefef captiontext#000000 inactiveborder#000000 inactivecaption#ffffff
            inactivecaptiontext#808080 infobackground#ffffff infotext#000000 menu#ffffff menutext#000000
            scrollbar#ffffff threeddarkshadow#000000 threedface#efefef threedhighlight#000000 threedlightshadow#000000
            threedshadow#000000 window#ffffff windowframe#000000 windowtext#000000 accentcolor#0075ff
            accentcolortext#ffffff selecteditem#1967d2 selecteditemtext#ffffff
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

    /** As a colour input holds it: six digits, and black for what is no colour. */
    public static String asOpaqueHex(String text) {
        ComponentValue color =
                Cursor.over(resolved(Objects.toString(canonical(text), ""))).next();
        return !color.name().startsWith("rgb") || color.arguments().size() < 3
                ? "#000000"
                : color.arguments().stream()
                        .limit(3)
                        .map(channel -> HexFormat.of()
                                .toHexDigits((byte) (int) channel.get(0).number()))
                        .collect(Collectors.joining("", "#", ""));
    }

    /** Null if it is no colour. */
    public static @Nullable String canonical(String text) {
        List<ComponentValue> values = ComponentValue.parse(text);
        return values.size() == 1 ? write(values.get(0), false) : null;
    }

    /** Any text as a computed colour. Null if it is no colour. */
    public static @Nullable String computed(String text) {
        String declared = canonical(text);
        return declared == null ? null : write(Cursor.over(declared).next(), true);
    }

    /** Its specified or its computed form. Null if it is no colour. */
    public static @Nullable String write(ComponentValue value, boolean computed) {
        String name = value.name();
        return switch (value.kind()) {
            case IDENT ->
                !HEX_BY_NAME.containsKey(name) && !name.equals("currentcolor")
                        ? null
                        : computed ? resolved(name) : name;
            case HASH -> HEX.matcher(name).matches() ? fromHex(name) : null;
            case FUNCTION -> fromFunction(value, computed);
            default -> null;
        };
    }

    /** A computed value, once the colour that {@code currentcolor} stands for is known. */
    public static String withCurrent(String value, String current) {
        if (!value.contains("currentcolor")) {
            return value;
        }
        return value.equals("currentcolor")
                ? current
                : CssText.rewrite(
                        value.replace("currentcolor", current),
                        part -> part.kind() == Kind.FUNCTION ? write(part, true) : null);
    }

    /** A specified value, as it is meant in a dark scheme. */
    public static String inTheDark(String value) {
        return CssText.rewrite(
                value,
                part -> part.isFunction("light-dark") && part.arguments().size() == 2
                        ? inTheDark(ComponentValue.textOf(part.arguments().get(1)))
                        : IN_THE_DARK.get(part.keyword()));
    }

    private static String fromHex(String digits) {
        byte[] bytes = HexFormat.of().parseHex(digits.length() < 6 ? digits.replaceAll("[0-9a-f]", "$0$0") : digits);
        return Color.ofBytes(bytes).declaredText();
    }

    private static @Nullable String fromFunction(ComponentValue function, boolean computed) {
        return switch (function.name()) {
            case "light-dark" -> lightOrDark(function.children(), computed);
            case "color-mix" -> DerivedColors.mix(function, computed);
            case "contrast-color" -> DerivedColors.contrast(function, computed);
            default -> {
                if (Color.isOne(function) && new Cursor(function.children()).take("from")) {
                    yield DerivedColors.relative(function, computed);
                }
                Color color = Color.of(function);
                yield color == null ? null : color.declaredText();
            }
        };
    }

    private static @Nullable String lightOrDark(List<ComponentValue> given, boolean computed) {
        String light = given.size() == 3 && given.get(1).is(',') ? write(given.get(0), computed) : null;
        String dark = light == null ? null : write(given.get(2), computed);
        return dark == null ? null : computed ? light : "light-dark(" + light + ", " + dark + ")";
    }
}
