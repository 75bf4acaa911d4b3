package dev.loopscope.js.builtins;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.nodes.function.JSBuiltin;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSProxy;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.Null;
import dev.loopscope.js.Call;
import dev.loopscope.js.GraalRealm;
import dev.loopscope.js.HostFunction;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.SharedMemory;
import dev.loopscope.js.Touch;
import dev.loopscope.js.costs.BoundFormatters;
import dev.loopscope.js.costs.PricedBuiltin;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.meter.BuiltinMeter;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.ErrorMeter;
import dev.loopscope.js.meter.MeteredRealm;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives the language's built-in functions their meters, and replaces those that would break a run's isolation. */
public final class Builtins {
    /** All threads draw from one generator, so these touch what is shared, as those of {@link SharedMemory} do. */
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

    public static void install(JSContext context) {
        for (JSFunctionData function : Internals.builtinsOf(context)) {
            function.setLazyInit(new Initializer((JSBuiltin) Internals.read(Internals.INITIALIZER, function)));
        }
        context.getOrCreateBuiltinFunctionData(
                JSContext.BuiltinFunctionKey.ProxyRevokerFunction,
                unused -> new HostFunction("", "", 0, Effect.CHANGES, Builtins::revoke).compile(context));
        BoundFormatters.install(context);
        JSFunctionData setProto = (JSFunctionData) Internals.read(Internals.PROTO_SETTER, context);
        Internals.write(Internals.PROTO_SETTER, context, noticed(setProto));
    }

    /** For a function of the engine's that is no built-in, and so would change an object unseen by a watch. */
    private static JSFunctionData noticed(JSFunctionData function) {
        RootNode root = new JavaScriptRootNode(function.getContext().getLanguage(), null, null) {
            @Override
            public Object execute(VirtualFrame frame) {
                MeteredRealm.current(this).meter().note(Effect.CHANGES);
                return call(frame.getArguments());
            }

            @TruffleBoundary
            private Object call(Object[] arguments) {
                return function.getCallTarget().call(arguments);
            }
        };
        return JSFunctionData.createCallOnly(
                function.getContext(), root.getCallTarget(), function.getLength(), function.getName());
    }

    /** GraalJS's own would go unseen likewise, and cannot be reached to be wrapped. */
    private static Object revoke(Call call) {
        if (JSObjectUtil.getHiddenProperty((JSObject) call.callee(), JSProxy.REVOCABLE_PROXY)
                instanceof JSProxyObject proxy) {
            JSObjectUtil.putHiddenProperty((JSObject) call.callee(), JSProxy.REVOCABLE_PROXY, Null.instance);
            proxy.revoke(JSRuntime.isCallable(proxy), JSRuntime.isConstructor(proxy));
        }
        return JsValue.UNDEFINED;
    }

    private record Initializer(JSBuiltin builtin) implements JSFunctionData.CallTargetInitializer {
        @Override
        public void initializeRoot(JSFunctionData function) {
            HostFunction.Body replacement = REPLACED.getOrDefault(name(), SharedMemory.REPLACED.get(name()));
            function.setRootNode(
                    replacement == null
                            ? metered(function, false, false)
                            : new HostFunction(name(), "", 0, Effect.NONE, replacement)
                                    .touching(Touch.SHARED)
                                    .root(function.getContext(), HostFunction.THIS));
        }

        @Override
        public void initializeCallTarget(JSFunctionData function, JSFunctionData.Target target, CallTarget call) {
            boolean hasOwnBody = target == JSFunctionData.Target.Construct
                    ? builtin.hasSeparateConstructor()
                    : target == JSFunctionData.Target.ConstructNewTarget && builtin.hasNewTargetConstructor();
            if (!hasOwnBody) {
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
            JSBuiltinNode body = bodyOf(function.getContext(), construct, newTarget);
            if (ERRORS.contains(name())) {
                return root(function, new ErrorMeter(body));
            }
            AbstractBodyNode metered = AtomicSwap.NAMES.contains(name())
                    ? new AtomicSwap(body)
                    : BuiltinMeter.around(body, PricedBuiltin.around(body, newTarget), construct);
            metered = GlobalDescriptors.around(name(), metered);
            return root(
                    function,
                    ErrorKeys.around(name(), LookupBuiltin.around(name(), JsonParse.around(name(), metered))));
        }

        private JSBuiltinNode bodyOf(JSContext context, boolean construct, boolean newTarget) {
            if (name().equals(MathPow.NAME)) {
                return new MathPow(context, builtin);
            }
            JSBuiltinNode plain = JSBuiltinNode.createBuiltin(context, builtin, construct, newTarget);
            return name().equals(Unshift.NAME) ? new Unshift(plain) : plain;
        }

        private RootNode uncached(JSFunctionData function, boolean construct, boolean newTarget) {
            return new JavaScriptRootNode(function.getContext().getLanguage(), null, null) {
                @Override
                public Object execute(VirtualFrame frame) {
                    return compile(frame.getArguments());
                }

                @TruffleBoundary
                private Object compile(Object[] arguments) {
                    Realm.current().meter().note(Effect.CHANGES);
                    JSBuiltinNode fresh =
                            JSBuiltinNode.createBuiltin(function.getContext(), builtin, construct, newTarget);
                    Realm home = ((GraalRealm)
                                    JSFunction.getRealm((JSFunctionObject) JSArguments.getFunctionObject(arguments)))
                            .owner();
                    return home.compute(() -> root(function, PricedBuiltin.around(fresh, newTarget))
                            .getCallTarget()
                            .call(arguments));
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
