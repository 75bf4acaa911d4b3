package dev.loopscope.export;

import dev.loopscope.result.Result;

/** A result as a picture for a slide. Its size depends on its pixels, not on the number of jobs. */
public final class SvgTimeline {
    private SvgTimeline() {}

    /** Draws a short run {@linkplain #bySteps by steps}, and one that is long or has a long task {@linkplain #byTime by time}. */
    public static String of(Result result) {
        StepLayout steps = result.longTasks().isEmpty() && result.requests() == null ? new StepLayout(result) : null;
        return steps != null && steps.suitsTheRun() ? steps.draw() : byTime(result);
    }

    /** One row for each job, in order, beside what it printed. */
    public static String bySteps(Result result) {
        return new StepLayout(result).draw();
    }

    /** One lane for each thread along a time axis, above the console. */
    public static String byTime(Result result) {
        return new TimeLayout(result).draw();
    }
}
