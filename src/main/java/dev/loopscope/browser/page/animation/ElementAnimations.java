package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.sheets.KeyframeBlock;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The animations of one element: those that its style starts, and the values that all of them give it. */
final class ElementAnimations {
    /** Those that show something on it, or will. */
    final Set<Animation> stack = new LinkedHashSet<>(2);

    final Transitions transitions = new Transitions();
    private List<CssAnimation> listed = List.of();
    private List<ListedAnimation> items = List.of();
    private @Nullable Style itemsAreOf;

    /** As of its last style change; null if it has had none since it had animations, or is off the page. */
    private @Nullable Underlying underlying;

    /** The properties that animations other than transitions set then. */
    private Set<String> animated = Set.of();

    /** Starts and cancels what the new style says, and gives that style with the animated values in it. */
    Style restyle(Underlying now) {
        Style shown = Box.styleOf(now.element());
        Style before = underlying != null ? underlying.style() : shown;
        boolean wasDisplayed = shown != null && shown.isDisplayed();
        underlying = now;
        // On its way out it may animate its display, and so stay for a while.
        if (!now.parent().isDisplayed() || !(now.style().isDisplayed() || wasDisplayed)) {
            cancelStyled();
            return withValues(now);
        }
        updateListed(now);
        Style start = now.page().styles().styleBefore(now.element(), now.parent(), wasDisplayed ? before : null);
        if (start != null) {
            Set<String> overridden = new HashSet<>(animated);
            overridden.addAll(values(now, animation -> !isTransition(animation)).keySet());
            transitions.update(start, now, overridden);
        }
        Style result = withValues(now);
        if (!result.isDisplayed() && !now.style().isDisplayed()) {
            cancelStyled();
            return withValues(now);
        }
        return result;
    }

    /** The element has left the page. */
    void detach() {
        underlying = null;
        animated = Set.of();
        cancelStyled();
    }

    boolean isEmpty() {
        return stack.isEmpty() && listed.isEmpty() && transitions.isEmpty() && animated.isEmpty();
    }

    boolean isAnimating(String property) {
        return stack.stream()
                .map(Animation::effect)
                .anyMatch(effect -> effect != null && effect.properties().contains(property));
    }

    /** What that animation and those below it show, even if it has been replaced or has just ended. */
    Map<String, String> valuesUpTo(Animation top, Underlying element) {
        Map<String, String> values = values(element, other -> CompositeOrder.ON_ONE_ELEMENT.compare(other, top) < 0);
        KeyframeEffect effect = Objects.requireNonNull(top.effect());
        Timing.Sample sample = top.timing().sampleWithEnds(top.currentTime(), top.playbackRate() < 0);
        if (sample.isInEffect()) {
            effect.apply(sample.progress(), element, values);
        }
        effect.properties().forEach(property -> values.computeIfAbsent(property, element::valueOf));
        return values;
    }

    /** <a href="https://drafts.csswg.org/web-animations-1/#removing-replaced-animations">Those that fill</a> only what later ones fill too. */
    List<Animation> replaced() {
        List<Animation> replaceable = stack.stream()
                .filter(animation -> !CompositeOrder.isOwned(animation)
                        && animation.state() == Animation.State.FINISHED
                        && animation.isRelevant())
                .sorted(CompositeOrder.ON_ONE_ELEMENT.reversed())
                .toList();
        Set<String> covered = new HashSet<>();
        Deque<Animation> replaced = new ArrayDeque<>();
        for (Animation animation : replaceable) {
            boolean shows =
                    covered.addAll(Objects.requireNonNull(animation.effect()).properties());
            if (!shows && animation.replaceState.equals("active") && replaceable.size() > 1) {
                replaced.addFirst(animation);
            }
        }
        return List.copyOf(replaced);
    }

    /** An animation lives on for as long as its name stays in the list. */
    private void updateListed(Underlying now) {
        if (itemsAreOf != now.style()) {
            itemsAreOf = now.style();
            items = ListedAnimation.animationsOf(itemsAreOf);
        }
        List<CssAnimation> unclaimed = new ArrayList<>(listed);
        List<CssAnimation> next = new ArrayList<>();
        for (ListedAnimation item : items) {
            List<KeyframeBlock> rules = now.page().styles().keyframes(now.element(), item.name());
            if (rules != null && item.hasOwnTimeline()) {
                Unsupported.note(now.page().window(), "animation-timeline");
            } else if (rules != null) {
                CssAnimation animation = unclaimed.stream()
                        .filter(old -> old.name.equals(item.name()))
                        .findFirst()
                        .orElseGet(() -> new CssAnimation(now.page(), Target.of(now.element()), item));
                unclaimed.remove(animation);
                animation.follow(item, next.size(), rules);
                next.add(animation);
            }
        }
        listed = next;
        for (int i = unclaimed.size() - 1; i >= 0; i--) {
            unclaimed.get(i).disown();
        }
    }

    private void cancelStyled() {
        listed.stream()
                .sorted(Comparator.comparingInt(animation -> animation.sequence))
                .forEach(CssAnimation::disown);
        listed = List.of();
        transitions.cancelAll();
    }

    /** DEPARTURE: the standard ranks a transition above every animation. In Chromium it only outranks important declarations. */
    private Style withValues(Underlying element) {
        Map<String, String> ofAnimations = values(element, animation -> !isTransition(animation));
        animated = ofAnimations.keySet();
        Declarations all = new Declarations();
        ofAnimations.forEach((property, value) -> all.set(property, value, false));
        values(element, ElementAnimations::isTransition).forEach((property, value) -> {
            if (!animated.contains(property)) {
                all.set(property, value, true);
            }
        });
        return all.isEmpty() ? element.style() : element.with(all);
    }

    private Map<String, String> values(Underlying element, Predicate<Animation> wanted) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Animation animation : stack.stream()
                .filter(wanted)
                .sorted(CompositeOrder.ON_ONE_ELEMENT)
                .toList()) {
            element.element().meter().chargeStep(Cost.DOM_VISIT);
            Timing.Sample sample = animation.sample();
            KeyframeEffect effect = animation.effect();
            if (effect != null && sample.isInEffect()) {
                effect.apply(sample.progress(), element, values);
            }
        }
        return values;
    }

    private static boolean isTransition(Animation animation) {
        return animation instanceof CssTransition transition && transition.owned;
    }
}
