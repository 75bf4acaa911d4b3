package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.layout.values.TextStyle;
import dev.loopscope.js.meter.Cost;
import java.util.Comparator;

/** Finds the place in a field's text that is nearest to a point. */
public final class FieldCaret {
    private static final String PASSWORD_DOT = "\u2022";

    private FieldCaret() {}

    /** The point is in the viewport, and the field is laid out. */
    public static int offsetAt(TextControl field, double x, double y) {
        Box box = Box.of(field);
        Rect content = box.fragment().contentBox();
        Rect shown = Geometry.toViewport(box, content, field.meter()).bounds();
        String text = field.shownText();
        if (text.isEmpty() || shown.area() == 0) {
            return text.length();
        }
        field.meter().charge(Cost.CHARACTER, text.length());
        double across = (x - shown.x()) * content.width() / shown.width() + box.scrollX;
        double down = (y - shown.y()) * content.height() / shown.height() + box.scrollY;
        int offset = field.is("textarea")
                ? inLines(box, text, across, down)
                : inOneLine(
                        box,
                        "password".equalsIgnoreCase(field.attribute("type"))
                                ? PASSWORD_DOT.repeat(text.length())
                                : text,
                        across);
        return Math.min(offset, text.length());
    }

    private static int inOneLine(Box field, String text, double x) {
        TextStyle style = field.css().text();
        String shown = style.shown(text);
        double free = Math.max(0, field.fragment().contentBox().width() - style.font.width(shown));
        boolean isRight =
                style.alignment.endsWith("right") || style.alignment.equals(field.css().rightToLeft ? "start" : "end");
        double left = isRight ? free : style.alignment.endsWith("center") ? free / 2 : 0;
        return nearest(style, shown, 0, shown.length(), x - left);
    }

    private static int inLines(Box field, String text, double x, double y) {
        return ControlText.layOut(field, text, field.fragment().contentBox().width()).texts().stream()
                .min(Comparator.<TextBox.Piece>comparingDouble(piece ->
                                Math.abs(piece.rect().y() + piece.rect().height() / 2 - y))
                        .thenComparingDouble(piece ->
                                Math.max(piece.rect().x() - x, x - piece.rect().right())))
                .map(piece -> nearest(
                        piece.text().style(),
                        piece.text().shown(),
                        piece.from(),
                        piece.to(),
                        x - piece.rect().x()))
                .orElse(text.length());
    }

    /** It never stops before an accent or the second half of a character, which have no width. */
    private static int nearest(TextStyle style, String text, int from, int to, double x) {
        double edge = 0;
        for (int i = from; i < to; i++) {
            double advance = style.advance(text, i);
            if (text.charAt(i) == '\n' || (advance > 0 && x < edge + advance / 2)) {
                return i;
            }
            edge += advance;
        }
        return to;
    }
}
