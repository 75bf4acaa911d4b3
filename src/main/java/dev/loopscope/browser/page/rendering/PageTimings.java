package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.frames.TaskAttribution;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.timing.EventTiming;
import dev.loopscope.timing.LongTasks;
import dev.loopscope.timing.Press;
import dev.loopscope.timing.TimedEvent;
import dev.loopscope.web.Event;
import dev.loopscope.web.timeline.PerformanceEntry;
import dev.loopscope.web.timeline.Timeline;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts what the report is made from on a page's performance timeline. */
public final class PageTimings {
    public static final List<String> ENTRY_TYPES = List.of(
            "event",
            "first-input",
            "long-animation-frame",
            "longtask",
            "mark",
            "measure",
            "navigation",
            "paint",
            "resource",
            "visibility-state");

    private static final HostClass<PerformanceEntry> EVENT = PerformanceEntry.subclass(
            "PerformanceEventTiming", "interactionId", "processingStart", "processingEnd", "cancelable", "target");
    private static final HostClass<PerformanceEntry> LONG_TASK =
            PerformanceEntry.subclass("PerformanceLongTaskTiming", "attribution");
    private static final HostClass<PerformanceEntry> ATTRIBUTION = PerformanceEntry.subclass(
            "TaskAttributionTiming", "containerType", "containerSrc", "containerId", "containerName");
    private static final HostClass<PerformanceEntry> PAINT = PerformanceEntry.subclass("PerformancePaintTiming");
    private static final HostClass<PerformanceEntry> VISIBILITY = PerformanceEntry.subclass("VisibilityStateEntry");

    /** Chromium's ids rise by seven, which scripts rely on to count interactions. */
    private static final int ID_STEP = 7;

    private static final RealmLocal<PageTimings> OF_REALM =
            new RealmLocal<>(realm -> new PageTimings(Window.of(realm)));

    private final Window window;
    private boolean sawInput;

    private PageTimings(Window window) {
        this.window = window;
        window.recorder().on(LongTasks.Ended.class, ended -> longTask(ended.task()));
        window.recorder().on(EventTiming.Painted.class, this::painted);
        LongFrameEntries.follow(window);
    }

    /** Call it as the page opens, since an observer can ask for what happened before it. */
    public static void follow(Window window) {
        window.realm().get(OF_REALM);
    }

    public static void declare(Members<Window> members) {
        members.exposes(EVENT, LONG_TASK, ATTRIBUTION, PAINT, VISIBILITY, NavigationTiming.ENTRY)
                .exposes(LongFrameEntries.FRAME, LongFrameEntries.SCRIPT)
                .exposes(LegacyTiming.TIMING_CLASS, LegacyTiming.NAVIGATION_CLASS);
    }

    public static List<PerformanceEntry> firstEntries(Window window) {
        return List.of(
                NavigationTiming.of(window).entry(),
                new PerformanceEntry(VISIBILITY, "visibility-state", "visible", 0, 0));
    }

    static void visibilityChanged(Window window, boolean hidden) {
        String state = hidden ? "hidden" : "visible";
        add(window, new PerformanceEntry(VISIBILITY, "visibility-state", state, window.nowMs(), 0));
    }

    static void firstPaint(Window window) {
        double atMs = window.toRelativeMs(window.agent().now() + Chromium.PRESENTATION_PS);
        add(window, new PerformanceEntry(PAINT, "paint", "first-paint", atMs, 0));
        add(window, new PerformanceEntry(PAINT, "paint", "first-contentful-paint", atMs, 0));
    }

    static void add(Window window, PerformanceEntry entry) {
        if (window.agent().isAlive() && window.world().excess() == null) {
            window.realm().get(Timeline.OF_REALM).add(entry);
        }
    }

    private void longTask(Job task) {
        TaskAttribution blame = task.agent() == window.agent() && !window.isClosed()
                ? TaskAttribution.of(Window.of(task.realm()), window)
                : null;
        if (blame == null) {
            return;
        }
        PerformanceEntry culprit =
                blame.describe(new PerformanceEntry(ATTRIBUTION, "taskattribution", "unknown", 0, 0));
        long grainPs = window.clockGrainPs();
        long wholeMs = (task.endPs() / grainPs - task.startPs() / grainPs) * grainPs / Time.MS;
        add(
                window,
                new PerformanceEntry(LONG_TASK, "longtask", blame.name(), window.toRelativeMs(task.startPs()), (double)
                                wholeMs)
                        .with("attribution", List.of(culprit)));
    }

    private void painted(EventTiming.Painted frame) {
        if (frame.page() != window.rendering().eventTiming()) {
            return;
        }
        for (TimedEvent timed : frame.events()) {
            if (timed.isObservable()) {
                add(window, entry("event", timed));
            }
            if (!sawInput && timed.press() != null) {
                sawInput = true;
                add(window, entry("first-input", timed));
            }
        }
    }

    private PerformanceEntry entry(String entryType, TimedEvent timed) {
        Event event = (Event) timed.event();
        Press press = timed.press();
        Supplier<@Nullable Object> target =
                () -> event.target() instanceof Node node && node.isConnected() ? node : null;
        return new PerformanceEntry(
                        EVENT,
                        entryType,
                        event.type(),
                        window.toRelativeMs(timed.timeStampPs()),
                        Time.toMs(timed.durationPs()))
                .with("interactionId", press == null ? 0 : press.id() * ID_STEP)
                .with("processingStart", window.toRelativeMs(timed.processingStartPs()))
                .with("processingEnd", window.toRelativeMs(timed.processingEndPs()))
                .with("cancelable", event.isCancelable())
                .with("target", target);
    }
}
