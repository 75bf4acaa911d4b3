package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.Directionality;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.svg.Presentation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The browser's own declarations for a box that depend on more than its tag: on attributes, state or what is around it. */
final class BoxHints {
    private static final Pattern DIMENSION = Pattern.compile("\\s*(\\d{1,7}(?:\\.\\d{1,20})?)(%?).*");
    private static final String BARE = "padding: 0; border: none;";
    private static final String MODAL = "position: fixed; inset: 0; overflow: auto; visibility: visible;"
            + " max-width: calc(100% - 6px - 2em); max-height: calc(100% - 6px - 2em);";
    private static final String POPOVER =
            "position: fixed; inset: 0; width: fit-content; height: fit-content; margin: auto;"
                    + " border: solid; padding: 0.25em; overflow: auto;";

    private BoxHints() {}

    /** Empty for most elements. */
    static String of(Element element) {
        String direction = Directionality.ownOf(element);
        return (direction.isEmpty() ? "" : "direction:" + direction + ";")
                + (element.hasAttribute("popover") ? POPOVER : "")
                + (element instanceof SvgElement ? Presentation.declarationsOf(element) : "")
                + (TopLayer.holds(element) ? ";overlay: auto;" : "")
                + byTag(element);
    }

    private static String byTag(Element element) {
        return switch (element.localName()) {
            case "img", "video", "svg", "embed", "col", "tr", "hr" -> size(element);
            case "iframe" ->
                size(element) + (element.attribute("frameborder", "1").equals("0") ? "border-width: 0;" : "");
            case "audio" -> element.hasAttribute("controls") ? "" : "display: none;";
            case "table" ->
                size(element)
                        + dimension(element, "cellspacing", "border-spacing")
                        + tableBorder(element, false)
                        + tableAlignment(element);
            case "td", "th" -> size(element) + ofCell(element);
            case "input" -> ofInput(Names.lower(element.attribute("type", "")));
            case "select" -> element.hasAttribute("multiple") ? "vertical-align: text-bottom;" : "";
            case "dialog" -> element.isIn(ElementState.MODAL) ? MODAL : "";
            case "ul", "ol", "menu" ->
                isIn(element, "li") || isIn(element, "ul") || isIn(element, "ol") ? "margin: 0;" : "";
            default -> "";
        };
    }

    private static String ofInput(String type) {
        return switch (type) {
            case "checkbox" -> BARE + "box-sizing: border-box; margin: 3px 3px 3px 4px;";
            case "radio" -> BARE + "box-sizing: border-box; margin: 3px 3px 0 5px;";
            case "range" -> BARE + "margin: 2px;";
            case "file", "image" -> BARE;
            case "color" -> "box-sizing: border-box; width: 50px; height: 27px; border: 1px solid;";
            case "submit", "reset", "button" -> "box-sizing: border-box; padding: 1px 6px;";
            case "date", "time", "month", "week", "datetime-local" -> "font-family: monospace; padding: 0 0 0 1px;";
            case "search" -> "box-sizing: border-box;";
            default -> "";
        };
    }

    private static String ofCell(Element cell) {
        Element table = cell.parentElement();
        for (int up = 0; up < 2 && table != null && !table.is("table"); up++) {
            table = table.parentElement();
        }
        return table == null ? "" : dimension(table, "cellpadding", "padding") + tableBorder(table, true);
    }

    private static String tableAlignment(Element table) {
        return switch (Names.lower(table.attribute("align", ""))) {
            case "center" -> "margin-left: auto; margin-right: auto;";
            case "left" -> "float: left;";
            case "right" -> "float: right;";
            default -> "";
        };
    }

    private static String tableBorder(Element table, boolean forCell) {
        String width = dimension(table, "border", "border-width");
        if (!table.hasAttribute("border") || width.contains(":0px")) {
            return "";
        }
        return forCell ? "border: 1px inset;" : "border: 1px outset;" + width;
    }

    private static String size(Element element) {
        return dimension(element, "width", "width") + dimension(element, "height", "height");
    }

    private static String dimension(Element element, String attribute, String property) {
        if (!element.hasAttribute(attribute)) {
            return "";
        }
        String value = element.attribute(attribute, "");
        Matcher size = DIMENSION.matcher(value);
        if (!size.matches()) {
            return "";
        }
        boolean inEms = element.localName().equals("svg") && value.matches("[\\d.]+r?em");
        return property + ":" + (inEms ? value : size.group(1) + (size.group(2).isEmpty() ? "px" : "%")) + ";";
    }

    private static boolean isIn(Element element, String tag) {
        Element parent = element.parentElement();
        return parent != null && parent.is(tag);
    }
}
