package dev.loopscope.js.engine;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.runtime.JSAgent;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSRealm;
import dev.loopscope.js.Engine;
import dev.loopscope.js.GraalRealm;
import dev.loopscope.js.Modules;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Stacks;
import dev.loopscope.js.builtins.Builtins;
import dev.loopscope.js.builtins.LookupFactory;
import dev.loopscope.js.builtins.UsingRuntime;
import dev.loopscope.js.builtins.V8Globals;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.internals.LastThreadLocal;
import dev.loopscope.js.internals.RealmTemplate;
import dev.loopscope.js.internals.SharedAssumptions;
import dev.loopscope.js.internals.TreeBookkeeping;
import dev.loopscope.js.internals.TruffleRuntimes;
import dev.loopscope.js.internals.UnsafeSupport;
import dev.loopscope.js.wording.Rewording;
import dev.loopscope.protocol.GraalVersion;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * Sets GraalJS up.
 *
 * <p>A polyglot context is slow to make, so each thread that runs script enters one for a long time, only as a seat.
 * A run's {@link Realm}s are made directly, and the seat is pointed at whichever is running.
 */
public final class GraalEngine extends Engine {
    /**
     * Splitting would copy a function's meters, and so change what a shortcut counts. A run has one thread of its own,
     * which more compiler threads would only crowd out. Speculating on the types of arguments and results throws compiled
     * code away, and a run is too short to win that back.
     */
    private static final Map<String, String> COMPILER_OPTIONS = Map.of(
            "engine.Splitting",
            "false",
            "engine.CompilerThreads",
            "1",
            "engine.ArgumentTypeSpeculation",
            "false",
            "engine.ReturnTypeSpeculation",
            "false");

    static {
        GraalVersion.check();
        if (!TruffleRuntimes.COMPILES) {
            LastThreadLocal.installInTruffle();
            TreeBookkeeping.speedUpNodeClasses();
        }
    }

    private final org.graalvm.polyglot.Engine polyglot;
    private final Deque<Context> freeSeats = new ArrayDeque<>();
    private final boolean copiesRealms;
    private final Supplier<GraalRealm> realms;
    private final SharedAssumptions assumptions;
    private @Nullable Supplier<GraalRealm> olderRealms;

    public static Engine start() {
        return start(UnsafeSupport.AVAILABLE);
    }

    /** Unless it copies realms it builds each one, as a JVM without {@code Unsafe} must. */
    public static Engine start(boolean copiesRealms) {
        org.graalvm.polyglot.Engine polyglot = org.graalvm.polyglot.Engine.newBuilder("js")
                .allowExperimentalOptions(true)
                .options(TruffleRuntimes.COMPILES ? COMPILER_OPTIONS : Map.of())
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
        if (!TruffleRuntimes.COMPILES) {
            TreeBookkeeping.listNoFunctions(polyglot);
        }
        Context first = newSeat(polyglot);
        first.enter();
        GraalEngine engine = new GraalEngine(polyglot, JSRealm.get(null), copiesRealms);
        engine.leave(first);
        return engine;
    }

    private GraalEngine(org.graalvm.polyglot.Engine polyglot, JSRealm seatRealm, boolean copiesRealms) {
        super(seatRealm.getContext());
        this.polyglot = polyglot;
        this.copiesRealms = copiesRealms;
        JSContext context = seatRealm.getContext();
        TruffleLanguage.Env env = seatRealm.getEnv();
        Builtins.install(context);
        // The pattern engine must start on the seat that owns the environment, which a run may not be on.
        env.initializeLanguage(env.getInternalLanguages().get("regex"));
        Internals.write(Internals.NODE_FACTORY, context, new LookupFactory());
        Modules.install(context);
        Stacks.install(context);
        realms = RealmTemplate.of(() -> buildRealm(context, env), copiesRealms);
        assumptions = new SharedAssumptions(realms.get());
    }

    @Override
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

    @Override
    public boolean isReusable() {
        return assumptions.areIntact();
    }

    @Override
    public void discard() {
        polyglot.close();
    }

    @Override
    protected GraalRealm newRealm(boolean olderV8) {
        return (olderV8 ? olderRealms() : realms).get();
    }

    @Override
    protected void prepare(Realm realm, String code) {
        UsingRuntime.provideFor(code, realm);
    }

    @Override
    protected void reword(Realm realm, @Nullable Object reason) {
        Rewording.apply(realm, reason);
    }

    @Override
    protected void reword(Realm realm, JSException exception, @Nullable Node catcher, @Nullable VirtualFrame frame) {
        Rewording.apply(realm, exception, catcher, frame);
    }

    public SharedAssumptions assumptions() {
        return assumptions;
    }

    private static GraalRealm buildRealm(JSContext context, TruffleLanguage.Env env) {
        GraalRealm realm = new GraalRealm(context, env);
        V8Globals.install(realm);
        return realm;
    }

    private Supplier<GraalRealm> olderRealms() {
        if (olderRealms == null) {
            olderRealms = RealmTemplate.of(this::buildOlderRealm, copiesRealms);
        }
        return olderRealms;
    }

    private GraalRealm buildOlderRealm() {
        GraalRealm realm = realms.get();
        V8Globals.removeNewest(realm);
        return realm;
    }

    private Context takeSeat() {
        Context seat;
        synchronized (freeSeats) {
            seat = freeSeats.poll();
        }
        if (seat == null) {
            seat = newSeat(polyglot);
        }
        seat.enter();
        return seat;
    }

    private static Context newSeat(org.graalvm.polyglot.Engine polyglot) {
        Context seat = Context.newBuilder("js")
                .engine(polyglot)
                .timeZone(ZoneOffset.UTC)
                .build();
        seat.initialize("js");
        return seat;
    }

    private void leave(Context seat) {
        seat.leave();
        synchronized (freeSeats) {
            freeSeats.push(seat);
        }
    }
}
