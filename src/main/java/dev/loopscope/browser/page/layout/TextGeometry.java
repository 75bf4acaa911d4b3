package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.TextStyle;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Where the characters of a text node are, by the last layout. All is in the viewport. */
public final class TextGeometry {
    private TextGeometry() {}

    /** One rectangle for each line that the stretch is on. If it is empty, that is the caret's, with no width. */
    public static List<Rect> clientRects(Text node, int from, int to) {
        List<Rect> rects = new ArrayList<>();
        for (TextBox.Piece piece : piecesOf(node)) {
            if (from == to ? piece.from() <= from && from <= piece.to() : piece.from() < to && from < piece.to()) {
                double[] edges = edgesOf(piece, node.meter());
                double left = edges[Math.max(from, piece.from()) - piece.from()];
                double right = edges[Math.min(to, piece.to()) - piece.from()];
                left = LayoutUnit.snap(left);
                right = from == to ? left : LayoutUnit.snapUp(right);
                Rect line = piece.rect();
                rects.add(onScreen(
                        piece, new Rect(line.x() + left, line.y(), right - left, line.height()), node.meter()));
            }
        }
        return rects;
    }

    /** The offset of the caret position nearest to a point, on the nearest of its lines. Zero if it is on none. */
    public static int offsetAt(Text node, double x, double y) {
        TextBox.Piece nearest = null;
        Rect place = Rect.EMPTY;
        for (TextBox.Piece piece : piecesOf(node)) {
            Rect rect = onScreen(piece, piece.rect(), node.meter());
            if (nearest == null || distance(rect, y) < distance(place, y)) {
                nearest = piece;
                place = rect;
            }
        }
        if (nearest == null) {
            return 0;
        }
        double along = place.width() == 0 ? 0 : (x - place.x()) * nearest.rect().width() / place.width();
        double[] edges = edgesOf(nearest, node.meter());
        int index = 0;
        while (index + 1 < edges.length && along >= (edges[index] + edges[index + 1]) / 2) {
            index++;
        }
        return nearest.from() + index;
    }

    private static double distance(Rect line, double y) {
        return Math.abs(line.y() + line.height() / 2 - y);
    }

    private static List<TextBox.Piece> piecesOf(Text node) {
        Element parent = Box.containerOf(node);
        if (!(node.rendered() instanceof TextBox text)
                || text.block == null
                || text.block.placed == null
                || parent == null
                || !Box.isDisplayed(parent)) {
            return List.of();
        }
        List<TextBox.Piece> all = text.block.fragment().texts();
        node.meter().charge(Cost.ELEMENT_SCANNED, all.size());
        return all.stream().filter(piece -> piece.text() == text).toList();
    }

    /** Where each of its characters starts, and where the last ends. The spaces share what the letters leave. */
    private static double[] edgesOf(TextBox.Piece piece, Meter meter) {
        String shown = piece.text().shown();
        TextStyle style = piece.text().style();
        double[] edges = new double[piece.to() - piece.from() + 1];
        meter.charge(Cost.CHARACTER, edges.length);
        double rest = piece.rect().width();
        int spaces = 0;
        for (int i = piece.from(); i < piece.to(); i++) {
            rest -= TextBox.isSpace(shown.charAt(i)) ? 0 : style.advance(shown, i);
            spaces += isShownSpace(piece, i) ? 1 : 0;
        }
        double space =
                Math.abs(rest - spaces * style.spaceWidth()) < LayoutUnit.SMALLEST ? style.spaceWidth() : rest / spaces;
        for (int i = piece.from(); i < piece.to(); i++) {
            double advance =
                    isShownSpace(piece, i) ? space : TextBox.isSpace(shown.charAt(i)) ? 0 : style.advance(shown, i);
            edges[i - piece.from() + 1] = edges[i - piece.from()] + advance;
        }
        return edges;
    }

    private static boolean isShownSpace(TextBox.Piece piece, int index) {
        String shown = piece.text().shown();
        return TextBox.isSpace(shown.charAt(index))
                && (index == piece.from()
                        || piece.text().style().keepsSpaces
                        || !TextBox.isSpace(shown.charAt(index - 1)));
    }

    private static Rect onScreen(TextBox.Piece piece, Rect rect, Meter meter) {
        Box block = Objects.requireNonNull(piece.text().block);
        return Geometry.toViewport(block, rect.moved(-block.scrollX, -block.scrollY), meter)
                .bounds();
    }
}
