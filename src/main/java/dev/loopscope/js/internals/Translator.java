package dev.loopscope.js.internals;

import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LexicalContextNode;
import com.oracle.js.parser.ir.Scope;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.nodes.NodeFactory;
import com.oracle.truffle.js.nodes.ScriptNode;
import com.oracle.truffle.js.parser.env.Environment;
import com.oracle.truffle.js.parser.env.FunctionEnvironment;
import com.oracle.truffle.js.parser.env.GlobalEnvironment;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.JSModuleData;
import com.oracle.truffle.js.runtime.objects.ScriptOrModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The second half of GraalJS's compiler, for a tree that is already parsed. GraalJS keeps it private. */
public final class Translator {
    private Translator() {}

    public static ScriptNode script(
            JSContext context, Source source, FunctionNode tree, @Nullable List<String> parameters) {
        ScriptOrModule owner = NodeFactory.getInstance(context).createScript(context, source);
        try {
            return (ScriptNode) Internals.TRANSLATE_SCRIPT.invoke(
                    create(new LexicalContext(), context, source, parameters, owner), tree);
        } catch (Throwable unchecked) {
            throw JSRuntime.rethrow(unchecked);
        }
    }

    public static JSModuleData module(JSContext context, Source source, FunctionNode tree) {
        JSModuleData module = new JSModuleData(tree.getModule(), context, source);
        try {
            UnderGlobalScope nesting = new UnderGlobalScope(context);
            nesting.translator = create(nesting, context, source, null, module);
            return (JSModuleData) Internals.TRANSLATE_MODULE.invoke(nesting.translator, tree, module);
        } catch (Throwable unchecked) {
            throw JSRuntime.rethrow(unchecked);
        }
    }

    /**
     * GraalJS looks a module's free names up on the global object alone, and so misses a script's let, const and class.
     * This puts their scope around the module's own, as the translator comes to the module's body.
     */
    private static final class UnderGlobalScope extends LexicalContext {
        private final JSContext context;
        private @Nullable Object translator;

        UnderGlobalScope(JSContext context) {
            this.context = context;
        }

        @Override
        public <T extends LexicalContextNode> T push(T node) {
            if (node instanceof Block block && block.isModuleBody()) {
                NodeFactory factory = NodeFactory.getInstance(context);
                Environment emptyScript = new FunctionEnvironment(
                        null,
                        factory,
                        context,
                        Scope.createGlobal(),
                        true,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        true,
                        false);
                Internals.write(
                        Internals.OUTER_SCOPE,
                        Internals.read(Internals.TRANSLATOR_SCOPE, translator),
                        new GlobalEnvironment(emptyScript, factory, context));
            }
            return super.push(node);
        }
    }

    private static Object create(
            LexicalContext nesting,
            JSContext context,
            Source source,
            @Nullable List<String> parameters,
            ScriptOrModule owner)
            throws Throwable {
        boolean strict = owner instanceof JSModuleData;
        return Internals.NEW_TRANSLATOR.invoke(
                nesting,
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
