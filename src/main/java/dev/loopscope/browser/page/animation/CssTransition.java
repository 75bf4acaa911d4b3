package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.js.HostClass;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** <a href="https://drafts.csswg.org/css-transitions-2/">A transition</a> of one property, from one value to another. */
final class CssTransition extends StyleAnimation {
    static final HostClass<CssTransition> CLASS = HostClass.of(
            "CSSTransition",
            CssTransition.class,
            AnimationMembers.CLASS,
            members -> members.getter("transitionProperty", transition -> transition.name));

    /**
     * Its two ends.
     *
     * @param origin the value that a transition which reverses this one heads for
     * @param shortening what its times are scaled by
     */
    record Course(String from, String to, String origin, double shortening) {}

    final Course course;

    /** The place in {@code transition-property} of the item that started it. */
    final int listedAt;

    /** Counts the style passes that have started transitions. */
    private final int generation;

    CssTransition(Underlying element, String property, Course course, ListedAnimation item) {
        super(element.page(), Target.of(element.element()), property, item.transitionTiming(course.shortening));
        this.course = course;
        this.listedAt = item.index();
        this.generation = page.pass();
        Objects.requireNonNull(effect())
                .setKeyframes(List.of(keyframe(0, course.from), keyframe(1, course.to)), Easing.LINEAR);
        play(true, UnaryOperator.identity());
    }

    /** The course of one that interrupts this. <a href="https://drafts.csswg.org/css-transitions/#reversing">Going back</a> takes as long as this had come far. */
    Course turn(String from, String to) {
        double progress = sample().progress();
        if (!course.origin.equals(to) || Double.isNaN(progress)) {
            return new Course(from, to, from, 1);
        }
        return new Course(
                from, to, course.to, Math.max(0, Math.min(1, progress * course.shortening + 1 - course.shortening)));
    }

    boolean isOver() {
        return state() == State.IDLE || (finished.isResolved() && !hasNews());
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
