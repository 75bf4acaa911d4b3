package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.js.meter.Cost;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * <a href="https://drafts.csswg.org/web-animations-1/#the-effect-stack">Which animation outranks which</a>: transitions are
 * lowest, then come CSS animations, then script's. Events and {@code getAnimations} go by it too.
 */
final class CompositeOrder {
    static final Comparator<Animation> ON_ONE_ELEMENT = by(animation -> 0);

    private CompositeOrder() {}

    static boolean isOwned(Animation animation) {
        return animation instanceof StyleAnimation styled && styled.owned;
    }

    /** Those that styles own go by their elements' order in the tree. */
    static <T extends Animation> List<T> sorted(Collection<T> animations, Document document) {
        Map<Element, Integer> places = placesInTree(animations, document);
        return animations.stream()
                .sorted(by(animation -> places.getOrDefault(animation.owner.element(), 0)))
                .toList();
    }

    private static Comparator<Animation> by(ToIntFunction<StyleAnimation> place) {
        Comparator<StyleAnimation> ofStyles = Comparator.comparingInt(place)
                .thenComparingInt(animation -> animation.owner.rank())
                .thenComparingLong(StyleAnimation::rank)
                .thenComparing(animation -> animation.name);
        return Comparator.comparingInt(CompositeOrder::classOf)
                .thenComparing((one, other) ->
                        isOwned(one) ? ofStyles.compare((StyleAnimation) one, (StyleAnimation) other) : 0)
                .thenComparingInt(animation -> animation.sequence);
    }

    private static int classOf(Animation animation) {
        return !isOwned(animation) ? 2 : animation instanceof CssAnimation ? 1 : 0;
    }

    private static Map<Element, Integer> placesInTree(Collection<? extends Animation> animations, Document document) {
        Set<Element> owners = animations.stream()
                .filter(CompositeOrder::isOwned)
                .map(animation -> ((StyleAnimation) animation).owner.element())
                .collect(Collectors.toSet());
        Map<Element, Integer> places = new HashMap<>();
        for (Node node = document;
                node != null && owners.size() > 1 && places.size() < owners.size();
                node = Tree.followingThroughShadows(node, document)) {
            document.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Element element && owners.contains(element)) {
                places.put(element, places.size() + 1);
            }
        }
        return places;
    }
}
