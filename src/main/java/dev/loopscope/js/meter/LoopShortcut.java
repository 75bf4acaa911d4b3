package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.runtime.JSRuntime;
import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * Watches a few turns of a loop, and works out the rest where that gives what running it would.
 *
 * <ul>
 *   <li>A turn that changes nothing and reads only the clock will repeat until the clock ticks, so the clock jumps.
 *   <li>A turn that changes nothing and reads nothing that changes by itself will repeat for ever.
 *   <li>A turn that only adds constants to integers is multiplied up.
 * </ul>
 */
final class LoopShortcut {
    /** The most that a spin skips at once on a fine clock or on shared memory, and so the most that it can overshoot. */
    private static final long MAX_STRIDE_PS = 100 * Time.US;

    private static final long MAX_JUMP_PS = 3_600_000 * Time.MS;
    private static final long WORTH_SKIPPING = 1_000;
    private static final long MAX_EXACT_INTEGER = 1L << 53;

    private final LoopMeter loop;
    private final JavaScriptNode test;
    private final Meter meter;
    private final VirtualFrame frame;
    private final Watch watch;
    private final long startPs;

    LoopShortcut(LoopMeter loop, JavaScriptNode test, Meter meter, VirtualFrame frame) {
        this.loop = loop;
        this.test = test;
        this.meter = meter;
        this.frame = frame;
        this.watch = new Watch(meter);
        this.startPs = meter.now();
    }

    /** Returns false if the loop ended meanwhile. */
    boolean take() {
        watch.start();
        try {
            return loop.turnOnce(frame) && watchTurns();
        } finally {
            watch.stop();
        }
    }

    private boolean watchTurns() {
        boolean clockMayHaveTicked = true;
        boolean firstSpin = true;
        while (watch.isIntact()) {
            watch.settle();
            if (!loop.turnOnce(frame)) {
                return false;
            }
            if (!watch.isIntact()) {
                break;
            }
            if (watch.variablesChanged()) {
                if (!watch.readClock()) {
                    return !watch.onlyAdded() || skipCounting();
                }
                // A variable that holds the time changes once after each tick.
                if (!clockMayHaveTicked) {
                    break;
                }
                clockMayHaveTicked = false;
            } else if (!watch.readClock() && !watch.readShared()) {
                throw loop.provenEndless();
            } else if (watch.emitted()) {
                break;
            } else if (!watch.readClock()) {
                if (!meter.awaitWrite(stride(), firstSpin)) {
                    throw loop.provenEndless();
                }
                firstSpin = false;
            } else {
                skipWaiting();
                clockMayHaveTicked = true;
            }
        }
        return true;
    }

    private long stride() {
        return Math.max(Time.US, Math.min((meter.now() - startPs) / 64, MAX_STRIDE_PS));
    }

    private void skipWaiting() {
        long now = meter.now();
        long stride = stride();
        long grain = watch.clockGrainPs();
        if (watch.readShared() || grain <= stride) {
            meter.advanceTo(now + stride);
        } else {
            // The turn may have read the clock just before a tick that has now passed.
            meter.advanceTo(watch.firstClockReadPs() / grain * grain + grain);
        }
        if (!watch.readShared() && watch.onlyTested() && Arithmetic.isThreshold(test)) {
            jumpToDeadline(grain);
        }
        loop.shortcutTaken();
        meter.supervisor().attend();
    }

    /** The condition compares the clock with a deadline, so trying it at other times finds the last tick that passes. */
    private void jumpToDeadline(long grain) {
        long from = meter.now();
        long tick = from - from % grain;
        long ticks = lastPassing(MAX_JUMP_PS / grain, n -> {
            meter.setClock(tick + n * grain);
            return testPasses();
        });
        meter.setClock(Math.max(from, tick + ticks * grain));
    }

    /** The turn is an affine map of integers. If it adds the same amounts twice running, it always will. */
    private boolean skipCounting() {
        long[] steps = watch.integerSteps();
        watch.settle();
        long workBefore = meter.workPs();
        if (!loop.turnOnce(frame)) {
            return false;
        }
        long turnPs = meter.workPs() - workBefore;
        long[] next = watch.isIntact() && watch.onlyAdded() ? watch.integerSteps() : null;
        if (steps == null || next == null || steps.length != next.length) {
            return true;
        }
        if (test instanceof JSConstantNode) {
            throw loop.provenEndless();
        }
        if (!Arrays.equals(steps, next)) {
            meter.supervisor().letOthersRun(() -> meter.slowed(turnsLeft(steps, next, turnPs) * turnPs));
        } else if (Arithmetic.isThreshold(test)) {
            long passing = turnsPassing(steps, turnPs);
            // The last turns run for real, so it does not matter where in a turn the test stands.
            long skipped = Math.max(0, passing - 2);
            watch.advance(steps, skipped);
            if (skipped > WORTH_SKIPPING) {
                loop.shortcutTaken();
            }
            meter.chargePs(skipped * turnPs);
        }
        return true;
    }

    /** Leaves the variables changed, for the caller to set. */
    private long turnsPassing(long[] steps, long turnPs) {
        watch.settle();
        if (Arithmetic.comparesJoinedText(test, frame)) {
            return 0;
        }
        long largestStep = Arrays.stream(steps).map(Math::abs).max().orElse(1);
        long most = Math.min(MAX_EXACT_INTEGER / 2 / Math.max(1, largestStep), MAX_JUMP_PS / Math.max(1, turnPs));
        return lastPassing(most, n -> {
            watch.advance(steps, n);
            return testPasses();
        });
    }

    /** A loop that sums its counter must be run, but how long it lasts is known if the test reads only counters. */
    private long turnsLeft(long[] steps, long[] next, long turnPs) {
        if (!Arithmetic.isThreshold(test)) {
            return 0;
        }
        long[] counters = new long[steps.length];
        Arrays.setAll(counters, i -> steps[i] == next[i] ? steps[i] : 0);
        long turns = turnsPassing(counters, turnPs);
        watch.advance(counters, turns);
        for (int i = 0; i < steps.length; i++) {
            long[] swing = new long[steps.length];
            swing[i] = steps[i] == next[i] ? 0 : MAX_EXACT_INTEGER / 2;
            for (int sign : new int[] {-1, 1, 0}) {
                watch.advance(swing, sign);
                turns = testPasses() ? turns : 0;
            }
        }
        watch.advance(counters, 0);
        return turns;
    }

    private boolean testPasses() {
        return JSRuntime.toBoolean(test.execute(frame));
    }

    /** The largest n up to {@code most} that passes, given that all below it do; 0 if none. */
    private static long lastPassing(long most, LongPredicate passes) {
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
