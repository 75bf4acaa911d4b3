package dev.loopscope.browser.page.animation;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://drafts.csswg.org/web-animations-1/#animations">Plays an effect</a> along a timeline. Its methods are the
 * standard's procedures, and NaN stands for an unresolved time. It runs from a start time, or is held at a hold time. To
 * play or to pause takes effect only when a frame makes it {@linkplain #becomeReady ready}.
 */
@Touches(Touch.PAGE)
class Animation extends EventTarget {
    enum State {
        IDLE,
        RUNNING,
        PAUSED,
        FINISHED
    }

    private enum Pending {
        NOTHING,
        PLAY,
        PAUSE
    }

    private static final double UNRESOLVED = Double.NaN;

    final DocumentAnimations page;
    final LazyPromise ready = new LazyPromise(this, true);
    final LazyPromise finished = new LazyPromise(this, false);

    /** Its place among the page's animations, in the order that they were made. */
    final int sequence;

    String id = "";
    String replaceState = "active";

    private @Nullable KeyframeEffect effect;
    private @Nullable DocumentTimeline timeline;
    private double startTime = UNRESOLVED;
    private double holdTime = UNRESOLVED;
    private double previousTime = UNRESOLVED;
    private double rate = 1;
    private double pendingRate = UNRESOLVED;
    private Pending pending = Pending.NOTHING;
    private final FinishNotice notice = new FinishNotice(this);

    Animation(DocumentAnimations page, @Nullable DocumentTimeline timeline) {
        super(page.window());
        this.page = page;
        this.timeline = timeline;
        this.sequence = page.nextSequence();
    }

    @Override
    public HostClass<?> hostClass() {
        return AnimationMembers.CLASS;
    }

    @Nullable
    KeyframeEffect effect() {
        return effect;
    }

    @Nullable
    DocumentTimeline timeline() {
        return timeline;
    }

    @Nullable
    Target target() {
        return effect == null ? null : effect.target();
    }

    Timing timing() {
        return effect == null ? Timing.DEFAULT : effect.timing();
    }

    Timing.Sample sample() {
        return timing().sample(currentTime(), rate < 0);
    }

    double startTime() {
        return startTime;
    }

    double currentTime() {
        return isResolved(holdTime) ? holdTime : runningTime();
    }

    double playbackRate() {
        return rate;
    }

    boolean isPending() {
        return pending != Pending.NOTHING;
    }

    State state() {
        double time = currentTime();
        if (!isResolved(time) && !isResolved(startTime) && !isPending()) {
            return State.IDLE;
        }
        if (pending == Pending.PAUSE || (!isResolved(startTime) && pending != Pending.PLAY)) {
            return State.PAUSED;
        }
        return isAtLimit(time, effectiveRate()) ? State.FINISHED : State.RUNNING;
    }

    /** True if it shows something, or will if it goes on. */
    boolean isRelevant() {
        Timing.Sample sample = sample();
        boolean isToCome = rate != 0 && sample.phase() == (rate > 0 ? Timing.Phase.BEFORE : Timing.Phase.AFTER);
        return effect != null && !replaceState.equals("removed") && (sample.isInEffect() || isToCome);
    }

    /** Brings style up to date, where that can change this animation. */
    void flushStyle() {}

    /** Script has taken over playing and pausing it. */
    void controlledByScript() {}

    /** @param rewind true to start again if it is at its limit */
    void play(boolean rewind, UnaryOperator<String> failure) {
        page.window().meter().charge(Cost.STYLE_ANIMATION_START);
        double time = currentTime();
        double towards = effectiveRate();
        if (rewind && towards > 0 && !(time >= 0 && !isAtLimit(time, towards))) {
            holdTime = 0;
        } else if (rewind && towards < 0 && !(time > 0 && time <= timing().end())) {
            holdTime = finiteEnd(failure);
        } else if (towards == 0 && !isResolved(time)) {
            holdTime = 0;
        }
        if (isResolved(holdTime)) {
            startTime = UNRESOLVED;
        } else if (!isPending() && !isResolved(pendingRate)) {
            return;
        }
        await(Pending.PLAY);
    }

    void pause(UnaryOperator<String> failure) {
        if (state() != State.PAUSED) {
            if (!isResolved(currentTime())) {
                holdTime = rate >= 0 ? 0 : finiteEnd(failure);
            }
            await(Pending.PAUSE);
        }
    }

    void reverse(UnaryOperator<String> failure) {
        if (timeline == null) {
            throw invalid(failure, "Cannot reverse an animation with no active timeline");
        }
        if (effectiveRate() > 0 && !(currentTime() > 0)) {
            finiteEnd(failure);
        }
        pendingRate = 0 - effectiveRate();
        play(true, failure);
    }

    void finish(UnaryOperator<String> failure) {
        if (effectiveRate() == 0) {
            throw invalid(failure, "Cannot finish Animation with a playbackRate of 0.");
        }
        if (effectiveRate() > 0 && Double.isInfinite(timing().end())) {
            throw invalid(failure, "Cannot finish Animation with an infinite target effect end.");
        }
        applyPendingRate();
        double limit = rate > 0 ? timing().end() : 0;
        seekSilently(limit);
        if (!isResolved(startTime)) {
            startTime = timelineTime() - limit / rate;
        }
        if (isResolved(startTime)) {
            holdTime = pending == Pending.PAUSE ? UNRESOLVED : holdTime;
            endPending();
        }
        changed(true);
        notice.giveIfDue();
    }

    void cancel() {
        if (state() != State.IDLE) {
            if (isPending()) {
                pending = Pending.NOTHING;
                applyPendingRate();
                ready.abort(true);
            }
            finished.abort(false);
            PlaybackEvent.queue(this, "cancel", UNRESOLVED);
        }
        holdTime = UNRESOLVED;
        startTime = UNRESOLVED;
        changed(false);
    }

    void setCurrentTime(double time) {
        seekSilently(time);
        if (pending == Pending.PAUSE) {
            holdTime = time;
            startTime = UNRESOLVED;
            applyPendingRate();
            endPending();
        }
        changed(true);
    }

    void setStartTime(double time) {
        if (timeline == null && isResolved(time)) {
            holdTime = UNRESOLVED;
        }
        double previous = currentTime();
        applyPendingRate();
        startTime = time;
        holdTime = !isResolved(time) ? previous : rate != 0 ? UNRESOLVED : holdTime;
        endPending();
        changed(true);
    }

    void setPlaybackRate(double newRate) {
        double previous = currentTime();
        pendingRate = UNRESOLVED;
        rate = newRate;
        if (isResolved(previous)) {
            setCurrentTime(previous);
        }
    }

    /** Changes the rate without a jump. */
    void updatePlaybackRate(double newRate) {
        State before = state();
        pendingRate = newRate;
        if (isPending()) {
            return;
        }
        if (before == State.RUNNING && isResolved(currentTime())) {
            play(false, UnaryOperator.identity());
            return;
        }
        if (before == State.FINISHED) {
            startTime = timelineTime() - (newRate == 0 ? 0 : runningTime() / newRate);
        }
        applyPendingRate();
        changed(false);
    }

    void setEffect(@Nullable KeyframeEffect next) {
        if (next == effect) {
            return;
        }
        if (next != null && next.animation != null) {
            next.animation.setEffect(null);
        }
        if (effect != null) {
            effect.animation = null;
        }
        effect = next;
        if (next != null) {
            next.animation = this;
        }
        changed(false);
    }

    void setTimeline(@Nullable DocumentTimeline next) {
        if (next != timeline) {
            timeline = next;
            holdTime = isResolved(startTime) ? UNRESOLVED : holdTime;
            changed(false);
        }
    }

    void effectChanged() {
        changed(false);
    }

    /** Carries out the play or pause that was pending, at the timeline's present time. */
    void becomeReady() {
        if (!isPending() || !isResolved(timelineTime())) {
            return;
        }
        double time = currentTime();
        applyPendingRate();
        boolean holds = pending == Pending.PAUSE || rate == 0;
        startTime = pending == Pending.PAUSE ? UNRESOLVED : timelineTime() - (rate == 0 ? 0 : time / rate);
        holdTime = holds ? time : UNRESOLVED;
        endPending();
        updateFinishedState(false);
    }

    /** Holds it at its limit once it gets there. */
    void updateFinishedState(boolean didSeek) {
        double time = didSeek ? currentTime() : runningTime();
        if (isResolved(time) && isResolved(startTime) && !isPending()) {
            if (isAtLimit(time, rate)) {
                double limit = rate > 0 ? timing().end() : 0;
                holdTime = didSeek ? time : (previousTime - limit) * rate > 0 ? previousTime : limit;
            } else if (rate != 0) {
                startTime = didSeek && isResolved(holdTime) ? timelineTime() - holdTime / rate : startTime;
                holdTime = UNRESOLVED;
            }
        }
        previousTime = currentTime();
        notice.update();
    }

    private void await(Pending task) {
        if (!isPending()) {
            ready.renew();
        }
        if (task == Pending.PLAY) {
            notice.played();
        }
        pending = task;
        changed(false);
    }

    private void endPending() {
        if (isPending()) {
            pending = Pending.NOTHING;
            ready.resolve();
        }
    }

    private void changed(boolean didSeek) {
        updateFinishedState(didSeek);
        page.changed(this);
    }

    private void seekSilently(double time) {
        if (isResolved(holdTime) || !isResolved(startTime) || timeline == null || rate == 0) {
            holdTime = time;
        } else {
            startTime = timelineTime() - time / rate;
        }
        startTime = timeline == null ? UNRESOLVED : startTime;
        previousTime = UNRESOLVED;
    }

    private boolean isAtLimit(double time, double towards) {
        return towards > 0 ? time >= timing().end() - Timing.TOLERANCE_MS : towards < 0 && time <= Timing.TOLERANCE_MS;
    }

    private double finiteEnd(UnaryOperator<String> failure) {
        if (Double.isInfinite(timing().end())) {
            throw invalid(failure, "Cannot play reversed Animation with infinite target effect end.");
        }
        return timing().end();
    }

    private double runningTime() {
        return isResolved(startTime) ? (timelineTime() - startTime) * rate : UNRESOLVED;
    }

    double timelineTime() {
        return timeline == null ? UNRESOLVED : timeline.currentTime();
    }

    private double effectiveRate() {
        return isResolved(pendingRate) ? pendingRate : rate;
    }

    private void applyPendingRate() {
        rate = effectiveRate();
        pendingRate = UNRESOLVED;
    }

    private static boolean isResolved(double time) {
        return !Double.isNaN(time);
    }

    private static RuntimeException invalid(UnaryOperator<String> failure, String reason) {
        return DomException.of("InvalidStateError", failure.apply(reason));
    }
}
