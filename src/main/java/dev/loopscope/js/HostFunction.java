package dev.loopscope.js;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSGlobalObject;
import dev.loopscope.js.costs.HostPrices;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A JavaScript function whose body is Java. */
public final class HostFunction {
    /** Host functions can call each other with no script between them, and the meter counts only frames of script. */
    private static final int MAX_DEPTH = 10_000;

    /** Where GraalJS puts each in a call's arguments. */
    public static final int THIS = 0;

    static final int CALLEE = 1;
    static final int NEW_TARGET = 2;

    public interface Body {
        /** The result is converted as by {@link JsValue#of}. */
        @Nullable
        Object call(Call call);
    }

    private final String name;
    private final String failure;
    private final int required;
    private final Effect effect;
    private final Touch touch;
    private final Body body;
    private final boolean rejects;
    private @Nullable Cost price;

    public HostFunction(String name, String failure, int required, Effect effect, Body body) {
        this(name, failure, required, effect, Touch.ANYTHING, body, false);
    }

    private HostFunction(
            String name, String failure, int required, Effect effect, Touch touch, Body body, boolean rejects) {
        this.name = name;
        this.failure = failure;
        this.required = required;
        this.effect = effect;
        this.touch = touch;
        this.body = body;
        this.rejects = rejects;
    }

    public HostFunction rejecting() {
        return new HostFunction(name, failure, required, effect, touch, body, true);
    }

    public HostFunction touching(Touch declared) {
        return new HostFunction(name, failure, required, effect, declared, body, rejects);
    }

    HostFunction withBody(UnaryOperator<Body> change) {
        return new HostFunction(name, failure, required, effect, touch, change.apply(body), rejects);
    }

    String failure() {
        return failure;
    }

    /** As "Response.json". Empty for a function that is no method. */
    String qualifiedName() {
        int owner = failure.indexOf("' on '");
        return owner < 0 ? "" : failure.substring(owner + "' on '".length(), failure.lastIndexOf('\'')) + "." + name;
    }

    private Cost price() {
        if (price == null) {
            price = HostPrices.of(failure.startsWith("Failed to construct") ? "new " + name : qualifiedName());
        }
        return price;
    }

    int required() {
        return required;
    }

    /** A function object for one use. Those that an API always has belong in its class. */
    public JsValue instantiate(Realm realm) {
        return new JsValue(JSFunction.create(realm.graal, compile(realm.context())));
    }

    public JSFunctionData compile(JSContext context) {
        return JSFunctionData.createCallOnly(
                context, root(context, THIS).getCallTarget(), required, Strings.fromJavaString(name));
    }

    public RootNode root(JSContext context, int selfIndex) {
        return new JavaScriptRootNode(context.getLanguage(), null, null) {
            @Override
            public Object execute(VirtualFrame frame) {
                Object[] arguments = frame.getArguments();
                return invoke(((JSFunctionObject) arguments[CALLEE]).getRealm(), Realm.of(this), arguments, selfIndex);
            }
        };
    }

    /** The body runs in the function's own realm, which so gets the errors, promises and arrays that it makes. */
    @TruffleBoundary
    Object invoke(JSRealm own, Realm caller, Object[] arguments, int selfIndex) {
        // A global's method that was borrowed from another window, as in setTimeout.call(frame), acts for its receiver.
        JSRealm home = caller.meter().hasSeveralRealms() && arguments[THIS] instanceof JSGlobalObject global
                ? GlobalObjects.realmOf(global).graal
                : own;
        if (home == caller.graal) {
            return run(caller, caller, arguments, selfIndex);
        }
        Realm realm = ((GraalRealm) home).owner;
        return realm.compute(() -> run(realm, caller, arguments, selfIndex));
    }

    private Object run(Realm realm, Realm caller, Object[] arguments, int selfIndex) {
        HostPrices.charge(realm.meter(), price(), arguments);
        realm.meter().note(effect);
        realm.host().touched(touch);
        Call call = new Call(realm, this, arguments, selfIndex);
        Realm outerCaller = realm.caller;
        HostFunction outer = realm.running;
        realm.caller = caller;
        realm.running = this;
        try {
            if (++realm.hostDepth > MAX_DEPTH) {
                throw JsError.rangeError("Maximum call stack size exceeded");
            } else if (call.count() < required) {
                throw call.typeError(required + (required == 1 ? " argument" : " arguments") + " required, but only "
                        + call.count() + " present.");
            }
            return JsValue.toRaw(body.call(call));
        } catch (GraalJSException exception) {
            RuntimeException reworded = realm.host().reworded(failure, () -> new JsValue(exception.getErrorObject()));
            RuntimeException error = reworded != null ? reworded : exception;
            if (!rejects) {
                throw error;
            }
            return realm.newDeferred().reject(JsError.valueOf(error)).raw;
        } finally {
            realm.hostDepth--;
            realm.caller = outerCaller;
            realm.running = outer;
        }
    }
}
