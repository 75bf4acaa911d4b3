package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.animation.DocumentAnimations;
import dev.loopscope.browser.page.animation.ViewTransition;
import dev.loopscope.browser.page.frames.FrameSight;
import dev.loopscope.browser.page.frames.FrameSizes;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.input.pointer.Pointers;
import dev.loopscope.browser.page.measuring.ContentVisibility;
import dev.loopscope.browser.page.measuring.IntersectionObserver;
import dev.loopscope.browser.page.measuring.NearViewport;
import dev.loopscope.browser.page.measuring.ResizeObserver;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.timing.EventTiming;
import dev.loopscope.timing.LongTasks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A document's part in <a href="https://html.spec.whatwg.org/#update-the-rendering">updating the rendering</a>.
 * {@link #update} has the steps, and the {@link FrameClock} decides when they run. Each step returns at once in a document
 * that never touched its API.
 */
public final class Rendering {
    private final Window window;
    private final FrameClock clock;
    private final boolean ownsClock;
    private final Deque<Runnable> frameEvents = new ArrayDeque<>(0);
    private final Causes causes = new Causes();
    private @Nullable EventTiming eventTiming;
    private boolean hidden;
    private boolean paused;
    private boolean eventsAreToCome;
    private boolean layoutIsToCome;
    private boolean runsCallbacks;
    private int lastRequestOfAnimations;
    private long layoutStartPs;
    private long layoutWorkPs;
    private long paintWorkPs;

    public Rendering(Window window) {
        this.window = window;
        BrowsingContext parent = window.context().parent();
        Window outer = parent != null && parent.window().agent() == window.agent() ? parent.window() : null;
        this.ownsClock = outer == null;
        this.clock = outer == null ? new FrameClock(window, this::update) : outer.rendering().clock;
    }

    private void update() {
        List<Window> docs = documents();
        docs.forEach(doc -> doc.rendering().begin());
        // DEPARTURE: the standard updates animations after scrolling. Chromium only sends their events then.
        each(docs, DocumentAnimations::updateAndQueueEvents);
        docs.forEach(doc -> doc.rendering().lastRequestOfAnimations = AnimationFrames.lastRequest(doc));
        each(docs, Pointers::beginFrame);
        each(docs, Focus::flushAutofocus);
        each(docs, FrameSizes::runResizeSteps);
        each(docs, Scrolling::runScrollSteps);
        each(docs, MediaQueryList::evaluateAndReportChanges);
        // DEPARTURE: Chromium passes over a document that has nothing waiting by now, whatever the others then ask of
        // it.
        List<Window> busy = docs.stream()
                .filter(doc -> doc.rendering().takesPartInCallbacks())
                .toList();
        // DEPARTURE: among them are a dialog's close and a control's select, for which the standard queues tasks.
        each(busy, doc -> doc.rendering().fireFrameEvents());
        each(busy, Rendering::runAnimationFrameCallbacks);
        each(docs, doc -> doc.rendering().layOutAndDeliverResizes());
        each(docs, Focus::fixUp);
        each(docs, ViewTransition::performPendingOperations);
        each(docs, IntersectionObserver::updateObservations);
        each(docs, NearViewport::updateObservations);
        each(docs, ContentVisibility::updateProximity);
        each(docs, PageView::paint);
        each(docs, DocumentAnimations::afterPaint);
        docs.forEach(doc -> doc.rendering().markPaintTiming());
    }

    /**
     * The page, and then the frames that are rendered with it, each ahead of those inside it.
     *
     * <p>DEPARTURE: the standard updates all documents of an event loop in one task. In Chromium an opened window has a
     * compositor of its own, and so frames of its own. Sibling frames go oldest first, where the standard has tree order.
     */
    private List<Window> documents() {
        List<Window> docs = new ArrayList<>(1);
        Deque<Window> waiting = new ArrayDeque<>(List.of(window));
        while (!waiting.isEmpty()) {
            Window doc = waiting.pop();
            docs.add(doc);
            List<BrowsingContext> children = doc.context().children();
            for (int i = children.size() - 1; i >= 0; i--) {
                Window child = children.get(i).window();
                if (child.agent() == window.agent() && !child.rendering().paused) {
                    waiting.push(child);
                }
            }
        }
        return docs;
    }

    /** A step's script may remove a frame that comes later. */
    private void each(List<Window> docs, Consumer<Window> step) {
        for (Window doc : docs) {
            if (doc == window) {
                step.accept(doc);
            } else if (!doc.isClosed()) {
                doc.realm().inside(() -> step.accept(doc));
            }
        }
    }

    private void begin() {
        runsCallbacks = hasWorkWaiting() || Scrolling.hasEventsWaiting(window) || FrameSizes.hasEventWaiting(window);
        eventsAreToCome = true;
        layoutIsToCome = true;
    }

    /**
     * DEPARTURE: in a frame that only an animation's own events have a use for, Chromium runs no animation frame
     * callbacks. Those that its listeners and promises ask for wait for the next.
     */
    private boolean takesPartInCallbacks() {
        runsCallbacks |= AnimationFrames.lastRequest(window) != lastRequestOfAnimations;
        eventsAreToCome = hasWorkWaiting();
        return eventsAreToCome;
    }

    /** A document always has in its first frame. */
    private boolean hasWorkWaiting() {
        return layoutStartPs == 0 || !frameEvents.isEmpty() || AnimationFrames.areWaiting(window);
    }

    private static void runAnimationFrameCallbacks(Window doc) {
        if (doc.rendering().runsCallbacks && !FrameSight.isThrottled(doc)) {
            AnimationFrames.runCallbacks(doc);
        }
    }

    private void fireFrameEvents() {
        eventsAreToCome = false;
        for (int left = frameEvents.size(); left > 0; left--) {
            frameEvents.remove().run();
        }
    }

    private void layOutAndDeliverResizes() {
        layoutStartPs = window.agent().now();
        window.meter().sampler().during(Use.LAYOUT, () -> window.meter().declare(layoutWorkPs));
        layoutWorkPs = 0;
        drawCanvases();
        // Its observers may watch elements in its frames.
        documents().forEach(doc -> doc.realm().inside(() -> PageView.recalculate(doc)));
        ContentVisibility.decideOnNewBoxes(window);
        ResizeObserver.deliverObservations(window);
        FrameSizes.fitChildren(window);
        layoutIsToCome = false;
    }

    private void drawCanvases() {
        if (paintWorkPs > 0) {
            window.meter().sampler().during(Use.DRAWING, () -> window.meter().chargePs(paintWorkPs));
            paintWorkPs = 0;
        }
    }

    private void markPaintTiming() {
        long now = window.agent().now();
        Site cause = now - layoutStartPs > LongTasks.THRESHOLD_PS / 2 ? causes.heaviest() : null;
        if (cause != null) {
            Objects.requireNonNull(window.agent().currentJob()).at(cause.location());
        }
        causes.clear();
        if (eventTiming != null) {
            eventTiming.painted(now + Chromium.PRESENTATION_PS);
        }
    }

    /** DEPARTURE: Chromium lays the page out before the task of a click or a key ends, and not only in the next frame. */
    public void layOutForInput() {
        Job task = Objects.requireNonNull(window.agent().currentJob());
        long startPs = window.agent().now();
        window.meter().setSite(null);
        PageView.of(window).update();
        Site cause = window.agent().now() - startPs > LongTasks.THRESHOLD_PS / 2 ? causes.heaviest() : null;
        if (cause != null) {
            task.at(cause.location());
        }
    }

    /** Runs once, ahead of the next update's animation frame callbacks. */
    public void queueFrameEvent(Runnable dispatch) {
        frameEvents.add(dispatch);
        if (!eventsAreToCome) {
            requestFrame();
        }
    }

    /** Asks for an update at the next refresh. A hidden page gets it when it is shown. */
    public void requestFrame() {
        clock.request();
    }

    /** Asks for a frame, unless the one that is running has yet to lay this document out. */
    public void requestLayout() {
        if (!layoutIsToCome) {
            requestFrame();
        }
    }

    /** Asks for an update at the first refresh from then on. An earlier update cancels it, so ask again in each. */
    public void requestFrameAt(long ps) {
        clock.requestAt(ps);
    }

    /** No update runs before then. The first one after it is asked for. */
    public void holdUntil(long ps) {
        clock.holdUntil(ps);
    }

    /** After a click or key press, Chromium lets nothing but more input run before the frame. Call it as input ends. */
    public void requestFrameAfterInput() {
        if (hidden) {
            eventTiming().painted(window.agent().now());
        } else if (!paused) {
            clock.requestAfterInput();
        }
    }

    /** When the requested frame falls due; {@link Time#NEVER} if there is none. */
    public long nextFramePs() {
        return clock.nextFramePs();
    }

    /** The refresh that the latest update belongs to. */
    public long frameTimePs() {
        return clock.frameTimePs();
    }

    public boolean isUpdating() {
        return clock.isInFrame();
    }

    public long intervalPs() {
        return clock.intervalPs();
    }

    /** When the latest update was done with its callbacks. */
    long layoutStartPs() {
        return layoutStartPs;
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

    /** Work that the next update to lay this document out must do, such as a canvas's drawing. */
    public void addPaintWork(long ps) {
        paintWorkPs = Math.min(paintWorkPs + ps, Time.NEVER);
        causes.add(window.meter().site(), ps);
        requestLayout();
    }

    /** The running code has changed that many nodes. */
    void changed(long nodes) {
        causes.add(window.meter().site(), nodes * Cost.LAYOUT_BOX.ps());
        requestLayout();
    }

    public boolean isHidden() {
        return hidden;
    }

    void setHidden(boolean hidden) {
        this.hidden = hidden;
        if (ownsClock) {
            clock.setStopped(hidden || paused);
        }
        if (hidden) {
            eventTiming().painted(window.agent().now());
            ViewTransition.pageHidden(window);
        }
    }

    /** A view transition keeps the old picture on the screen while the page changes. */
    public void setPaused(boolean paused) {
        this.paused = paused;
        if (ownsClock) {
            clock.setStopped(hidden || paused);
        }
        requestFrame();
    }
}
