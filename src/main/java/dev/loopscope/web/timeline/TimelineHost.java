package dev.loopscope.web.timeline;

import dev.loopscope.web.GlobalScope;
import java.util.List;

/** What a performance timeline needs from its global. Every {@link GlobalScope} is one. */
public interface TimelineHost {
    static TimelineHost of(GlobalScope scope) {
        return (TimelineHost) scope;
    }

    /** The types of entry that it records, in alphabetical order. */
    default List<String> performanceEntryTypes() {
        return List.of("mark", "measure", "resource");
    }

    /** The types that the real engine records too. */
    default List<String> unsimulatedEntryTypes() {
        return List.of("element", "largest-contentful-paint", "layout-shift", "soft-navigation");
    }

    /** What the timeline starts with. */
    default List<PerformanceEntry> firstPerformanceEntries() {
        return List.of();
    }
}
