package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.Recorder;
import dev.loopscope.result.JobQueue;
import dev.loopscope.timing.LongFrames;
import dev.loopscope.web.Dispatch;
import dev.loopscope.web.timeline.PerformanceEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The {@code long-animation-frame} entries of a page, each with the scripts that took over 5 ms of it. */
final class LongFrameEntries {
    static final HostClass<PerformanceEntry> FRAME = PerformanceEntry.subclass(
            "PerformanceLongAnimationFrameTiming",
            "renderStart styleAndLayoutStart firstUIEventTimestamp blockingDuration scripts".split(" "));
    static final HostClass<PerformanceEntry> SCRIPT = PerformanceEntry.subclass(
            "PerformanceScriptTiming",
            ("invoker invokerType windowAttribution executionStart forcedStyleAndLayoutDuration pauseDuration"
                            + " sourceURL sourceFunctionName sourceCharPosition")
                    .split(" "));

    private static final Map<String, String> CALLBACK_INVOKERS = Map.of(
            "timeout", "TimerHandler:setTimeout",
            "interval", "TimerHandler:setInterval",
            "postTask", "SchedulerPostTaskCallback",
            "idle", "IdleRequestCallback",
            "performance-observer", "PerformanceObserverCallback");

    private final Window window;
    private final LongFrames frames = new LongFrames();
    private final List<PerformanceEntry> scripts = new ArrayList<>(0);
    private long lastScriptEndPs;
    private long forcedLayoutPs;
    private double firstInputMs;

    private LongFrameEntries(Window window) {
        this.window = window;
    }

    static void follow(Window window) {
        LongFrameEntries entries = new LongFrameEntries(window);
        Recorder recorder = window.recorder();
        recorder.onTaskEnd(entries::taskEnded);
        recorder.on(Dispatch.SlowListener.class, entries::listenerRan);
        recorder.on(AnimationFrames.Ran.class, ran -> {
            if (ran.window() == window) {
                entries.script("user-callback", "FrameRequestCallback", ran.name(), ran.startPs());
            }
        });
        recorder.on(
                LayoutForced.class,
                forced -> entries.forcedLayoutPs += forced.window() == window ? forced.durationPs() : 0);
    }

    private void listenerRan(Dispatch.SlowListener slow) {
        if (slow.owner().scope() == window) {
            String owner = slow.owner() instanceof Element element
                    ? element.nodeName() + (element.id().isEmpty() ? "" : "#" + element.id())
                    : slow.owner() == window
                            ? "DOMWindow"
                            : slow.owner() instanceof Node node
                                    ? node.nodeName()
                                    : slow.owner().hostClass().name();
            script("event-listener", owner + ".on" + slow.event().type(), slow.name(), slow.startPs());
        }
    }

    private void taskEnded(Job task) {
        if (task.agent() != window.agent()) {
            return;
        }
        if (task.priority() == Priority.INPUT) {
            firstInputMs = firstInputMs > 0 ? firstInputMs : window.toRelativeMs(task.readyAtPs());
        } else if (task.queue() == JobQueue.TASK && lastScriptEndPs <= task.startPs()) {
            taskAsScript(task);
        }
        forcedLayoutPs = 0;
        LongFrames.Frame frame = frames.after(task, window.wantsFrame());
        if (frame != null) {
            PageTimings.add(window, entryOf(frame));
        }
        if (!frames.isOpen()) {
            scripts.clear();
            firstInputMs = 0;
        }
    }

    private void taskAsScript(Job task) {
        if (task.durationPs() <= Dispatch.SLOW_PS) {
            return;
        }
        String kind = task.kindName();
        if (CALLBACK_INVOKERS.containsKey(kind)) {
            script("user-callback", CALLBACK_INVOKERS.get(kind), task.label(), task.startPs());
        } else if (kind.equals("script")) {
            script("classic-script", window.url(), "", task.startPs());
        } else {
            script(
                    "resolve-promise",
                    kind.equals("yield") ? "Scheduler.yield.then" : "Promise.resolve",
                    "",
                    task.startPs());
        }
    }

    private void script(String invokerType, String invoker, String function, long startPs) {
        long endPs = window.agent().now();
        if (endPs - startPs <= Dispatch.SLOW_PS) {
            return;
        }
        double startMs = window.toRelativeMs(startPs);
        scripts.add(new PerformanceEntry(SCRIPT, "script", "script", startMs, window.toRelativeMs(endPs) - startMs)
                .with("invoker", invoker)
                .with("invokerType", invokerType)
                .with("windowAttribution", "self")
                .with("executionStart", startMs)
                .with("forcedStyleAndLayoutDuration", Time.toMs(Math.min(forcedLayoutPs, endPs - startPs)))
                .with("pauseDuration", 0)
                .with("sourceURL", window.url())
                .with("sourceFunctionName", function)
                .with("sourceCharPosition", -1));
        forcedLayoutPs = 0;
        lastScriptEndPs = endPs;
    }

    private PerformanceEntry entryOf(LongFrames.Frame frame) {
        String type = "long-animation-frame";
        double startMs = window.toRelativeMs(frame.startPs());
        Job update = frame.update();
        return new PerformanceEntry(FRAME, type, type, startMs, window.toRelativeMs(frame.endPs()) - startMs)
                .with("renderStart", update == null ? 0 : window.toRelativeMs(update.startPs()))
                .with(
                        "styleAndLayoutStart",
                        update == null
                                ? 0
                                : window.toRelativeMs(window.rendering().layoutStartPs()))
                .with("firstUIEventTimestamp", firstInputMs)
                .with("blockingDuration", Time.toMs(frame.blockingPs()))
                .with("scripts", List.copyOf(scripts));
    }
}
