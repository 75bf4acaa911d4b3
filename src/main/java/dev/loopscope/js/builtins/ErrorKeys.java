package dev.loopscope.js.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import dev.loopscope.js.JsValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The body of a built-in that lists an object's own keys. V8 gives an error its stack before its message, and GraalJS after. */
final class ErrorKeys extends AbstractBodyNode {
    private static final Set<String> MADE_WITH_IT = Set.of("message", "cause", "errors");

    @Child
    private AbstractBodyNode body;

    private ErrorKeys(AbstractBodyNode body) {
        this.body = body;
    }

    /** Any other built-in keeps its body. */
    static AbstractBodyNode around(String builtin, AbstractBodyNode body) {
        return builtin.equals("Object.getOwnPropertyNames") || builtin.equals("Reflect.ownKeys")
                ? new ErrorKeys(body)
                : body;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object keys = body.execute(frame);
        // With no argument, the body has thrown.
        return JSArguments.getUserArgument(frame.getArguments(), 0) instanceof JSErrorObject
                ? withStackFirst(keys)
                : keys;
    }

    @TruffleBoundary
    private static Object withStackFirst(Object array) {
        JsValue given = new JsValue(array);
        List<JsValue> keys =
                new ArrayList<>(IntStream.range(0, given.get("length").toInt32())
                        .mapToObj(given::get)
                        .toList());
        int stack = keys.indexOf(JsValue.of("stack"));
        for (int i = stack; i > 0 && MADE_WITH_IT.contains(keys.get(i - 1).toText()); i--) {
            Collections.swap(keys, i, i - 1);
        }
        return JsValue.of(keys).raw();
    }
}
