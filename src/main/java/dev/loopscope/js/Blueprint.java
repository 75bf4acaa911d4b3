package dev.loopscope.js;

import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.meter.Effect;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What all realms of an engine share of a {@link HostClass}: its members, and the code of its constructor. */
public final class Blueprint {
    final Members<?> members;
    final JSFunctionData constructor;
    final @Nullable GlobalProperties globalProperties;

    Blueprint(HostClass<?> type, JSContext context) {
        members = type.listMembers();
        String failure = "Failed to construct '" + type.name() + "': ";
        HostFunction illegal = refusal(type, failure, "Illegal constructor");
        HostFunction construct = members.constructor == null
                ? illegal
                : members.constructor.withBody(Blueprint::withPrototypeOfNewTarget);
        HostFunction call = members.constructor == null
                ? illegal
                : refusal(
                        type,
                        failure,
                        "Please use the 'new' operator, this DOM object constructor cannot be called as a function.");
        constructor = constructorData(context, type.name(), call, construct);
        globalProperties = type.kind == HostClass.Kind.GLOBAL ? new GlobalProperties(members) : null;
    }

    public static JSFunctionData constructorData(
            JSContext context, String name, HostFunction call, HostFunction construct) {
        return JSFunctionData.create(
                context,
                call.root(context, HostFunction.THIS).getCallTarget(),
                construct.root(context, HostFunction.CALLEE).getCallTarget(),
                construct.root(context, HostFunction.NEW_TARGET).getCallTarget(),
                construct.required(),
                Strings.fromJavaString(name),
                /* isConstructor= */ true,
                /* isDerived= */ false,
                /* isStrict= */ true,
                /* isBuiltin= */ true,
                /* needsParentFrame= */ false,
                /* isGenerator= */ false,
                /* isAsync= */ false,
                /* isClassConstructor= */ false,
                /* strictFunctionProperties= */ true,
                /* needsNewTarget= */ false,
                /* isBound= */ false);
    }

    private static HostFunction refusal(HostClass<?> type, String failure, String reason) {
        return new HostFunction(type.name(), failure, 0, Effect.NONE, call -> {
            throw call.typeError(reason);
        });
    }

    /** This is what makes {@code class Mine extends Event} give a {@code Mine}. */
    private static HostFunction.Body withPrototypeOfNewTarget(HostFunction.Body create) {
        return call -> {
            HostObject peer = (HostObject) Objects.requireNonNull(create.call(call));
            if (call.self().raw != call.callee() && call.self().get("prototype").raw instanceof JSObject prototype) {
                if (peer.wrapper == null) {
                    call.realm().bindings.wrap(peer, prototype);
                } else {
                    JSObject.setPrototype(peer.wrapper, prototype);
                }
            }
            return peer;
        };
    }
}
