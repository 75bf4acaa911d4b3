package dev.loopscope.timing;

import dev.loopscope.js.meter.Spent;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Certainty;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One trusted event, from the user's act to the paint that follows it. */
public final class TimedEvent {
    private static final long GRAIN_PS = 8 * Time.MS;

    private final Object event;
    private final @Nullable Press press;
    private final long timeStampPs;
    private final long processingStartPs;
    private final long firstHandlerPs;
    private Spent spent = Spent.NOTHING;
    private long processingEndPs = -1;
    private long paintPs;

    /** What its agent had spent when the user acted. */
    Spent spentBefore = Spent.NOTHING;

    private @Nullable Group group;

    /** @param firstHandlerPs when the first event of the same task began to be processed */
    TimedEvent(Object event, @Nullable Press press, long timeStampPs, long firstHandlerPs, long processingStartPs) {
        this.firstHandlerPs = firstHandlerPs;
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
        return paintPs == 0 ? 0 : rounded(paintPs - timeStampPs);
    }

    long paintPs() {
        return paintPs;
    }

    /** False if it was too quick for any PerformanceObserver. */
    public boolean isObservable() {
        return durationPs() >= 2 * GRAIN_PS;
    }

    long endPs() {
        return timeStampPs + durationPs();
    }

    /** Only the first call counts: a dialog ends it while its handler still runs. */
    void endProcessing(long ps) {
        processingEndPs = processingEndPs < 0 ? ps : processingEndPs;
    }

    Certainty certainty() {
        return ModelError.of(durationPs(), spent);
    }

    void painted(long atPs, Spent spentByThen) {
        spent = spentByThen.since(spentBefore);
        paintPs = atPs;
    }

    void join(Group others) {
        group = others;
        others.processingStartPs = Math.min(others.processingStartPs, processingStartPs);
        others.processingEndPs = Math.max(others.processingEndPs, processingEndPs);
    }

    /** As web-vitals has them: the handlers of an earlier input that the same frame paints count as processing. */
    Phases phasesOfFrame() {
        Group frame = Objects.requireNonNull(group);
        return Phases.of(timeStampPs, durationPs(), frame.processingStartPs, frame.processingEndPs);
    }

    /** As this input had them: it was delayed until its own task's handlers began. */
    Phases ownPhases() {
        return Phases.of(timeStampPs, durationPs(), firstHandlerPs, Objects.requireNonNull(group).processingEndPs);
    }

    static long rounded(long durationPs) {
        return (durationPs + GRAIN_PS / 2) / GRAIN_PS * GRAIN_PS;
    }

    /** The span of the handlers of the events that one frame painted. */
    static final class Group {
        private final long paintPs;
        private long processingStartPs = Time.NEVER;
        private long processingEndPs;

        Group(TimedEvent first) {
            paintPs = first.endPs();
        }

        boolean takes(TimedEvent event) {
            return Math.abs(event.endPs() - paintPs) <= GRAIN_PS;
        }
    }

    /** The three parts of an interaction. They add up to the duration. */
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
