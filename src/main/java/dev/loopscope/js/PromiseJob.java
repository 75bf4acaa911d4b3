package dev.loopscope.js;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.js.builtins.PromisePrototypeBuiltins;
import com.oracle.truffle.js.nodes.control.AbstractAwaitNode;
import com.oracle.truffle.js.nodes.promise.AsyncHandlerRootNode;
import com.oracle.truffle.js.parser.GraalJSEvaluator;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSPromise;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.PromiseReactionRecord;
import com.oracle.truffle.js.runtime.objects.Undefined;
import com.oracle.truffle.js.runtime.util.SimpleArrayList;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.meter.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job that the language itself queues: a {@code then} handler, the rest of an async function, and the like. */
public final class PromiseJob implements Runnable {
    public enum Kind {
        AWAIT,
        THEN,
        CATCH,
        FINALLY,
        /** A step of evaluating a module with a top-level await. */
        MODULE,
        /** Calls the {@code then} of what a promise was resolved with. */
        RESOLVE_THENABLE,
        /** Hands a result on, where a {@code then} has no handler for it. */
        PASS_THROUGH
    }

    private static final HiddenKey ENDS_MODULE = new HiddenKey("endsModule");

    private static final ClassValue<Kind> KIND_BY_ROOT = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> root) {
            Class<?> owner = root.getNestHost();
            if (owner == AbstractAwaitNode.class) {
                return Kind.AWAIT;
            }
            return owner == PromisePrototypeBuiltins.class
                    ? Kind.FINALLY
                    : owner == GraalJSEvaluator.class ? Kind.MODULE : Kind.THEN;
        }
    };

    private final JSFunctionObject job;
    private final @Nullable Object handler;
    private final PromiseHooks.Origin origin;
    private final Kind kind;

    PromiseJob(Realm realm, JSFunctionObject job) {
        this.job = job;
        Object reaction = JSObjectUtil.getHiddenProperty(job, Internals.REACTION_KEY);
        if (reaction instanceof PromiseReactionRecord record && !record.isFulfill()) {
            realm.engine.reword(realm, JSObjectUtil.getHiddenProperty(job, Internals.ARGUMENT_KEY));
        }
        if (reaction instanceof PromiseReactionRecord record && record.getHandler() != null) {
            handler = record.getHandler().callback();
            origin = (PromiseHooks.Origin)
                    record.getHandler().asyncContextSnapshot().getOrDefault(PromiseHooks.ORIGIN, null);
            kind = kindOf(handler, record.isFulfill());
        } else {
            handler = null;
            origin = PromiseHooks.origin(realm);
            kind = reaction == null ? Kind.RESOLVE_THENABLE : Kind.PASS_THROUGH;
        }
    }

    /** Marks a handler of the host's as one that waits for a module to end. */
    static Object endingModule(Object handler) {
        JSObjectUtil.putHiddenProperty((JSDynamicObject) handler, ENDS_MODULE, true);
        return handler;
    }

    private static Kind kindOf(Object handler, boolean fulfilled) {
        if (handler instanceof JSFunctionObject function
                && function.getFunctionData().isBuiltin()) {
            Kind kind = KIND_BY_ROOT.get(rootOf(function).getClass());
            return kind == Kind.THEN && JSObjectUtil.hasHiddenProperty(function, ENDS_MODULE) ? Kind.MODULE : kind;
        }
        return fulfilled ? Kind.THEN : Kind.CATCH;
    }

    /** A job runs in the realm of its handler, whichever settled the promise. */
    Realm realmOr(Realm fallback) {
        return handler == null ? fallback : new JsValue(handler).realmOr(fallback);
    }

    public Kind kind() {
        return kind;
    }

    /** The handler's name, or for an await the name of its function. */
    public String label() {
        if (kind == Kind.AWAIT) {
            return origin.site() == null ? "" : origin.site().function();
        }
        return handler == null ? "" : new JsValue(handler).originalName();
    }

    /** The {@code then} or {@code await} that it belongs to. */
    public @Nullable Site site() {
        return origin.site();
    }

    public Flow flow() {
        return origin.flow();
    }

    /** The meter's step count when its {@code then} or {@code await} ran. */
    public long registeredAtStep() {
        return origin.step();
    }

    /** All that decides what it does: the engine's own function, which holds its arguments. */
    public List<Object> inputs() {
        return List.of(job);
    }

    /** How many promises wait, each for the one before, on what this job does. It counts no further than {@code most}. */
    public int chainLength(int most) {
        Object promise =
                JSObjectUtil.getHiddenProperty(job, Internals.REACTION_KEY) instanceof PromiseReactionRecord reaction
                        ? settledBy(reaction)
                        : JSObjectUtil.getHiddenProperty(job, Internals.RESOLVED_PROMISE_KEY);
        int length = 0;
        for (; length < most && promise instanceof JSPromiseObject link && JSPromise.isPending(link); length++) {
            SimpleArrayList<PromiseReactionRecord> waiting = link.getPromiseFulfillReactions();
            promise = waiting.size() == 0 ? null : settledBy(waiting.get(0));
        }
        return length;
    }

    private static @Nullable Object settledBy(PromiseReactionRecord reaction) {
        if (reaction.getHandler() != null
                && reaction.getHandler().callback() instanceof JSFunctionObject handler
                && handler.getFunctionData().isBuiltin()
                && rootOf(handler) instanceof AsyncHandlerRootNode root) {
            return root.getAsyncStackTraceInfo(handler).promise;
        }
        return reaction.getCapability() == null
                ? null
                : reaction.getCapability().getPromise();
    }

    private static RootNode rootOf(JSFunctionObject function) {
        return ((RootCallTarget) function.getFunctionData().getCallTarget()).getRootNode();
    }

    /** True if it is the rest of the async function that has this frame. */
    public boolean resumes(Object frame) {
        return handler != null && kind == Kind.AWAIT && frameOf(handler) == frame;
    }

    private static Object frameOf(Object awaitHandler) {
        return JSObjectUtil.getHiddenProperty((JSDynamicObject) awaitHandler, Internals.AWAIT_FRAME_KEY);
    }

    @Override
    public void run() {
        JSFunction.call(job, Undefined.instance, JSArguments.EMPTY_ARGUMENTS_ARRAY);
    }
}
