package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.OptionElement;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.ControlText;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.TextStyle;
import dev.loopscope.js.meter.Cost;

/** The sizes that Chromium gives form controls. */
final class ControlSizes {
    private static final double SCROLL_BAR = 15;
    private static final double UNBOUNDED = 1_000_000;
    private static final double SELECT_ARROW_AND_PADDING = 20;

    private ControlSizes() {}

    static NaturalSize of(Element control, BoxStyle css) {
        TextStyle text = css.text();
        if (control instanceof InputElement input) {
            return ofInput(input, text);
        }
        if (control instanceof SelectElement select) {
            return ofSelect(select, text);
        }
        if (control.is("textarea")) {
            double width = Math.ceil(LayoutUnit.snapUp(text.font.averageWidth()) * count(control, "cols", 20));
            return NaturalSize.plain(width + SCROLL_BAR, text.lineHeight * count(control, "rows", 2));
        }
        return NaturalSize.plain((control.is("meter") ? 5 : 10) * text.fontSize, text.fontSize);
    }

    /** For a field that is as large as its text. */
    static NaturalSize ofText(Box field) {
        Rect text = ControlText.extent(field, UNBOUNDED);
        return field.is("textarea")
                ? NaturalSize.plain(text.width(), text.height())
                : line(text.width(), text.height(), field.css().text());
    }

    private static NaturalSize ofInput(InputElement input, TextStyle text) {
        return switch (input.type()) {
            case "checkbox", "radio" -> onBaseline(13, 13, text);
            case "range" -> onBaseline(129, 16, text);
            case "color" -> line(44, 23, text);
            case "date" -> dateField(9.03, text);
            case "time" -> dateField(7.43, text);
            case "month" -> dateField(11.28, text);
            case "week" -> dateField(10.68, text);
            case "datetime-local" -> dateField(15.48, text);
            case "file" -> line(21.68 * text.fontSize, text.font.height() + 6, text);
            case "image" -> NaturalSize.plain(count(input, "width", 0), count(input, "height", 0));
            case "submit" -> label(input.attribute("value", "Submit"), text);
            case "reset" -> label(input.attribute("value", "Reset"), text);
            case "button" -> label(input.attribute("value", ""), text);
            default -> {
                double width =
                        Math.ceil(text.font.averageWidth() * (count(input, "size", 20) - 1) + text.font.widest());
                yield line(width, Math.max(text.lineHeight, text.font.height()), text);
            }
        };
    }

    private static NaturalSize ofSelect(SelectElement select, TextStyle text) {
        double widest = 0;
        for (OptionElement option : select.options()) {
            Text.charge(select.meter(), Cost.CHARACTER, option.text());
            widest = Math.max(widest, text.font.width(text.shown(option.text())));
        }
        double rows = count(select, "size", select.hasAttribute("multiple") ? 4 : 1);
        return rows > 1
                ? NaturalSize.plain(LayoutUnit.snapUp(widest) + 4, rows * (text.font.height() + 2))
                : line(Math.ceil(widest) + SELECT_ARROW_AND_PADDING, text.font.height() + 2, text);
    }

    private static NaturalSize dateField(double ems, TextStyle text) {
        return line(ems * text.fontSize, LayoutUnit.snap(1.3 * text.fontSize), text);
    }

    private static NaturalSize label(String label, TextStyle text) {
        return line(LayoutUnit.snapUp(text.font.width(text.shown(label))), text.lineHeight, text);
    }

    private static NaturalSize line(double width, double height, TextStyle text) {
        return new NaturalSize(width, height, Double.NaN, text.font.height());
    }

    /** Its bottom edge is on the baseline, whatever its margin. */
    private static NaturalSize onBaseline(double width, double height, TextStyle text) {
        return new NaturalSize(width, height, Double.NaN, 2 * text.font.ascent() - height);
    }

    private static double count(Element control, String attribute, double otherwise) {
        double stated = Math.floor(NaturalSize.number(control, attribute, 0));
        return stated > 0 ? stated : otherwise;
    }
}
