package dev.loopscope.browser.rendering;

import dev.loopscope.browser.Window;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.TaskQueue;
import dev.loopscope.result.JobQueue;
import dev.loopscope.timing.EventTiming;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A page's <a href="https://html.spec.whatwg.org/#update-the-rendering">rendering updates</a>, run only on request. */
public final class Rendering {
    /** The parts of an update, in order. */
    public enum Step {
        SCROLL,
        ANIMATION_FRAMES,
        LAYOUT,
        INTERSECTIONS,
        PAINT
    }

    private static final long OVERDUE_PS = 100 * Time.MS;
    private static final long LONGEST_HOLD_PS = 50 * Time.MS;

    /** From the end of the main thread's work to the pixels on the screen. */
    private static final long PRESENTATION_PS = 4 * Time.MS;

    private final Window window;
    private final TaskQueue queue;
    private final long intervalPs;
    private final Map<Step, List<Runnable>> steps = new EnumMap<>(Step.class);
    private @Nullable EventTiming eventTiming;
    private @Nullable Job requested;
    private boolean afterInput;
    private long frameTimePs = -1;
    private long lastUpdatePs;
    private long layoutWorkPs;

    public Rendering(Window window) {
        this.window = window;
        this.queue = window.agent().tasks().newQueue(Priority.NORMAL);
        this.intervalPs = Time.ofMs(1000 / window.world().scenario().device().refreshHz());
        this.lastUpdatePs = window.timeOriginPs();
        window.agent().beforePicking(this::rank);
    }

    /** Runs in every update from now on. */
    public void on(Step step, Runnable work) {
        steps.computeIfAbsent(step, unused -> new ArrayList<>()).add(work);
    }

    /** Asks for an update at the next refresh. */
    public void requestFrame() {
        if (requested == null) {
            long refreshPs = (window.agent().now() / intervalPs + 1) * intervalPs;
            requested =
                    queue.postAt(refreshPs, window.world().job(JobQueue.RENDER, "frame", window.realm(), this::update));
        }
    }

    /** After a click or key press, Chromium lets nothing but more input run before the frame. Call it as input ends. */
    public void requestFrameAfterInput() {
        requestFrame();
        afterInput = true;
        window.agent().tasks().holdForFrame(window.agent().now() + LONGEST_HOLD_PS);
    }

    /** When the requested frame falls due; {@link Time#NEVER} if there is none. */
    public long nextFramePs() {
        return requested == null ? Time.NEVER : requested.readyAtPs();
    }

    /** The refresh that the latest update belongs to. */
    public long frameTimePs() {
        return frameTimePs;
    }

    public EventTiming eventTiming() {
        if (eventTiming == null) {
            eventTiming = new EventTiming(window.agent());
        }
        return eventTiming;
    }

    public void addLayoutWork(long ps) {
        layoutWorkPs = Math.min(layoutWorkPs + ps, Time.NEVER);
        requestFrame();
    }

    private void rank() {
        boolean overdue = window.agent().now() - lastUpdatePs >= OVERDUE_PS;
        queue.setPriority(afterInput ? Priority.FRAME_AFTER_INPUT : overdue ? Priority.OVERDUE_FRAME : Priority.NORMAL);
    }

    private void update() {
        requested = null;
        afterInput = false;
        window.agent().tasks().holdForFrame(0);
        frameTimePs = window.agent().now() / intervalPs * intervalPs;
        for (Step step : Step.values()) {
            if (step == Step.LAYOUT) {
                window.meter().chargePs(layoutWorkPs);
                layoutWorkPs = 0;
            }
            List.copyOf(steps.getOrDefault(step, List.of())).forEach(Runnable::run);
        }
        lastUpdatePs = window.agent().now();
        if (eventTiming != null) {
            eventTiming.painted(lastUpdatePs + PRESENTATION_PS);
        }
    }
}
