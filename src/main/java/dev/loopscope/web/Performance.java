package dev.loopscope.web;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.events.EventTarget;

/** <a href="https://w3c.github.io/hr-time/">High Resolution Time</a>, on the virtual clock. */
public final class Performance extends EventTarget {
    public static final RealmLocal<Performance> OF_REALM =
            new RealmLocal<>(realm -> new Performance(GlobalScope.of(realm)));

    public static final HostClass<Performance> CLASS =
            HostClass.of("Performance", Performance.class, EventTarget.CLASS, members -> members.query(
                            "now", 0, (performance, call) -> performance.scope().nowMs())
                    .getter(
                            "timeOrigin",
                            performance -> Time.EPOCH_MS
                                    + Time.toMs(performance.scope().timeOriginPs())));

    private Performance(GlobalScope scope) {
        super(scope);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
