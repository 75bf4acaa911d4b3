package dev.loopscope.js.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.JSObject;

/**
 * The body of {@code JSON.parse}. It puts an object's text in the place of the object, so that the price and an error's
 * wording can read it without calling {@code toString} again.
 */
final class JsonParse extends AbstractBodyNode {
    @Child
    private AbstractBodyNode body;

    private JsonParse(AbstractBodyNode body) {
        this.body = body;
    }

    /** Any other built-in keeps its body. */
    static AbstractBodyNode around(String builtin, AbstractBodyNode body) {
        return builtin.equals("JSON.parse") ? new JsonParse(body) : body;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        if (JSArguments.getUserArgumentCount(arguments) > 0
                && JSArguments.getUserArgument(arguments, 0) instanceof JSObject object) {
            JSArguments.setUserArgument(arguments, 0, textOf(object));
        }
        return body.execute(frame);
    }

    @TruffleBoundary
    private static Object textOf(JSObject object) {
        return JSRuntime.toString(object);
    }
}
