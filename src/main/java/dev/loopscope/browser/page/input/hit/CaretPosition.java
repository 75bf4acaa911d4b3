package dev.loopscope.browser.page.input.hit;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.TextGeometry;
import dev.loopscope.browser.page.rendering.DomRect;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/cssom-view/#the-caretposition-interface">The place in text</a> that is nearest to a point. */
public final class CaretPosition extends HostObject {
    public static final HostClass<CaretPosition> CLASS =
            HostClass.of("CaretPosition", CaretPosition.class, null, members -> members.getter(
                            "offsetNode", position -> position.point.node())
                    .getter("offset", position -> position.point.offset())
                    .query("getClientRect", 0, (position, call) -> position.clientRect()));

    private final Point point;

    CaretPosition(Point point) {
        this.point = point;
    }

    /** The place in the element that a click at that point puts the caret at. */
    public static Point nearest(Element element, double x, double y) {
        Point best = new Point(element, 0);
        double least = Double.MAX_VALUE;
        for (Node node = element;
                node != null;
                node = node != element && TextRole.isAtom(node)
                        ? node.followingSubtree(element)
                        : node.following(element)) {
            List<Rect> rects = node instanceof Text text
                    ? TextGeometry.clientRects(text, 0, text.data().length())
                    : node instanceof Element line && line.is("br") && Box.isDisplayed(line)
                            ? List.of(Geometry.clientRect(line))
                            : List.of();
            double distance = rects.stream()
                    .mapToDouble(rect -> distance(rect, x, y))
                    .min()
                    .orElse(Double.MAX_VALUE);
            if (distance < least) {
                least = distance;
                best = new Point(node, 0);
            }
        }
        return best.node() instanceof Text text
                ? new Point(text, TextGeometry.offsetAt(text, x, y))
                : best.node() == element ? best : Point.before(best.node());
    }

    /** Any place on the point's line is nearer than one on another. */
    private static double distance(Rect rect, double x, double y) {
        return 1e6 * Math.max(0, Math.max(rect.y() - y, y - rect.bottom() + 1))
                + Math.max(0, Math.max(rect.x() - x, x - rect.right()));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private @Nullable DomRect clientRect() {
        PageView.of(point.node().scope()).force("getClientRect", true);
        List<Rect> rects = point.node() instanceof Text text
                        && point.offset() <= text.data().length()
                ? TextGeometry.clientRects(text, point.offset(), point.offset())
                : List.of();
        return rects.isEmpty() ? null : new DomRect(rects.get(0), true);
    }
}
