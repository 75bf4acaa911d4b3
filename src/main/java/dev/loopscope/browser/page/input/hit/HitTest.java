package dev.loopscope.browser.page.input.hit;

import dev.loopscope.browser.page.animation.ViewTransition;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.selection.Flow;
import dev.loopscope.browser.page.svg.SvgHits;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is at a point of the viewport, by the last layout. Every pointer event and {@code elementFromPoint} ask here. */
public final class HitTest {
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Hit(Element element, int[] rank) {}

    private final Element top;
    private final TopLayer topLayer;
    private final double x;
    private final double y;
    private final PaintOrder order = new PaintOrder();
    private final List<Hit> hits = new ArrayList<>();

    private HitTest(Element top, double x, double y) {
        this.top = top;
        this.topLayer = TopLayer.of(top.scope());
        this.x = x;
        this.y = y;
    }

    /** Topmost first, and the root last. Empty outside the viewport. */
    public static List<Element> at(Document document, double x, double y) {
        Element root = document.documentElement();
        if (root == null || !holds(Geometry.visibleArea(root), x, y)) {
            return List.of();
        }
        List<Element> hits = ViewTransition.coversPage(document) ? List.of() : within(root, x, y);
        return Stream.concat(hits.stream().filter(hit -> hit != root), Stream.of(root))
                .toList();
    }

    /** As if nothing were outside that element, to cover it or clip it. */
    static List<Element> within(Element top, double x, double y) {
        HitTest test = new HitTest(top, x, y);
        // The browser's own hit test visits few boxes, so our walk takes no virtual time.
        top.meter().free(test::walk);
        return test.hits.stream()
                .sorted((one, other) -> Arrays.compare(other.rank, one.rank))
                .map(Hit::element)
                .distinct()
                .toList();
    }

    /** True if a hit on the element at that point is one on its backdrop. */
    public static boolean isOnBackdrop(Element element, double x, double y) {
        return element.isIn(ElementState.MODAL) && !holds(Geometry.clientRect(element), x, y);
    }

    /** True if the pointer would be on the element, were nothing over it. */
    public static boolean reaches(Element element, Spot spot) {
        Element root = Objects.requireNonNull(element.document().documentElement());
        return takesPointer(element) && (spot.held() != null || clipperOf(element, root, spot.x(), spot.y()) == null);
    }

    static boolean holds(Rect rect, double x, double y) {
        return x >= rect.x() && x < rect.right() && y >= rect.y() && y < rect.bottom();
    }

    /** As Chromium does, it tests the pixel that has the point for its corner. */
    private boolean touches(Rect rect) {
        return rect.area() > 0 && x + 1 > rect.x() && x < rect.right() && y + 1 > rect.y() && y < rect.bottom();
    }

    static boolean takesPointer(Element element) {
        return Box.isDisplayed(element)
                && !Flow.valueOf(element, "pointer-events").equals("none")
                && Flow.valueOf(element, "visibility").equals("visible")
                && !TopLayer.of(element.scope()).isInert(element);
    }

    private void walk() {
        Deque<Node> waiting = new ArrayDeque<>(List.of(top));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            node.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Element element && Box.isDisplayed(element)) {
                test(element);
                if (!Style.isReplaced(element)) {
                    pushChildren(element, waiting);
                }
            }
        }
    }

    private static void pushChildren(Element element, Deque<Node> waiting) {
        List<Node> assigned = element.is("slot") ? Slots.assignedTo(element) : List.of();
        for (int i = assigned.size() - 1; i >= 0; i--) {
            waiting.push(assigned.get(i));
        }
        Node parent = element.shadowRoot() != null ? element.shadowRoot() : element;
        for (Node child = assigned.isEmpty() ? parent.lastChild() : null;
                child != null;
                child = child.previousSibling()) {
            waiting.push(child);
        }
    }

    private void test(Element element) {
        if (element == topLayer.topModal() && element != top) {
            hits.add(new Hit(element, order.rankOf(element)));
        } else if (!element.is("br") && !Flow.valueOf(element, "display").equals("contents")) {
            Rect box = Geometry.clientRect(element);
            if (touches(box) && !element.isHtml() && clipperOf(element, top, x, y) == null) {
                SvgHits.at(element, x, y).stream()
                        .filter(HitTest::takesPointer)
                        .forEach(shape -> hits.add(new Hit(shape, order.rankOf(element))));
            }
            if (touches(box)
                    && takesPointer(element)
                    && isInsideCorners(element, box)
                    && clipperOf(element, top, x, y) == null) {
                hits.add(new Hit(element, order.rankOf(element)));
            }
        }
    }

    private boolean isInsideCorners(Element element, Rect box) {
        boolean left = x < box.x() + box.width() / 2;
        boolean above = y < box.y() + box.height() / 2;
        String corner = "border-" + (above ? "top" : "bottom") + (left ? "-left" : "-right") + "-radius";
        Style style = Objects.requireNonNull(Box.styleOf(element));
        double across = style.pixels(corner, box.width());
        double down = style.pixels(corner, box.height());
        if (!(across > 0 && down > 0)) {
            return true;
        }
        double shrink = Math.min(1, Math.min(box.width() / 2 / across, box.height() / 2 / down));
        double intoX = Math.max(0, 1 - (left ? x + 1 - box.x() : box.right() - x) / (across * shrink));
        double intoY = Math.max(0, 1 - (above ? y + 1 - box.y() : box.bottom() - y) / (down * shrink));
        return intoX * intoX + intoY * intoY <= 1;
    }

    /** The nearest of the element's containing blocks, up to that top, whose overflow hides the point. */
    static @Nullable Element clipperOf(Element element, Element top, double x, double y) {
        Element inner = element;
        for (Element above = element; above != top && !TopLayer.holds(above); ) {
            above = Box.containerOf(above);
            if (above == null) {
                break;
            }
            String position = Flow.valueOf(inner, "position");
            boolean escapes =
                    position.equals("fixed") || (position.equals("absolute") && !PaintOrder.isPositioned(above));
            if (!escapes || PaintOrder.containsFixed(above)) {
                if (hides(above, x, y)) {
                    return above;
                }
                inner = above;
            }
        }
        return null;
    }

    private static boolean hides(Element box, double x, double y) {
        if (Geometry.isRoot(box) || box.is("body") || !Geometry.hasSize(box)) {
            return false;
        }
        boolean contains = Flow.valueOf(box, "contain").matches(".*(paint|strict|content).*");
        boolean across = contains || !Flow.valueOf(box, "overflow-x").equals("visible");
        boolean down = contains || !Flow.valueOf(box, "overflow-y").equals("visible");
        Rect clip = across || down ? Geometry.clipRect(box) : Rect.EMPTY;
        return (across && !(x + 1 > clip.x() && x < clip.right()))
                || (down && !(y + 1 > clip.y() && y < clip.bottom()));
    }
}
