package dev.loopscope.js.builtins;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.Absence;

/** The body of a built-in that asks whether an object has a member. It reports an {@link Absence}. */
final class LookupBuiltin extends AbstractBodyNode {
    @Child
    private AbstractBodyNode body;

    /** The argument that holds the key. The owner is the one before it, or else the receiver. */
    private final int keyIndex;

    private LookupBuiltin(AbstractBodyNode body, int keyIndex) {
        this.body = body;
        this.keyIndex = keyIndex;
    }

    /** Any other built-in keeps its body. */
    static AbstractBodyNode around(String builtin, AbstractBodyNode body) {
        return switch (builtin) {
            case "Object.prototype.hasOwnProperty" -> new LookupBuiltin(body, 0);
            case "Object.hasOwn", "Object.getOwnPropertyDescriptor", "Reflect.has" -> new LookupBuiltin(body, 1);
            default -> body;
        };
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object answer = body.execute(frame);
        Object[] arguments = frame.getArguments();
        if ((Boolean.FALSE.equals(answer) || answer == Undefined.instance)
                && JSArguments.getUserArgumentCount(arguments) > keyIndex) {
            Object owner =
                    keyIndex == 0 ? JSArguments.getThisObject(arguments) : JSArguments.getUserArgument(arguments, 0);
            if (Absence.mayBeApi(owner)) {
                Absence.report(owner, JSArguments.getUserArgument(arguments, keyIndex), null);
            }
        }
        return answer;
    }
}
