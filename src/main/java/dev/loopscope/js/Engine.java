package dev.loopscope.js;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import dev.loopscope.js.syntax.Parses;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the realms of one JVM share, one run at a time. The subclass in {@code js.engine} sets GraalJS up, with the
 * packages above this one.
 */
public abstract class Engine {
    /** Room for 10,000 frames of script, each several Java frames deep. */
    public static final long STACK_BYTES = 64L << 20;

    final JSContext context;
    final CallTarget performThen;
    final Map<String, JSFunctionData> plainFunctions = new HashMap<>();
    private final Map<String, JSFunctionData> constructors = new HashMap<>();
    private final Parses parses;
    private final IdentityHashMap<HostClass<?>, Blueprint> blueprints = new IdentityHashMap<>();
    private final IdentityHashMap<HostFunction, JSFunctionData> functions = new IdentityHashMap<>();

    protected Engine(JSContext context) {
        this.context = context;
        this.performThen = Deferred.thenTarget(context);
        this.parses = new Parses(context);
    }

    /** Lets this thread run script while {@code code} lasts. */
    public abstract void seated(Runnable code);

    /** False once a run has broken an assumption that all realms share. The next run then needs a new engine. */
    public abstract boolean isReusable();

    /** Frees its memory now, which would otherwise count against later runs. No thread may be seated. */
    public abstract void discard();

    /** Fresh built-ins: those of Chromium's V8, or of Node's older one. */
    protected abstract GraalRealm newRealm(boolean olderV8);

    /** Gives the realm whatever that code needs besides its built-ins. */
    protected abstract void prepare(Realm realm, String code);

    /** Gives a rejection's reason V8's message, if the engine made it. */
    protected abstract void reword(Realm realm, @Nullable Object reason);

    /** The same for an exception, with the node and frame that it is leaving if those are known. */
    protected abstract void reword(
            Realm realm, JSException exception, @Nullable Node catcher, @Nullable VirtualFrame frame);

    public final Parses parses() {
        return parses;
    }

    /** Drops what GraalJS keeps for all realms, so that nothing of one run reaches the next. */
    public final void forgetRun() {
        parses.forgetRun();
        context.getSymbolRegistry().clear();
        context.clearSymbolInvertedMaps();
    }

    /** The code of the constructor of that name, which all realms share. */
    public final JSFunctionData constructorCode(String name, Supplier<JSFunctionData> compile) {
        return constructors.computeIfAbsent(name, unused -> compile.get());
    }

    final Blueprint blueprint(HostClass<?> type) {
        Blueprint blueprint = blueprints.get(type);
        if (blueprint == null) {
            blueprint = new Blueprint(type, context);
            blueprints.put(type, blueprint);
        }
        return blueprint;
    }

    final JSFunctionData functionData(HostFunction function) {
        return functions.computeIfAbsent(function, unused -> function.compile(context));
    }
}
