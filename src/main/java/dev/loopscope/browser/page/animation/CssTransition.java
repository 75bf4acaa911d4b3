package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.js.HostClass;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-transitions-2/">A transition</a> of one property, from one value to another. */
final class CssTransition extends StyleAnimation {
    static final HostClass<CssTransition> CLASS = HostClass.of(
            "CSSTransition",
            CssTransition.class,
            AnimationMembers.CLASS,
            members -> members.getter("transitionProperty", transition -> transition.name));

    final String from;
    final String to;

    /** The value that a transition which reverses this one heads for. */
    final String origin;

    /** What its times were scaled by, if it reversed another. */
    final double shortening;

    /** The style pass that started it. */
    final int generation;

    /** <a href="https://drafts.csswg.org/css-transitions/#reversing">Going back</a> takes as long as the other had come far. */
    static CssTransition start(
            Underlying element,
            String property,
            String from,
            String to,
            Timing timing,
            @Nullable CssTransition interrupted) {
        double progress =
                interrupted == null ? Double.NaN : interrupted.sample().progress();
        if (interrupted == null || !interrupted.origin.equals(to) || Double.isNaN(progress)) {
            return new CssTransition(element, property, List.of(from, to, from), timing, 1);
        }
        double share = Math.max(0, Math.min(1, progress * interrupted.shortening + 1 - interrupted.shortening));
        double delay = timing.delay() < 0 ? timing.delay() * share : timing.delay();
        Timing shorter = new Timing(
                delay, 0, timing.fill(), 0, 1, timing.duration() * share, timing.direction(), timing.easing());
        return new CssTransition(element, property, List.of(from, to, interrupted.to), shorter, share);
    }

    private CssTransition(
            Underlying element, String property, List<String> fromToOrigin, Timing timing, double shortening) {
        super(element.page(), element.element(), property, timing);
        this.from = fromToOrigin.get(0);
        this.to = fromToOrigin.get(1);
        this.origin = fromToOrigin.get(2);
        this.shortening = shortening;
        this.generation = page.pass();
        Objects.requireNonNull(effect()).setKeyframes(List.of(keyframe(0, from), keyframe(1, to)), Easing.LINEAR);
        play(true, UnaryOperator.identity());
    }

    boolean isOver() {
        return state() == State.IDLE || finished.isResolved();
    }

    private Keyframe keyframe(double offset, String value) {
        return new Keyframe(offset, Easing.LINEAR, "auto", Map.of(name, value));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    long rank() {
        return generation;
    }

    @Override
    EventKind eventKind() {
        return EventKind.TRANSITION;
    }

    @Override
    void tell(Timing.Sample before, Timing.Sample now) {
        if (before.phase() == Timing.Phase.IDLE && now.phase() != Timing.Phase.IDLE) {
            queue("run", intervalStart());
        }
        tellStartAndEnd(before.phase(), now.phase());
    }
}
