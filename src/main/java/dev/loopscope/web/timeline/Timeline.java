package dev.loopscope.web.timeline;

import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One global's entries: what it keeps of each type, and the task that hands new ones to observers. */
public final class Timeline {
    public static final RealmLocal<Timeline> OF_REALM = new RealmLocal<>(realm -> new Timeline(GlobalScope.of(realm)));

    static final Comparator<PerformanceEntry> BY_START = Comparator.<PerformanceEntry>comparingDouble(
                    entry -> entry.startMs)
            .thenComparingLong(entry -> entry.order);

    /** How many a late observer can still get, by the registry of entry types. Other types have no limit. */
    private static final Map<String, Integer> CAPACITY =
            Map.of("longtask", 200, "long-animation-frame", 200, "event", 150);

    private static final Set<String> ONLY_FOR_OBSERVERS = Set.of("longtask", "event");

    /** Quicker events reach only the observers that ask for them in time. */
    static final double DEFAULT_EVENT_THRESHOLD_MS = 104;

    private static final class Buffer {
        final Map<String, List<PerformanceEntry>> byName = new LinkedHashMap<>();
        final Map<String, PerformanceEntry> latestByName = new HashMap<>(2);
        int offered;
    }

    final GlobalScope scope;
    final Set<PerformanceObserver> observers = new LinkedHashSet<>();
    private final Map<String, Buffer> buffers = new LinkedHashMap<>();
    private final Set<PerformanceObserver> due = new LinkedHashSet<>();
    private int resourceCapacity = 250;
    private long recorded;
    private boolean taskQueued;

    private Timeline(GlobalScope scope) {
        this.scope = scope;
        TimelineHost.of(scope).firstPerformanceEntries().forEach(this::add);
    }

    public static <T extends GlobalScope> void declare(Members<T> members) {
        members.exposes(PerformanceEntry.CLASS, UserTiming.MARK, UserTiming.MEASURE)
                .exposes(PerformanceObserver.CLASS, EntryList.CLASS);
    }

    public static void declareOnPerformance(Members<Performance> members) {
        members.action("clearResourceTimings", 0, (performance, call) -> of(performance)
                        .clear("resource", null))
                .action(
                        "setResourceTimingBufferSize",
                        1,
                        (performance, call) -> of(performance).resourceCapacity =
                                (int) Math.min(call.arg(0).toUint32(), Integer.MAX_VALUE));
        members.with(UserTiming::declare).with(EntryList.queries((performance, type, name) -> of(performance)
                .kept(type, name)
                .filter(entry -> !ONLY_FOR_OBSERVERS.contains(entry.entryType))));
    }

    static Timeline of(Performance performance) {
        return performance.scope().realm().get(OF_REALM);
    }

    public void add(PerformanceEntry entry) {
        entry.order = recorded++;
        if (!entry.entryType.equals("event") || entry.durationMs >= DEFAULT_EVENT_THRESHOLD_MS) {
            Buffer buffer = buffers.computeIfAbsent(entry.entryType, unused -> new Buffer());
            if (buffer.offered++ < capacity(entry.entryType)) {
                buffer.byName
                        .computeIfAbsent(entry.name, unused -> new ArrayList<>(1))
                        .add(entry);
                buffer.latestByName.merge(entry.name, entry, BinaryOperator.maxBy(BY_START));
            } else if (entry.entryType.equals("resource")
                    && scope.realm().get(Performance.OF_REALM).hasListeners("resourcetimingbufferfull")) {
                Unsupported.note(scope, "the resourcetimingbufferfull event");
            }
        }
        announce(entry);
    }

    /** Tells observers of it, which for an entry that has changed is a second time. */
    public void announce(PerformanceEntry entry) {
        observers.forEach(observer -> observer.offer(entry));
    }

    /** Null matches any type, or any name. */
    Stream<PerformanceEntry> kept(@Nullable String type, @Nullable String name) {
        return pick(buffers, type).flatMap(buffer -> pick(buffer.byName, name)).flatMap(List::stream);
    }

    @Nullable
    PerformanceEntry latest(String type, String name) {
        Buffer buffer = buffers.get(type);
        List<PerformanceEntry> named = buffer == null ? null : buffer.byName.get(name);
        if (named != null && scope.has(Quirk.MARKS_GO_BY_TIME)) {
            return Objects.requireNonNull(buffer).latestByName.get(name);
        }
        return named == null ? null : named.get(named.size() - 1);
    }

    private int capacity(String type) {
        return type.equals("resource") ? resourceCapacity : CAPACITY.getOrDefault(type, Integer.MAX_VALUE);
    }

    int dropped(String type) {
        Buffer buffer = buffers.get(type);
        return buffer == null ? 0 : Math.max(0, buffer.offered - capacity(type));
    }

    void clear(String type, @Nullable String name) {
        if (name == null) {
            buffers.remove(type);
        } else {
            pick(buffers, type).forEach(buffer -> {
                buffer.byName.remove(name);
                buffer.latestByName.remove(name);
            });
        }
    }

    /** One task serves every observer that has something by the time it runs. */
    void wake(PerformanceObserver observer) {
        due.add(observer);
        if (!taskQueued) {
            taskQueued = true;
            scope.queueTask(
                    TaskSource.PERFORMANCE, observer.describe(scope.task(JobKind.PERFORMANCE_OBSERVER, this::deliver)));
        }
    }

    private void deliver() {
        taskQueued = false;
        List<PerformanceObserver> woken = List.copyOf(due);
        due.clear();
        woken.forEach(PerformanceObserver::deliver);
    }

    private static <V> Stream<V> pick(Map<String, V> map, @Nullable String key) {
        return key == null ? map.values().stream() : Stream.ofNullable(map.get(key));
    }
}
