package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.Space;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.TextStyle;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.Objects;

/** The text that a field shows, laid out on request, as it is not part of the box tree. */
public final class ControlText {
    private ControlText() {}

    /** The size of its lines in a field of that inner width. An empty field has one line, and room for the caret. */
    public static Rect extent(Box field, double width) {
        TextControl control = (TextControl) Objects.requireNonNull(field.element());
        String text = control.shownText();
        if (text.isEmpty() && fitsText(field)) {
            text = control.attribute("placeholder", "");
        }
        TextStyle style = field.css().text();
        control.meter().charge(Cost.CHARACTER, text.length());
        if (!control.is("textarea") || text.isEmpty()) {
            return new Rect(
                    0, 0, Math.max(1, LayoutUnit.snapUp(style.font.width(style.shown(text)))), style.lineHeight);
        }
        Fragment fragment = layOut(field, text, width);
        double widest = fragment.texts().stream()
                .mapToDouble(piece -> piece.rect().width())
                .max()
                .orElse(0);
        return new Rect(0, 0, style.wraps ? Math.min(widest, width) : widest, fragment.height());
    }

    /** The lines that a text area of that inner width breaks the text into. */
    static Fragment layOut(Box field, String text, double width) {
        Box lines = Box.anonymous(field.css().anonymous(Display.FLOW));
        // A break at the very end starts a line for the caret.
        lines.children = List.of(new TextBox(
                null, text.endsWith("\n") ? text + "\n" : text, field.css().text()));
        lines.holdsLines = true;
        return new Formatter(
                        new LayoutCosts(Objects.requireNonNull(field.element()).meter()))
                .layOut(lines, Space.fixed(width, Double.NaN, Double.NaN));
    }

    public static boolean isField(Box box) {
        return box.element() instanceof TextControl control && control.takesText();
    }

    /** True for a field with {@code field-sizing: content}. */
    public static boolean fitsText(Box box) {
        return isField(box) && box.style().get("field-sizing").equals("content");
    }
}
