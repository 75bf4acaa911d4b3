package dev.loopscope.js.syntax;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.BreakNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.CatchNode;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IfNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.Node;
import com.oracle.js.parser.ir.ReturnNode;
import com.oracle.js.parser.ir.SwitchNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.ThrowNode;
import com.oracle.js.parser.ir.TryNode;
import com.oracle.js.parser.ir.UnaryNode;
import com.oracle.js.parser.ir.VarNode;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import dev.loopscope.js.meter.AsyncCall;
import dev.loopscope.js.meter.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells from an async function's text whether one awaited call could have been made without waiting for an earlier one.
 *
 * <p>All that is awaited between the two is an answer, and so is each variable that an answer may flow into. The second
 * call is independent if it reads no answer, and none decides whether it is reached. It goes by names, and any doubt
 * counts as a dependence.
 */
public final class Independence {
    private static final int MOST_NODES = 2_000;
    private static final Set<String> STATUS = Set.of("ok", "status");

    private final Site second;
    private final List<Node> between;
    private final Set<String> answers = new HashSet<>();

    private Independence(Site second, List<Node> between) {
        this.second = second;
        this.between = between;
    }

    /** Both are in one function. Unless the second is written after the first, it came in a later turn of a loop. */
    public static boolean holds(Parses parses, AsyncCall earlier, Site second) {
        Site first = earlier.call();
        SyntaxTree tree = SyntaxTree.parse(
                parses, second.owner().script(), second.isInModule() ? SyntaxTree.Goal.MODULE : SyntaxTree.Goal.SCRIPT);
        Node function = innermost(around(tree, second), FunctionNode.class::isInstance);
        Node firstAwait = innermost(around(tree, first), Independence::isAwait);
        if (function == null
                || firstAwait == null
                || !isIn(firstAwait, function)
                || innermost(around(tree, second), Independence::isAwait) == null) {
            return false;
        }
        // A helper that is awaited for no value is awaited for what it does.
        if (!earlier.isDirect() && around(tree, first).stream().anyMatch(node -> discards(node, firstAwait))) {
            return false;
        }
        boolean inOrder = first.start() < second.start();
        Node loop = inOrder
                ? null
                : innermost(around(tree, second), node -> node instanceof LoopNode && holds(node, first));
        if (!inOrder && loop == null) {
            return false;
        }
        List<Node> between = loop != null
                ? nodesIn(loop, node -> !(node instanceof FunctionNode))
                : nodesIn(
                        function,
                        node -> (node.equals(function) || !(node instanceof FunctionNode))
                                && node.getFinish() > first.start()
                                && node.getStart() < second.end());
        return between.size() <= MOST_NODES && new Independence(second, between).follow(loop != null ? null : first);
    }

    /** The first call is null in a loop, where every part of a turn comes before the next turn's call. */
    private boolean follow(@Nullable Site first) {
        List<Node> earlier = between.stream()
                .filter(node -> first == null || !holds(node, second))
                .toList();
        for (int known = -1; known < answers.size(); ) {
            known = answers.size();
            earlier.forEach(this::spread);
        }
        return between.stream().noneMatch(node -> decides(node, first) || (isIn(node, second) && isAnswer(node)));
    }

    private void spread(Node node) {
        if (node instanceof VarNode variable && variable.hasInit() && readsAnswer(variable.getInit())) {
            answers.add(variable.getName().getName());
        } else if (node instanceof BinaryNode assignment
                && assignment.isAssignment()
                && readsAnswer(assignment.getRhs())) {
            addNames(rootOf(assignment.getLhs()));
        } else if (node instanceof ForNode loop && loop.isForInOrOf() && readsAnswer(loop.getModify())) {
            addNames(loop.getInit());
        } else if (node instanceof CallNode call && call.getArgs().stream().anyMatch(this::readsAnswer)) {
            // It may keep the answer in its receiver, or in another argument.
            if (call.getFunction() instanceof BaseNode method) {
                addNames(rootOf(method));
            }
            call.getArgs().stream().filter(IdentNode.class::isInstance).limit(1).forEach(this::addNames);
        }
    }

    private boolean decides(Node node, @Nullable Site first) {
        if (node instanceof IfNode branch) {
            return readsAnswer(branch.getTest()) && !onlyChecksStatus(branch);
        } else if (node instanceof TryNode attempt && first == null) {
            // A loop that is left on success tries one source after another.
            return all(attempt.getBody()).anyMatch(inner -> inner instanceof ReturnNode || inner instanceof BreakNode);
        } else if (node instanceof LoopNode loop) {
            // The head of a loop around both calls was passed before either.
            return (first == null || !holds(loop, first))
                    && (readsAnswer(loop.getTest())
                            || (loop instanceof ForNode each
                                    && (each.isForAwaitOf()
                                            || (holds(loop, second) && readsAnswer(each.getModify())))));
        } else if (node instanceof BinaryNode either && either.isLogical()) {
            return holds(either, second) && readsAnswer(either.getLhs());
        }
        return node instanceof TernaryNode choice
                ? holds(choice, second) && readsAnswer(choice.getTest())
                : node instanceof SwitchNode cases
                        ? readsAnswer(cases.getExpression())
                        : node instanceof CatchNode && holds(node, second);
    }

    /** {@code if (!response.ok) throw ...} is what Promise.all does too. */
    private static boolean onlyChecksStatus(IfNode branch) {
        return branch.getFail() == null
                && branch.getPass().getLastStatement() instanceof ThrowNode
                && all(branch.getTest()).anyMatch(AccessNode.class::isInstance)
                && all(branch.getTest())
                        .allMatch(node -> !(node instanceof AccessNode read) || STATUS.contains(read.getProperty()));
    }

    private boolean readsAnswer(@Nullable Node expression) {
        return expression != null && all(expression).anyMatch(this::isAnswer);
    }

    private boolean isAnswer(Node node) {
        return isAwait(node)
                || (node instanceof IdentNode name && !name.isPropertyName() && answers.contains(name.getName()));
    }

    private void addNames(Node target) {
        all(target).forEach(node -> {
            if (node instanceof IdentNode name) {
                answers.add(name.getName());
            }
        });
    }

    private static Node rootOf(Node target) {
        Node root = target;
        while (root instanceof BaseNode member) {
            root = member.getBase();
        }
        return root;
    }

    @SuppressWarnings("ReferenceEquality") // Nodes are told apart by identity.
    private static boolean discards(Node node, Node await) {
        return (node instanceof ExpressionStatement statement && statement.getExpression() == await)
                || (node instanceof BinaryNode pair
                        && pair.isTokenType(TokenType.COMMARIGHT)
                        && (pair.getLhs() == await || pair.getRhs() == await));
    }

    private static boolean isAwait(Node node) {
        return node instanceof UnaryNode && node.isTokenType(TokenType.AWAIT);
    }

    private static boolean holds(Node node, Site site) {
        return node.getStart() <= site.start() && site.end() <= node.getFinish();
    }

    private static boolean isIn(Node node, Site site) {
        return site.start() <= node.getStart() && node.getFinish() <= site.end();
    }

    private static boolean isIn(Node node, Node outer) {
        return outer.getStart() <= node.getStart() && node.getFinish() <= outer.getFinish();
    }

    /** Outermost first. */
    private static List<Node> around(SyntaxTree tree, Site site) {
        List<Node> nodes = new ArrayList<>();
        tree.visit(collecting(nodes, node -> holds(node, site)));
        return nodes;
    }

    private static @Nullable Node innermost(List<Node> nodes, Predicate<Node> kind) {
        return nodes.stream().filter(kind).reduce((outer, inner) -> inner).orElse(null);
    }

    private static Stream<Node> all(Node root) {
        return nodesIn(root, node -> true).stream();
    }

    private static List<Node> nodesIn(Node root, Predicate<Node> enters) {
        List<Node> nodes = new ArrayList<>();
        root.accept(collecting(nodes, enters));
        return nodes;
    }

    private static NodeVisitor<LexicalContext> collecting(List<Node> nodes, Predicate<Node> enters) {
        return new NodeVisitor<>(new LexicalContext()) {
            @Override
            protected boolean enterDefault(Node node) {
                return enters.test(node) && nodes.add(node);
            }
        };
    }
}
