package dev.loopscope.browser.page.selection;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.TextGeometry;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Moves a caret by the lines that layout broke its paragraph into. */
final class ScreenLines {
    private ScreenLines() {}

    /** A line that wraps ends where the next one starts. */
    static Caret boundary(Caret from, boolean forward) {
        Caret edge = edge(from, forward);
        boolean wraps = forward
                && !edge.isAtEnd()
                && !edge.paragraph().unit(edge.index()).isBreak();
        return wraps ? new Caret(edge.paragraph(), edge.index() + 1) : edge;
    }

    private static Caret edge(Caret from, boolean forward) {
        Caret at = from;
        while (at.index() != (forward ? at.paragraph().length() : 0)) {
            Caret next = new Caret(at.paragraph(), at.index() + (forward ? 1 : -1));
            if (startsLine(forward ? next : at)) {
                break;
            }
            at = next;
        }
        return at;
    }

    /** The place on the next line that way that is most nearly below or above it. With no such line, the end of its own. */
    static Caret across(Caret from, boolean forward) {
        Caret edge = edge(from, forward);
        Caret near = edge.moved(Stride.CHARACTER, forward);
        if (near.sharesParagraph(edge) && near.index() == edge.index()) {
            return edge;
        }
        double x = xOf(from);
        return IntStream.rangeClosed(edge(near, false).index(), edge(near, true).index())
                .mapToObj(index -> new Caret(near.paragraph(), index))
                .min(Comparator.comparingDouble(caret -> Math.abs(xOf(caret) - x)))
                .orElse(near);
    }

    private static boolean startsLine(Caret caret) {
        if (caret.startsLine() || caret.isAtEnd()) {
            return caret.startsLine();
        }
        Rect next = rectOf(caret.paragraph().unit(caret.index()));
        // The space at which a line wraps has no box.
        Rect last = IntStream.of(caret.index() - 1, Math.max(0, caret.index() - 2))
                .mapToObj(i -> rectOf(caret.paragraph().unit(i)))
                .filter(rect -> rect.height() > 0)
                .findFirst()
                .orElse(next);
        return next.height() > 0 && next.y() + next.height() / 2 > last.bottom() && next.x() < last.right();
    }

    private static double xOf(Caret caret) {
        if (!startsLine(caret)) {
            return rectOf(caret.paragraph().unit(caret.index() - 1)).right();
        }
        Element block = TextRole.elementOf(caret.paragraph().block());
        return !caret.isAtEnd()
                ? rectOf(caret.paragraph().unit(caret.index())).x()
                : block == null ? 0 : Geometry.clientRect(block).x();
    }

    private static Rect rectOf(Paragraph.Unit unit) {
        return unit.node() instanceof Text text
                ? Rect.boundsOf(TextGeometry.clientRects(text, unit.offset(), unit.offset() + 1))
                : Geometry.clientRect((Element) unit.node());
    }
}
