package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.result.JobQueue;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a page's frames run. The documents that are rendered together share one.
 *
 * <p>DEPARTURE: the standard has a rendering opportunity at every refresh, and skips the update if it would show nothing.
 * Chromium posts no task at all until something asks for a frame.
 */
final class FrameClock {
    private final Window page;
    private final Runnable update;
    private final TaskQueue queue;
    private final long intervalPs;

    /** For the next refresh. */
    private @Nullable Job requested;

    /** For a later refresh. */
    private @Nullable Job planned;

    private long requestedPs;
    private long heldUntilPs;
    private long frameTimePs = -1;
    private long lastUpdatePs;
    private boolean afterInput;
    private boolean stopped;
    private boolean inFrame;

    FrameClock(Window page, Runnable update) {
        this.page = page;
        this.update = update;
        this.queue = page.agent().tasks().newQueue(Priority.NORMAL);
        this.intervalPs = Time.ofMs(1000 / page.world().scenario().device().refreshHz());
        this.lastUpdatePs = page.timeOriginPs();
        page.agent().beforePicking(this::rank);
    }

    void request() {
        if (requested == null && !stopped) {
            requested = frame();
            requestedPs = refreshAfter(page.agent().now());
            if (!inFrame) {
                queue.postAt(requestedPs, requested);
            }
        }
    }

    void requestAt(long ps) {
        long refreshPs = refreshAfter(Math.max(page.agent().now(), ps - 1));
        if (!stopped && (planned == null || planned.readyAtPs() > refreshPs)) {
            cancel(planned);
            planned = queue.postAt(refreshPs, frame());
        }
    }

    /** DEPARTURE: Chromium does not wait for the next refresh if the last one had no frame, but makes up for that one. */
    void requestAfterInput() {
        request();
        long nowPs = page.agent().now();
        boolean missedLast = frameTimePs < nowPs / intervalPs * intervalPs && heldUntilPs <= nowPs;
        if (missedLast && requested != null && requestedPs > nowPs && !inFrame) {
            requested.cancel();
            requestedPs = nowPs;
            requested = queue.postAt(nowPs, frame());
        }
        afterInput = true;
        page.agent().tasks().holdForFrame(page.agent().now() + Chromium.LONGEST_HOLD_FOR_FRAME_PS);
    }

    void holdUntil(long ps) {
        heldUntilPs = Math.max(heldUntilPs, ps);
        dropRequests();
        request();
    }

    void setStopped(boolean stopped) {
        this.stopped = stopped;
        if (stopped) {
            dropRequests();
        } else {
            request();
        }
    }

    long nextFramePs() {
        return requested == null ? Time.NEVER : inFrame ? requestedPs : requested.readyAtPs();
    }

    long frameTimePs() {
        return frameTimePs;
    }

    boolean isInFrame() {
        return inFrame;
    }

    long intervalPs() {
        return intervalPs;
    }

    private long refreshAfter(long ps) {
        return (Math.max(ps, heldUntilPs) / intervalPs + 1) * intervalPs;
    }

    /** The compositor posts frames, but holds them back while the page is being parsed. */
    private Job frame() {
        Job frame = page.world().job(JobQueue.RENDER, JobKind.FRAME, page.realm(), this::runFrame);
        return PageLoader.of(page).isParsing() ? frame : frame.arriving(Job.Arrival.FROM_THREAD);
    }

    private void runFrame() {
        dropRequests();
        stampFrame();
        inFrame = true;
        update.run();
        inFrame = false;
        if (requested != null) {
            // The next frame cannot get in line before this one is over.
            queue.postAt(requestedPs, requested);
        }
        lastUpdatePs = page.agent().now();
    }

    /** An exploration may put a frame ahead of its refresh. Its time must still be later than the last frame's. */
    private void stampFrame() {
        long refreshPs = page.agent().now() / intervalPs * intervalPs;
        if (refreshPs <= frameTimePs) {
            page.meter().advanceTo(frameTimePs + page.clockGrainPs());
        }
        frameTimePs = refreshPs > frameTimePs ? refreshPs : page.agent().now();
    }

    private void rank() {
        boolean overdue = page.agent().now() - lastUpdatePs >= Chromium.OVERDUE_FRAME_PS;
        queue.setPriority(afterInput ? Priority.FRAME_AFTER_INPUT : overdue ? Priority.OVERDUE_FRAME : Priority.NORMAL);
    }

    private void dropRequests() {
        cancel(requested);
        cancel(planned);
        requested = null;
        planned = null;
        afterInput = false;
        page.agent().tasks().holdForFrame(0);
    }

    private static void cancel(@Nullable Job frame) {
        if (frame != null) {
            frame.cancel();
        }
    }
}
