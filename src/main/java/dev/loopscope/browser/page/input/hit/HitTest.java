package dev.loopscope.browser.page.input.hit;

import dev.loopscope.browser.page.animation.ViewTransition;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.NodesAtPoint;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.browser.page.svg.SvgHits;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is at a point of the viewport, by the last layout. Every pointer event and {@code elementFromPoint} ask here. */
public final class HitTest {
    private HitTest() {}

    /** Topmost first, and the root last. Empty outside the viewport. */
    public static List<Element> at(Document document, double x, double y) {
        return at(document, x, y, true);
    }

    /** DEPARTURE: Chromium's {@code elementsFromPoint} passes over text and anonymous boxes, which any other hit test finds. */
    static List<Element> at(Document document, double x, double y, boolean withAnonymous) {
        Element root = document.documentElement();
        if (root == null || !holds(Geometry.visibleArea(root), x, y)) {
            return List.of();
        }
        List<Element> hits = ViewTransition.coversPage(document) ? List.of() : within(root, x, y, withAnonymous);
        return Stream.concat(hits.stream().filter(hit -> hit != root), Stream.of(root))
                .toList();
    }

    /** As if nothing were outside that element, to cover it or clip it. */
    static List<Element> within(Element top, double x, double y, boolean withAnonymous) {
        List<NodesAtPoint.Found> hits = new ArrayList<>();
        // The browser's own hit test visits few boxes, so ours takes no virtual time.
        top.meter().free(() -> {
            hits.addAll(NodesAtPoint.within(top, x, y));
            Element modal = TopLayer.of(top.scope()).topModal();
            if (modal != null && Geometry.isRoot(top)) {
                hits.add(new NodesAtPoint.Found(modal, NodesAtPoint.Part.BACKDROP, false, modal));
            }
            hits.removeIf(hit -> !takesPointer(styledBy(hit.node()))
                    && !styledBy(hit.node()).localName().equals("svg"));
            PaintOrder order = new PaintOrder();
            List<NodesAtPoint.Found> all = List.copyOf(hits);
            hits.removeIf(hit -> (!withAnonymous && hit.isAnonymous())
                    || (hit.part() == NodesAtPoint.Part.LINE
                            && all.stream().anyMatch(other -> order.yieldsTo(hit, other))));
            hits.sort(order.reversed());
        });
        List<Element> elements = new ArrayList<>();
        Set<Node> seen = new HashSet<>();
        for (NodesAtPoint.Found hit : hits) {
            // Each node counts once. A backdrop is a node of its own, though it answers as its dialog.
            if (hit.part() != NodesAtPoint.Part.BACKDROP && !seen.add(hit.node())) {
                continue;
            }
            Element styled = styledBy(hit.node());
            Element element = styled instanceof PseudoElement ? styledBy(styled.parent()) : styled;
            if (!element.isHtml()) {
                SvgHits.at(element, x, y).stream().filter(HitTest::takesPointer).forEach(elements::add);
            }
            if (takesPointer(styled) && (elements.isEmpty() || elements.get(elements.size() - 1) != element)) {
                elements.add(element);
                if (elements.size() == 1 && PaintOrder.isSet(styled, "clip-path")) {
                    Unsupported.note(top.scope(), "hit testing a box that has a clip-path");
                }
            }
        }
        return elements;
    }

    private static Element styledBy(@Nullable Node node) {
        return Objects.requireNonNull(node instanceof Text ? Box.containerOf(node) : (Element) node);
    }

    /** True if a hit on the element at that point is one on its backdrop. */
    public static boolean isOnBackdrop(Element element, double x, double y) {
        return element.isIn(ElementState.MODAL) && !holds(Geometry.clientRect(element), x, y);
    }

    /** True if the pointer would be on the element, were nothing over it. */
    public static boolean reaches(Element element, Spot spot) {
        return takesPointer(element) && (spot.held() != null || clipperOf(element, spot.x(), spot.y()) == null);
    }

    static boolean holds(Rect rect, double x, double y) {
        return x >= rect.x() && x < rect.right() && y >= rect.y() && y < rect.bottom();
    }

    static boolean takesPointer(Element element) {
        return Box.isDisplayed(element)
                && !TextRole.valueOf(element, "pointer-events").equals("none")
                && TextRole.valueOf(element, "visibility").equals("visible")
                && !TopLayer.of(element.scope()).isInert(element);
    }

    /** The nearest of the element's containing blocks whose overflow hides the point. */
    static @Nullable Element clipperOf(Element element, double x, double y) {
        for (Element above = Geometry.containingBlock(element);
                above != null;
                above = Geometry.containingBlock(above)) {
            Box box = Box.of(above);
            Rect clip = box.clips(true) || box.clips(false) ? Geometry.clipRect(above) : Rect.EMPTY;
            if ((box.clips(true) && !(x + 1 > clip.x() && x < clip.right()))
                    || (box.clips(false) && !(y + 1 > clip.y() && y < clip.bottom()))) {
                return above;
            }
        }
        return null;
    }
}
