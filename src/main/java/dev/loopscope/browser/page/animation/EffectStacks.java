package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Property;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which animations a page's elements have, and so which elements must be restyled when animations move. */
final class EffectStacks {
    /** The target whose stack holds an animation, and how far it had got when that was last marked. */
    private record Shown(Target target, double progress) {}

    private final Map<Target, ElementAnimations> byTarget = new HashMap<>();

    /** Those that show something, or will. */
    private final Map<Animation, Shown> relevant = new LinkedHashMap<>();

    private @Nullable Target restyling;

    boolean has(Element styled) {
        return !byTarget.isEmpty() && byTarget.containsKey(Target.of(styled));
    }

    boolean isRestyling() {
        return restyling != null;
    }

    /** The stack that holds it; null if it is in none. */
    @Nullable
    ElementAnimations holding(Animation animation) {
        Shown shown = relevant.get(animation);
        return shown == null ? null : byTarget.get(shown.target);
    }

    Style restyle(Underlying element) {
        Target target = Target.of(element.element());
        ElementAnimations own = byTarget.computeIfAbsent(target, unused -> new ElementAnimations());
        restyling = target;
        Style shown = own.restyle(element);
        restyling = null;
        if (own.isEmpty()) {
            byTarget.remove(target);
        }
        return shown;
    }

    void removed(Node top) {
        for (Node node = top; node != null && !byTarget.isEmpty(); node = Tree.followingThroughShadows(node, top)) {
            if (node instanceof Element element) {
                Target.allOf(element).forEach(this::detach);
            }
        }
    }

    /** Cancels what its style started. */
    void detach(Target target) {
        byTarget.computeIfPresent(target, (unused, own) -> {
            own.detach();
            return own.isEmpty() ? null : own;
        });
    }

    /** Keeps the animation in its target's stack while it is relevant, and marks that target if it shows something new. */
    void show(Animation animation, boolean isChanged) {
        Target target = animation.target();
        Shown now = target != null && animation.isRelevant()
                ? new Shown(target, animation.sample().progress())
                : null;
        Shown before = now == null ? relevant.remove(animation) : relevant.put(animation, now);
        if (!isChanged && Objects.equals(before, now)) {
            return;
        }
        if (before != null) {
            Objects.requireNonNull(byTarget.get(before.target)).stack.remove(animation);
            outdate(before.target, animation);
        }
        if (now != null) {
            byTarget.computeIfAbsent(now.target, unused -> new ElementAnimations())
                    .stack
                    .add(animation);
            outdate(now.target, animation);
            if (now.target.element().scope() != animation.scope()) {
                Unsupported.note(animation.scope(), "an animation of an element that moved to another window");
            }
        }
    }

    private void outdate(Target target, Animation cause) {
        if ((restyling == null || restyling.element() != target.element()) && target.isStyled()) {
            PageView.of(target.element().scope()).animated(target.element(), !FrameNeeds.isDrawnElsewhere(cause));
        }
    }

    /** With {@code subtree}, those of pseudo-elements count too. */
    List<Animation> relevantIn(Node top, boolean subtree) {
        ElementAnimations own = top instanceof Element element ? byTarget.get(new Target(element, "")) : null;
        Collection<Animation> candidates = subtree ? relevant.keySet() : own == null ? List.of() : own.stack;
        top.meter().charge(Cost.DOM_VISIT, candidates.size());
        return CompositeOrder.sorted(
                candidates.stream()
                        .filter(animation -> animation.isRelevant() && isAimedInside(animation, top))
                        .toList(),
                top.document());
    }

    private static boolean isAimedInside(Animation animation, Node top) {
        Node node = Objects.requireNonNull(animation.target()).element();
        while (node != null && node != top) {
            node = node.parent();
        }
        return node != null;
    }

    Map<String, String> valuesUpTo(Animation top, Underlying element) {
        return Objects.requireNonNullElseGet(byTarget.get(Target.of(element.element())), ElementAnimations::new)
                .valuesUpTo(top, element);
    }

    /** The value that a transition heads for: what the element would have if no ancestor were animating it. */
    String afterChangeValue(Underlying own, String property) {
        List<Element> path = pathFromAnimating(own, property);
        if (path.isEmpty()) {
            return own.valueOf(property);
        }
        Styles styles = own.page().styles();
        Style style = styles.inheritedBy(path.get(0));
        for (Element step : path) {
            style = styles.compute(step, style, null);
        }
        return Underlying.valueOf(styles.compute(own.element(), style, null), property);
    }

    /** Down from the outermost ancestor that animates the value which the element inherits; empty if none does. */
    private List<Element> pathFromAnimating(Underlying own, String property) {
        Property known = Properties.longhand(property);
        boolean mayInherit = known == null || known.inherited();
        String value = own.style().get(property);
        Deque<Element> path = new ArrayDeque<>();
        int length = 0;
        for (Element above = Styles.parentOf(own.element());
                above != null && mayInherit;
                above = Styles.parentOf(above)) {
            Style style = Box.styleOf(above);
            if (style == null || !style.get(property).equals(value)) {
                break;
            }
            above.meter().charge(Cost.ELEMENT_SCANNED, 1);
            path.push(above);
            ElementAnimations theirs = byTarget.get(new Target(above, ""));
            length = theirs != null && theirs.isAnimating(property) ? path.size() : length;
        }
        return path.stream().skip(path.size() - length).toList();
    }
}
