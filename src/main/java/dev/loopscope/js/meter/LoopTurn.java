package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RepeatingNode;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import dev.loopscope.js.internals.Internals;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Charges for each turn of a loop, and ever more rarely asks a {@link LoopShortcut} whether turns can be skipped. */
final class LoopTurn extends Node implements RepeatingNode {
    private static final int FIRST_LOOK = 8;
    private static final int BACK_OFF = 4;

    @Child
    private RepeatingNode code;

    private final Meter meter;
    private final @Nullable JavaScriptNode test;

    @CompilationFinal
    private @Nullable Toll toll;

    private @Nullable Site site;
    private @Nullable Site firstStatement;
    private @Nullable Footprint footprint;

    /** Over all of the loop's executions, so that a short loop that runs often is soon left alone. */
    private long count;

    private long nextLook;
    private long interval = FIRST_LOOK;

    /** A loop over an iterator or keys has no test. */
    LoopTurn(RepeatingNode code, @Nullable JavaScriptNode test, Meter meter) {
        this.code = code;
        this.test = test;
        this.meter = meter;
        this.nextLook = test != null && meter.takesShortcuts ? FIRST_LOOK : Long.MAX_VALUE;
    }

    JavaScriptNode code() {
        return (JavaScriptNode) code;
    }

    @Nullable
    JavaScriptNode test() {
        return test;
    }

    /** True for a while or for loop that cannot suspend, and has no scope of its own for each turn. */
    boolean testsFirst() {
        return Internals.WHILE_DO_TURN.isInstance(code);
    }

    long count() {
        return count;
    }

    /** Its condition, or the whole statement if it has none. */
    @Nullable
    Site site() {
        return site;
    }

    Toll toll() {
        return Objects.requireNonNull(toll);
    }

    void setToll(Toll toll) {
        this.toll = toll;
    }

    void setSites(@Nullable Site site, @Nullable Site firstStatement) {
        this.site = site;
        this.firstStatement = firstStatement;
    }

    @Override
    public boolean executeRepeating(VirtualFrame frame) {
        if (!once(frame)) {
            return false;
        }
        if (CompilerDirectives.injectBranchProbability(CompilerDirectives.SLOWPATH_PROBABILITY, ++count >= nextLook)) {
            CompilerDirectives.transferToInterpreter();
            return look(frame);
        }
        return true;
    }

    /** Returns false when the loop has ended. */
    boolean once(VirtualFrame frame) {
        if (meter.checkpoint(toll()) && meter.checkTurn(firstStatement)) {
            CompilerDirectives.transferToInterpreter();
            report(frame);
        }
        return code.executeRepeating(frame);
    }

    /** It has come to be worth looking early, as for a function that spins and is called again and again. */
    void shortcutTaken() {
        interval = FIRST_LOOK;
        nextLook = count + interval;
    }

    Halt provenEndless(String cause) {
        meter.census().haltLeft(site, Long.MAX_VALUE);
        return new Halt(Halt.Reason.ENDLESS, cause);
    }

    private boolean look(VirtualFrame frame) {
        // A watch of an outer loop must see every turn of this one.
        if (meter.watch != null) {
            return true;
        }
        interval *= BACK_OFF;
        nextLook = count + interval;
        return new LoopShortcut(this, meter, frame).take();
    }

    private void report(VirtualFrame frame) {
        if (footprint == null) {
            footprint = Footprint.of(code());
        }
        meter.report(toll(), footprint, frame);
    }
}
