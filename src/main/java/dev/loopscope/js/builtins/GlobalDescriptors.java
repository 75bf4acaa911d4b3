package dev.loopscope.js.builtins;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.builtins.JSGlobalObject;
import dev.loopscope.js.GlobalProperties;

/** The body of a built-in that can tell an accessor from data. It first has a global {@linkplain GlobalProperties#reveal reveal} which it has. */
final class GlobalDescriptors extends AbstractBodyNode {
    private static final int EVERY_KEY = -1;

    @Child
    private AbstractBodyNode body;

    /** The argument that holds the key. The owner is the receiver if that is the first, and otherwise the first. */
    private final int keyIndex;

    private GlobalDescriptors(AbstractBodyNode body, int keyIndex) {
        this.body = body;
        this.keyIndex = keyIndex;
    }

    /** Any other built-in keeps its body. */
    static AbstractBodyNode around(String builtin, AbstractBodyNode body) {
        return switch (builtin) {
            case "Object.prototype.__lookupGetter__", "Object.prototype.__lookupSetter__" ->
                new GlobalDescriptors(body, 0);
            case "Object.getOwnPropertyDescriptor",
                    "Reflect.getOwnPropertyDescriptor",
                    "Object.defineProperty",
                    "Reflect.defineProperty" -> new GlobalDescriptors(body, 1);
            case "Object.getOwnPropertyDescriptors" -> new GlobalDescriptors(body, EVERY_KEY);
            default -> body;
        };
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        if (JSArguments.getUserArgumentCount(arguments) > Math.max(0, keyIndex)) {
            Object owner =
                    keyIndex == 0 ? JSArguments.getThisObject(arguments) : JSArguments.getUserArgument(arguments, 0);
            if (owner instanceof JSGlobalObject global) {
                if (keyIndex == EVERY_KEY) {
                    GlobalProperties.revealAll(global);
                } else {
                    GlobalProperties.reveal(global, JSArguments.getUserArgument(arguments, keyIndex));
                }
            }
        }
        return body.execute(frame);
    }
}
