package dev.loopscope.browser.page.input.hit;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.selection.TextRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses where a user who wants an element puts the pointer.
 *
 * <p>That is its centre. If something else is there, and the element itself shows near its left edge, it is there.
 * Otherwise the pointer meets whatever lies on top. Our layout only estimates text, though, and a scenario does not
 * say how its user scrolled. So the pointer is {@linkplain Spot#held held} on an element that has no size, is scrolled
 * out of sight, is placed by CSS that layout ignores, or is overlapped only by boxes that were never meant to overlap.
 */
public final class Aim {
    private static final double FROM_EDGE_PX = 20;

    private Aim() {}

    public static Spot at(Element target) {
        PageView.of(target.scope()).update();
        return atBox(shownPartOf(target));
    }

    /** An element with {@code display: contents} has no box, so its first child that has one stands for it. */
    private static Element shownPartOf(Element target) {
        if (!TextRole.valueOf(target, "display").equals("contents")) {
            return target;
        }
        List<Element> found = new ArrayList<>(1);
        target.meter().free(() -> Stream.<Node>iterate(
                        target, Objects::nonNull, node -> Tree.followingThroughShadows(node, target))
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .filter(inner -> Geometry.clientRect(inner).area() > 0)
                .findFirst()
                .ifPresent(found::add));
        return found.isEmpty() ? target : found.get(0);
    }

    private static Spot atBox(Element target) {
        // The centre of all its lines may be on none of them.
        Rect box = Geometry.clientRects(target).stream()
                .filter(line -> line.area() > 0)
                .findFirst()
                .orElse(Geometry.clientRect(target));
        double y = Math.floor(box.y() + box.height() / 2);
        Spot centre = new Spot(Math.floor(box.x() + box.width() / 2), y, null);
        Spot held = new Spot(centre.x(), y, target);
        if (box.area() < 1
                || isInPicture(target)
                || !Geometry.isLaidOut(target)
                || Geometry.ignoredAround(target, true) != null
                || isOutOfSight(target, centre)) {
            return held;
        }
        Element hit = Objects.requireNonNull(centre.under(target.document()));
        if (hit == target || (encloses(target, hit) && hit.root() != target.root())) {
            return centre;
        }
        Spot edge = new Spot(Math.floor(box.x() + Math.min(FROM_EDGE_PX, box.width() / 2)), y, null);
        Element second = edge.equals(centre) ? hit : edge.under(target.document());
        if (second == target || (second != null && encloses(target, second) && !encloses(target, hit))) {
            return edge;
        }
        return encloses(target, hit)
                        || !HitTest.reaches(target, centre)
                        || isDisplaced(generatedAt(hit, centre), target)
                        || isDisplaced(target, hit)
                ? centre
                : held;
    }

    /** In the tree as it is rendered, through slots and shadow roots. */
    public static boolean encloses(Element outer, Element inner) {
        return Stream.iterate(inner, Objects::nonNull, Box::containerOf).anyMatch(above -> above == outer);
    }

    private static boolean isOutOfSight(Element target, Spot spot) {
        Element root = Objects.requireNonNull(target.document().documentElement());
        Element clipper = HitTest.clipperOf(target, spot.x(), spot.y());
        return clipper == null
                ? !HitTest.holds(Geometry.visibleArea(root), spot.x(), spot.y())
                : Geometry.clipRect(clipper).area() > 0;
    }

    /** The middle of an SVG shape's box may well be off the shape. */
    private static boolean isInPicture(Element target) {
        return !target.isHtml() && !(target.parent() instanceof HtmlElement);
    }

    /** A hit on {@code ::before} or {@code ::after} counts as one on its element, but has a place of its own. */
    private static Element generatedAt(Element hit, Spot spot) {
        for (Element generated : Box.of(hit).generated()) {
            if (HitTest.takesPointer(generated) && Geometry.contains(generated, spot.x(), spot.y())) {
                return generated;
            }
        }
        return hit;
    }

    /** Some box around it, but not around the other, is taken from where the flow would put it. */
    private static boolean isDisplaced(Element element, Element other) {
        Set<Element> shared =
                Stream.iterate(other, Objects::nonNull, Box::containerOf).collect(Collectors.toSet());
        return Stream.iterate(element, above -> above != null && !shared.contains(above), Box::containerOf)
                .anyMatch(above -> Box.of(above).isPositioned()
                        || TopLayer.holds(above)
                        || (Geometry.isLaidOut(above) && Box.of(above).holdsFixed())
                        || PaintOrder.isSet(above, "grid-row-start")
                        || Stream.of("top", "right", "bottom", "left")
                                .anyMatch(side -> TextRole.valueOf(above, "margin-" + side)
                                        .startsWith("-")));
    }
}
