package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.web.Event;

/** An animation that a style started. It tells its element of each change of phase. */
abstract class StyleAnimation extends Animation {
    final Target owner;

    /** Of the property, or of the keyframes. */
    final String name;

    /** False once its element's style no longer lists it. If script plays it then, it ranks as one of script's own. */
    boolean owned = true;

    /** As of its last events. */
    private Timing.Sample told = Timing.Sample.IDLE;

    StyleAnimation(DocumentAnimations page, Target owner, String name, Timing timing) {
        super(page, page.timeline());
        this.owner = owner;
        this.name = name;
        setEffect(new KeyframeEffect(owner.element(), owner.pseudo(), timing));
    }

    /** Its place among those of the same kind on its element. */
    abstract long rank();

    abstract EventKind eventKind();

    /** Tells what lies between the two, of which neither is a cancellation. */
    abstract void tell(Timing.Sample before, Timing.Sample now);

    /** Its element's style has dropped it. */
    void disown() {
        owned = false;
        cancel();
    }

    @Override
    void flushStyle() {
        if (owned) {
            PageView.of(page.window()).force("playState", false);
        }
    }

    @Override
    void cancel() {
        // DEPARTURE: Chromium counts an animation's delay as elapsed.
        double activeTime = this instanceof CssAnimation ? currentTime() : timing().activeTime(currentTime());
        super.cancel();
        if (told.phase() != Timing.Phase.IDLE && told.phase() != Timing.Phase.AFTER) {
            queue("cancel", Double.isNaN(activeTime) ? 0 : activeTime);
        }
        told = Timing.Sample.IDLE;
    }

    /** DEPARTURE: Chromium tells nothing of an animation that waits to play. */
    boolean hasNews() {
        if (Double.isNaN(startTime()) && state() != State.PAUSED) {
            return false;
        }
        Timing.Sample now = sample();
        return now.phase() != told.phase()
                || (now.phase() == Timing.Phase.ACTIVE && now.iteration() != told.iteration());
    }

    void tellNews() {
        Timing.Sample before = told;
        told = sample();
        tell(before, told);
    }

    /** The active time at which it starts to show. */
    double intervalStart() {
        return timing().activeTime(0);
    }

    double intervalEnd() {
        return timing().activeTime(timing().end());
    }

    /** Tells of a start and of an end. Running backwards, it starts where it would have ended. */
    void tellStartAndEnd(Timing.Phase before, Timing.Phase now) {
        boolean backwards =
                before == Timing.Phase.AFTER || (before == Timing.Phase.ACTIVE && now == Timing.Phase.BEFORE);
        Timing.Phase last = backwards ? Timing.Phase.BEFORE : Timing.Phase.AFTER;
        if (before != now && before != Timing.Phase.ACTIVE && (now == Timing.Phase.ACTIVE || now == last)) {
            queue("start", backwards ? intervalEnd() : intervalStart());
        }
        if (before != now && now == last) {
            queue("end", backwards ? intervalStart() : intervalEnd());
        }
    }

    void queue(String what, double elapsedMs) {
        boolean isTransition = eventKind() == EventKind.TRANSITION;
        String type = (isTransition ? "transition" : "animation") + what;
        if (ListenedTypes.has(page.window(), type)) {
            UiEvent event = new UiEvent(eventKind(), type, Event.Flag.BUBBLES, Event.Flag.CANCELABLE)
                    .with(isTransition ? "propertyName" : "animationName", name)
                    .with("elapsedTime", Math.rint(elapsedMs * 1000) / 1e6)
                    .with("pseudoElement", owner.pseudo())
                    .with("animation", this);
            page.window().rendering().queueFrameEvent(() -> owner.element().fire(event));
        }
    }
}
