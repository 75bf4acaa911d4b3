package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ControlFlowException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.LocalVarIncNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.WriteNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.binary.JSAddConstantLeftNumberNode;
import com.oracle.truffle.js.nodes.binary.JSAddConstantRightNumberNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.binary.JSAddSubNumericUnitNode;
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.binary.JSDivideNode;
import com.oracle.truffle.js.nodes.binary.JSMultiplyNode;
import com.oracle.truffle.js.nodes.binary.JSSubtractNode;
import com.oracle.truffle.js.nodes.cast.JSToNumericNode;
import com.oracle.truffle.js.nodes.control.AbstractBlockNode;
import com.oracle.truffle.js.nodes.unary.IsIdenticalIntegerNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryPlusNode;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.internals.Internals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a loop, evaluated on symbols: what it leaves in each variable, in terms of what was there at its start.
 *
 * <p>It takes only straight-line code that computes with numbers in variables. Such code cannot throw, call or branch.
 */
final class TurnFormula {
    /** Constants up to this size cannot carry a counter in the exact range out of it, even all together. */
    private static final long MAX_OFFSET = 1L << 40;

    sealed interface Term {}

    /** The same in every turn. */
    record Fixed(Object value) implements Term {}

    /** What a variable held at the start of the turn, plus some whole numbers, which is exact only for a counter. */
    record Shifted(Variable variable, long offset, int additions) implements Term {
        static Shifted start(Variable variable) {
            return new Shifted(variable, 0, 0);
        }
    }

    enum Operation {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE
    }

    record Arithmetic(Operation operation, Term left, Term right) implements Term {}

    /** The result of any other operator, and what it was given. It is a number or a boolean. */
    record Computed(JavaScriptNode operator, List<Term> operands) implements Term {}

    private static final class Unprovable extends ControlFlowException {}

    private final VirtualFrame frame;
    private final Set<Variable> written = new LinkedHashSet<>();
    private final Map<Variable, Term> assigned = new HashMap<>();
    private final Set<Variable> carried = new LinkedHashSet<>();
    private @Nullable Term condition;

    private TurnFormula(VirtualFrame frame) {
        this.frame = frame;
    }

    /** Null if the turn does anything else. */
    static @Nullable TurnFormula of(JavaScriptNode turn, VirtualFrame frame) {
        boolean testsLast = Internals.DO_WHILE_TURN.isInstance(turn);
        if (!testsLast && !Internals.WHILE_DO_TURN.isInstance(turn)) {
            return null;
        }
        TurnFormula formula = new TurnFormula(frame);
        List<JavaScriptNode> parts = partsOf(turn);
        JavaScriptNode test = parts.get(0);
        JavaScriptNode body = parts.get(1);
        try {
            parts.forEach(formula::findWrites);
            if (testsLast) {
                formula.evaluate(body);
            }
            formula.condition = formula.evaluate(test);
            if (!testsLast) {
                formula.evaluate(body);
            }
            return formula;
        } catch (Unprovable unprovable) {
            return null;
        }
    }

    Term condition() {
        return Objects.requireNonNull(condition);
    }

    /** The variables that the turn reads before it writes them, each with what it then leaves there. */
    Map<Variable, Term> carried() {
        Map<Variable, Term> results = new LinkedHashMap<>();
        carried.forEach(variable -> results.put(variable, assigned.get(variable)));
        return results;
    }

    private void findWrites(JavaScriptNode node) {
        if (isWrite(node)) {
            Variable variable = variableOf(node);
            require(!(variable instanceof Variable.Global global) || global.isWritable());
            written.add(variable);
        }
        operandsOf(node).forEach(this::findWrites);
    }

    private Term evaluate(JavaScriptNode node) {
        List<Term> operands = operandsOf(node).stream().map(this::evaluate).toList();
        NodeKind kind = NodeKind.of(node);
        if (kind == NodeKind.CONSTANT) {
            return new Fixed(((JSConstantNode) node).getValue());
        }
        if (kind == NodeKind.SEQUENCE) {
            return operands.isEmpty() ? new Fixed(Undefined.instance) : operands.get(operands.size() - 1);
        }
        if (kind == NodeKind.OPERATOR) {
            return operate(node, operands);
        }
        if (node instanceof PropertyNode property) {
            return propertyOf(operands.get(0), property.getPropertyKey());
        }
        Variable variable = variableOf(node);
        if (node instanceof LocalVarIncNode) {
            Term before = numeric(read(variable));
            Term after = plus(
                    before, Internals.read(Internals.INCREMENT_OPERATION, node) == LocalVarIncNode.Op.Inc.op ? 1 : -1);
            assigned.put(variable, after);
            return Internals.PREFIX_INCREMENT.isInstance(node) ? after : before;
        }
        if (isWrite(node)) {
            assigned.put(variable, operands.get(0));
            return operands.get(0);
        }
        return read(variable);
    }

    private Term read(Variable variable) {
        if (assigned.containsKey(variable)) {
            return assigned.get(variable);
        }
        Object value = variable.get();
        require(value != null && (JSRuntime.isJSPrimitive(value) || value instanceof JSDynamicObject));
        if (!written.contains(variable)) {
            return new Fixed(Objects.requireNonNull(value));
        }
        require(value instanceof Number);
        carried.add(variable);
        return Shifted.start(variable);
    }

    /** The turn writes to no object but the global one, so any other's own data stays as it is. */
    private static Term propertyOf(Term target, Object key) {
        if (target instanceof Fixed fixed
                && (fixed.value instanceof JSArrayObject || fixed.value instanceof JSOrdinaryObject)
                && fixed.value != JSRealm.get(null).getGlobalObject()) {
            PropertyDescriptor own = JSObject.getOwnProperty((JSObject) fixed.value, key);
            if (own != null && own.isDataDescriptor()) {
                return new Fixed(own.getValue());
            }
        }
        throw new Unprovable();
    }

    private Term operate(JavaScriptNode node, List<Term> operands) {
        Term first = operands.get(0);
        Term last = operands.get(operands.size() - 1);
        // A form gives its number as text, which a comparison with a number takes as a number.
        if (Monotone.isOrdering(node)
                && first instanceof Shifted
                && last instanceof Fixed bound
                && bound.value instanceof TruffleString text) {
            return new Computed(node, List.of(first, new Fixed(JSRuntime.stringToNumber(text))));
        }
        operands.forEach(TurnFormula::numeric);
        if (operands.stream().allMatch(Fixed.class::isInstance) && isInvariant(node)) {
            return new Fixed(node.execute(frame));
        }
        if (node instanceof IsIdenticalIntegerNode) {
            return new Computed(node, List.of(first, new Fixed(Internals.read(Internals.COMPARED_INTEGER, node))));
        }
        if (node instanceof JSUnaryPlusNode || node instanceof JSToNumericNode.JSToNumericWrapperNode) {
            return first instanceof Shifted ? first : new Computed(node, operands);
        }
        if (node instanceof JSAddSubNumericUnitNode) {
            return plus(first, Boolean.TRUE.equals(Internals.read(Internals.ADDS_ONE, node)) ? 1 : -1);
        }
        if (node instanceof JSAddConstantLeftNumberNode sum) {
            return plus(first, sum.getLeftValue().doubleValue());
        }
        if (node instanceof JSAddConstantRightNumberNode sum) {
            return plus(first, sum.getRightValue().doubleValue());
        }
        if (node instanceof JSAddNode && first instanceof Fixed addend) {
            return plus(last, JSRuntime.toDouble(addend.value));
        }
        if ((node instanceof JSAddNode || node instanceof JSSubtractNode) && last instanceof Fixed addend) {
            return plus(first, JSRuntime.toDouble(addend.value) * (node instanceof JSAddNode ? 1 : -1));
        }
        if (node instanceof JSAddNode || node instanceof JSSubtractNode) {
            return new Arithmetic(node instanceof JSAddNode ? Operation.ADD : Operation.SUBTRACT, first, last);
        }
        if (node instanceof JSMultiplyNode || node instanceof JSDivideNode) {
            return new Arithmetic(node instanceof JSDivideNode ? Operation.DIVIDE : Operation.MULTIPLY, first, last);
        }
        return new Computed(node, operands);
    }

    private static Term plus(Term term, double addend) {
        return term instanceof Shifted shifted
                        && addend == Math.rint(addend)
                        && Math.abs(shifted.offset + addend) <= MAX_OFFSET
                ? new Shifted(shifted.variable, shifted.offset + (long) addend, shifted.additions + 1)
                : new Arithmetic(Operation.ADD, term, new Fixed(addend));
    }

    /** True if it touches no variable that the turn writes, so that running it now gives what it always will. */
    private boolean isInvariant(JavaScriptNode node) {
        Variable variable = Variable.of(node, frame);
        return (variable == null || !written.contains(variable))
                && operandsOf(node).stream().allMatch(this::isInvariant);
    }

    private static Term numeric(Term term) {
        require(!(term instanceof Fixed fixed) || fixed.value instanceof Number || fixed.value instanceof Boolean);
        return term;
    }

    private Variable variableOf(JavaScriptNode node) {
        Variable variable = Variable.of(node, frame);
        require(variable != null);
        return Objects.requireNonNull(variable);
    }

    private static boolean isWrite(JavaScriptNode node) {
        return node instanceof GlobalScopeVarWrapperNode wrapper
                ? isWrite(wrapper.getDelegateNode())
                : NodeKind.of(node) == NodeKind.ASSIGNMENT || node instanceof WritePropertyNode;
    }

    /** In the order in which they run. It refuses any node that a formula cannot have. */
    private static List<JavaScriptNode> operandsOf(JavaScriptNode node) {
        NodeKind kind = NodeKind.of(node);
        if (kind == NodeKind.SEQUENCE) {
            return node instanceof AbstractBlockNode block ? List.of(block.getStatements()) : partsOf(node);
        }
        if (kind == NodeKind.OPERATOR) {
            return node instanceof JSBinaryNode binary
                    ? List.of(binary.getLeft(), binary.getRight())
                    : List.of(((JSUnaryNode) node).getOperand());
        }
        if (node instanceof GlobalScopeVarWrapperNode wrapper) {
            return operandsOf(wrapper.getDelegateNode());
        }
        if (node instanceof PropertyNode property) {
            return List.of(property.getTarget());
        }
        if (node instanceof JSWriteFrameSlotNode || (node instanceof WritePropertyNode write && write.isGlobal())) {
            JavaScriptNode value = ((WriteNode) node).getRhs();
            require(value != null);
            return List.of(value);
        }
        require(kind == NodeKind.CONSTANT
                || kind == NodeKind.ASSIGNMENT
                || node instanceof JSReadFrameSlotNode
                || node instanceof GlobalPropertyNode);
        return List.of();
    }

    private static List<JavaScriptNode> partsOf(JavaScriptNode node) {
        List<JavaScriptNode> parts = new ArrayList<>(2);
        for (Node child : node.getChildren()) {
            if (child instanceof JavaScriptNode part) {
                parts.add(part);
            }
        }
        return parts;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new Unprovable();
        }
    }
}
