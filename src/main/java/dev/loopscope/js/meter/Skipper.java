package dev.loopscope.js.meter;

import java.util.function.Supplier;

/**
 * Moves a {@link Meter} to where running some code would have left it, for the shortcuts.
 *
 * <p>Skipped code counts as steps too, so that checks fall where they would have. It does not use up the budget.
 */
final class Skipper {
    private final Meter meter;
    private long skippedSteps;
    private long repricings;
    private boolean rehearsing;

    Skipper(Meter meter) {
        this.meter = meter;
    }

    long skippedSteps() {
        return skippedSteps;
    }

    boolean isRehearsing() {
        return rehearsing;
    }

    Tally tally() {
        Tracer tracer = meter.tracer();
        return new Tally(
                meter.workPs,
                meter.steps,
                meter.allocations,
                tracer == null ? 0 : tracer.kept(),
                tracer == null ? 0 : tracer.leftOut(),
                repricings);
    }

    long repricings() {
        return repricings;
    }

    void pricesChanged() {
        repricings++;
    }

    /** How many turns after the one just measured are sure to cost the same. */
    static long turnsAtOnePrice(Tally turn, Warming warming) {
        return turn.repricings() > 0 ? 0 : warming.turnsLeft();
    }

    /** What is left of the budget; nothing while the supervisor is due, since a skip would put that off again. */
    long stepsToSpare() {
        return meter.steps >= meter.attendAt ? 0 : Math.max(0, meter.maxSteps - meter.steps());
    }

    /** The step at which the last check in that many more steps falls; 0 if none does. */
    long lastCheckWithin(long count) {
        long last = Meter.lastCheckBy(meter.steps + count);
        return last >= meter.attendAt ? last : 0;
    }

    /**
     * Charges for turns without running them. It stops short of the turn that has their last check, which the caller
     * must run: the supervisor then hears what it would have heard last.
     *
     * @return how many it skipped
     */
    long skip(long turns, Tally each, Warming warming) {
        long check = lastCheckWithin(turns * each.steps());
        long skipped = check == 0 ? turns : Math.max(0, check - 1 - meter.steps) / each.steps();
        skipBefore(check, skipped * each.ps(), skipped * each.steps());
        meter.allocations += skipped * each.allocations();
        warming.repeat(skipped);
        leaveOut(skipped * each.untraced());
        return skipped;
    }

    /** Charges for code without running it. Any check in it is left to the one at that later step. */
    void skipBefore(long check, long costPs, long count) {
        meter.add(costPs, count);
        skippedSteps += count;
        meter.attendAt = Math.max(meter.attendAt, check);
        meter.planCheck();
    }

    /** Takes skipped steps from the budget after all, since their work was done in another way. */
    void countAsRun(long count) {
        skippedSteps -= count;
    }

    /** How many more such turns would end before that time. */
    long turnsBefore(long ps, Tally each) {
        if (meter.isFree()) {
            return Long.MAX_VALUE / 1024 / Math.max(each.ps(), each.steps());
        }
        long turns = Math.max(0, meter.unslowed(ps - meter.scriptNow()) / each.ps());
        while (turns > 0 && meter.nowAfter(turns * each.ps()) >= ps) {
            turns--;
        }
        return turns;
    }

    /** Tries code that changes nothing, as if that much more work had been done, and leaves no trace of it. */
    Object rehearse(long laterPs, Supplier<Object> code) {
        Tally before = tally();
        Site from = meter.site;
        rehearsing = true;
        meter.workPs += laterPs;
        try {
            return code.get();
        } finally {
            rehearsing = false;
            meter.site = from;
            meter.workPs = before.ps();
            meter.steps = before.steps();
            meter.allocations = before.allocations();
            leaveOut(before.untraced() - tally().untraced());
        }
    }

    private void leaveOut(long traceSteps) {
        Tracer tracer = meter.tracer();
        if (tracer != null) {
            tracer.leaveOut(traceSteps);
        }
    }
}
