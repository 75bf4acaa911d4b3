package dev.loopscope.web.timeline;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an observer's callback gets. */
final class EntryList extends HostObject {
    static final HostClass<EntryList> CLASS =
            HostClass.of("PerformanceObserverEntryList", EntryList.class, null, queries(EntryList::find));

    /** Finds entries. Null matches any type, or any name. */
    interface Search<T> {
        Stream<PerformanceEntry> find(T owner, @Nullable String type, @Nullable String name);
    }

    private final List<PerformanceEntry> entries;

    EntryList(List<PerformanceEntry> entries) {
        this.entries = entries;
    }

    /** The three {@code getEntries} methods, which {@code performance} has too. */
    static <T extends HostObject> Consumer<Members<T>> queries(Search<T> search) {
        return members -> members.query("getEntries", 0, (owner, call) -> sorted(call, search.find(owner, null, null)))
                .query("getEntriesByType", 1, (owner, call) -> sorted(call, search.find(owner, call.text(0), null)))
                .query(
                        "getEntriesByName",
                        1,
                        (owner, call) -> sorted(
                                call,
                                search.find(owner, call.arg(1).isUndefined() ? null : call.text(1), call.text(0))));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private Stream<PerformanceEntry> find(@Nullable String type, @Nullable String name) {
        return entries.stream()
                .filter(entry ->
                        (type == null || type.equals(entry.entryType)) && (name == null || name.equals(entry.name)));
    }

    private static List<PerformanceEntry> sorted(Call call, Stream<PerformanceEntry> found) {
        List<PerformanceEntry> sorted = found.sorted(Timeline.BY_START).toList();
        call.realm().meter().charge(Cost.ELEMENT_BUILT, sorted.size());
        return sorted;
    }
}
