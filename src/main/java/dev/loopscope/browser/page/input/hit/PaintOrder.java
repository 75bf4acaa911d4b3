package dev.loopscope.browser.page.input.hit;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.TreeOrder;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.selection.Flow;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Which of two elements is <a href="https://drafts.csswg.org/css2/#elaborate-stacking-contexts">painted</a> later.
 *
 * <p>An element's rank is a path of numbers: its place in each group that is painted as a whole, from the root inwards.
 * Ranks are worked out only for the elements that are asked about. Ask in tree order, which breaks the ties.
 */
final class PaintOrder {
    private enum Phase {
        OWN_BACKGROUND,
        NEGATIVE_LAYER,
        BLOCK,
        FLOAT,
        INLINE,
        LAYER,
        TOP_LAYER
    }

    /** The paths of the stacking context and of the group that an element's children are painted in, and its own rank. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Place(int[] context, int[] group, int[] rank) {}

    /** Any value but none makes a stacking context, and a containing block for fixed boxes too. */
    private static final List<String> CONTAINING =
            List.of("transform", "translate", "rotate", "scale", "perspective", "filter", "backdrop-filter");

    private static final List<String> STACKING = List.of("clip-path", "mask-image", "view-transition-name");

    private final Map<Element, Place> places = new HashMap<>();
    private int asked;

    /** For {@link Arrays#compare(int[], int[])}. */
    int[] rankOf(Element element) {
        return placeOf(element).rank;
    }

    /** The rank of text that is directly in the element. */
    int[] rankOfTextIn(Element element) {
        return extend(placeOf(element).group, Phase.INLINE, 0);
    }

    static boolean isOver(Element one, Element other) {
        PaintOrder order = new PaintOrder();
        order.rankOf(TreeOrder.isBefore(one, other) ? one : other);
        return Arrays.compare(order.rankOf(one), order.rankOf(other)) > 0;
    }

    /** Fixed boxes inside it are placed and clipped by it. */
    static boolean containsFixed(Element element) {
        return Geometry.hasSize(element)
                && (CONTAINING.stream().anyMatch(property -> isSet(element, property))
                        || mentions(element, "will-change", "transform|perspective|filter")
                        || mentions(element, "contain", "layout|paint|strict|content"));
    }

    static boolean isPositioned(Element element) {
        return !Flow.valueOf(element, "position").equals("static");
    }

    static boolean isSet(Element element, String property) {
        return !Names.hasWord("none auto normal", Flow.valueOf(element, property))
                && !Flow.valueOf(element, property).isEmpty();
    }

    private static boolean mentions(Element element, String property, String words) {
        return isSet(element, property) && Flow.valueOf(element, property).matches(".*(" + words + ").*");
    }

    private Place placeOf(Element element) {
        Deque<Element> unplaced = new ArrayDeque<>();
        Element above = element;
        for (; above != null && !places.containsKey(above); above = Box.containerOf(above)) {
            unplaced.push(above);
        }
        Place place = above == null
                ? new Place(new int[0], new int[0], new int[0])
                : Objects.requireNonNull(places.get(above));
        for (Element inner : unplaced) {
            place = Geometry.isRoot(inner) || Flow.valueOf(inner, "display").equals("contents")
                    ? place
                    : within(place, inner);
            places.put(inner, place);
        }
        return place;
    }

    private Place within(Place outer, Element element) {
        int height = TopLayer.of(element.scope()).heightOf(element);
        if (height > 0) {
            return context(extend(new int[0], Phase.TOP_LAYER, height));
        }
        boolean isItem = Flow.valueOf(Box.containerOf(element), "display").matches(".*(flex|grid)");
        double given = isItem || isPositioned(element)
                ? Reflect.number(Flow.valueOf(element, "z-index"), Double.NaN)
                : Double.NaN;
        if (!Double.isNaN(given) || isStackingContext(element)) {
            return context(extend(outer.context, given < 0 ? Phase.NEGATIVE_LAYER : Phase.LAYER, (int) given));
        }
        String display = Flow.valueOf(element, "display");
        if (isPositioned(element)) {
            return group(outer, extend(outer.context, Phase.LAYER, 0));
        } else if (!isItem && isSet(element, "float")) {
            return group(outer, extend(outer.group, Phase.FLOAT, 0));
        } else if (isItem || display.startsWith("inline-") || Style.isReplaced(element)) {
            return group(outer, extend(outer.group, Phase.INLINE, 0));
        }
        return new Place(
                outer.context,
                outer.group,
                extend(outer.group, display.equals("inline") ? Phase.INLINE : Phase.BLOCK, 0));
    }

    private static boolean isStackingContext(Element element) {
        return Names.hasWord("fixed sticky", Flow.valueOf(element, "position"))
                || Reflect.number(Flow.valueOf(element, "opacity"), 1) < 1
                || containsFixed(element)
                || STACKING.stream().anyMatch(property -> isSet(element, property))
                || isSet(element, "isolation")
                || isSet(element, "mix-blend-mode")
                || mentions(element, "will-change", "opacity");
    }

    private Place context(int[] path) {
        return new Place(path, path, extend(path, Phase.OWN_BACKGROUND, 0));
    }

    /** Painted as a whole, but for the layers inside it, which belong to the stacking context around it. */
    private Place group(Place outer, int[] path) {
        return new Place(outer.context, path, extend(path, Phase.OWN_BACKGROUND, 0));
    }

    @SuppressWarnings("EnumOrdinal") // The phases are declared in the order of painting.
    private int[] extend(int[] path, Phase phase, int height) {
        int[] longer = Arrays.copyOf(path, path.length + 3);
        longer[path.length] = phase.ordinal();
        longer[path.length + 1] = height;
        longer[path.length + 2] = asked++;
        return longer;
    }
}
