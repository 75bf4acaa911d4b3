package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.selectors.Matching;
import dev.loopscope.browser.page.css.selectors.Selector;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the rules of an {@code @scope} apply.
 *
 * @param roots null if its one root is the parent of the owner
 * @param owner the element whose sheet it is in
 */
record Scope(
        @Nullable Scope outer,
        @Nullable SelectorList roots,
        @Nullable SelectorList limits,
        @Nullable Element owner) {
    static final int NO_MATCH = -1;

    /** How many generations above the element the nearest root is under which the selector matches it. */
    int proximity(Selector selector, Element element, Node tree) {
        return nearest(element, tree, root -> selector.matchesUpToTail(element, new Matching(root)));
    }

    /** The selectors of its roots and limits, and those of the scopes around it. */
    List<Selector> boundaries() {
        Stream<Selector> own =
                Stream.of(roots, limits).filter(Objects::nonNull).flatMap(list -> list.selectors().stream());
        return Stream.concat(own, outer == null ? Stream.empty() : outer.boundaries().stream())
                .toList();
    }

    private int nearest(Element element, Node tree, Predicate<Node> test) {
        int hops = 0;
        for (Node root = element; root != null; root = root.parent(), hops++) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            if (isRoot(root, element, tree) && !isLimited(element, root) && test.test(root)) {
                return hops;
            }
        }
        return NO_MATCH;
    }

    private boolean isRoot(Node node, Element subject, Node tree) {
        Element candidate =
                node instanceof ShadowRoot shadow ? shadow.host() : node instanceof Element element ? element : null;
        SelectorList wanted = roots;
        if (wanted == null || candidate == null) {
            return wanted == null && node == (owner == null ? tree : owner.parent());
        } else if (node instanceof ShadowRoot && wanted.selectors().stream().noneMatch(Selector::isOfHost)) {
            return false;
        }
        return outer == null
                ? wanted.matches(candidate, new Matching(tree))
                : outer.nearest(subject, tree, around -> wanted.matches(candidate, new Matching(around))) != NO_MATCH;
    }

    private boolean isLimited(Element element, Node root) {
        for (Element above = element;
                limits != null && above != null;
                above = above == root ? null : above.parentElement()) {
            if (limits.matches(above, new Matching(root))) {
                return true;
            }
        }
        return false;
    }
}
