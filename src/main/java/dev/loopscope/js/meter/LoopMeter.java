package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RepeatingNode;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import org.jspecify.annotations.Nullable;

/** Runs a loop, and now and then asks a {@link LoopShortcut} whether the rest can be worked out instead. */
final class LoopMeter extends LoopNode {
    private static final int FIRST_LOOK = 8;
    private static final int LAST_FIRST_LOOK = 1 << 20;

    @Child
    private RepeatingNode turn;

    private final Meter meter;
    private @Nullable JavaScriptNode test;
    private @Nullable Site testSite;
    private @Nullable Footprint footprint;

    /** Doubles after each look that finds real work, so that a short loop that runs often is soon left alone. */
    private long firstLook = FIRST_LOOK;

    /** @param test null for a loop over an iterator or keys, whose state a watch cannot see */
    LoopMeter(RepeatingNode turn, @Nullable JavaScriptNode test, Meter meter) {
        this.turn = turn;
        this.test = test;
        this.meter = meter;
    }

    @Nullable
    JavaScriptNode test() {
        return test;
    }

    void hideTest() {
        test = null;
    }

    void setTestSite(@Nullable Site site) {
        testSite = site;
    }

    @Override
    public RepeatingNode getRepeatingNode() {
        return turn;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        long turns = 0;
        long nextLook = firstLook;
        try {
            while (turnOnce(frame)) {
                if (++turns == nextLook && test != null && meter.takesShortcuts) {
                    nextLook *= 2;
                    firstLook = Math.min(nextLook, LAST_FIRST_LOOK);
                    if (!new LoopShortcut(this, test, meter, frame).take()) {
                        break;
                    }
                }
            }
        } catch (Halt halt) {
            throw halt.leaving(testSite, turns);
        }
        return RepeatingNode.BREAK_LOOP_STATUS;
    }

    /** Returns false when the loop has ended. */
    boolean turnOnce(VirtualFrame frame) {
        if (meter.step(Cost.LOOP_TURN.ps())) {
            report(frame);
        }
        return turn.executeRepeating(frame);
    }

    void shortcutTaken() {
        firstLook = FIRST_LOOK;
    }

    Halt provenEndless() {
        return new Halt(Halt.Reason.ENDLESS, "nothing in it can change its condition")
                .leaving(testSite, Long.MAX_VALUE);
    }

    private void report(VirtualFrame frame) {
        if (footprint == null) {
            footprint = Footprint.of((Node) turn);
        }
        Watch.report(meter, footprint, frame);
    }
}
