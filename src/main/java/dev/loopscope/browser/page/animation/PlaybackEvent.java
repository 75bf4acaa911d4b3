package dev.loopscope.browser.page.animation;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Event;

/** An animation's {@code finish}, {@code cancel} or {@code remove}. */
final class PlaybackEvent extends Event {
    static final HostClass<PlaybackEvent> CLASS =
            HostClass.of("AnimationPlaybackEvent", PlaybackEvent.class, Event.CLASS, members -> members.constructor(
                            1, PlaybackEvent::new)
                    .getter("currentTime", event -> TimingOptions.orNull(event.currentTime))
                    .getter("timelineTime", event -> TimingOptions.orNull(event.timelineTime)));

    private final double currentTime;
    private final double timelineTime;

    private PlaybackEvent(String type, double currentTime, double timelineTime) {
        super(type);
        this.currentTime = currentTime;
        this.timelineTime = timelineTime;
    }

    private PlaybackEvent(Call call) {
        super(call);
        this.currentTime = timeOf(call, "currentTime");
        this.timelineTime = timeOf(call, "timelineTime");
    }

    /** DEPARTURE: the standard always queues it. Chromium does so only if a listener is there already. */
    static void queue(Animation animation, String type, double currentTime) {
        if (animation.hasListeners(type)) {
            double timelineTime = animation.timelineTime();
            animation
                    .page
                    .window()
                    .rendering()
                    .queueFrameEvent(() -> animation.fire(new PlaybackEvent(type, currentTime, timelineTime)));
        }
    }

    private static double timeOf(Call call, String name) {
        JsValue given = call.arg(1).get(name);
        return given.isNullish() ? Double.NaN : call.finite(given);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
