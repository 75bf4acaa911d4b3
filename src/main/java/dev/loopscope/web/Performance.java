package dev.loopscope.web;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.events.EventTarget;
import dev.loopscope.web.timeline.Timeline;
import java.util.Map;

/** <a href="https://w3c.github.io/hr-time/">High Resolution Time</a>, on the virtual clock. */
public final class Performance extends EventTarget {
    public static final RealmLocal<Performance> OF_REALM =
            new RealmLocal<>(realm -> new Performance(GlobalScope.of(realm)));

    public static final HostClass<Performance> CLASS =
            HostClass.of("Performance", Performance.class, EventTarget.CLASS, members -> members.query(
                            "now", 0, (performance, call) -> performance.scope().nowMs())
                    .getter("timeOrigin", Performance::timeOriginMs)
                    .query("toJSON", 0, (performance, call) -> Map.of("timeOrigin", performance.timeOriginMs()))
                    .getter(
                            "interactionCount",
                            performance -> performance.scope().performanceMember(PageMember.INTERACTION_COUNT))
                    .getter("timing", performance -> performance.scope().performanceMember(PageMember.TIMING))
                    .with(Timeline::declareOnPerformance));

    /** What only a page's has. */
    public enum PageMember {
        INTERACTION_COUNT,
        TIMING
    }

    private Performance(GlobalScope scope) {
        super(scope);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private double timeOriginMs() {
        return Time.EPOCH_MS + Time.toMs(scope().timeOriginPs());
    }
}
