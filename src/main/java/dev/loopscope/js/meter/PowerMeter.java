package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.binary.JSExponentiateNode;
import com.oracle.truffle.js.runtime.BigInt;

/** The {@code **} operator. A huge BigInt power cannot be interrupted, so it is paid for before it starts. */
final class PowerMeter extends JavaScriptNode {
    /** Multiplying numbers of n words takes about n to this power steps. */
    private static final double MULTIPLICATION_ORDER = 1.5;

    @Child
    private JavaScriptNode base;

    @Child
    private JavaScriptNode exponent;

    @Child
    private JSExponentiateNode power = JSExponentiateNode.create();

    private final Meter meter;

    PowerMeter(JavaScriptNode base, JavaScriptNode exponent, Meter meter) {
        this.base = base;
        this.exponent = exponent;
        this.meter = meter;
    }

    boolean isConstant() {
        return base instanceof JSConstantNode && exponent instanceof JSConstantNode;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object left = base.execute(frame);
        Object right = exponent.execute(frame);
        if (left instanceof BigInt number && right instanceof BigInt times) {
            double words = (number.bigIntegerValue().abs().bitLength() - 1) * times.doubleValue() / Integer.SIZE;
            // A result past the engine's limit is a RangeError, which takes no time.
            if (words > 1 && words * Integer.SIZE < Integer.MAX_VALUE) {
                meter.charge(Cost.ELEMENT_SCANNED, (long) StrictMath.pow(words, MULTIPLICATION_ORDER));
            }
        }
        return power.execute(left, right);
    }
}
