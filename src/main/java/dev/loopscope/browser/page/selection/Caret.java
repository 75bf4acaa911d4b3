package dev.loopscope.browser.page.selection;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.rendering.PageView;
import java.util.Objects;

/** A place that the user can tell from its neighbours: in a paragraph, after so many of its units. */
public record Caret(Paragraph paragraph, int index) {
    /** A point between blocks belongs to what follows it, or else to what precedes it. */
    public static Caret at(Point point) {
        PageView.of(point.node().scope()).update();
        Caret exact = Paragraph.locate(point);
        if (exact.paragraph.isShown()) {
            return exact;
        }
        Paragraph next = exact.paragraph.neighbour(true);
        Paragraph previous = next != null ? null : exact.paragraph.neighbour(false);
        return next != null ? new Caret(next, 0) : previous != null ? new Caret(previous, previous.length()) : exact;
    }

    public Point point() {
        return paragraph.pointAt(index);
    }

    /** The point just ahead of what follows it, where there is something. */
    public Point downstream() {
        return isAtEnd() ? point() : paragraph.unit(index).start();
    }

    public boolean isAtEnd() {
        return index == paragraph.length();
    }

    public boolean startsLine() {
        return index == 0 || paragraph.unit(index - 1).isBreak();
    }

    public boolean sharesParagraph(Caret other) {
        return paragraph.block() == other.paragraph.block() && paragraph.after() == other.paragraph.after();
    }

    public Caret moved(Stride stride, boolean forward) {
        if (stride == Stride.DOCUMENT_BOUNDARY) {
            Node top = Objects.requireNonNullElse(
                    TextRole.editingHostOf(paragraph.block()), paragraph.block().root());
            return at(forward ? Point.endOf(top) : new Point(top, 0));
        }
        if (stride == Stride.LINE || stride == Stride.LINE_BOUNDARY) {
            return stride == Stride.LINE ? ScreenLines.across(this, forward) : ScreenLines.boundary(this, forward);
        }
        // Its neighbour's text is joined on, so that one rule moves within paragraphs and between them.
        Paragraph other = paragraph.neighbour(forward);
        Paragraph first = other == null || forward ? paragraph : other;
        Paragraph second = other == null || !forward ? paragraph : other;
        String text = other == null ? paragraph.text() : first.text() + '\n' + second.text();
        int to = stride.from(text, first == paragraph ? index : first.length() + 1 + index, forward);
        return to <= first.length() ? new Caret(first, to) : new Caret(second, to - first.length() - 1);
    }

    /** The text that can be selected from here to a later place: as it is shown, or else as it is copied. */
    public String textUpTo(Caret end, boolean asShown) {
        StringBuilder text = new StringBuilder();
        for (Caret from = this; ; ) {
            boolean isLast = from.sharesParagraph(end);
            from.appendUpTo(isLast ? end.index : from.paragraph.length(), asShown, text);
            Paragraph next = isLast ? null : from.paragraph.neighbour(true);
            if (next == null) {
                return asShown ? text.toString() : text.toString().replace('\u00A0', ' ');
            }
            text.append(separator(from.paragraph, next));
            from = new Caret(next, 0);
        }
    }

    private void appendUpTo(int end, boolean asShown, StringBuilder text) {
        String all = paragraph.text();
        for (int from = index, to = index; from < end; from = to) {
            Node node = paragraph.unit(from).node();
            while (to < end && paragraph.unit(to).node() == node) {
                to++;
            }
            Element holder = TextRole.elementOf(node);
            if (!TextRole.isAtom(node)
                    && !TextRole.valueOf(holder, "visibility").equals("hidden")
                    && TextRole.isSelectable(holder)) {
                String run = all.substring(from, to);
                text.append(asShown ? TextRole.transformed(holder, run, from == 0 ? ' ' : all.charAt(from - 1)) : run);
            }
        }
    }

    private static String separator(Paragraph first, Paragraph second) {
        if (TextRole.valueOf(TextRole.elementOf(first.block()), "display").equals("table-cell")
                && first.block().parent() == second.block().parent()) {
            return "\t";
        }
        return first.length() > 0 && first.block() instanceof Element element && element.is("p") ? "\n\n" : "\n";
    }
}
