package dev.loopscope.js.builtins;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.arguments.AccessIndexedArgumentNode;
import com.oracle.truffle.js.nodes.cast.JSToDoubleNode;
import com.oracle.truffle.js.nodes.function.JSBuiltin;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRuntime;

/**
 * {@code Math.pow}, worked out as {@code **} is. GraalJS's own multiplies for some exponents, which rounds otherwise,
 * and chooses by the exponents that earlier runs gave it.
 */
final class MathPow extends JSBuiltinNode {
    static final String NAME = "Math.pow";

    @Children
    private final JavaScriptNode[] arguments = {AccessIndexedArgumentNode.create(0), AccessIndexedArgumentNode.create(1)
    };

    @Child
    private JSToDoubleNode toDouble = JSToDoubleNode.create();

    MathPow(JSContext context, JSBuiltin builtin) {
        super(context, builtin);
    }

    @Override
    public JavaScriptNode[] getArguments() {
        return arguments;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        double base = toDouble.executeDouble(arguments[0].execute(frame));
        double exponent = toDouble.executeDouble(arguments[1].execute(frame));
        return JSRuntime.doubleToNarrowestNumber(Math.pow(base, exponent));
    }
}
