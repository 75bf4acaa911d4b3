package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.rendering.Rendering;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import org.jspecify.annotations.Nullable;

/**
 * The time that animations go by. It holds still for a whole task.
 *
 * <p>DEPARTURE: the standard moves it only in a frame. Between frames Chromium sets it to the latest refresh, which is what
 * lets a page go without frames while the compositor animates.
 */
final class AnimationClock {
    private final Window window;
    private @Nullable Job task;
    private long timePs;

    AnimationClock(Window window) {
        this.window = window;
        this.timePs = window.timeOriginPs();
    }

    /** On the scale of {@code performance.now()}. */
    double nowMs() {
        window.touched(Touch.CLOCK);
        Job running = window.agent().currentTask();
        if (running != task) {
            task = running;
            Rendering rendering = window.rendering();
            long now = window.agent().now();
            long refreshPs = rendering.isUpdating() ? 0 : now - now % rendering.intervalPs();
            timePs = Math.max(timePs, Math.max(refreshPs, rendering.frameTimePs()));
        }
        return window.toRelativeMs(timePs);
    }

    /** The moment that much after {@link #nowMs}. */
    long after(double delayMs) {
        nowMs();
        return timePs - timePs % window.clockGrainPs() + Time.ofMs(Math.max(0, delayMs - Timing.TOLERANCE_MS));
    }
}
