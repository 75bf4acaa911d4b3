package dev.loopscope.node.util;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.node.NodeAgent;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.web.timeline.PerformanceEntry;
import dev.loopscope.web.timeline.Timeline;

/** {@code perf_hooks}: the global timeline, and Node's two gauges of its loop. */
public final class PerfHooks {

    private PerfHooks() {}

    public static JsValue module() {
        return Api.object()
                .globals(
                        "performance",
                        "Performance",
                        "PerformanceEntry",
                        "PerformanceMark",
                        "PerformanceMeasure",
                        "PerformanceObserver")
                .function("eventLoopUtilization", PerfHooks::utilization)
                .function("monitorEventLoopDelay", call -> Histogram.monitor(call.arg(0)))
                .function("createHistogram", call -> Histogram.recordable(call.arg(0)))
                .function("timerify", PerfHooks::timerify)
                .done();
    }

    /** Node's {@code performance} has two of the module's functions too. */
    public static JsValue extend(JsValue performance) {
        return performance
                .defineHidden(
                        "eventLoopUtilization",
                        OrdinaryObjects.function("eventLoopUtilization", PerfHooks::utilization))
                .defineHidden("timerify", OrdinaryObjects.function("timerify", PerfHooks::timerify));
    }

    private static JsValue utilization(Call call) {
        NodeAgent agent = NodeScope.current().agent();
        JsValue since = call.arg(call.arg(1).isObject() ? 1 : 0);
        double idle = Time.toMs(agent.idlePs());
        double active = Time.toMs(agent.loopPs()) - idle;
        if (call.arg(1).isObject()) {
            idle = call.arg(0).get("idle").toNumber();
            active = call.arg(0).get("active").toNumber();
        }
        if (since.isObject()) {
            idle -= since.get("idle").toNumber();
            active -= since.get("active").toNumber();
        }
        double share = idle + active > 0 ? active / (idle + active) : 0;
        return Api.object()
                .value("idle", idle)
                .value("active", active)
                .value("utilization", share)
                .done();
    }

    private static JsValue timerify(Call call) {
        JsValue function = Check.function(call.arg(0), "fn");
        NodeScope scope = NodeScope.current();
        String name = function.get("name").toString();
        JsValue histogram = call.arg(1).get("histogram");
        boolean isClass = ObjectKind.of(function) == ObjectKind.FUNCTION
                && Reflection.functionKind(function).equals("class");
        JsValue timed = OrdinaryObjects.constructor("timerified", use -> {
            double startMs = scope.nowMs();
            Runnable record = () -> {
                double tookMs = scope.nowMs() - startMs;
                Api.tryInvoke(histogram, "record", Math.max(1, Math.ceil(tookMs * 1e6)));
                scope.realm()
                        .get(Timeline.OF_REALM)
                        .add(new PerformanceEntry(PerformanceEntry.CLASS, "function", name, startMs, tookMs));
            };
            JsValue result =
                    isClass ? function.construct(use.from(0).toArray()) : function.apply(use.self(), use.from(0));
            if (result.isPromise()) {
                return result.invoke("finally", Api.callback(settled -> record.run()));
            }
            record.run();
            return result;
        });
        OrdinaryObjects.defineFixed(timed, "name", "timerified " + name);
        return timed;
    }
}
