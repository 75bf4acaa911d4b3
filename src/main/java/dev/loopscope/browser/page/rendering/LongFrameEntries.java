package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.FunctionSource;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.Recorder;
import dev.loopscope.result.JobQueue;
import dev.loopscope.timing.LongFrames;
import dev.loopscope.web.Dispatch;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.timeline.PerformanceEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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

    /** By the kind of a task that calls one function. */
    private static final Map<JobKind, String> CALLBACK_INVOKERS = Map.of(
            JobKind.TIMEOUT, "TimerHandler:setTimeout",
            JobKind.INTERVAL, "TimerHandler:setInterval",
            JobKind.POST_TASK, "SchedulerPostTaskCallback",
            JobKind.IDLE, "IdleRequestCallback",
            JobKind.PERFORMANCE_OBSERVER, "PerformanceObserverCallback");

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
        recorder.on(EntryPoint.class, entry -> {
            if (entry.scope() == window) {
                entries.script(entry.type(), entry.invoker(), entry.function(), entry.startPs());
            }
        });
        recorder.on(
                LayoutForced.class,
                forced -> entries.forcedLayoutPs += forced.window() == window ? forced.durationPs() : 0);
    }

    private void listenerRan(Dispatch.SlowListener slow) {
        if (slow.owner().scope() == window) {
            script(
                    "event-listener",
                    nameOf(slow.owner()) + ".on" + slow.event().type(),
                    slow.function(),
                    slow.startPs());
        }
    }

    private static String nameOf(EventTarget target) {
        if (target instanceof Element element && (!element.id().isEmpty() || element.hasAttribute("src"))) {
            return element.nodeName()
                    + (element.id().isEmpty() ? "[src=\"" + element.attribute("src") + "\"]" : "#" + element.id());
        }
        return target instanceof Node node
                ? node.nodeName()
                : target instanceof Window ? "DOMWindow" : target.hostClass().name();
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
        JobKind kind = task.kind();
        Deferred.Settlement settled = window.realm().lastSettlement();
        if (CALLBACK_INVOKERS.containsKey(kind)) {
            script("user-callback", CALLBACK_INVOKERS.get(kind), task.callback(), task.startPs());
        } else if (kind == JobKind.IMPORT) {
            script("resolve-promise", "import.then", JsValue.UNDEFINED, task.startPs());
        } else if (settled != null && settled.atPs() >= task.startPs()) {
            String verb = settled.fulfilled() ? "resolve" : "reject";
            // Chromium does not know which method of a Blob made a promise.
            String method = settled.method().startsWith("Blob.") ? "" : settled.method();
            String invoker = method.isEmpty() ? "Promise." + verb : method + (settled.fulfilled() ? ".then" : ".catch");
            script(verb + "-promise", invoker, JsValue.UNDEFINED, task.startPs());
        }
    }

    private Object positionOf(String invokerType, @Nullable FunctionSource source) {
        Supplier<Integer> unknown = () -> {
            Unsupported.note(window, "the position in its script of a promise in a long animation frame");
            return -1;
        };
        return source != null
                ? source.offset()
                : invokerType.endsWith("-script") ? 0 : invokerType.endsWith("-promise") ? unknown : -1;
    }

    private void script(String invokerType, String invoker, JsValue function, long startPs) {
        long endPs = window.agent().now();
        if (endPs - startPs <= Dispatch.SLOW_PS) {
            return;
        }
        FunctionSource source = FunctionSource.of(window.realm(), function);
        double startMs = window.toRelativeMs(startPs);
        scripts.add(new PerformanceEntry(SCRIPT, "script", "script", startMs, window.toRelativeMs(endPs) - startMs)
                .with("invoker", invoker)
                .with("invokerType", invokerType)
                .with("windowAttribution", "self")
                .with("executionStart", startMs)
                .with("forcedStyleAndLayoutDuration", Time.toMs(Math.min(forcedLayoutPs, endPs - startPs)))
                .with("pauseDuration", 0)
                .with(
                        "sourceURL",
                        source != null ? source.url() : invokerType.endsWith("-script") ? invoker : window.url())
                .with("sourceFunctionName", function.functionName())
                .with("sourceCharPosition", positionOf(invokerType, source)));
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
