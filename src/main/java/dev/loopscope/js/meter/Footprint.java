package dev.loopscope.js.meter;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.control.TryCatchNode;
import com.oracle.truffle.js.nodes.function.BlockScopeNode;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import dev.loopscope.js.internals.Internals;
import java.util.ArrayList;
import java.util.List;

/** What a piece of code may write, leaving out the statements and loops inside it, which report for themselves. */
final class Footprint {
    final Node code;
    final List<FrameSlotNode> variables = new ArrayList<>();
    final List<Object> globals = new ArrayList<>();

    /** Its object literals that have no {@link LiteralMarker} yet. */
    final List<ObjectLiteralNode> literals = new ArrayList<>(0);

    /** It may change something that a watch cannot compare. */
    boolean opaque;

    boolean emits;

    private Footprint(Node code) {
        this.code = code;
    }

    static Footprint of(Node code) {
        Footprint footprint = new Footprint(code);
        footprint.add(code, false);
        return footprint;
    }

    static boolean reportsForItself(Node node) {
        return node instanceof StatementMeter || node instanceof StatementTracer || node instanceof LoopMeter;
    }

    private void add(Node node, boolean inNewScope) {
        if (reportsForItself(node)) {
            return;
        }
        // Any other node is a helper, which does a part of its parent's work.
        if (node instanceof JavaScriptNode script) {
            addItself(script, inNewScope);
        }
        boolean isFirst = true;
        for (Node child : node.getChildren()) {
            add(child, inNewScope || opensScope(node) || (!isFirst && catchesInScope(node)));
            isFirst = false;
        }
    }

    private void addItself(JavaScriptNode node, boolean inNewScope) {
        NodeKind kind = NodeKind.of(node);
        if (kind == NodeKind.ASSIGNMENT) {
            addVariable((FrameSlotNode) node, inNewScope);
        } else if (node instanceof WritePropertyNode write && write.isGlobal()) {
            globals.add(write.getKey());
        } else if (node instanceof ObjectLiteralNode literal) {
            literals.add(literal);
        } else {
            emits |= kind == NodeKind.ASYNC;
            opaque |= kind == NodeKind.UNKNOWN && !isLexicalHalfOfGlobalWrite(node);
        }
    }

    /** A write to a name of unknown kind has one node for each place where the name may be. */
    private static boolean isLexicalHalfOfGlobalWrite(JavaScriptNode node) {
        return node instanceof WritePropertyNode write
                && write.getTarget() == null
                && write.getParent() instanceof GlobalScopeVarWrapperNode;
    }

    private void addVariable(FrameSlotNode write, boolean inNewScope) {
        // The engine's own variables carry nothing from one statement to the next, but for what super() binds.
        if (JSFrameUtil.isInternalIdentifier(write.getIdentifier())
                && !write.getIdentifier().toString().equals("<this>")) {
            return;
        }
        Class<?> holder = write.getLevelFrameNode().getClass();
        if (!inNewScope || Internals.FUNCTION_FRAMES.contains(holder)) {
            variables.add(write);
        } else if (holder != Internals.BLOCK_FRAME) {
            // The way to its frame leads through one that does not exist yet when this code reports.
            opaque = true;
        }
    }

    private static boolean opensScope(Node node) {
        return node instanceof BlockScopeNode.FrameBlockScopeNode;
    }

    /** The scope of a catch clause is an empty child of its statement, and applies to all but the first child. */
    private static boolean catchesInScope(Node node) {
        return node instanceof TryCatchNode
                && !NodeUtil.forEachChild(
                        node, child -> !(opensScope(child) && ((BlockScopeNode) child).getBlock() == null));
    }
}
