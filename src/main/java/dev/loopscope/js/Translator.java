package dev.loopscope.js;

import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.nodes.NodeFactory;
import com.oracle.truffle.js.nodes.ScriptNode;
import com.oracle.truffle.js.parser.JavaScriptTranslator;
import com.oracle.truffle.js.parser.env.Environment;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.JSModuleData;
import com.oracle.truffle.js.runtime.objects.ScriptOrModule;
import java.lang.invoke.MethodHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The second half of GraalJS's compiler, for a tree that is already parsed. GraalJS keeps it private. */
final class Translator {
    private static final MethodHandle CREATE = Internals.constructor(
            JavaScriptTranslator.class,
            LexicalContext.class,
            NodeFactory.class,
            JSContext.class,
            Source.class,
            List.class,
            int.class,
            Environment.class,
            boolean.class,
            ScriptOrModule.class);
    private static final MethodHandle SCRIPT =
            Internals.method(JavaScriptTranslator.class, "translateScript", FunctionNode.class);
    private static final MethodHandle MODULE =
            Internals.method(JavaScriptTranslator.class, "translateModule", FunctionNode.class, JSModuleData.class);

    private Translator() {}

    static ScriptNode script(JSContext context, Source source, FunctionNode tree, @Nullable List<String> parameters) {
        ScriptOrModule owner = NodeFactory.getInstance(context).createScript(context, source);
        try {
            return (ScriptNode) SCRIPT.invoke(create(context, source, parameters, owner), tree);
        } catch (Throwable unchecked) {
            throw JSRuntime.rethrow(unchecked);
        }
    }

    static JSModuleData module(JSContext context, Source source, FunctionNode tree) {
        JSModuleData module = new JSModuleData(tree.getModule(), context, source);
        try {
            return (JSModuleData) MODULE.invoke(create(context, source, null, module), tree, module);
        } catch (Throwable unchecked) {
            throw JSRuntime.rethrow(unchecked);
        }
    }

    private static Object create(
            JSContext context, Source source, @Nullable List<String> parameters, ScriptOrModule owner)
            throws Throwable {
        boolean strict = owner instanceof JSModuleData;
        return CREATE.invoke(
                new LexicalContext(),
                NodeFactory.getInstance(context),
                context,
                source,
                parameters,
                0,
                (Environment) null,
                strict,
                owner);
    }
}
