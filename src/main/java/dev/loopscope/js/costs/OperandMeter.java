package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.MeteredRealm;
import java.util.Set;

/** The operand of a spread or a rest, which charges for copying it. */
public final class OperandMeter extends JavaScriptNode {
    enum Operator {
        /** {@code {...a, b}}: V8 clones the first spread of a literal whole. */
        CLONE_OBJECT("{...object}", use -> ObjectPrices.copy(use, use.self, true)),
        ADD_PROPERTIES("{...object}", use -> ObjectPrices.copy(use, use.self, false)),
        /** {@code [...a]} */
        CLONE_ARRAY("[...array]", use -> ArrayPrices.spread(use, use.self, Cost.SLOT_COPIED)),
        /** {@code [...a, b]}, which clones and then grows. */
        EXTEND_ARRAY("[...array]", use -> ArrayPrices.extend(use, use.self)),
        ADD_ELEMENTS("[...array]", use -> ArrayPrices.spread(use, use.self, Cost.SLOT_ITERATED)),
        /** {@code [a, ...rest] = list}, whose operand is the iterator. */
        TAKE_REST("[...array]", ArrayPrices::rest),
        PASS_ARGUMENTS("f(...array)", use -> use.charge(Cost.ARGUMENT_PASSED, Sizes.of(use.self)));

        private final String written;

        @SuppressWarnings("ImmutableEnumChecker") // Each is a lambda that holds nothing.
        private final Price.Charge charge;

        Operator(String written, Price.Charge charge) {
            this.written = written;
            this.charge = charge;
        }
    }

    @Child
    private JavaScriptNode operand;

    @CompilationFinal
    private Operator operator;

    OperandMeter(JavaScriptNode operand, Operator operator) {
        this.operand = operand;
        this.operator = operator;
    }

    /** Only while the tree is built: a literal is made after its parts. */
    void setOperator(Operator operator) {
        this.operator = operator;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object value = operand.execute(frame);
        Use use = new Use((PricedRealm) MeteredRealm.current(this), operator.written, value);
        use.charge(Cost.QUICK_BUILTIN);
        operator.charge.make(use);
        return value;
    }

    @Override
    public String expressionToString() {
        return operand.expressionToString();
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new OperandMeter(cloneUninitialized(operand, tags), operator);
    }
}
