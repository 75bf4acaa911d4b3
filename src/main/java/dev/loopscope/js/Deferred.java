package dev.loopscope.js;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.promise.NewPromiseCapabilityNode;
import com.oracle.truffle.js.nodes.promise.PerformPromiseThenNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.PromiseCapabilityRecord;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A promise that Java settles. */
public final class Deferred {
    /** The method is the one that gave script the promise, as "Response.json", and empty if none did. */
    public record Settlement(@Nullable HostFunction origin, boolean fulfilled, long atPs) {
        public String method() {
            return origin == null ? "" : origin.qualifiedName();
        }
    }

    private final Realm realm;
    private final @Nullable HostFunction origin;
    private final PromiseCapabilityRecord capability;

    Deferred(Realm realm) {
        this.realm = realm;
        origin = realm.running;
        capability = NewPromiseCapabilityNode.createDefault(realm.graal);
    }

    public JsValue promise() {
        return new JsValue(capability.getPromise());
    }

    /** Takes what {@link JsValue#of} takes. Returns the promise. */
    public JsValue resolve(@Nullable Object value) {
        note(true);
        new JsValue(capability.getResolve()).call(JsValue.UNDEFINED, value);
        return promise();
    }

    public JsValue reject(@Nullable Object reason) {
        note(false);
        new JsValue(capability.getReject()).call(JsValue.UNDEFINED, reason);
        return promise();
    }

    /** Resolves with what {@code code} gives, or rejects with what it throws. */
    public JsValue settleWith(Supplier<@Nullable Object> code) {
        Thrown thrown = Thrown.by(() -> resolve(code.get()));
        return thrown == null ? promise() : reject(thrown.value());
    }

    /** What the microtasks of one settlement go on to settle is part of it. */
    private void note(boolean fulfilled) {
        if (!realm.meter().isInScript() && realm.running == null) {
            realm.lastSettlement =
                    new Settlement(origin, fulfilled, realm.meter().now());
        }
    }

    /** PerformPromiseThen, which unlike {@code then} cannot be replaced by script and makes no new promise. */
    static CallTarget thenTarget(JSContext context) {
        return new JavaScriptRootNode(context.getLanguage(), null, null) {
            @Child
            private PerformPromiseThenNode then = PerformPromiseThenNode.create(context);

            @Override
            public Object execute(VirtualFrame frame) {
                Object[] arguments = frame.getArguments();
                return then.execute((JSPromiseObject) arguments[0], arguments[1], arguments[2]);
            }
        }.getCallTarget();
    }
}
