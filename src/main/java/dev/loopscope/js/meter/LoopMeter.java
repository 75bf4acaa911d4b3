package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.RepeatingNode;

/** Runs a loop on the runtime's own loop node, which can compile it while it runs, and notes where a halt leaves it. */
final class LoopMeter extends LoopNode {
    @Child
    private LoopNode loop;

    private final LoopTurn turn;
    private final Meter meter;

    LoopMeter(LoopTurn turn, Meter meter) {
        this.loop = Truffle.getRuntime().createLoopNode(turn);
        this.turn = turn;
        this.meter = meter;
    }

    LoopTurn turn() {
        return turn;
    }

    @Override
    public RepeatingNode getRepeatingNode() {
        return (RepeatingNode) turn.code();
    }

    @Override
    public Object execute(VirtualFrame frame) {
        long turnsBefore = turn.count();
        try {
            return loop.execute(frame);
        } catch (Halt | OutOfMemoryError stop) {
            CompilerDirectives.transferToInterpreter();
            meter.census().haltLeft(turn.site(), turn.count() - turnsBefore);
            throw stop;
        }
    }
}
