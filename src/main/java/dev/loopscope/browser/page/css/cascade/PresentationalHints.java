package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The <a href="https://html.spec.whatwg.org/#presentational-hints">attributes that stand for CSS</a>, such as {@code width} and {@code align}. */
final class PresentationalHints {
    static final Set<String> ATTRIBUTES = Set.of(
            "width",
            "height",
            "frameborder",
            "cellspacing",
            "cellpadding",
            "border",
            "align",
            "valign",
            "nowrap",
            "bgcolor",
            "hspace",
            "vspace",
            "color",
            "face",
            "size",
            "type");

    /** The attributes of a table that style its cells. */
    static final Set<String> FOR_CELLS = Set.of("cellpadding", "border");

    private static final Pattern INTEGER = Pattern.compile("\\s*(\\d{1,7}).*");
    private static final Pattern SVG_NUMBER = Pattern.compile("[\\d.]++(?:e[+-]?\\d++)?");
    private static final Pattern SVG_LENGTH = Pattern.compile("(?:[\\d.]|(?:calc|min|max|clamp)\\()[\\w.%()+*/, -]*+");
    private static final Pattern DIMENSION = Pattern.compile("\\s*(\\d{1,7}(?:\\.\\d{1,20})?)(%?).*");
    private static final Pattern PLAIN_VALUE = Pattern.compile("[#\\w ,-]+");
    private static final Pattern HEX_DIGITS = Pattern.compile("\\p{XDigit}{6}");
    private static final Pattern FONT_SIZE = Pattern.compile("[+-]?\\d{1,7}");
    private static final List<String> FONT_SIZES =
            List.of("x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large");
    private static final Map<String, String> NUMBERINGS =
            Map.of("a", "lower-alpha", "A", "upper-alpha", "i", "lower-roman", "I", "upper-roman");

    private PresentationalHints() {}

    static String of(Element element) {
        return switch (element.localName()) {
            case "svg" -> svgLength(element, "width") + svgLength(element, "height");
            case "col" -> size(element);
            case "hr" -> ofRule(element);
            case "video" -> size(element) + ratio(element);
            case "embed", "object" -> ofEmbedded(element);
            case "img" -> ofEmbedded(element) + ratio(element) + imageBorder(element);
            case "iframe" ->
                ofEmbedded(element)
                        + (integer(element.attribute("frameborder", "1"), 0) == 0 ? "border-width: 0;" : "");
            case "table" ->
                sizeAboveZero(element)
                        + dimension(element, "cellspacing", "border-spacing")
                        + tableBorder(element, false)
                        + (is(element, "align", "center") ? "margin-inline: auto;" : floated(element))
                        + color(element, "bgcolor", "background-color");
            case "tr", "thead", "tbody", "tfoot" -> ofTablePart(element);
            case "td", "th" ->
                ofTablePart(element) + ofCell(element) + (element.hasAttribute("nowrap") ? "white-space: nowrap;" : "");
            case "div", "p", "h1", "h2", "h3", "h4", "h5", "h6" -> textAlignment(element);
            case "body" -> color(element, "bgcolor", "background-color");
            case "font" -> color(element, "color", "color") + plain(element, "face", "font-family") + fontSize(element);
            case "ul", "li" ->
                Names.hasWord("disc circle square none", Names.lower(element.attribute("type", "")))
                        ? plain(element, "type", "list-style-type")
                        : declare(
                                "list-style-type",
                                element.is("li") ? NUMBERINGS.get(element.attribute("type", "")) : null);
            case "ol" -> declare("list-style-type", NUMBERINGS.get(element.attribute("type", "")));
            default -> "";
        };
    }

    private static String ofEmbedded(Element element) {
        String level =
                switch (Names.lower(element.attribute("align", ""))) {
                    case "top" -> "top";
                    case "middle", "absmiddle", "center" -> "middle";
                    case "absbottom" -> "bottom";
                    case "texttop" -> "text-top";
                    default -> null;
                };
        return size(element)
                + dimension(element, "hspace", "margin-inline")
                + dimension(element, "vspace", "margin-block")
                + declare("vertical-align", level)
                + floated(element);
    }

    /** An SVG's size may have any unit. One that cannot be read stands for all the room that there is. */
    private static String svgLength(Element svg, String name) {
        if (!svg.hasAttribute(name)) {
            return "";
        }
        String value = svg.attribute(name, "").strip();
        if (SVG_NUMBER.matcher(value).matches()) {
            return declare(name, value + "px");
        }
        return declare(name, "100%") + (SVG_LENGTH.matcher(value).matches() ? declare(name, value) : "");
    }

    private static String ofRule(Element rule) {
        int thickness = integer(rule.attribute("size", ""), -1);
        return dimension(rule, "width", "width")
                + (is(rule, "align", "left") ? "margin-left: 0; margin-right: auto;" : "")
                + (is(rule, "align", "right") ? "margin-left: auto; margin-right: 0;" : "")
                + (thickness < 0
                        ? ""
                        : thickness < 2 ? "border-bottom-width: 0;" : declare("height", (thickness - 2) + "px"));
    }

    private static String ofTablePart(Element part) {
        return sizeAboveZero(part)
                + textAlignment(part)
                + plain(part, "valign", "vertical-align")
                + color(part, "bgcolor", "background-color");
    }

    private static String ofCell(Element cell) {
        Element table = cell.parentElement();
        for (int up = 0; up < 2 && table != null && !table.is("table"); up++) {
            table = table.parentElement();
        }
        return table == null ? "" : dimension(table, "cellpadding", "padding") + tableBorder(table, true);
    }

    private static String floated(Element element) {
        return is(element, "align", "left") || is(element, "align", "right") ? plain(element, "align", "float") : "";
    }

    /** The prefixed values also align the blocks inside. Headings have the plain ones. */
    private static String textAlignment(Element element) {
        String side = Names.lower(element.attribute("align", ""));
        return switch (side) {
            case "left", "right", "center" ->
                declare("text-align", element.localName().startsWith("h") ? side : "-webkit-" + side);
            case "middle" -> declare("text-align", element.localName().startsWith("h") ? "center" : "-webkit-center");
            case "justify" -> declare("text-align", side);
            default -> "";
        };
    }

    private static String tableBorder(Element table, boolean forCell) {
        int width = integer(table.attribute("border", "0"), 1);
        if (width == 0) {
            return "";
        }
        return forCell ? "border: 1px inset;" : declare("border", width + "px outset");
    }

    private static String imageBorder(Element image) {
        String width = dimension(image, "border", "border-width");
        return width.isEmpty() ? "" : "border-style: solid;" + width;
    }

    private static String fontSize(Element font) {
        String size = font.attribute("size", "").strip();
        if (!FONT_SIZE.matcher(size).matches()) {
            return "";
        }
        int step = Integer.parseInt(size) + (Character.isDigit(size.charAt(0)) ? 0 : 3);
        return declare("font-size", FONT_SIZES.get(Math.max(1, Math.min(step, FONT_SIZES.size())) - 1));
    }

    /** It keeps an image's place before it loads, even where CSS makes its height automatic. */
    private static String ratio(Element element) {
        Matcher width = DIMENSION.matcher(element.attribute("width", ""));
        Matcher height = DIMENSION.matcher(element.attribute("height", ""));
        return width.matches()
                        && height.matches()
                        && width.group(2).isEmpty()
                        && height.group(2).isEmpty()
                ? declare("aspect-ratio", "auto " + width.group(1) + " / " + height.group(1))
                : "";
    }

    private static String size(Element element) {
        return dimension(element, "width", "width") + dimension(element, "height", "height");
    }

    /** In a table, a size of zero is no size. */
    private static String sizeAboveZero(Element element) {
        return size(element).replace("width:0px;", "").replace("width:0%;", "");
    }

    private static int integer(String value, int otherwise) {
        Matcher digits = INTEGER.matcher(value);
        return digits.matches() ? Integer.parseInt(digits.group(1)) : otherwise;
    }

    private static String dimension(Element element, String attribute, String property) {
        String value = element.attribute(attribute);
        Matcher size = value == null ? null : DIMENSION.matcher(value);
        if (size == null || !size.matches()) {
            return "";
        }
        return declare(property, size.group(1) + (size.group(2).isEmpty() ? "px" : "%"));
    }

    private static String color(Element element, String attribute, String property) {
        String value = element.attribute(attribute);
        return value != null && HEX_DIGITS.matcher(value).matches()
                ? declare(property, "#" + value)
                : plain(element, attribute, property);
    }

    /** A value that could end its declaration is left out. */
    private static String plain(Element element, String attribute, String property) {
        String value = element.attribute(attribute);
        return value != null && PLAIN_VALUE.matcher(value).matches() ? declare(property, value) : "";
    }

    private static boolean is(Element element, String attribute, String value) {
        return value.equalsIgnoreCase(element.attribute(attribute));
    }

    private static String declare(String property, @Nullable String value) {
        return value == null ? "" : property + ":" + value + ";";
    }
}
