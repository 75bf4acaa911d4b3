package dev.loopscope.js.meter;

import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import java.util.Set;

/** The operand of a unary {@code +}, which reads a number from a string as {@code Number} does. */
final class ParsingProbe extends TextProbe {
    ParsingProbe(JavaScriptNode operand, Meter meter) {
        super(operand, meter);
    }

    @Override
    void saw(TruffleString text) {
        meter.charge(Cost.CONVERTING_BUILTIN);
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new ParsingProbe(cloneUninitialized(operand, tags), meter);
    }
}
