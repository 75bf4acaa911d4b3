package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.idl.Dictionary;

/** The page's {@link AnimationClock}, counted from some origin. */
@Touches(Touch.CLOCK)
final class DocumentTimeline extends HostObject {
    static final HostClass<DocumentTimeline> BASE_CLASS =
            HostClass.of("AnimationTimeline", DocumentTimeline.class, null, members -> members.getter(
                            "currentTime", timeline -> TimingOptions.orNull(timeline.currentTime()))
                    .getter("duration", timeline -> null));
    static final HostClass<DocumentTimeline> CLASS = HostClass.of(
            "DocumentTimeline",
            DocumentTimeline.class,
            BASE_CLASS,
            members -> members.constructor(0, DocumentTimeline::construct));

    private final AnimationClock clock;
    private final double originMs;

    DocumentTimeline(AnimationClock clock, double originMs) {
        this.clock = clock;
        this.originMs = originMs;
    }

    private static DocumentTimeline construct(Call call) {
        double originMs =
                TimingOptions.finite(new Dictionary(call, call.arg(0), "DocumentTimelineOptions"), "originTime", 0);
        return new DocumentTimeline(
                DocumentAnimations.of(Window.of(call.realm())).clock(), originMs);
    }

    double currentTime() {
        return clock.nowMs() - originMs;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
