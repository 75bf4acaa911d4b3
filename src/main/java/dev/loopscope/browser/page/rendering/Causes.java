package dev.loopscope.browser.page.rendering;

import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which code made the most work for the next frame. A frame that is long in style and layout is put down to it. */
final class Causes {
    private final Map<Site, Long> workBySite = new LinkedHashMap<>(0);

    void add(@Nullable Site site, long ps) {
        if (site != null) {
            workBySite.merge(site, ps, (sum, more) -> Math.min(sum + more, Time.NEVER));
        }
    }

    /** Null if no script changed anything. */
    @Nullable
    Site heaviest() {
        return workBySite.isEmpty()
                ? null
                : Collections.max(workBySite.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    void clear() {
        workBySite.clear();
    }
}
