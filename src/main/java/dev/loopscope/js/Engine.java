package dev.loopscope.js;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.impl.DefaultTruffleRuntime;
import com.oracle.truffle.js.runtime.JSAgent;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * GraalJS, set up once and shared by the runs of one JVM, one run at a time.
 *
 * <p>A polyglot context is slow to make, so each thread that runs script enters one for a long time, only as a seat.
 * A run's {@link Realm}s are made directly, and the seat is pointed at whichever is running.
 */
public final class Engine {
    /** Room for 10,000 frames of script, each several Java frames deep. */
    public static final long STACK_BYTES = 64L << 20;

    /** True in a JVM that has the Graal compiler, where hot code becomes machine code. */
    public static final boolean COMPILES = !(Truffle.getRuntime() instanceof DefaultTruffleRuntime);

    /**
     * Splitting would copy a function's meters, and so change what a shortcut counts. A run has one thread of its own,
     * which more compiler threads would only crowd out.
     */
    private static final Map<String, String> COMPILER_OPTIONS =
            Map.of("engine.Splitting", "false", "engine.CompilerThreads", "1");

    static {
        if (!COMPILES) {
            LastThreadLocal.installInTruffle();
            TreeBookkeeping.speedUpNodeClasses();
        }
    }

    private final org.graalvm.polyglot.Engine polyglot = org.graalvm.polyglot.Engine.newBuilder("js")
            .allowExperimentalOptions(true)
            .options(COMPILES ? COMPILER_OPTIONS : Map.of())
            .option("engine.WarnInterpreterOnly", "false")
            .option("js.ecmascript-version", "staging")
            .option("js.v8-compat", "true")
            .option("js.locale", "en-US")
            .option("js.lazy-translation", "true")
            .option("js.import-attributes", "true")
            .option("js.json-modules", "true")
            .option("js.stack-trace-api", "true")
            .option("js.allow-narrow-spaces-in-date-format", "false")
            .option("js.string-length-limit", Integer.toString(1 << 27))
            .option("js.max-typed-array-length", Integer.toString(1 << 28))
            .option("js.console", "false")
            .option("js.print", "false")
            .option("js.load", "false")
            .option("js.graal-builtin", "false")
            .option("js.polyglot-builtin", "false")
            .option("js.java-package-globals", "false")
            .option("js.global-arguments", "false")
            .build();

    private final IdentityHashMap<HostClass<?>, Blueprint> blueprints = new IdentityHashMap<>();
    private final IdentityHashMap<HostFunction, JSFunctionData> functions = new IdentityHashMap<>();
    private final Deque<Context> freeSeats = new ArrayDeque<>();
    private final RealmTemplate template;
    private @Nullable RealmTemplate olderTemplate;
    final JSContext context;
    final SharedAssumptions assumptions;
    final CallTarget performThen;
    final Map<String, JSFunctionData> plainFunctions = new HashMap<>();
    final Map<String, JSFunctionData> plainConstructors = new HashMap<>();
    final Parses parses = new Parses();

    @Nullable
    SyntaxTree keptTree;

    public Engine() {
        if (!COMPILES) {
            TreeBookkeeping.listNoFunctions(polyglot);
        }
        Context first = takeSeat();
        JSRealm seatRealm = JSRealm.get(null);
        TruffleLanguage.Env env = seatRealm.getEnv();
        context = seatRealm.getContext();
        Builtins.install(context);
        // The pattern engine must start on the seat that owns the environment, which a run may not be on.
        env.initializeLanguage(env.getInternalLanguages().get("regex"));
        Internals.write(Internals.NODE_FACTORY, context, new LookupFactory());
        Modules.install(context);
        Stacks.install(context);
        performThen = Deferred.thenTarget(context);
        GraalRealm original = new GraalRealm(context, env);
        template = new RealmTemplate(original);
        assumptions = new SharedAssumptions(original);
        leave(first);
    }

    /** Lets this thread run script while {@code code} lasts. */
    public void seated(Runnable code) {
        Context seat = takeSeat();
        JSRealm seatRealm = JSRealm.getMain(null);
        JSAgent seatAgent = seatRealm.getAgent();
        try {
            code.run();
        } finally {
            Internals.CURRENT_REALM.set(seatRealm, seatRealm);
            seatRealm.setAgent(seatAgent);
            leave(seat);
        }
    }

    /** Drops what GraalJS keeps for all realms, so that nothing of one run reaches the next. */
    public void forgetRun() {
        keptTree = null;
        context.getSymbolRegistry().clear();
        context.clearSymbolInvertedMaps();
    }

    /** False once a run has broken an assumption that all realms share. The next run then needs a new engine. */
    public boolean isReusable() {
        return assumptions.areIntact();
    }

    /** Frees its memory now, which would otherwise count against later runs. No thread may be seated. */
    public void discard() {
        polyglot.close();
    }

    GraalRealm newRealm(Realm owner) {
        GraalRealm realm = (owner.host().hasOlderV8() ? olderTemplate() : template).copy();
        realm.owner = owner;
        realm.setMeter(owner.meter());
        return realm;
    }

    Blueprint blueprint(HostClass<?> type) {
        Blueprint blueprint = blueprints.get(type);
        if (blueprint == null) {
            blueprint = new Blueprint(type, context);
            blueprints.put(type, blueprint);
        }
        return blueprint;
    }

    JSFunctionData functionData(HostFunction function) {
        return functions.computeIfAbsent(function, unused -> function.compile(context));
    }

    private RealmTemplate olderTemplate() {
        if (olderTemplate == null) {
            GraalRealm older = template.copy();
            V8Globals.removeNewest(older);
            olderTemplate = new RealmTemplate(older);
        }
        return olderTemplate;
    }

    private Context takeSeat() {
        Context seat;
        synchronized (freeSeats) {
            seat = freeSeats.poll();
        }
        if (seat == null) {
            seat = Context.newBuilder("js")
                    .engine(polyglot)
                    .timeZone(ZoneOffset.UTC)
                    .build();
            seat.initialize("js");
        }
        seat.enter();
        return seat;
    }

    private void leave(Context seat) {
        seat.leave();
        synchronized (freeSeats) {
            freeSeats.push(seat);
        }
    }
}
