package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.measuring.ResizeObserver;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * When an animation next needs the page's thread. Chromium runs every frame for one that the compositor cannot draw, and
 * otherwise only wakes for its events.
 */
final class FrameNeeds {
    /**
     * One that has longer to go gets frames only for its events, unless an observer watches. Else an endless progress bar would
     * keep every run going to its limit. Its values are still right whenever script or a frame looks.
     */
    private static final double LONGEST_FOLLOWED_MS = 10_000;

    private static final Pattern SIZING = Pattern.compile("(min-|max-)?(width|height)|padding-.*|flex-.*|font-size");

    private FrameNeeds() {}

    /** In milliseconds from now; infinite for never. */
    static double delayOf(Animation animation) {
        if (animation instanceof StyleAnimation styled && styled.hasNews()) {
            return 0;
        }
        double rate = animation.playbackRate();
        if (animation.state() != Animation.State.RUNNING || animation.isPending() || rate == 0) {
            return Double.POSITIVE_INFINITY;
        }
        Timing timing = animation.timing();
        double time = animation.currentTime();
        Timing.Sample sample = animation.sample();
        double boundary =
                switch (sample.phase()) {
                    case IDLE -> rate * Double.POSITIVE_INFINITY;
                    case BEFORE -> rate > 0 ? timing.activeFrom() : 0;
                    case ACTIVE -> rate > 0 ? timing.activeUntil() : timing.activeFrom();
                    case AFTER -> rate > 0 ? timing.end() : timing.activeUntil();
                };
        double delay = sample.phase() == Timing.Phase.IDLE ? Double.POSITIVE_INFINITY : (boundary - time) / rate;
        if (sample.phase() != Timing.Phase.ACTIVE) {
            return delay;
        }
        if (!isDrawnElsewhere(animation)
                && (timing.activeDuration() / Math.abs(rate) <= LONGEST_FOLLOWED_MS || isObserved(animation))) {
            return 0;
        }
        if (animation instanceof CssAnimation styled && styled.iterationsAreHeard()) {
            double next = sample.iteration() + (rate > 0 ? 1 : 0) - timing.iterationStart();
            return Math.min(delay, (timing.delay() + next * timing.duration() - time) / rate);
        }
        return delay;
    }

    /** True if it changes a size that a resize observer watches. */
    private static boolean isObserved(Animation animation) {
        return ResizeObserver.isWatching(
                        Objects.requireNonNull(animation.target()).element())
                && Objects.requireNonNull(animation.effect()).properties().stream()
                        .anyMatch(SIZING.asMatchPredicate());
    }

    /** True if the page's thread has nothing to draw for it. */
    static boolean isDrawnElsewhere(Animation animation) {
        KeyframeEffect effect = animation.effect();
        Target target = animation.target();
        return effect == null || target == null || !target.isStyled() || effect.isComposited();
    }
}
