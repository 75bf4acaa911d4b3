package dev.loopscope.js;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.JSModuleLoader;
import dev.loopscope.js.costs.PricedRealm;
import dev.loopscope.js.costs.SlowMatch;
import dev.loopscope.js.meter.ScopeReader;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Time;
import org.jspecify.annotations.Nullable;

/** GraalJS's side of a {@link Realm}. Overriding the clock here makes {@code Date} and {@code Intl} virtual alike. */
public final class GraalRealm extends PricedRealm {
    @SuppressWarnings("NullAway.Init") // It is set before the realm runs. A template has none.
    Realm owner;

    private @Nullable ScopeReader scopeReader;

    public GraalRealm(JSContext context, TruffleLanguage.Env env) {
        super(context, env);
        setupGlobals();
        initialize();
    }

    public Realm owner() {
        return owner;
    }

    @Override
    @TruffleBoundary
    public long currentTimeMillis() {
        owner.host().touched(Touch.CLOCK);
        return Time.EPOCH_MS + meter().readClock(Time.MS) / Time.MS;
    }

    @Override
    public JSModuleLoader getModuleLoader() {
        return owner.modules().loader;
    }

    @Override
    @TruffleBoundary
    public void enter() {
        owner.enter();
    }

    @Override
    public ScopeReader scopeReader() {
        if (scopeReader == null) {
            scopeReader = new ScopeReader(this);
        }
        return scopeReader;
    }

    @Override
    @TruffleBoundary
    public void awaiting(JSPromiseObject promise, Object function) {
        Await await = Await.of(owner, promise, function);
        if (await != null) {
            owner.host().awaiting(await);
        }
    }

    @Override
    protected void report(SlowMatch match) {
        owner.host().noticed(match);
    }

    @Override
    public void notice(JSException exception, Node catcher, VirtualFrame frame) {
        owner.engine.reword(owner, exception, catcher, frame);
    }

    @Override
    public @Nullable Script scriptOf(Source source) {
        return owner.scripts().scriptOf(source);
    }
}
