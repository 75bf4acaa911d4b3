package dev.loopscope.browser.page.animation;

/** Tells script once that an animation has finished. That waits for a microtask, since it may be at its limit only in passing. */
final class FinishNotice {
    private final Animation animation;
    private boolean isDue;
    private boolean isQueued;
    private boolean wasGiven;

    FinishNotice(Animation animation) {
        this.animation = animation;
    }

    /** The animation's state may have changed. */
    void update() {
        isDue = animation.state() == Animation.State.FINISHED;
        if (!isDue) {
            wasGiven = false;
            if (animation.finished.isResolved()) {
                animation.finished.renew();
            }
        } else if (!wasGiven && !isQueued) {
            isQueued = true;
            animation.scope().queueMicrotask("animation-finish", () -> {
                isQueued = false;
                giveIfDue();
            });
        }
    }

    void giveIfDue() {
        if (isDue && animation.state() == Animation.State.FINISHED && !wasGiven) {
            wasGiven = true;
            // DEPARTURE: the standard lets an animation finish while it is pending. Chromium makes it ready first.
            animation.becomeReady();
            animation.finished.resolve();
            PlaybackEvent.queue(animation, "finish", animation.currentTime());
        }
    }

    /** DEPARTURE: one that is played and is still at its limit fires finish again, though its promise stays the same. */
    void played() {
        wasGiven = false;
    }
}
