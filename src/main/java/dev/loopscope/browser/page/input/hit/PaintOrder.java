package dev.loopscope.browser.page.input.hit;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.TreeOrder;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.NodesAtPoint;
import dev.loopscope.browser.page.overlays.TopLayer;
import dev.loopscope.browser.page.selection.TextRole;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Orders elements and texts as they are <a href="https://drafts.csswg.org/css2/#elaborate-stacking-contexts">painted</a>.
 *
 * <p>A node's rank is a path: its turn in each group that is painted as a whole, from the root inwards. Ranks are worked
 * out only for the nodes that are compared, and for their ancestors.
 */
final class PaintOrder implements Comparator<NodesAtPoint.Found> {
    private enum Phase {
        OWN_BACKGROUND,
        NEGATIVE_LAYER,
        BLOCK,
        FLOAT,
        INLINE,
        LAYER,
        TOP_LAYER
    }

    private record Turn(Phase phase, int height, Node node) {}

    /** The paths of the stacking context and of the group that a node's children are painted in, and its own rank. */
    private record Place(List<Turn> context, List<Turn> group, List<Turn> rank) {}

    private static final Place OF_ROOT = new Place(List.of(), List.of(), List.of());
    private static final Comparator<Turn> BY_TURN = Comparator.comparing(Turn::phase)
            .thenComparingInt(Turn::height)
            .thenComparing(Turn::node, PaintOrder::inTreeOrder);

    /** Any value but the initial one makes a stacking context. */
    private static final List<String> STACKING = List.of(
            "clip-path",
            "mask-image",
            "view-transition-name",
            "isolation",
            "mix-blend-mode",
            "filter",
            "backdrop-filter");

    private final Map<Node, Place> places = new HashMap<>();

    @Override
    public int compare(NodesAtPoint.Found one, NodesAtPoint.Found other) {
        List<Turn> first = rankOf(one);
        List<Turn> second = rankOf(other);
        for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
            int order = BY_TURN.compare(first.get(i), second.get(i));
            if (order != 0) {
                return order;
            }
        }
        return first.size() != second.size()
                ? Integer.compare(first.size(), second.size())
                : other.part().compareTo(one.part());
    }

    /** DEPARTURE: Chromium passes over a line where it hits one of that line's floats, though they are painted first. */
    boolean yieldsTo(NodesAtPoint.Found line, NodesAtPoint.Found other) {
        List<Turn> group = placeOf(line.node()).group;
        List<Turn> rank = rankOf(other);
        if (rank.size() <= group.size() || !rank.subList(0, group.size()).equals(group)) {
            return false;
        }
        Turn turn = rank.get(group.size());
        return turn.phase == Phase.FLOAT
                && Box.containerOf(turn.node) == line.node()
                && inTreeOrder(line.paintedAt(), turn.node) <= 0;
    }

    static boolean isSet(Element element, String property) {
        return !TextRole.valueOf(element, property).isEmpty()
                && !Names.hasWord("none auto normal", TextRole.valueOf(element, property));
    }

    private List<Turn> rankOf(NodesAtPoint.Found found) {
        Place place = placeOf(found.node());
        return switch (found.part()) {
            case OWN_BOX, BACKDROP -> place.rank;
            case LINE -> extend(place.group, Phase.INLINE, 0, found.paintedAt());
            case INNER_BOX -> extend(place.group, Phase.BLOCK, 0, found.paintedAt());
        };
    }

    private Place placeOf(Node node) {
        Deque<Node> unplaced = new ArrayDeque<>();
        Node above = node;
        for (; above != null && !places.containsKey(above); above = Box.containerOf(above)) {
            unplaced.push(above);
        }
        Place place = above == null ? OF_ROOT : Objects.requireNonNull(places.get(above));
        for (Node inner : unplaced) {
            if (!(inner instanceof Element element)) {
                place = group(place, extend(place.group, Phase.INLINE, 0, inner), inner);
            } else if (!Geometry.isRoot(element)
                    && !TextRole.valueOf(element, "display").equals("contents")) {
                place = within(place, element);
            }
            places.put(inner, place);
        }
        return place;
    }

    private static Place within(Place outer, Element element) {
        int height = TopLayer.of(element.scope()).heightOf(element);
        if (height > 0) {
            return context(extend(List.of(), Phase.TOP_LAYER, height, element), element);
        }
        Box box = Box.of(element);
        boolean isItem = isItem(element);
        double given = isItem || box.isPositioned()
                ? Reflect.number(TextRole.valueOf(element, "z-index"), Double.NaN)
                : Double.NaN;
        if (!Double.isNaN(given) || isStackingContext(element)) {
            return context(
                    extend(outer.context, given < 0 ? Phase.NEGATIVE_LAYER : Phase.LAYER, (int) given, element),
                    element);
        }
        String display = TextRole.valueOf(element, "display");
        if (box.isPositioned()) {
            return group(outer, extend(outer.context, Phase.LAYER, 0, element), element);
        } else if (!isItem && isSet(element, "float")) {
            return group(outer, extend(outer.group, Phase.FLOAT, 0, element), element);
        } else if (isItem || display.startsWith("inline-") || box.isReplaced()) {
            return group(outer, extend(outer.group, Phase.INLINE, 0, element), element);
        }
        // An inline element with blocks in it is laid out as a block, and lies under them.
        Phase phase = Geometry.isLaidOut(element) && box.isInline() ? Phase.INLINE : Phase.BLOCK;
        return new Place(outer.context, outer.group, extend(outer.group, phase, 0, element));
    }

    private static boolean isItem(Element element) {
        Element parent = Box.containerOf(element);
        while (parent != null && TextRole.valueOf(parent, "display").equals("contents")) {
            parent = Box.containerOf(parent);
        }
        return Names.hasWord("flex grid inline-flex inline-grid", TextRole.valueOf(parent, "display"));
    }

    private static boolean isStackingContext(Element element) {
        return Names.hasWord("fixed sticky", TextRole.valueOf(element, "position"))
                || Reflect.number(TextRole.valueOf(element, "opacity"), 1) < 1
                || (Geometry.isLaidOut(element) && Box.of(element).holdsFixed())
                || STACKING.stream().anyMatch(property -> isSet(element, property))
                || TextRole.valueOf(element, "will-change").contains("opacity");
    }

    private static Place context(List<Turn> path, Node node) {
        return new Place(path, path, extend(path, Phase.OWN_BACKGROUND, 0, node));
    }

    /** Painted as a whole, but for the layers inside it, which belong to the stacking context around it. */
    private static Place group(Place outer, List<Turn> path, Node node) {
        return new Place(outer.context, path, extend(path, Phase.OWN_BACKGROUND, 0, node));
    }

    private static List<Turn> extend(List<Turn> path, Phase phase, int height, Node node) {
        return Stream.concat(path.stream(), Stream.of(new Turn(phase, height, node)))
                .toList();
    }

    /** In the tree as it is rendered, where flex and grid items go by their {@code order}. */
    private static int inTreeOrder(Node one, Node other) {
        Deque<Node> first = one == other ? new ArrayDeque<>() : pathTo(one);
        Deque<Node> second = one == other ? first : pathTo(other);
        while (!first.isEmpty() && first.peek() == second.peek()) {
            first.pop();
            second.pop();
        }
        if (first.isEmpty() || second.isEmpty()) {
            return Integer.compare(first.size(), second.size());
        }
        return Comparator.comparingDouble(PaintOrder::orderOf)
                .thenComparingInt(PaintOrder::generatedSide)
                .thenComparing((left, right) -> TreeOrder.isBefore(left, right) ? -1 : 1)
                .compare(first.peek(), second.peek());
    }

    private static Deque<Node> pathTo(Node node) {
        Deque<Node> path = new ArrayDeque<>();
        Stream.iterate(node, Objects::nonNull, Box::containerOf).forEach(path::push);
        return path;
    }

    private static double orderOf(Node node) {
        return node instanceof Element element
                        && isItem(element)
                        && !Names.hasWord("absolute fixed", TextRole.valueOf(element, "position"))
                ? Reflect.number(TextRole.valueOf(element, "order"), 0)
                : 0;
    }

    private static int generatedSide(Node node) {
        return !(node instanceof PseudoElement && node.parent() instanceof Element owner)
                ? 0
                : Box.of(owner).generated("before") == node ? -1 : 1;
    }
}
