package dev.loopscope.js.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSAbstractArray;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.MeteredRealm;

/** {@code unshift}. GraalJS's own looks ahead for holes, which the {@code has} trap of a proxy would see. */
final class Unshift extends JSBuiltinNode {
    static final String NAME = "Array.prototype.unshift";

    @Child
    private JSBuiltinNode plain;

    Unshift(JSBuiltinNode plain) {
        super(plain.getContext(), plain.getBuiltin());
        this.plain = plain;
    }

    @Override
    public JavaScriptNode[] getArguments() {
        return plain.getArguments();
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        return JSArguments.getThisObject(arguments) instanceof JSProxyObject proxy
                ? stepByStep(proxy, JSArguments.extractUserArguments(arguments))
                : plain.execute(frame);
    }

    @TruffleBoundary
    private Object stepByStep(JSProxyObject list, Object[] added) {
        Meter meter = MeteredRealm.current(this).meter();
        long length = JSRuntime.toLength(JSObject.get(list, JSAbstractArray.LENGTH));
        if (length + added.length > JSRuntime.MAX_SAFE_INTEGER_LONG) {
            throw Errors.createTypeError("Invalid array length");
        }
        for (long from = length - 1; from >= 0 && added.length > 0; from--) {
            meter.chargeStep(Cost.RUNTIME_BUILTIN);
            if (JSObject.hasProperty(list, from)) {
                JSObject.set(list, from + added.length, JSObject.get(list, from), true, this);
            } else {
                JSObject.delete(list, from + added.length, true);
            }
        }
        for (int i = 0; i < added.length; i++) {
            JSObject.set(list, i, added[i], true, this);
        }
        Object newLength = JSRuntime.longToIntOrDouble(length + added.length);
        JSObject.set(list, JSAbstractArray.LENGTH, newLength, true, this);
        return newLength;
    }
}
