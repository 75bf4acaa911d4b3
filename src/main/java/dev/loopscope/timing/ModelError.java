package dev.loopscope.timing;

import dev.loopscope.js.meter.Spent;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Certainty;

/** Turns the cost model's measured error into a range for one duration. */
public final class ModelError {
    /** About nine in ten held-out times are within this factor of Chromium. See {@code docs/cost-model.md}. */
    private static final double FACTOR = 2;

    private ModelError() {}

    /** The duration may have been rounded to less than was spent in it. */
    public static Certainty of(long durationPs, Spent spent) {
        double ms = Time.toMs(durationPs);
        long declaredPs = Math.min(spent.declaredPs(), durationPs);
        long modelledPs = Math.max(0, Math.min(spent.modelledPs(), durationPs - declaredPs));
        double modelledMs = Time.toMs(modelledPs);
        return new Certainty(
                modelledMs,
                Time.toMs(declaredPs),
                Time.toMs(durationPs - declaredPs - modelledPs),
                Math.rint(ms - modelledMs + modelledMs / FACTOR),
                Math.rint(ms - modelledMs + modelledMs * FACTOR));
    }

    public static Certainty withRange(Certainty parts, double lowMs, double highMs) {
        return new Certainty(parts.modelledMs(), parts.declaredMs(), parts.waitedMs(), lowMs, highMs);
    }
}
