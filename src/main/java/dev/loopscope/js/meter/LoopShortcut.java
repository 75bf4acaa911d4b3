package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import java.util.function.LongPredicate;

/**
 * Looks at a running loop, and skips the turns whose course it can prove. Each skipped turn is charged in full.
 *
 * <ul>
 *   <li>A {@link CountedLoop} follows from its syntax and the values that it starts with.
 *   <li>A turn that changes nothing and reads only the clock repeats until the clock ticks, or until its {@link Deadline}.
 *   <li>A turn that changes nothing and reads nothing that changes by itself repeats for ever.
 * </ul>
 */
final class LoopShortcut {
    /** The longest that a spin on shared memory goes without looking, and so the latest that it can see a write. */
    private static final long MAX_STRIDE_PS = 100 * Time.US;

    /** Variables that hold the time change after each tick, which may fall in the middle of a turn. */
    private static final int CHANGES_AFTER_A_TICK = 2;

    /** Watching a turn takes as long as running this many. */
    private static final long WORTH_WATCHING = 16;

    private static final long WORTH_SUMMING = 2_000;

    /** A few milliseconds' worth, after which the supervisor has its say. */
    private static final long SUMMED_AT_ONCE = 1 << 21;

    private final LoopTurn loop;
    private final Meter meter;
    private final VirtualFrame frame;
    private final Watch watch;
    private final long startPs;
    private boolean ended;

    LoopShortcut(LoopTurn loop, Meter meter, VirtualFrame frame) {
        this.loop = loop;
        this.meter = meter;
        this.frame = frame;
        this.watch = new Watch(meter);
        this.startPs = meter.scriptNow();
    }

    /** Returns false if the loop ended meanwhile. */
    boolean take() {
        CountedLoop counted = CountedLoop.of(loop.code(), frame);
        if (counted != null) {
            return count(counted);
        }
        watch.start();
        try {
            return loop.once(frame) && watchTurns();
        } finally {
            watch.stop();
        }
    }

    /** Its turns have no branch, so the one that is run here gives the cost of each. */
    private boolean count(CountedLoop counted) {
        if (counted.isEndless()) {
            throw loop.provenEndless(counted.whyEndless());
        }
        Tally before = meter.skipper.tally();
        if (!loop.once(frame)) {
            return false;
        }
        Tally turn = meter.skipper.tally().since(before);
        // The last turns run for real, so it does not matter where in a turn the test stands.
        long left = Math.min(counted.turnsPassing() - 3, meter.skipper.turnsBefore(meter.horizonPs(), turn));
        boolean pays = left > (counted.onlyCounts() ? WORTH_WATCHING : WORTH_SUMMING);
        // In the function's next tier the loop is looked at again.
        Warming warming = new Warming().add(loop.toll());
        left = Math.min(left, Skipper.turnsAtOnePrice(turn, warming));
        if (left > 0 && !counted.onlyCounts()) {
            meter.supervisor().letOthersRun(meter.slowed(left * turn.ps()));
        }
        if (pays && counted.canAdvance() && turn.traced() == 0) {
            loop.shortcutTaken();
            for (long skipped; left > 0; left -= skipped + 1) {
                long affordable = Math.min(SUMMED_AT_ONCE, meter.skipper.stepsToSpare() / turn.steps());
                skipped = meter.skipper.skip(counted.onlyCounts() ? left : Math.min(left, affordable), turn, warming);
                counted.advance(skipped);
                if (!counted.onlyCounts()) {
                    meter.skipper.countAsRun(skipped * turn.steps());
                }
                if (!loop.once(frame)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean watchTurns() {
        int changes = 0;
        boolean firstSpin = true;
        while (watch.isIntact()) {
            watch.settle();
            Tally before = meter.skipper.tally();
            meter.sampler().places = 0;
            if (!loop.once(frame)) {
                return false;
            }
            if (!watch.isIntact()) {
                break;
            }
            if (watch.variablesChanged()) {
                if (!watch.readClock() || ++changes > CHANGES_AFTER_A_TICK) {
                    break;
                }
            } else if (!watch.readClock() && !watch.readShared()) {
                throw loop.provenEndless("nothing in it can change its condition");
            } else if (watch.emitted()) {
                break;
            } else if (!watch.readClock()) {
                if (!meter.supervisor().awaitWrite(stride(), firstSpin)) {
                    throw loop.provenEndless("nothing is left that could change its condition");
                }
                firstSpin = false;
            } else if (skipWaiting(meter.skipper.tally().since(before))) {
                changes = 0;
            } else {
                break;
            }
        }
        return !ended;
    }

    private long stride() {
        return Math.max(Time.US, Math.min((meter.scriptNow() - startPs) / 64, MAX_STRIDE_PS));
    }

    /** Returns false if watching on would gain nothing. */
    private boolean skipWaiting(Tally turn) {
        if (turn.traced() > 0 || (turn.ps() >= Timesheet.SPIN_PS && watch.clockReads() > 1)) {
            return false;
        }
        long untilPs = Math.min(watch.nextTickPs(), watch.readShared() ? meter.scriptNow() + stride() : Time.NEVER);
        if (meter.isFree()) {
            meter.advanceTo(untilPs);
            return untilPs < meter.horizonPs();
        }
        boolean isUneven = meter.sampler().places > 1;
        boolean coarse = watch.clockGrainPs() > WORTH_WATCHING * meter.slowed(turn.ps());
        long most = meter.skipper.turnsBefore(meter.horizonPs(), turn);
        Warming warming = watch.warming();
        long alike = Skipper.turnsAtOnePrice(turn, warming);
        if (alike == 0 && most > 0) {
            return true;
        }
        most = Math.min(most, alike);
        long toDeadline = new Deadline(loop, frame, watch, meter).turnsBefore(turn, most);
        if (most == 0 || (!coarse && toDeadline < 0)) {
            return false;
        }
        skip(Math.min(most, Math.max(toDeadline, meter.skipper.turnsBefore(untilPs, turn))), turn, warming, isUneven);
        loop.shortcutTaken();
        return !ended;
    }

    /** Where a turn has calls in it, a sample could fall in any of them, so each turn that holds a sample is run. */
    private void skip(long turns, Tally turn, Warming warming, boolean isUneven) {
        long left = turns;
        for (long unsampled;
                isUneven
                        && !ended
                        && (unsampled = meter.skipper.turnsBefore(
                                        meter.sampler().nextPs(), turn))
                                < left; ) {
            left -= skipWaits(unsampled, turn, warming) + 1;
            watch.settle();
            ended = !loop.once(frame);
        }
        if (!ended) {
            skipWaits(left, turn, warming);
        }
    }

    private long skipWaits(long turns, Tally turn, Warming warming) {
        long skipped = meter.skipper.skip(turns, turn, warming);
        meter.timesheet.skipped(skipped, turn.ps());
        return skipped;
    }

    /** The largest n up to {@code most} that passes, given that all below it do; 0 if none. */
    static long lastPassing(long most, LongPredicate passes) {
        long low = 0;
        long high = 1;
        while (high <= most && passes.test(high)) {
            low = high;
            high *= 2;
        }
        high = Math.min(high, most + 1);
        while (high - low > 1) {
            long middle = (low + high) >>> 1;
            if (passes.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
