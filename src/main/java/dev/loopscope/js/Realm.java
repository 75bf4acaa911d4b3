package dev.loopscope.js;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.PromiseHook;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.builtins.JSProxy;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.meter.Meter;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One fresh global, with its own built-ins. All of its code runs on one agent's meter. */
public final class Realm {
    final Engine engine;
    final GraalRealm graal;
    final Bindings bindings = new Bindings(this);
    int hostDepth;
    Realm caller = this;

    /** The innermost host call in progress. */
    @Nullable
    HostFunction running;

    Deferred.@Nullable Settlement lastSettlement;

    /** The realm of the function that host code last called from this one, if that call threw. */
    @Nullable
    Realm thrower;

    private final RealmHost host;
    private final Meter meter;
    private final PromiseHooks hooks;
    private final Scripts scripts = new Scripts(this);
    private final IdentityHashMap<RealmLocal<?>, Object> locals = new IdentityHashMap<>(8);
    private @Nullable Modules modules;
    private @Nullable PromiseHook promiseHook;
    private Flow flow = Flow.EMPTY;

    /** The members of {@code global}'s class become the global's own properties, each built on first use. */
    public <G extends HostObject & RealmHost> Realm(Engine engine, Meter meter, G global) {
        this.engine = engine;
        this.meter = meter;
        this.host = global;
        this.hooks = new PromiseHooks(this);
        this.graal = engine.newRealm(global.hasOlderV8());
        if (global.hasOlderV8()) {
            meter.chargeAsNode();
        }
        graal.owner = this;
        graal.setMeter(meter);
        graal.setAgent(hooks);
        engine.context.setPromiseRejectionTracker(hooks, hooks);
        inside(() -> bindings.installGlobal(global));
    }

    /** The realm that is running on this thread. */
    public static Realm current() {
        return of(null);
    }

    public static Realm of(@Nullable Node node) {
        return ((GraalRealm) JSRealm.get(node)).owner;
    }

    public Engine engine() {
        return engine;
    }

    public GraalRealm graal() {
        return graal;
    }

    /** Makes this the running realm of this thread, which must be {@linkplain Engine#seated seated}. */
    public void enter() {
        JSRealm seat = JSRealm.getMain(null);
        Internals.CURRENT_REALM.set(seat, (JSRealm) graal);
        seat.setAgent(hooks);
        engine.context.setPromiseHook(promiseHook);
    }

    /** Null stops it. This must be the running realm. */
    public void watchPromises(@Nullable PromiseWatcher watcher) {
        promiseHook = watcher == null ? null : PromiseWatcher.asHook(watcher);
        engine.context.setPromiseHook(promiseHook);
    }

    /** Runs code with this as the running realm, then goes back to the one that was, if any. */
    public void inside(Runnable code) {
        JSRealm running = JSRealm.get(null);
        if (running == graal) {
            code.run();
            return;
        }
        enter();
        try {
            code.run();
        } finally {
            if (running instanceof GraalRealm other) {
                other.owner.enter();
            }
        }
    }

    public JSContext context() {
        return engine.context;
    }

    /** As {@link #inside}, for code with a result. */
    public <T> T compute(Supplier<T> code) {
        if (isRunning()) {
            return code.get();
        }
        List<T> result = new ArrayList<>(1);
        inside(() -> result.add(code.get()));
        return result.get(0);
    }

    /** How Chromium leads the message of an error in the host call in progress. Empty if there is none. */
    public String failure() {
        return running == null ? "" : running.failure();
    }

    /** The realm that called this one's innermost running host function: what the standard calls the incumbent. */
    public Realm caller() {
        return caller;
    }

    boolean isRunning() {
        return JSRealm.get(null) == graal;
    }

    /** Lets this realm, which has run nothing yet, and another of its agent hold each other's objects. */
    public void linkTo(Realm other) {
        meter.linkRealms();
        scripts.shareWith(other.scripts);
        GlobalObjects.sign(this);
        GlobalObjects.sign(other);
    }

    /** The realm of the callback that threw what {@link Thrown#by} has just caught, if a callback did. */
    public Realm throwerOr(Realm fallback) {
        return thrower == null ? fallback : thrower;
    }

    public RealmHost host() {
        return host;
    }

    public Meter meter() {
        return meter;
    }

    public Scripts scripts() {
        return scripts;
    }

    public Modules modules() {
        if (modules == null) {
            modules = new Modules(this);
        }
        return modules;
    }

    /** What the running code carries along through {@code then} and {@code await}. */
    public Flow flow() {
        return flow;
    }

    public void setFlow(Flow flow) {
        this.flow = flow;
    }

    /** Code that throws leaves its flow in place, for whoever handles the error. */
    public void runIn(Flow inner, Runnable code) {
        Flow outer = flow;
        flow = inner;
        code.run();
        flow = outer;
    }

    /** This realm's instance of some state, made on first use. */
    @SuppressWarnings("unchecked") // Only this method fills the map, each key with its own type.
    public <T> T get(RealmLocal<T> local) {
        T value = (T) locals.get(local);
        if (value == null) {
            value = compute(() -> local.create(this));
            locals.put(local, value);
        }
        return value;
    }

    /** As {@link #get}, but without making it. */
    @SuppressWarnings("unchecked") // As in get.
    public <T> @Nullable T peek(RealmLocal<T> local) {
        return (T) locals.get(local);
    }

    public JsValue global() {
        return new JsValue(graal.getGlobalObject());
    }

    public JsValue constructorOf(HostClass<?> type) {
        return new JsValue(bindings.constructorOf(type));
    }

    public JsValue newObject() {
        return new JsValue(JSOrdinary.create(engine.context, graal));
    }

    public JsValue newProxy(JsValue target, JsValue handler) {
        return new JsValue(JSProxy.create(context(), graal, target.raw, (JSDynamicObject) handler.raw));
    }

    /** The latest promise that the host settled while no script was running. */
    public Deferred.@Nullable Settlement lastSettlement() {
        return lastSettlement;
    }

    public Deferred newDeferred() {
        return new Deferred(this);
    }

    /** A function for one use, such as a promise handler. Functions that an API always has belong in its class. */
    public JsValue newFunction(String name, HostFunction.Body body) {
        return OrdinaryObjects.closure(this, name, body);
    }
}
