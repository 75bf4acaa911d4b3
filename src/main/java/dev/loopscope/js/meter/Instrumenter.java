package dev.loopscope.js.meter;

import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.ArrayLiteralNode;
import com.oracle.truffle.js.nodes.access.JSTargetableWriteNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import com.oracle.truffle.js.nodes.access.PrivateFieldGetNode;
import com.oracle.truffle.js.nodes.access.PrivateFieldSetNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.access.VarWrapperNode;
import com.oracle.truffle.js.nodes.access.WriteElementNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.binary.JSConcatStringsNode;
import com.oracle.truffle.js.nodes.control.AbstractBlockNode;
import com.oracle.truffle.js.nodes.control.AsyncFunctionBodyNode;
import com.oracle.truffle.js.nodes.control.AwaitNode;
import com.oracle.truffle.js.nodes.control.GeneratorWrapperNode;
import com.oracle.truffle.js.nodes.control.StatementNode;
import com.oracle.truffle.js.nodes.control.WhileNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.function.JSFunctionExpressionNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.nodes.function.SpreadArgumentNode;
import dev.loopscope.js.repairs.RepairingFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rewrites one freshly translated function body so that it reports to the meter. */
final class Instrumenter {
    private final Meter meter;
    private final @Nullable Script script;
    private final String function;
    private @Nullable Site loopTest;
    private @Nullable WhileNode innermostLoop;

    /** The cost, and the calls and awaits, of the statement being visited. */
    private long costPs;

    private List<JavaScriptNode> calls = new ArrayList<>(0);
    private boolean resumes;
    private boolean hasLoop;
    private @Nullable Site firstStatement;

    /** @param script null if its code has no place of its own in what was posted */
    Instrumenter(Meter meter, @Nullable Script script, String function) {
        this.meter = meter;
        this.script = script == null || script.hidden() ? null : script;
        this.function = function;
    }

    FunctionMeter function(JavaScriptNode body) {
        JavaScriptNode metered = (JavaScriptNode) visit(body, null);
        markCalls(-1);
        // An async function has a second body, which it enters at once and after each await. That one is its frame.
        int frames = resumes ? 0 : 1;
        return new FunctionMeter(metered, meter, firstStatement, Cost.CALL.ps() * frames + costPs, frames, hasLoop);
    }

    /** Returns the node to stand in its place. {@code tagged} is the statement that is already being wrapped. */
    private Node visit(Node node, @Nullable JavaScriptNode tagged) {
        if (node instanceof StatementMeter
                || node instanceof FunctionMeter
                || node instanceof StatementTracer
                || node instanceof CallTracer) {
            return node;
        }
        JavaScriptNode statement = node instanceof JavaScriptNode code ? statementIn(code) : null;
        if (statement == null || statement == tagged) {
            visitChildren(node, tagged);
            return node;
        }
        long outerCostPs = costPs;
        List<JavaScriptNode> outerCalls = calls;
        costPs = 0;
        calls = new ArrayList<>(2);
        SourceSection section = statement.getSourceSection();
        Site site = siteOf(section);
        firstStatement = firstStatement == null ? site : firstStatement;
        visitChildren(node, statement);
        if (site != null && !calls.isEmpty()) {
            markCalls(section.getStartLine());
        }
        StatementMeter metered = new StatementMeter((JavaScriptNode) node, meter, site, costPs);
        costPs = outerCostPs;
        calls = outerCalls;
        return StatementTracer.around(metered, meter, site);
    }

    private void visitChildren(Node parent, @Nullable JavaScriptNode tagged) {
        costPs += costOf(parent);
        resumes |= parent instanceof AsyncFunctionBodyNode;
        if (parent instanceof AbstractBlockNode block) {
            JavaScriptNode[] statements = block.getStatements();
            for (int i = 0; i < statements.length; i++) {
                statements[i] = (JavaScriptNode) visit(RepairingFactory.finished(block, statements[i]), tagged);
            }
            return;
        }
        Site outerLoop = loopTest;
        WhileNode outerStatement = innermostLoop;
        if (parent instanceof LoopMeter loop) {
            hasLoop = true;
            JavaScriptNode test = loop.turn().test();
            Site site = test == null ? null : siteOf(sectionOf(test));
            loop.turn()
                    .setSite(site != null || innermostLoop == null ? site : siteOf(innermostLoop.getSourceSection()));
            loopTest = site == null ? outerLoop : site;
        } else if (parent instanceof WhileNode statement) {
            innermostLoop = statement;
        } else if (parent instanceof LoopAwait await && innermostLoop != null) {
            await.setLoop(siteOf(innermostLoop.getSourceSection()));
        } else if (parent instanceof JSFunctionCallNode || parent instanceof JSNewNode || parent instanceof AwaitNode) {
            calls.add((JavaScriptNode) parent);
        }
        NodeUtil.forEachChild(parent, child -> {
            replace(parent, child, visit(RepairingFactory.finished(parent, child), tagged));
            return true;
        });
        loopTest = outerLoop;
        innermostLoop = outerStatement;
    }

    /** Calls get sites of their own only where the statement's line would be wrong. Awaits always do. */
    private void markCalls(int statementLine) {
        if (script == null) {
            return;
        }
        boolean spansLines = false;
        for (JavaScriptNode call : calls) {
            SourceSection name = nameOf(call);
            spansLines |= name != null && name.getStartLine() != statementLine;
        }
        for (JavaScriptNode call : calls) {
            Site site = spansLines || call instanceof AwaitNode ? siteOf(nameOf(call)) : null;
            JavaScriptNode operand = site == null ? null : lastOperand(call);
            if (site != null && operand != null) {
                replace(call, operand, new SiteMarker(operand, meter, site));
            }
        }
    }

    /** For {@code a.b.then(f)}, the place of "then". */
    private static @Nullable SourceSection nameOf(JavaScriptNode call) {
        if (call instanceof JSFunctionCallNode.InvokeNode invoke
                && invoke.getFunctionTargetNode() instanceof PropertyNode method
                && method.hasSourceSection()) {
            SourceSection whole = method.getSourceSection();
            int length = Math.min(method.getPropertyKey().toString().length(), whole.getCharLength());
            return whole.getSource().createSection(whole.getCharEndIndex() - length, length);
        }
        SourceSection section = call.getSourceSection();
        return section != null && section.isAvailable() ? section : null;
    }

    private static @Nullable JavaScriptNode lastOperand(JavaScriptNode call) {
        JavaScriptNode last = null;
        for (Node child : call.getChildren()) {
            if (child instanceof JavaScriptNode operand
                    && (operand.hasSourceSection() || last == null)
                    && !(child instanceof JSFunctionCallNode && !operand.hasSourceSection())) {
                last = operand;
                if (call instanceof AwaitNode) {
                    break;
                }
            }
        }
        return last instanceof SpreadArgumentNode ? null : last;
    }

    private static void replace(Node parent, Node child, Node replacement) {
        if (replacement != child && NodeUtil.isReplacementSafe(parent, child, replacement)) {
            NodeUtil.replaceChild(parent, child, replacement);
        }
    }

    /** The translator tags a statement, then may wrap it in nodes that must keep it as their direct child. */
    private static @Nullable JavaScriptNode statementIn(JavaScriptNode node) {
        if (node instanceof GeneratorWrapperNode wrapper) {
            return statementIn(wrapper.getResumableNode());
        }
        if (node instanceof VarWrapperNode wrapper) {
            return statementIn(wrapper.getDelegateNode());
        }
        if (node.hasTag(StandardTags.StatementTag.class)) {
            return node;
        }
        // Operands that must survive an await are hoisted into a block, ahead of their statement.
        if (node instanceof AbstractBlockNode block
                && block.hasTag(StandardTags.ExpressionTag.class)
                && !block.getSourceSection().isAvailable()) {
            return statementIn(block.getStatements()[block.getStatements().length - 1]);
        }
        return null;
    }

    private static @Nullable SourceSection sectionOf(JavaScriptNode node) {
        return Objects.requireNonNullElse(statementIn(node), node).getSourceSection();
    }

    private @Nullable Site siteOf(@Nullable SourceSection section) {
        return script == null || section == null || !section.isAvailable()
                ? null
                : new Site(script, section, function, loopTest);
    }

    private static long costOf(Node node) {
        if (node instanceof ObjectLiteralNode
                || node instanceof ArrayLiteralNode
                || node instanceof JSNewNode
                || node instanceof JSFunctionExpressionNode) {
            return Cost.ALLOCATION.ps();
        }
        if (node instanceof JSConcatStringsNode
                || (node instanceof JSAddNode sum && (isText(sum.getLeft()) || isText(sum.getRight())))) {
            return Cost.CONCATENATION.ps();
        }
        if (node instanceof PropertyNode
                || node instanceof ReadElementNode
                || node instanceof WriteElementNode
                || node instanceof PrivateFieldGetNode
                || node instanceof PrivateFieldSetNode
                || (node instanceof JSTargetableWriteNode
                        && !(node instanceof WritePropertyNode write && write.isGlobal()))) {
            return Cost.PROPERTY.ps();
        }
        return node instanceof JavaScriptNode code && code.hasSourceSection() && !(node instanceof StatementNode)
                ? Cost.OPERATION.ps()
                : 0;
    }

    private static boolean isText(JavaScriptNode node) {
        return node.isResultAlwaysOfType(TruffleString.class);
    }
}
