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
import java.util.Map;
import java.util.Objects;

/** The sizes that Chromium gives form controls. */
final class ControlSizes {
    private static final double SCROLL_BAR = 15;
    private static final double UNBOUNDED = 1_000_000;
    private static final double SELECT_ARROW_AND_PADDING = 20;
    private static final double DEFAULT_FONT_SIZE = 13.3333;
    private static final Map<String, Double> DATE_FIELD_WIDTHS =
            Map.of("date", 120.33, "time", 99.0, "month", 150.33, "week", 142.33, "datetime-local", 206.33);

    private ControlSizes() {}

    static NaturalSize of(Element control, BoxStyle css) {
        TextStyle text = css.text();
        if (control instanceof InputElement input) {
            return ofInput(input, text);
        }
        if (control instanceof SelectElement select) {
            return ofSelect(select, text, css.style.get("appearance").equals("none"));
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
            case "date", "time", "month", "week", "datetime-local" -> dateField(input.type(), text);
            case "file" ->
                line(21.675 * text.fontSize + 0.001, Math.max(text.lineHeight, text.font.height() + 6), text);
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

    private static NaturalSize ofSelect(SelectElement select, TextStyle text, boolean isUnstyled) {
        double widest = 0;
        for (OptionElement option : select.options()) {
            Text.charge(select.meter(), Cost.CHARACTER, option.text());
            widest = Math.max(widest, text.font.width(text.shown(option.text())));
        }
        double rows = count(select, "size", select.hasAttribute("multiple") ? 4 : 1);
        if (rows > 1) {
            return NaturalSize.plain(LayoutUnit.snapUp(widest) + 4, rows * LayoutUnit.snapUp(1.2 * text.fontSize + 1));
        }
        return isUnstyled
                ? line(Math.ceil(widest), text.lineHeight, text)
                : line(Math.ceil(widest) + SELECT_ARROW_AND_PADDING, text.font.height() + 2, text);
    }

    /** Their widths are only known in their own font. */
    static boolean isDateFieldInAnotherFont(Box box) {
        return box.element() instanceof InputElement input
                && DATE_FIELD_WIDTHS.containsKey(input.type())
                && !(box.css().style.get("font-family").equals("monospace")
                        && Math.abs(box.css().text().fontSize - DEFAULT_FONT_SIZE) < 0.01);
    }

    private static NaturalSize dateField(String type, TextStyle text) {
        double icon = type.equals("time") ? 1.05 * text.fontSize + 6 : text.fontSize + 4;
        double width = Objects.requireNonNull(DATE_FIELD_WIDTHS.get(type)) * text.fontSize / DEFAULT_FONT_SIZE;
        return line(width, Math.max(text.lineHeight + 2, LayoutUnit.snap(icon + 0.001)), text);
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
