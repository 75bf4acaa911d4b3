package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.animation.values.AnimationType;
import dev.loopscope.browser.page.css.cascade.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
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
            String to = item == null ? "" : after.page().stacks.afterChangeValue(after, property);
            if (old != null && old.course.to().equals(to) && item != null) {
                continue;
            }
            running.remove(property);
            if (item != null) {
                start(
                        after,
                        property,
                        old == null ? after.valueIn(before, property) : valueOf(old, after),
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
        CssTransition.Course course =
                interrupted == null ? new CssTransition.Course(from, to, from, 1) : interrupted.turn(from, to);
        CssTransition transition = new CssTransition(element, property, course, item);
        running.put(property, transition);
        element.page().started(transition);
    }

    private static String valueOf(CssTransition transition, Underlying element) {
        Timing.Sample sample = transition.sample();
        return sample.isInEffect()
                ? element.interpolation(transition.name)
                        .between(transition.course.from(), transition.course.to(), sample.progress())
                : transition.course.to();
    }

    private static List<String> changes(Style before, Style after) {
        return after.differencesFrom(before).stream()
                .filter(name -> AnimationType.of(name) != AnimationType.NOT_ANIMATABLE)
                .toList();
    }
}
