package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.NodeInfo;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.binary.JSExponentiateNode;
import com.oracle.truffle.js.runtime.BigInt;
import java.util.Set;

/**
 * The {@code **} operator. A huge BigInt power cannot be interrupted, so it is paid for before it starts. As a binary
 * node, it has its left side kept for it while its right side awaits.
 */
@NodeInfo(shortName = "**")
final class PowerMeter extends JSBinaryNode {
    /** Multiplying numbers of n words takes about n to this power steps. */
    private static final double MULTIPLICATION_ORDER = 1.5;

    @Child
    private JSExponentiateNode power = JSExponentiateNode.create();

    private final Meter meter;

    PowerMeter(JavaScriptNode base, JavaScriptNode exponent, Meter meter) {
        super(base, exponent);
        this.meter = meter;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object left = leftNode.execute(frame);
        Object right = rightNode.execute(frame);
        if (left instanceof BigInt number && right instanceof BigInt times) {
            charge(number, times);
        }
        return power.execute(left, right);
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new PowerMeter(cloneUninitialized(leftNode, tags), cloneUninitialized(rightNode, tags), meter);
    }

    @TruffleBoundary
    private void charge(BigInt number, BigInt times) {
        double words = (number.bigIntegerValue().abs().bitLength() - 1) * times.doubleValue() / Integer.SIZE;
        // A result past the engine's limit is a RangeError, which takes no time.
        if (words > 1 && words * Integer.SIZE < Integer.MAX_VALUE) {
            long steps = (long) StrictMath.pow(words, MULTIPLICATION_ORDER);
            meter.spend(steps * Cost.ELEMENT_SCANNED.ps(), steps);
        }
    }
}
