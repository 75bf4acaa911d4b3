package dev.loopscope.timing;

import dev.loopscope.js.meter.Time;
import org.jspecify.annotations.Nullable;

/** One trusted event, from the user's act to the paint that follows it. */
public final class TimedEvent {
    private static final long GRAIN_PS = 8 * Time.MS;

    private final Object event;
    private final @Nullable Press press;
    private final long timeStampPs;
    private final long processingStartPs;
    long processingEndPs = -1;
    private long durationPs;

    /** The span of the handlers of all events that the same frame painted. */
    private long frameProcessingStartPs;

    private long frameProcessingEndPs;

    TimedEvent(Object event, @Nullable Press press, long timeStampPs, long processingStartPs) {
        this.event = event;
        this.press = press;
        this.timeStampPs = timeStampPs;
        this.processingStartPs = processingStartPs;
    }

    /** The event object, as it was given to {@link EventTiming#time}. */
    public Object event() {
        return event;
    }

    /** Null for events such as {@code mousedown} and {@code input}, which are timed but belong to no interaction. */
    public @Nullable Press press() {
        return press;
    }

    public long timeStampPs() {
        return timeStampPs;
    }

    public long processingStartPs() {
        return processingStartPs;
    }

    public long processingEndPs() {
        return processingEndPs;
    }

    /** Until the paint, rounded to 8 ms. */
    public long durationPs() {
        return durationPs;
    }

    void painted(long paintPs, long frameProcessingStartPs, long frameProcessingEndPs) {
        this.durationPs = rounded(paintPs - timeStampPs);
        this.frameProcessingStartPs = frameProcessingStartPs;
        this.frameProcessingEndPs = frameProcessingEndPs;
    }

    Phases phases() {
        return Phases.of(timeStampPs, durationPs, frameProcessingStartPs, frameProcessingEndPs);
    }

    static long rounded(long durationPs) {
        return (durationPs + GRAIN_PS / 2) / GRAIN_PS * GRAIN_PS;
    }

    /** The three parts of an interaction, as web-vitals splits it. They add up to the duration. */
    record Phases(double durationMs, double inputDelayMs, double processingMs, double presentationDelayMs) {
        static Phases of(long timeStampPs, long durationPs, long processingStartPs, long processingEndPs) {
            long start = wholeMicroseconds(Math.min(Math.max(processingStartPs - timeStampPs, 0), durationPs));
            long end = wholeMicroseconds(Math.min(Math.max(processingEndPs - timeStampPs, start), durationPs));
            return new Phases(
                    Time.toMs(durationPs), Time.toMs(start), Time.toMs(end - start), Time.toMs(durationPs - end));
        }

        private static long wholeMicroseconds(long ps) {
            return ps - ps % Time.US;
        }
    }
}
