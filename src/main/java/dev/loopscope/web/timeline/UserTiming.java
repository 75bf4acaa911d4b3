package dev.loopscope.web.timeline;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.messaging.Clone;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** <a href="https://w3c.github.io/user-timing/">Marks and measures</a>. Each is also a span in the trace. */
public final class UserTiming {
    public static final HostClass<PerformanceEntry> MARK = HostClass.of(
            "PerformanceMark", PerformanceEntry.class, PerformanceEntry.CLASS, members -> members.constructor(
                            1, UserTiming::newMark)
                    .with(PerformanceEntry.fields("detail")));
    public static final HostClass<PerformanceEntry> MEASURE = PerformanceEntry.subclass("PerformanceMeasure", "detail");

    /** The members of {@code performance.timing}. In a page a measure can name them, and a mark cannot. */
    public static final List<String> LOADING_MOMENTS = List.of(
            ("navigationStart unloadEventStart unloadEventEnd redirectStart redirectEnd fetchStart domainLookupStart"
                            + " domainLookupEnd connectStart connectEnd secureConnectionStart requestStart responseStart responseEnd domLoading domInteractive"
                            + " domContentLoadedEventStart domContentLoadedEventEnd domComplete loadEventStart loadEventEnd")
                    .split(" "));

    private static final String WITH_OPTIONS = "If a non-empty PerformanceMeasureOptions object was passed, ";

    private UserTiming() {}

    static void declare(Members<Performance> members) {
        members.method("mark", 1, (performance, call) -> record(Timeline.of(performance), newMark(call)))
                .method("measure", 1, (performance, call) -> record(Timeline.of(performance), newMeasure(call)))
                .action("clearMarks", 0, (performance, call) -> clear(Timeline.of(performance), "mark", call))
                .action("clearMeasures", 0, (performance, call) -> clear(Timeline.of(performance), "measure", call));
    }

    private static PerformanceEntry record(Timeline timeline, PerformanceEntry entry) {
        GlobalScope scope = timeline.scope;
        scope.meter().charge(Cost.PERFORMANCE_ENTRY);
        scope.meter().charge(Cost.HOST_CALL, timeline.observers.size());
        timeline.add(entry);
        long startPs = scope.timeOriginPs() + Time.ofMs(entry.startMs);
        long endPs = scope.timeOriginPs() + Time.ofMs(entry.startMs + Math.max(0, entry.durationMs));
        scope.recorder().span(scope.agent(), entry.entryType, entry.name, startPs, endPs);
        return entry;
    }

    private static void clear(Timeline timeline, String type, Call call) {
        timeline.clear(type, call.arg(0).isUndefined() ? null : call.text(0));
    }

    private static PerformanceEntry newMark(Call call) {
        String name = call.text(0);
        JsValue options = call.options(1);
        GlobalScope scope = GlobalScope.of(call.realm());
        if (scope instanceof Performance.Page && LOADING_MOMENTS.contains(name)) {
            throw DomException.of(
                    "SyntaxError",
                    call.failure("'" + name
                            + "' is part of the PerformanceTiming interface, and cannot be used as a mark name."));
        }
        JsValue start = options.get("startTime");
        double startMs = start.isUndefined() ? scope.nowMs() : call.finite(start);
        if (startMs < 0) {
            throw call.typeError("'" + name + "' cannot have a negative start time.");
        }
        return withDetail(call, new PerformanceEntry(MARK, "mark", name, startMs, 0), options.get("detail"));
    }

    private static PerformanceEntry newMeasure(Call call) {
        String name = call.text(0);
        JsValue options = call.arg(1).isObject() ? call.arg(1) : JsValue.UNDEFINED;
        JsValue detail = options.get("detail");
        JsValue duration = options.get("duration");
        JsValue end = options.get("end");
        JsValue start = options.get("start");
        boolean unbounded = start.isUndefined() && end.isUndefined();
        if (unbounded
                && ((detail.isUndefined() && duration.isUndefined()) || Quirk.MEASURES_NEED_NO_BOUNDS.applies())) {
            duration = JsValue.UNDEFINED;
            start = call.arg(1).isObject() || call.arg(1).isNullish() ? JsValue.UNDEFINED : JsValue.of(call.text(1));
            end = call.arg(2).isUndefined() ? JsValue.UNDEFINED : JsValue.of(call.text(2));
        } else if (!call.arg(2).isUndefined()) {
            throw call.typeError(WITH_OPTIONS + "|end_mark| must not be passed.");
        } else if (unbounded) {
            throw call.typeError(WITH_OPTIONS + "at least one of its 'start' or 'end' properties must be present.");
        } else if (Stream.of(duration, end, start).noneMatch(JsValue::isUndefined)) {
            throw call.typeError(
                    WITH_OPTIONS + "it must not have all of its 'start', 'duration', and 'end' properties defined");
        }
        double startMs = start.isUndefined() ? 0 : moment(call, start);
        double endMs = end.isUndefined() ? GlobalScope.of(call.realm()).nowMs() : moment(call, end);
        if (!duration.isUndefined() && start.isUndefined()) {
            startMs = endMs - call.finite(duration);
        } else if (!duration.isUndefined()) {
            endMs = startMs + call.finite(duration);
        }
        return withDetail(call, new PerformanceEntry(MEASURE, "measure", name, startMs, endMs - startMs), detail);
    }

    /** A time, or the name of a mark. */
    private static double moment(Call call, JsValue value) {
        if (value.isNumber()) {
            if (value.toNumber() < 0) {
                throw call.typeError("'" + call.text(0) + "' cannot have a negative time stamp.");
            }
            return call.finite(value);
        }
        String name = value.toText();
        PerformanceEntry mark = call.realm().get(Timeline.OF_REALM).latest("mark", name);
        if (mark != null) {
            return mark.startMs;
        }
        GlobalScope scope = GlobalScope.of(call.realm());
        if (!scope.has(Quirk.LOADING_MOMENTS_ARE_MARKS) || !LOADING_MOMENTS.contains(name)) {
            throw DomException.of(
                    "SyntaxError",
                    Dialect.of(
                            call,
                            "The mark '" + name + "' does not exist.",
                            "The \"" + name + "\" performance mark has not been set"));
        }
        if (!(scope instanceof Performance.Page page)) {
            throw call.typeError("'" + name + "' is a moment of a page's loading, which a worker does not have.");
        }
        double ms = page.loadingMomentMs(name);
        if (Double.isNaN(ms)) {
            throw DomException.of(
                    "InvalidAccessError", call.failure("'" + name + "' is empty: loading has not come to it."));
        }
        return Math.floor(ms);
    }

    private static PerformanceEntry withDetail(Call call, PerformanceEntry entry, JsValue detail) {
        JsValue kept = detail.isNullish()
                ? JsValue.NULL
                : Clone.of(call, detail, List.of()).read();
        // Only Node puts it in the JSON.
        return entry.with("detail", Quirk.DETAIL_IS_IN_JSON.applies() ? kept : (Supplier<JsValue>) () -> kept);
    }
}
