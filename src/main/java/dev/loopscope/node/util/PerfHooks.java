package dev.loopscope.node.util;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.node.NodeAgent;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.Timeout;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.web.timeline.PerformanceEntry;
import dev.loopscope.web.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** {@code perf_hooks}: the global timeline, and Node's two gauges of its loop. */
public final class PerfHooks {
    private static final double USUAL_RESOLUTION_MS = 10;
    private static final long NS = 1_000;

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
                .function("monitorEventLoopDelay", call -> new Histogram()
                        .monitor(call.arg(0).get("resolution")))
                .function("createHistogram", call -> new Histogram().recordable())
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
        return call.realm().newFunction("timerified " + name, use -> {
            double startMs = scope.nowMs();
            Runnable record = () -> scope.realm()
                    .get(Timeline.OF_REALM)
                    .add(new PerformanceEntry(
                            PerformanceEntry.CLASS, "function", name, startMs, scope.nowMs() - startMs));
            JsValue result = function.apply(use.self(), use.from(0));
            if (result.isPromise()) {
                return result.invoke("finally", Api.callback(settled -> record.run()));
            }
            record.run();
            return result;
        });
    }

    /** Its samples are nanoseconds, counted by value so that a steady loop takes no room. */
    private static final class Histogram {
        private final TreeMap<Long, Long> counts = new TreeMap<>();
        private final NodeAgent agent = NodeScope.current().agent();
        private long total;
        private long lastPs = -1;
        private @Nullable Timeout timer;

        JsValue monitor(JsValue resolution) {
            JsValue everyMs = resolution.isUndefined() ? JsValue.of(USUAL_RESOLUTION_MS) : resolution;
            return readings()
                    .function("enable", call -> {
                        boolean starts = timer == null;
                        if (starts) {
                            lastPs = -1;
                            timer = NodeTimers.start(Api.callback(beat -> recordDelta()), everyMs, List.of(), true)
                                    .setReferenced(false);
                        }
                        return starts;
                    })
                    .function("disable", call -> {
                        Timeout running = timer;
                        timer = null;
                        return running != null && running.clear() == running;
                    })
                    .done();
        }

        JsValue recordable() {
            return readings()
                    .action(
                            "record",
                            call -> add(
                                    call.arg(0).isBigInt()
                                            ? new BigInteger(call.text(0)).longValue()
                                            : Check.integer(call.arg(0), "val", 1, Check.MAX_SAFE)))
                    .action("recordDelta", call -> recordDelta())
                    .done();
        }

        private Api readings() {
            return Api.object()
                    .getter("count", self -> total)
                    .getter("min", self -> total == 0 ? Long.MAX_VALUE : counts.firstKey())
                    .getter("max", self -> total == 0 ? 0 : counts.lastKey())
                    .getter("mean", self -> moment(0, 1))
                    .getter("stddev", self -> Math.sqrt(moment(moment(0, 1), 2)))
                    .getter("exceeds", self -> 0)
                    .function("percentile", call -> percentile(Check.number(call.arg(0), "percentile")))
                    .action("reset", call -> {
                        counts.clear();
                        total = 0;
                        lastPs = -1;
                    });
        }

        private void recordDelta() {
            if (lastPs >= 0) {
                add((agent.now() - lastPs) / NS);
            }
            lastPs = agent.now();
        }

        private void add(long sample) {
            counts.merge(sample, 1L, Long::sum);
            total++;
        }

        private double moment(double around, int power) {
            agent.meter().charge(Cost.ELEMENT_SCANNED, counts.size());
            return counts.entrySet().stream()
                            .mapToDouble(entry -> StrictMath.pow(entry.getKey() - around, power) * entry.getValue())
                            .sum()
                    / total;
        }

        private long percentile(double percent) {
            agent.meter().charge(Cost.ELEMENT_SCANNED, counts.size());
            long seen = 0;
            for (Map.Entry<Long, Long> entry : counts.entrySet()) {
                seen += entry.getValue();
                if (seen >= Math.round(total * percent / 100)) {
                    return entry.getKey();
                }
            }
            return total == 0 ? 0 : counts.lastKey();
        }
    }
}
