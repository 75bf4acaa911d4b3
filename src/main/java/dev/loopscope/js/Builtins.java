package dev.loopscope.js;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.nodes.function.JSBuiltin;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import dev.loopscope.js.meter.BuiltinMeter;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.ErrorMeter;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives the language's built-in functions their meters, and replaces those that would break a run's isolation. */
final class Builtins {
    private static final Map<String, HostFunction.Body> REPLACED = Map.of("Math.random", call -> {
        call.realm().meter().note(Effect.CHANGES);
        return call.realm().host().random();
    });

    /** These cache the code that they compile, which holds one run's meter, so each call gets a new node. */
    private static final Set<String> COMPILERS =
            Set.of("Function", "AsyncFunction", "GeneratorFunction", "AsyncGeneratorFunction");

    private static final Set<String> ERRORS =
            Arrays.stream(JSErrorType.values()).map(JSErrorType::name).collect(Collectors.toUnmodifiableSet());

    private Builtins() {}

    static void install(JSContext context) {
        ((Map<?, ?>) Internals.read(Internals.BUILTINS, context))
                .forEach((builtin, function) ->
                        ((JSFunctionData) function).setLazyInit(new Initializer((JSBuiltin) builtin)));
    }

    private record Initializer(JSBuiltin builtin) implements JSFunctionData.CallTargetInitializer {
        @Override
        public void initializeRoot(JSFunctionData function) {
            HostFunction.Body replacement = REPLACED.getOrDefault(name(), SharedMemory.REPLACED.get(name()));
            function.setRootNode(
                    replacement == null
                            ? metered(function, false, false)
                            : new HostFunction(name(), "", 0, Effect.NONE, replacement)
                                    .root(function.getContext(), HostFunction.THIS));
        }

        /** Other constructors cost no more than the allocation that their statement has paid for. */
        @Override
        public void initializeCallTarget(JSFunctionData function, JSFunctionData.Target target, CallTarget call) {
            if (target == JSFunctionData.Target.Call || !(COMPILERS.contains(name()) || ERRORS.contains(name()))) {
                builtin.initializeCallTarget(function, target, call);
            } else if (target == JSFunctionData.Target.Construct) {
                function.setConstructTarget(metered(function, true, false).getCallTarget());
            } else {
                function.setConstructNewTarget(metered(function, true, true).getCallTarget());
            }
        }

        private RootNode metered(JSFunctionData function, boolean construct, boolean newTarget) {
            if (COMPILERS.contains(name())) {
                return uncached(function, construct, newTarget);
            }
            JSBuiltinNode body = name().equals(MathPow.NAME)
                    ? new MathPow(function.getContext(), builtin)
                    : JSBuiltinNode.createBuiltin(function.getContext(), builtin, construct, newTarget);
            if (ERRORS.contains(name())) {
                return root(function, new ErrorMeter(body));
            }
            return root(function, AtomicSwap.NAMES.contains(name()) ? new AtomicSwap(body) : BuiltinMeter.around(body));
        }

        private RootNode uncached(JSFunctionData function, boolean construct, boolean newTarget) {
            return new JavaScriptRootNode(function.getContext().getLanguage(), null, null) {
                @Override
                public Object execute(VirtualFrame frame) {
                    JSBuiltinNode fresh =
                            JSBuiltinNode.createBuiltin(function.getContext(), builtin, construct, newTarget);
                    return root(function, fresh).getCallTarget().call(frame.getArguments());
                }
            };
        }

        private FunctionRootNode root(JSFunctionData function, AbstractBodyNode body) {
            return FunctionRootNode.create(
                    body, null, function, JSBuiltin.createSourceSection(), null, builtin.getFullName());
        }

        private String name() {
            return builtin.getFullName().toJavaStringUncached();
        }
    }
}
