package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.animation.values.AnimationType;
import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.sheets.KeyframeBlock;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.EventTarget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-animations-2/">An animation</a> of a style sheet's {@code @keyframes}. */
final class CssAnimation extends StyleAnimation {
    static final HostClass<CssAnimation> CLASS = HostClass.of(
            "CSSAnimation",
            CssAnimation.class,
            AnimationMembers.CLASS,
            members -> members.getter("animationName", animation -> animation.name));

    /** In its element's {@code animation-name}. */
    private int position;

    private @Nullable ListedAnimation followed;
    private List<KeyframeBlock> followedRules = List.of();
    private boolean followsPlayState = true;
    private boolean pausedByStyle;

    CssAnimation(DocumentAnimations page, Target owner, ListedAnimation listed) {
        super(page, owner, listed.name(), listed.animationTiming());
        play(true, UnaryOperator.identity());
    }

    /** Takes what its element's style now says of it. */
    void follow(ListedAnimation listed, int position, List<KeyframeBlock> rules) {
        this.position = position;
        KeyframeEffect effect = effect();
        boolean isNew = !listed.equals(followed) || rules != followedRules;
        followed = listed;
        followedRules = rules;
        if (!isNew) {
            return;
        }
        if (effect != null) {
            effect.follow(listed.animationTiming(), keyframesOf(rules, listed), listed.easing());
        }
        if (followsPlayState && listed.paused() != pausedByStyle) {
            pausedByStyle = listed.paused();
            if (pausedByStyle && state() != State.IDLE) {
                pause(UnaryOperator.identity());
            } else if (!pausedByStyle && state() == State.PAUSED) {
                play(false, UnaryOperator.identity());
            }
        }
    }

    /** Rules with the same offset and easing make one keyframe. */
    private static List<Keyframe> keyframesOf(List<KeyframeBlock> rules, ListedAnimation listed) {
        Map<Keyframe, Map<String, String>> merged = new LinkedHashMap<>();
        for (KeyframeBlock rule : rules) {
            Declarations declared = rule.declarations();
            Easing easing = Objects.requireNonNullElse(
                    Easing.parse(declared.get("animation-timing-function")), listed.easing());
            String composite = declared.get("animation-composition").isEmpty()
                    ? listed.composite()
                    : declared.get("animation-composition");
            for (double offset : offsetsOf(rule.offsets())) {
                Keyframe place =
                        new Keyframe(offset, easing, composite.equals("replace") ? "auto" : composite, Map.of());
                Map<String, String> values = merged.computeIfAbsent(place, unused -> new LinkedHashMap<>());
                declared.forEach((name, value) -> {
                    if (!value.important() && AnimationType.of(name) != AnimationType.NOT_ANIMATABLE) {
                        values.put(Objects.requireNonNullElse(value.pending(), name), value.value());
                    }
                });
            }
        }
        return merged.entrySet().stream()
                .map(entry -> new Keyframe(
                        entry.getKey().offset(),
                        entry.getKey().easing(),
                        entry.getKey().composite(),
                        entry.getValue()))
                .sorted(Comparator.comparingDouble(Keyframe::offset))
                .toList();
    }

    /** The keyframes with computed values, and with both ends filled in from the element's own style. */
    List<Keyframe> computed(List<Keyframe> keyframes, Easing easing) {
        if (!owned || !owner.pseudo().isEmpty() || Box.styleOf(owner.element()) == null) {
            return keyframes;
        }
        Underlying element = page.underlying(owner.element());
        List<Keyframe> all = new ArrayList<>();
        keyframes.forEach(one -> all.add(new Keyframe(
                one.offset(), one.easing(), one.composite(), new TreeMap<>(element.resolve(one.declarations())))));
        for (int end = 0; end <= 1; end++) {
            Map<String, String> missing = new TreeMap<>();
            all.forEach(
                    one -> one.values().keySet().forEach(property -> missing.put(property, element.valueOf(property))));
            Keyframe usual = null;
            for (Keyframe one : all) {
                if (one.offset() == end) {
                    missing.keySet().removeAll(one.values().keySet());
                    usual = one.easing().equals(easing) ? one : usual;
                }
            }
            if (usual != null) {
                usual.values().putAll(missing);
            } else if (!missing.isEmpty()) {
                all.add(end * all.size(), new Keyframe(end, easing, "replace", missing));
            }
        }
        return all;
    }

    /** None if any is invalid. */
    private static double[] offsetsOf(String selector) {
        double[] offsets = ComponentValue.parse(selector).stream()
                .filter(part -> !part.is(','))
                .mapToDouble(part -> part.is("from")
                        ? 0
                        : part.is("to") ? 1 : part.kind() == Kind.PERCENTAGE ? part.number() / 100 : -1)
                .toArray();
        return Arrays.stream(offsets).allMatch(offset -> offset >= 0 && offset <= 1) ? offsets : new double[0];
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    long rank() {
        return position;
    }

    @Override
    EventKind eventKind() {
        return EventKind.ANIMATION;
    }

    @Override
    void controlledByScript() {
        flushStyle();
        followsPlayState = false;
    }

    @Override
    void tell(Timing.Sample before, Timing.Sample now) {
        tellStartAndEnd(before.phase(), now.phase());
        if (before.phase() == Timing.Phase.ACTIVE && now.phase() == Timing.Phase.ACTIVE) {
            double boundary = now.iteration() + (before.iteration() > now.iteration() ? 1 : 0);
            queue("iteration", (boundary - timing().iterationStart()) * timing().duration());
        }
    }

    /** True if anything listens for its iterations. */
    boolean iterationsAreHeard() {
        boolean heard = listens(page.window());
        for (Node node = owner.element(); node != null && !heard; node = node.parentOrHost()) {
            heard = listens(node);
        }
        return heard;
    }

    private static boolean listens(EventTarget target) {
        return target.hasListeners("animationiteration") || target.hasListeners("webkitAnimationIteration");
    }
}
