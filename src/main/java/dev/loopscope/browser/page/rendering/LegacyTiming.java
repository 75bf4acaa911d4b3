package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.timeline.UserTiming;

/** {@code performance.timing} and {@code performance.navigation}: the older form of {@link NavigationTiming}. */
public final class LegacyTiming extends HostObject {
    static final HostClass<LegacyTiming> TIMING_CLASS =
            HostClass.of("PerformanceTiming", LegacyTiming.class, null, members -> {
                UserTiming.LOADING_MOMENTS.forEach(name -> members.getter(name, timing -> timing.dateOf(name)));
                members.query("toJSON", 0, (timing, call) -> {
                    JsValue json = call.realm().newObject();
                    UserTiming.LOADING_MOMENTS.forEach(name -> json.define(name, timing.dateOf(name)));
                    return json;
                });
            });

    static final HostClass<LegacyTiming> NAVIGATION_CLASS = HostClass.of(
            "PerformanceNavigation", LegacyTiming.class, null, members -> members.getter("type", navigation -> 0)
                    .getter("redirectCount", navigation -> 0)
                    .query("toJSON", 0, (navigation, call) -> call.realm()
                            .newObject()
                            .define("type", 0)
                            .define("redirectCount", 0))
                    .constant("TYPE_NAVIGATE", 0)
                    .constant("TYPE_RELOAD", 1)
                    .constant("TYPE_BACK_FORWARD", 2)
                    .constant("TYPE_RESERVED", 255));

    public static final RealmLocal<LegacyTiming> TIMING =
            new RealmLocal<>(realm -> new LegacyTiming(Window.of(realm), TIMING_CLASS));
    public static final RealmLocal<LegacyTiming> NAVIGATION =
            new RealmLocal<>(realm -> new LegacyTiming(Window.of(realm), NAVIGATION_CLASS));

    private final Window window;
    private final HostClass<LegacyTiming> type;

    private LegacyTiming(Window window, HostClass<LegacyTiming> type) {
        this.window = window;
        this.type = type;
    }

    @Override
    public HostClass<?> hostClass() {
        return type;
    }

    /** In whole milliseconds of {@code Date}, or 0. */
    private long dateOf(String moment) {
        double ms = window.loadingMomentMs(moment);
        return Double.isNaN(ms) ? 0 : Time.EPOCH_MS + window.timeOriginPs() / Time.MS + (long) ms;
    }
}
