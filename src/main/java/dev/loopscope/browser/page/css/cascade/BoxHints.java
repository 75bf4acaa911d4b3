package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.Directionality;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.svg.Presentation;
import java.util.Set;

/** The browser's own declarations for a box that depend on more than its tag: on its state or what is around it. */
final class BoxHints {
    private static final String BARE = "padding: 0; border: none;";
    private static final String MODAL = "position: fixed; inset: 0; overflow: auto; visibility: visible;"
            + " max-width: calc(100% - 6px - 2em); max-height: calc(100% - 6px - 2em);";
    private static final String POPOVER =
            "position: fixed; inset: 0; width: fit-content; height: fit-content; margin: auto;"
                    + " border: solid; padding: 0.25em; overflow: auto; background-color: canvas; color: canvastext;";

    private static final String BUTTON =
            "box-sizing: border-box; padding: 1px 6px; border: 2px outset buttontext; cursor: default;"
                    + " background-color: buttonface; text-align: center; white-space: pre; user-select: none;";
    private static final String TICK = BARE + "box-sizing: border-box; background-color: transparent; cursor: default;";
    private static final String GREYED = "cursor: default; border-color: rgba(118, 118, 118, 0.3);";
    private static final String GREYED_FACE = GREYED + "background-color: rgba(239, 239, 239, 0.3);";
    private static final Set<String> LISTS = Set.of("ul", "ol", "menu", "dl");

    private BoxHints() {}

    /** Empty for most elements. */
    static String of(Element element) {
        String direction = Directionality.ownOf(element);
        return (direction.isEmpty() ? "" : "direction:" + direction + ";")
                + (element.hasAttribute("popover") ? POPOVER : "")
                + (element instanceof SvgElement ? Presentation.declarationsOf(element) : "")
                + (TopLayer.holds(element) ? ";overlay: auto;" : "")
                + (element.attribute("contenteditable", "false").equals("false") ? "" : "overflow-wrap: break-word;")
                + byTag(element)
                + PresentationalHints.of(element);
    }

    private static String byTag(Element element) {
        return switch (element.localName()) {
            case "audio" -> element.hasAttribute("controls") ? "" : "display: none;";
            case "input" ->
                ofInput(Names.lower(element.attribute("type", "")))
                        + ifDisabled(element, GREYED_FACE + "color: rgb(84, 84, 84);");
            case "textarea" -> ifDisabled(element, GREYED_FACE + "color: rgb(84, 84, 84);");
            case "button" -> ifDisabled(element, GREYED_FACE + "color: rgba(16, 16, 16, 0.3);");
            case "select" ->
                (element.hasAttribute("multiple")
                                        || element.attribute("size", "").matches("[2-9]|\\d{2,}")
                                ? "vertical-align: text-bottom;"
                                : "")
                        + ifDisabled(element, GREYED + "color: gray; opacity: 0.7;");
            case "dialog" -> element.isIn(ElementState.MODAL) ? MODAL : "";
            case "ul", "ol", "menu", "dl" -> ofList(element);
            default -> "";
        };
    }

    private static String ofInput(String type) {
        return switch (type) {
            case "checkbox" -> TICK + "margin: 3px 3px 3px 4px; overflow: visible !important;";
            case "radio" -> TICK + "margin: 3px 3px 0 5px; overflow: visible !important;";
            case "range" -> BARE + "margin: 2px; cursor: default; overflow: visible !important;";
            case "file" -> BARE + "appearance: none; background-color: transparent; cursor: default;";
            case "image" -> BARE + "appearance: none; background-color: transparent; cursor: pointer;";
            case "password" -> "-webkit-text-security: disc;";
            case "color" -> "box-sizing: border-box; width: 50px; height: 27px; border: 1px solid;";
            case "submit", "reset", "button" -> BUTTON;
            case "date", "time", "month", "week", "datetime-local" -> "font-family: monospace; padding: 0 0 0 1px;";
            case "search" -> "box-sizing: border-box;";
            default -> "";
        };
    }

    private static String ifDisabled(Element control, String declarations) {
        return control.hasAttribute("disabled") ? declarations : "";
    }

    private static String ofList(Element list) {
        int around = 0;
        for (Element above = list.parentElement(); above != null && around < 2; above = above.parentElement()) {
            around += LISTS.contains(above.localName()) ? 1 : 0;
        }
        if (around == 0) {
            return "";
        }
        return list.is("ul") || list.is("menu")
                ? "margin: 0; list-style-type: " + (around == 1 ? "circle;" : "square;")
                : "margin: 0;";
    }
}
