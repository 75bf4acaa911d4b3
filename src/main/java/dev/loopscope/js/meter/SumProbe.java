package dev.loopscope.js.meter;

import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import java.util.Set;

/** Charges for a {@code +} that joins strings. */
final class SumProbe extends TextProbe {
    /** Its syntax shows that it does, so its statement has paid for the join itself. */
    private final boolean isPaid;

    SumProbe(JavaScriptNode sum, Meter meter, boolean isPaid) {
        super(sum, meter);
        this.isPaid = isPaid;
    }

    @Override
    void saw(TruffleString text) {
        if (!isPaid) {
            meter.charge(Cost.CONCATENATION);
            meter.allocations++;
        }
        meter.heap().joined(text);
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new SumProbe(cloneUninitialized(operand, tags), meter, isPaid);
    }
}
