package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.TextStyle;

/** The room that a list item's marker takes on its first line. */
final class Markers {
    private Markers() {}

    /** True if it has a number inside it that may have several digits. */
    static boolean mayBeWider(Box item) {
        Box list = item.parent();
        Element element = list == null ? null : list.element();
        return item.css().hasMarkerInside()
                && item.style().get("list-style-type").equals("decimal")
                && list != null
                && (list.children().size() > 9 || (element != null && element.hasAttribute("start")));
    }

    /** Zero unless it has a marker, and has it inside. Every number is taken to have one digit. */
    static double widthIn(Box item) {
        BoxStyle css = item.css();
        if (!css.hasMarkerInside()) {
            return 0;
        }
        TextStyle text = css.text();
        return switch (css.style.get("list-style-type")) {
            case "disc", "circle", "square" ->
                Math.floor((Math.floor(text.font.ascent() * 2 / 3) + 1) / 2) + 1 + LayoutUnit.snap(text.fontSize);
            case "disclosure-open", "disclosure-closed" ->
                LayoutUnit.snap(0.66 * text.fontSize) + LayoutUnit.snap(0.4 * text.fontSize);
            case "decimal" -> LayoutUnit.snapUp(text.font.width("1. "));
            default -> 0;
        };
    }
}
