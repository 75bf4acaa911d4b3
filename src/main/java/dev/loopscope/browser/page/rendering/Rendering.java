package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.TaskQueue;
import dev.loopscope.result.JobQueue;
import dev.loopscope.timing.EventTiming;
import dev.loopscope.timing.LongTasks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A page's <a href="https://html.spec.whatwg.org/#update-the-rendering">rendering updates</a>, run only on request. */
public final class Rendering {
    /** The parts of an update, in order. */
    public enum Step {
        AUTOFOCUS,
        SCROLL,
        ANIMATION_EVENTS,
        ANIMATION_FRAMES,
        LAYOUT,
        RESIZES,
        FOCUS,
        INTERSECTIONS,
        PAINT
    }

    private static final long OVERDUE_PS = 100 * Time.MS;
    private static final long LONGEST_HOLD_PS = 50 * Time.MS;

    /** From the end of the main thread's work to the pixels on the screen. */
    static final long PRESENTATION_PS = 4 * Time.MS;

    private final Window window;
    private final TaskQueue queue;
    private final long intervalPs;
    private final Map<Step, List<Runnable>> steps = new EnumMap<>(Step.class);
    private final Deque<Runnable> frameEvents = new ArrayDeque<>(0);
    private final Causes causes = new Causes();
    private @Nullable EventTiming eventTiming;
    private @Nullable Job requested;
    private @Nullable Job planned;
    private @Nullable Step running;
    private long requestedPs;
    private long heldUntilPs;
    private boolean afterInput;
    private boolean hidden;
    private long frameTimePs = -1;
    private long layoutStartPs;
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

    /** Runs once, ahead of the next update's animation frame callbacks. */
    public void queueFrameEvent(Runnable dispatch) {
        frameEvents.add(dispatch);
        requestFrame();
    }

    /** Asks for an update at the next refresh. A hidden page gets it when it is shown. */
    public void requestFrame() {
        if (requested == null && !hidden) {
            requested = frame();
            requestedPs = (Math.max(window.agent().now(), heldUntilPs) / intervalPs + 1) * intervalPs;
            if (running == null) {
                queue.postAt(requestedPs, requested);
            }
        }
    }

    /** Asks for an update at the first refresh from then on. An earlier update cancels it, so ask again in each. */
    void requestFrameAt(long ps) {
        long refresh = Math.max(Math.max(window.agent().now(), heldUntilPs), ps - 1) / intervalPs + 1;
        if (!hidden && (planned == null || planned.readyAtPs() > refresh * intervalPs)) {
            cancel(planned);
            planned = queue.postAt(refresh * intervalPs, frame());
        }
    }

    /** No update runs before then. The first one after it is asked for. */
    public void holdUntil(long ps) {
        heldUntilPs = Math.max(heldUntilPs, ps);
        dropRequests();
        requestFrame();
    }

    /** After a click or key press, Chromium lets nothing but more input run before the frame. Call it as input ends. */
    public void requestFrameAfterInput() {
        if (hidden) {
            eventTiming().painted(window.agent().now());
            return;
        }
        requestFrame();
        afterInput = true;
        window.agent().tasks().holdForFrame(window.agent().now() + LONGEST_HOLD_PS);
    }

    /** When the requested frame falls due; {@link Time#NEVER} if there is none. */
    public long nextFramePs() {
        return requested == null ? Time.NEVER : running != null ? requestedPs : requested.readyAtPs();
    }

    /** The refresh that the latest update belongs to. */
    public long frameTimePs() {
        return frameTimePs;
    }

    public EventTiming eventTiming() {
        if (eventTiming == null) {
            eventTiming = new EventTiming(window.agent(), window.clockGrainPs());
        }
        return eventTiming;
    }

    public void addLayoutWork(long ps) {
        layoutWorkPs = Math.min(layoutWorkPs + ps, Time.NEVER);
        causes.add(window.meter().site(), ps);
        requestFrame();
    }

    /** The running code has changed that many nodes. */
    void changed(long nodes) {
        causes.add(window.meter().site(), nodes * Cost.LAYOUT_BOX.ps());
        requestStep(Step.RESIZES);
    }

    public boolean isHidden() {
        return hidden;
    }

    void setHidden(boolean hidden) {
        this.hidden = hidden;
        if (hidden) {
            dropRequests();
            eventTiming().painted(window.agent().now());
        } else {
            requestFrame();
        }
    }

    /** Asks for a frame, unless the one that is running has yet to finish that step. */
    void requestStep(Step step) {
        if (running == null || running.compareTo(step) > 0) {
            requestFrame();
        }
    }

    public long intervalPs() {
        return intervalPs;
    }

    /** When the latest update was done with its callbacks. */
    long layoutStartPs() {
        return layoutStartPs;
    }

    /** The compositor posts frames, but holds them back while the page is being parsed. */
    private Job frame() {
        Job frame = window.world().job(JobQueue.RENDER, "frame", window.realm(), this::update);
        return PageLoader.of(window).isParsing() ? frame : frame.fromThread();
    }

    private void rank() {
        boolean overdue = window.agent().now() - lastUpdatePs >= OVERDUE_PS;
        queue.setPriority(afterInput ? Priority.FRAME_AFTER_INPUT : overdue ? Priority.OVERDUE_FRAME : Priority.NORMAL);
    }

    private void dropRequests() {
        cancel(requested);
        cancel(planned);
        requested = null;
        planned = null;
        afterInput = false;
        window.agent().tasks().holdForFrame(0);
    }

    private static void cancel(@Nullable Job frame) {
        if (frame != null) {
            frame.cancel();
        }
    }

    private void update() {
        dropRequests();
        stampFrame();
        for (Step step : Step.values()) {
            running = step;
            if (step == Step.ANIMATION_EVENTS) {
                for (int left = frameEvents.size(); left > 0; left--) {
                    frameEvents.remove().run();
                }
            } else if (step == Step.LAYOUT) {
                layoutStartPs = window.agent().now();
                window.meter().chargePs(layoutWorkPs);
                layoutWorkPs = 0;
            }
            List.copyOf(steps.getOrDefault(step, List.of())).forEach(Runnable::run);
        }
        running = null;
        if (requested != null) {
            // The next frame cannot get in line before this one is over.
            queue.postAt(requestedPs, requested);
        }
        lastUpdatePs = window.agent().now();
        nameCause();
        if (eventTiming != null) {
            eventTiming.painted(lastUpdatePs + PRESENTATION_PS);
        }
    }

    /** An exploration may put a frame ahead of its refresh. Its time must still be later than the last frame's. */
    private void stampFrame() {
        long refreshPs = window.agent().now() / intervalPs * intervalPs;
        if (refreshPs <= frameTimePs) {
            window.meter().advanceTo(frameTimePs + window.clockGrainPs());
        }
        frameTimePs = refreshPs > frameTimePs ? refreshPs : window.agent().now();
    }

    private void nameCause() {
        Site cause = lastUpdatePs - layoutStartPs > LongTasks.THRESHOLD_PS / 2 ? causes.heaviest() : null;
        if (cause != null) {
            Objects.requireNonNull(window.agent().currentJob()).at(cause.location());
        }
        causes.clear();
    }
}
