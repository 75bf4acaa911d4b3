package dev.loopscope.browser.page.idle;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Time;

/** How long an idle callback may go on. As in Chromium, no time is left once input is waiting. */
final class IdleDeadline extends HostObject {
    static final HostClass<IdleDeadline> CLASS =
            HostClass.of("IdleDeadline", IdleDeadline.class, null, members -> members.getter(
                            "didTimeout", deadline -> deadline.timedOut)
                    .method("timeRemaining", 0, Effect.TELLS_TIME, (deadline, call) -> deadline.remainingMs()));

    private final Window window;
    private final long endPs;
    private final long inputPs;
    private final boolean timedOut;

    IdleDeadline(Window window, long endPs, long inputPs, boolean timedOut) {
        this.window = window;
        this.endPs = endPs;
        this.inputPs = inputPs;
        this.timedOut = timedOut;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private double remainingMs() {
        long grainPs = window.clockGrainPs();
        long now = window.meter().readClock(grainPs);
        return now >= inputPs ? 0 : Time.toMs(Math.max(0, endPs - endPs % grainPs - now));
    }
}
