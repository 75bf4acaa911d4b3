package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.animation.values.AnimatedValues;
import dev.loopscope.browser.page.animation.values.AnimationType;
import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-transitions/#starting">Starts and cancels</a> one element's transitions as its style changes. */
final class Transitions {
    private final Map<String, CssTransition> running = new TreeMap<>();

    boolean isEmpty() {
        return running.isEmpty();
    }

    void cancelAll() {
        HashOrder.sorted(running.values()).forEach(CssTransition::disown);
        running.clear();
    }

    /** @param overridden the properties that an animation sets, or did until now. Chromium starts no transition of those. */
    void update(Style before, Underlying after, Set<String> overridden) {
        running.values().removeIf(CssTransition::isOver);
        Set<String> candidates = new TreeSet<>(running.keySet());
        candidates.addAll(changes(before, after.style()));
        List<ListedAnimation> listed = candidates.isEmpty() ? List.of() : ListedAnimation.transitionsOf(after.style());
        List<CssTransition> cancelled = new ArrayList<>();
        for (String property : candidates) {
            ListedAnimation item = listed.stream()
                    .filter(one -> one.covers(property))
                    .reduce((first, last) -> last)
                    .orElse(null);
            CssTransition old = running.get(property);
            if (item == null ? old == null : overridden.contains(property)) {
                continue;
            }
            String to = item == null ? "" : after.page().afterChangeValue(after, property);
            if (old != null && old.to.equals(to) && item != null) {
                continue;
            }
            running.remove(property);
            if (item != null) {
                start(
                        after,
                        property,
                        old == null ? AnimatedValues.of(before, property) : valueOf(old, after),
                        to,
                        item,
                        old);
            }
            if (old != null) {
                cancelled.add(old);
            }
        }
        HashOrder.sorted(cancelled).forEach(CssTransition::disown);
    }

    private void start(
            Underlying element,
            String property,
            String from,
            String to,
            ListedAnimation item,
            @Nullable CssTransition interrupted) {
        if (from.equals(to)
                || !item.takesTime()
                || !(item.allowsDiscrete() || element.interpolation(property).isSmooth(from, to))) {
            return;
        }
        CssTransition transition =
                CssTransition.start(element, property, from, to, item.transitionTiming(), interrupted);
        running.put(property, transition);
        element.page().started(transition);
    }

    private static String valueOf(CssTransition transition, Underlying element) {
        Timing.Sample sample = transition.sample();
        return sample.isInEffect()
                ? element.interpolation(transition.name).between(transition.from, transition.to, sample.progress())
                : transition.to;
    }

    /** A change of the font's size changes each length that is given in ems. */
    private static List<String> changes(Style before, Style after) {
        Stream<String> changed = before == after
                ? Stream.empty()
                : before.fontSize() == after.fontSize()
                        ? after.differencesFrom(before).stream()
                        : Stream.concat(before.names().stream(), after.names().stream());
        return changed.filter(
                        name -> !Longhands.isLogical(name) && AnimationType.of(name) != AnimationType.NOT_ANIMATABLE)
                .toList();
    }
}
