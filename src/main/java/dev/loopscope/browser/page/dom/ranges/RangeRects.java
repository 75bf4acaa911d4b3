package dev.loopscope.browser.page.dom.ranges;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.TextGeometry;
import dev.loopscope.browser.page.rendering.DomRect;
import dev.loopscope.browser.page.rendering.DomRectList;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** <a href="https://drafts.csswg.org/cssom-view/#extensions-to-the-range-interface">Where a range is</a> in the viewport. */
final class RangeRects {
    private RangeRects() {}

    static void declare(Members<Range> members) {
        members.query("getClientRects", 0, (range, call) -> new DomRectList(of(range, "getClientRects")))
                .query(
                        "getBoundingClientRect",
                        0,
                        (range, call) -> new DomRect(around(of(range, "getBoundingClientRect")), true));
    }

    /** The boxes of the outermost elements that are wholly inside it, and those of all the text that it has. */
    private static List<Rect> of(Range range, String api) {
        Point start = range.start();
        Point end = range.end();
        List<Rect> rects = new ArrayList<>();
        if (!start.node().isConnected() || !start.node().document().isPage()) {
            return rects;
        }
        PageView.of(start.node().scope()).force(api, true);
        Set<Node> cut = Set.copyOf(Boundary.pathTo(end.node()));
        Set<Node> whole = new HashSet<>();
        Node stop = Range.firstAfter(end.boundary());
        Node node = start.node() instanceof Text ? start.node() : Range.firstAfter(start.boundary());
        for (; node != null && node != stop; node = node.following(null)) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Text text) {
                rects.addAll(TextGeometry.clientRects(
                        text,
                        text == start.node() ? start.offset() : 0,
                        text == end.node() ? end.offset() : text.data().length()));
            } else if (node instanceof Element element && !cut.contains(element)) {
                whole.add(element);
                if (!whole.contains(element.parent()) && Box.isDisplayed(element)) {
                    rects.addAll(Geometry.clientRects(element));
                }
            }
        }
        return rects;
    }

    private static Rect around(List<Rect> rects) {
        return rects.stream()
                .filter(rect -> rect.width() > 0 && rect.height() > 0)
                .reduce(Rect::union)
                .orElse(rects.isEmpty() ? Rect.EMPTY : rects.get(0));
    }
}
