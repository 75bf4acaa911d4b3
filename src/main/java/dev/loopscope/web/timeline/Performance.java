package dev.loopscope.web.timeline;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;

/** <a href="https://w3c.github.io/hr-time/">High Resolution Time</a>, on the virtual clock. */
public final class Performance extends EventTarget {
    public static final RealmLocal<Performance> OF_REALM =
            new RealmLocal<>(realm -> new Performance(GlobalScope.of(realm)));

    public static final HostClass<Performance> CLASS =
            HostClass.of("Performance", Performance.class, EventTarget.CLASS, members -> members.method(
                            "now", 0, Effect.TELLS_TIME, (performance, call) -> performance
                                    .scope()
                                    .nowMs())
                    .getter("timeOrigin", Performance::timeOriginMs)
                    .touching(Touch.CLOCK, "now")
                    .query("toJSON", 0, (performance, call) -> performance.toJson())
                    .where(realm -> GlobalScope.of(realm) instanceof Page, ofPage -> ofPage.getter(
                                    "interactionCount",
                                    performance -> performance.page().interactionCount())
                            .getter("timing", performance -> performance.page().timing())
                            .getter(
                                    "navigation",
                                    performance -> performance.page().navigation()))
                    .with(handlers("resourcetimingbufferfull"))
                    .with(Timeline::declareOnPerformance));

    /** What only a page's has. */
    public interface Page {
        int interactionCount();

        HostObject timing();

        HostObject navigation();

        /** When loading came to one of {@link UserTiming#LOADING_MOMENTS}; NaN if it has not. */
        double loadingMomentMs(String name);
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

    private Page page() {
        if (scope() instanceof Page page) {
            return page;
        }
        throw JsError.typeError("Illegal invocation");
    }

    private JsValue toJson() {
        JsValue json = scope().realm().newObject().define("timeOrigin", timeOriginMs());
        return scope() instanceof Page page
                ? json.define("timing", page.timing()).define("navigation", page.navigation())
                : json;
    }
}
