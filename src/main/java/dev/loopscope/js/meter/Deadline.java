package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ControlFlowException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.OptionalChainNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.binary.JSAndNode;
import com.oracle.truffle.js.nodes.binary.JSLogicalNode;
import com.oracle.truffle.js.nodes.binary.JSOrNode;
import com.oracle.truffle.js.nodes.cast.JSToBooleanUnaryNode;
import com.oracle.truffle.js.nodes.control.IfNode;
import com.oracle.truffle.js.nodes.function.BlockScopeNode;
import com.oracle.truffle.js.nodes.unary.JSNotNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryNode;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds how long a loop will go on whose turns change nothing, and that compares the time with a deadline.
 *
 * <p>The proof: the turn reads the clock once, in one of its conditions, and that reading becomes a boolean through
 * {@link Monotone} code. So the boolean flips at most once. If it is at some later time what it was when the watched
 * turn began, it is so at every time between, and every turn until then is like that one.
 */
final class Deadline {
    private static final class Unprovable extends ControlFlowException {}

    private final LoopTurn loop;
    private final VirtualFrame frame;
    private final Watch watch;
    private final Meter meter;
    private @Nullable JavaScriptNode timed;

    Deadline(LoopTurn loop, VirtualFrame frame, Watch watch, Meter meter) {
        this.loop = loop;
        this.frame = frame;
        this.watch = watch;
        this.meter = meter;
    }

    /** How many turns like the one just watched are sure to follow, up to {@code most}; -1 if there is no proof. */
    long turnsBefore(Tally turn, long most) {
        if (!watch.toldTimeOnce() || watch.wroteVariables() || watch.readSharedState()) {
            return -1;
        }
        // A constant of the loop's body is no change to the watch, but it has no value between two turns.
        if (watch.ran().stream().anyMatch(ran -> isInLoop(ran.code) && !ran.variables.isEmpty())) {
            return -1;
        }
        List<Node> own = new ArrayList<>();
        List<Node> called = new ArrayList<>();
        watch.ran().forEach(ran -> (isInLoop(ran.code) ? own : called).add(ran.code));
        Monotone monotone = new Monotone(!called.isEmpty());
        // With no branch in them, the functions do at any time what they did in the watched turn.
        if (!called.stream().allMatch(monotone::acceptsCallee)
                || (meter.sharesMemory() && mayReadMemory(own, called))) {
            return -1;
        }
        try {
            JavaScriptNode condition = timedCondition(own);
            Object before = valueAt(condition, -turn.ps());
            if (!(before instanceof Boolean) || !monotone.acceptsExpression(condition) || joinsText(condition)) {
                return -1;
            }
            return LoopShortcut.lastPassing(most, turns -> before.equals(valueAt(condition, turns * turn.ps())));
        } catch (Unprovable | GraalJSException unknown) {
            return -1;
        }
    }

    /** In the loop's own turn, and not in a scope that exists only while that runs. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isInLoop(Node code) {
        Node outer = code;
        while (outer != null && outer != loop) {
            if (outer instanceof BlockScopeNode.FrameBlockScopeNode || outer instanceof LoopTurn) {
                return false;
            }
            outer = outer.getParent();
        }
        return outer != null;
    }

    /** Only an element read or a built-in can see shared memory. */
    private boolean mayReadMemory(List<Node> own, List<Node> called) {
        return watch.calledBuiltIn()
                || Stream.concat(own.stream(), called.stream())
                        .anyMatch(code -> NodeUtil.findFirstNodeInstance(code, ReadElementNode.class) != null);
    }

    @SuppressWarnings("ReferenceEquality")
    private JavaScriptNode timedCondition(List<Node> own) {
        for (Node code : own) {
            if (code instanceof IfNode branch) {
                decide(branch.getCondition());
            } else if (code == loop.test()) {
                decide((JavaScriptNode) code);
            }
            if (timed != null) {
                return timed;
            }
        }
        throw new Unprovable();
    }

    /** Works out a condition as the turn did, until it comes to the part that reads the clock. */
    private boolean decide(JavaScriptNode condition) {
        if (condition instanceof BranchMeter metered) {
            return decide(metered.branch());
        }
        if (condition instanceof JSNotNode || condition instanceof JSToBooleanUnaryNode) {
            return decide(((JSUnaryNode) condition).getOperand()) != (condition instanceof JSNotNode);
        }
        if (condition instanceof JSAndNode || condition instanceof JSOrNode) {
            JSLogicalNode both = (JSLogicalNode) condition;
            boolean first = decide(both.getLeft());
            boolean decided = timed != null || first == (condition instanceof JSOrNode);
            return decided ? first : decide(both.getRight());
        }
        if (branches(condition)) {
            throw new Unprovable();
        }
        Object value = valueAt(condition, 0);
        timed = watch.readClock() ? condition : null;
        return JSRuntime.toBoolean(value);
    }

    private static boolean branches(Node node) {
        return (node instanceof JavaScriptNode code && NodeKind.of(code) == NodeKind.BRANCH)
                || node instanceof OptionalChainNode
                || node instanceof OptionalChainNode.OptionalTargetableNode
                || !NodeUtil.forEachChild(node, child -> !branches(child));
    }

    private boolean joinsText(Node node) {
        return (Monotone.isSum(node) && valueAt((JavaScriptNode) node, 0) instanceof TruffleString)
                || !NodeUtil.forEachChild(node, child -> !joinsText(child));
    }

    private Object valueAt(JavaScriptNode code, long laterPs) {
        watch.settle();
        return meter.skipper.rehearse(laterPs, () -> code.execute(frame));
    }
}
