package dev.loopscope.web.timeline;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Observing;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/performance-timeline/#the-performanceobserver-interface">PerformanceObserver</a>. */
public final class PerformanceObserver extends HostObject {
    public static final HostClass<PerformanceObserver> CLASS =
            HostClass.of("PerformanceObserver", PerformanceObserver.class, null, members -> members.constructor(
                            1, PerformanceObserver::new)
                    .action("observe", 0, PerformanceObserver::observe)
                    .action("disconnect", 0, (observer, call) -> observer.disconnect())
                    .method("takeRecords", 0, (observer, call) -> observer.take())
                    .staticValue("supportedEntryTypes", realm -> JsValue.of(
                                    TimelineHost.of(GlobalScope.of(realm)).performanceEntryTypes())
                            .freeze()));

    /** No observer can ask for events that were quicker than this. */
    private static final double LOWEST_EVENT_THRESHOLD_MS = 16;

    private final Timeline timeline;
    private final JsValue callback;
    private final @Nullable Site site;
    private final Set<String> types = new LinkedHashSet<>();
    private List<PerformanceEntry> records = new ArrayList<>();
    private double eventThresholdMs = Timeline.DEFAULT_EVENT_THRESHOLD_MS;
    private @Nullable Boolean takesList;
    private boolean owesDroppedCount;

    private PerformanceObserver(Call call) {
        callback = call.callback(0);
        Observing.announce(callback);
        timeline = call.realm().get(Timeline.OF_REALM);
        site = call.realm().meter().site();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    Job describe(Job task) {
        return task.running(callback).at(site);
    }

    void offer(PerformanceEntry entry) {
        if (types.contains(entry.entryType)
                && (!entry.entryType.equals("event") || entry.durationMs >= eventThresholdMs)) {
            records.add(entry);
            timeline.wake(this);
        }
    }

    void deliver() {
        if (records.isEmpty()) {
            return;
        }
        EntryList list = new EntryList(take());
        Map<String, Integer> options = owesDroppedCount
                ? Map.of(
                        "droppedEntriesCount",
                        types.stream().mapToInt(timeline::dropped).sum())
                : Map.of();
        owesDroppedCount = false;
        timeline.scope.meter().setSite(site);
        timeline.scope.runCallback(callback, () -> callback.call(this, list, this, options));
    }

    private void observe(Call call) {
        JsValue options = call.options(0);
        JsValue list = options.get("entryTypes");
        JsValue single = options.get("type");
        if (list.isUndefined() == single.isUndefined()) {
            throw call.typeError(
                    list.isUndefined()
                            ? "An observe() call must include either entryTypes or type arguments."
                            : "An observe() call must not include both entryTypes and type arguments.");
        }
        if (takesList != null && takesList == list.isUndefined()) {
            throw DomException.of(
                    "InvalidModificationError",
                    call.failure(
                            takesList
                                    ? "This observer has performed observe({entryTypes:...}, therefore it cannot perform observe({type:...})"
                                    : "This PerformanceObserver has performed observe({type:...}, therefore it cannot perform observe({entryTypes:...})"));
        }
        takesList = single.isUndefined();
        List<String> asked = (takesList ? call.sequence(list) : List.of(single))
                .stream().map(JsValue::toText).filter(this::isRecorded).toList();
        if (asked.isEmpty()) {
            return;
        }
        if (takesList) {
            types.clear();
        }
        types.addAll(asked);
        timeline.observers.add(this);
        owesDroppedCount = true;
        if (!takesList) {
            JsValue threshold = options.get("durationThreshold");
            if (asked.contains("event") && !threshold.isUndefined()) {
                eventThresholdMs = Math.max(LOWEST_EVENT_THRESHOLD_MS, threshold.toNumber());
            }
            if (options.get("buffered").toBoolean()) {
                List<PerformanceEntry> kept = timeline.kept(asked.get(0), null).toList();
                timeline.scope.meter().charge(Cost.ELEMENT_BUILT, kept.size());
                kept.forEach(this::offer);
            }
        }
    }

    private boolean isRecorded(String type) {
        TimelineHost host = TimelineHost.of(timeline.scope);
        boolean recorded = host.performanceEntryTypes().contains(type);
        if (!recorded && host.unsimulatedEntryTypes().contains(type)) {
            Unsupported.note(timeline.scope, "PerformanceObserver for " + type + " entries");
        }
        return recorded;
    }

    private void disconnect() {
        timeline.observers.remove(this);
        types.clear();
        take();
    }

    private List<PerformanceEntry> take() {
        List<PerformanceEntry> taken = records;
        records = new ArrayList<>();
        return taken;
    }
}
