package dev.loopscope.js.meter;

import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.OptionalChainNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.VarWrapperNode;
import com.oracle.truffle.js.nodes.binary.InNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.control.AbstractBlockNode;
import com.oracle.truffle.js.nodes.control.AsyncFunctionBodyNode;
import com.oracle.truffle.js.nodes.control.AwaitNode;
import com.oracle.truffle.js.nodes.control.DeletePropertyNode;
import com.oracle.truffle.js.nodes.control.GeneratorWrapperNode;
import com.oracle.truffle.js.nodes.control.IfNode;
import com.oracle.truffle.js.nodes.control.ReturnNode;
import com.oracle.truffle.js.nodes.control.WhileNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.nodes.function.SpreadArgumentNode;
import com.oracle.truffle.js.nodes.unary.IsIdenticalBaseNode;
import com.oracle.truffle.js.nodes.unary.IsIdenticalIntegerNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryPlusNode;
import com.oracle.truffle.js.runtime.util.InternalSlotId;
import dev.loopscope.js.repairs.RepairingFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites one freshly translated function body so that it reports to the meter.
 *
 * <p>It walks the tree once, and adds up what each statement's nodes cost. A straight run of statements, with no
 * branch or suspension between them, shares one {@link Toll}, which the first of them pays. So the meter is written to
 * once for the run, and the totals are the same as if each statement paid for itself.
 */
final class Instrumenter {
    /** In constructs: about the most bytecode that V8 always inlines. */
    private static final int SMALL_FUNCTION = 24;

    /** About the most that it inlines where a call is frequent. */
    private static final int INLINED_FUNCTION = 120;

    private final Meter meter;
    private final Heat heat;
    private final HashSteps hashSteps = new HashSteps();
    private final @Nullable ScriptFunction function;
    private final boolean isScript;
    private @Nullable Site loopTest;
    private @Nullable WhileNode innermostLoop;

    /** What pays for the statement being visited, and its calls and awaits. */
    private Toll toll;

    private List<JavaScriptNode> calls = new ArrayList<>(0);

    /** True while the statement being visited only computes with local variables, so that nothing can ask for its site. */
    private boolean silent;

    /** What pays for the next statement, if that is sure to follow with no branch or suspension between. */
    private @Nullable Toll payer;

    /** Counts the statements, jumps and suspensions so far. */
    private int breaks;

    private int optionalChains;
    private boolean resumes;
    private boolean hasLoop;
    private boolean hasCall;
    private @Nullable Site firstStatement;

    /** @param function null if its code has no place of its own in what was posted */
    Instrumenter(Meter meter, @Nullable ScriptFunction function, boolean isScript) {
        this.isScript = isScript;
        this.meter = meter;
        this.heat = new Heat(meter);
        this.toll = heat.newToll();
        this.function = function;
    }

    FunctionMeter function(JavaScriptNode body) {
        Toll entry = toll;
        payer = entry;
        JavaScriptNode metered = (JavaScriptNode) visit(body, null);
        markCalls(-1);
        // An async function has a second body, which it enters at once and after each await. That one is its frame.
        int frames = resumes ? 0 : 1;
        entry.add(resumes ? Construct.OPERATION : kindOfCall());
        entry.addStep();
        entry.setWeight(heat.size());
        return new FunctionMeter(metered, meter, function, firstStatement, entry, frames, hasLoop);
    }

    private Construct kindOfCall() {
        if (hasLoop || heat.size() > (hasCall ? SMALL_FUNCTION : INLINED_FUNCTION)) {
            return Construct.CALL;
        }
        return hasCall ? Construct.SMALL_CALL : Construct.LEAF_CALL;
    }

    /** Returns the node to stand in its place. {@code tagged} is the statement that is already being wrapped. */
    private Node visit(Node node, @Nullable JavaScriptNode tagged) {
        if (node instanceof StatementMeter
                || node instanceof FunctionMeter
                || node instanceof StatementTracer
                || node instanceof WaivedCall
                || node instanceof CallTracer) {
            return node;
        }
        JavaScriptNode statement = node instanceof JavaScriptNode code ? statementIn(code) : null;
        if (statement == null || statement == tagged) {
            return visitChildren(node, tagged);
        }
        Toll outerToll = toll;
        List<JavaScriptNode> outerCalls = calls;
        boolean outerSilent = silent;
        Toll own = payer == null ? heat.newToll() : null;
        toll = Objects.requireNonNull(own == null ? payer : own);
        payer = toll;
        breaks++;
        silent = loopTest != null;
        calls = new ArrayList<>(2);
        SourceSection section = statement.getSourceSection();
        Site site = siteOf(section);
        firstStatement = firstStatement == null ? site : firstStatement;
        JavaScriptNode probed = (JavaScriptNode) visitChildren(node, statement);
        if (site != null && !calls.isEmpty()) {
            markCalls(section.getStartLine());
        }
        toll.addStep();
        StatementMeter metered = new StatementMeter(probed, meter, site, !silent, own);
        silent = outerSilent;
        toll = outerToll;
        calls = outerCalls;
        return StatementTracer.around(metered, meter, site);
    }

    /** Returns the node to stand in the parent's place. */
    private Node visitChildren(Node parent, @Nullable JavaScriptNode tagged) {
        if (isCaseTest(parent)) {
            addCaseTest(parent);
            return parent;
        }
        Construct step = hashSteps.of(parent);
        Construct construct = step != null ? step : Construct.of(parent);
        silent = silent && isSilent(parent);
        resumes |= parent instanceof AsyncFunctionBodyNode;
        if (parent instanceof LoopTurn turn) {
            visitTurn(turn, tagged);
            return parent;
        }
        WhileNode outerStatement = innermostLoop;
        if (parent instanceof WhileNode statement) {
            innermostLoop = statement;
        } else if (parent instanceof LoopAwait await && innermostLoop != null) {
            await.setLoop(siteOf(innermostLoop.getSourceSection()));
        } else if (parent instanceof JSFunctionCallNode || parent instanceof JSNewNode || parent instanceof AwaitNode) {
            calls.add((JavaScriptNode) parent);
            hasCall = true;
        }
        boolean straight = Flow.isStraight(parent);
        Toll outerPayer = payer;
        int breaksBefore = breaks;
        breaks += Flow.leaves(parent) ? 1 : 0;
        optionalChains += parent instanceof OptionalChainNode ? 1 : 0;
        visitEach(parent, tagged, straight);
        optionalChains -= parent instanceof OptionalChainNode ? 1 : 0;
        if (!straight) {
            payer = breaks == breaksBefore ? outerPayer : null;
        }
        innermostLoop = outerStatement;
        if (construct == null) {
            return parent;
        }
        toll.add(construct);
        return probed(parent, construct);
    }

    /** Gives an operator whose cost depends on its values a probe. Returns the node to stand in its place. */
    private Node probed(Node node, Construct construct) {
        if (node instanceof JSAddNode sum && TextProbe.mayBeText(sum)) {
            return new SumProbe(sum, meter, construct == Construct.CONCATENATION);
        }
        if (node instanceof JSUnaryPlusNode plus && TextProbe.mayBeText(plus.getOperand())) {
            replace(plus, plus.getOperand(), new ParsingProbe(plus.getOperand(), meter));
        }
        ComparisonProbe.putInto(node, meter);
        return node instanceof DeletePropertyNode delete ? new DeleteProbe(delete, meter) : node;
    }

    /** True for the comparison of a switch's value with a constant. */
    private static boolean isCaseTest(Node node) {
        return node instanceof IsIdenticalBaseNode test
                && test.getOperand() instanceof JSReadFrameSlotNode read
                && read.getIdentifier() instanceof InternalSlotId slot
                && slot.toString().contains("switch");
    }

    /** V8 jumps straight to a whole number's case, and tries strings in turn. */
    private void addCaseTest(Node test) {
        if (!(test instanceof IsIdenticalIntegerNode)) {
            toll.add(Construct.TEXT_CASE);
        }
    }

    private void visitEach(Node parent, @Nullable JavaScriptNode tagged, boolean straight) {
        if (parent instanceof AbstractBlockNode block) {
            JavaScriptNode[] statements = block.getStatements();
            for (int i = 0; i < statements.length; i++) {
                payer = straight ? payer : null;
                statements[i] = (JavaScriptNode) visit(finished(block, statements[i]), tagged);
            }
            return;
        }
        NodeUtil.forEachChild(parent, child -> {
            payer = straight ? payer : null;
            Node code = finished(parent, child);
            boolean isBranch = Flow.mayPassOver(parent, child, optionalChains > 0);
            replace(parent, child, isBranch ? visitBranch(code, tagged) : visit(code, tagged));
            return true;
        });
    }

    /** A statement pays for itself, and what suspends must stay a direct child of its parent. */
    private Node visitBranch(Node branch, @Nullable JavaScriptNode tagged) {
        int[] before = toll.counts();
        int breaksBefore = breaks;
        Node visited = visit(branch, tagged);
        Toll own = breaks == breaksBefore ? toll.splitOff(before) : null;
        return own == null ? visited : new BranchMeter((JavaScriptNode) visited, meter, own);
    }

    /** A statement in a script's loop would box its value as the script's own, which only eval has any use for. */
    private Node finished(Node parent, Node child) {
        boolean keepsValue = isScript
                && loopTest != null
                && !(parent instanceof ReturnNode)
                && child instanceof JSWriteFrameSlotNode write
                && write.getIdentifier().toString().equals("<return>");
        return RepairingFactory.finished(parent, keepsValue ? ((JSWriteFrameSlotNode) child).getRhs() : child);
    }

    /** A turn pays for its first part, which is the test of a while or for loop. */
    private void visitTurn(LoopTurn turn, @Nullable JavaScriptNode tagged) {
        JavaScriptNode test = turn.test();
        Site testSite = test == null ? null : siteOf(sectionOf(test));
        Site outerLoop = loopTest;
        Site outerFirst = firstStatement;
        loopTest = testSite == null ? outerLoop : testSite;
        firstStatement = null;
        hasLoop = true;
        breaks++;
        int sizeBefore = heat.size();
        Toll each = heat.newToll();
        each.add(test == null ? Construct.ITERATION : Construct.LOOP_TURN);
        each.addStep();
        turn.setToll(each);
        // Declarations of classes and functions are no statements, and are paid for with the turn.
        Toll outerToll = toll;
        toll = each;
        JavaScriptNode code = turn.code();
        if (turn.testsFirst()) {
            payer = each;
            NodeUtil.forEachChild(code, part -> {
                replace(code, part, visit(finished(code, part), tagged));
                payer = null;
                return true;
            });
        } else {
            visitChildren(code, tagged);
        }
        toll = outerToll;
        each.setWeight(heat.size() - sizeBefore);
        Site whole = innermostLoop == null ? null : siteOf(innermostLoop.getSourceSection());
        turn.setSites(testSite == null ? whole : testSite, firstStatement);
        firstStatement = outerFirst == null ? firstStatement : outerFirst;
        loopTest = outerLoop;
    }

    private static boolean isSilent(Node node) {
        return !(node instanceof JavaScriptNode)
                || node instanceof FrameSlotNode
                || node instanceof JSConstantNode
                || node instanceof JSUnaryNode
                || node instanceof IfNode
                || (node instanceof JSBinaryNode && !(node instanceof InNode));
    }

    /** Calls get sites of their own only where the statement's line would be wrong. Awaits always do. */
    private void markCalls(int statementLine) {
        if (function == null) {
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
        return function == null || section == null || !section.isAvailable()
                ? null
                : new Site(function, section, loopTest);
    }
}
