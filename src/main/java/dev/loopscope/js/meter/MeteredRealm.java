package dev.loopscope.js.meter;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import org.jspecify.annotations.Nullable;

/** What the meter's nodes need from the realm that they run in. It is a class so that compiled code finds the meter. */
public abstract class MeteredRealm extends JSRealm {
    @SuppressWarnings("NullAway.Init") // Only a template has none, and it never runs.
    private Meter meter;

    protected MeteredRealm(JSContext context, TruffleLanguage.Env env) {
        super(context, env, null);
    }

    public static MeteredRealm current(@Nullable Node node) {
        return (MeteredRealm) JSRealm.get(node);
    }

    public final Meter meter() {
        return meter;
    }

    public final void setMeter(Meter meter) {
        this.meter = meter;
    }

    /** Makes this the running realm. */
    public abstract void enter();

    public abstract ScopeReader scopeReader();

    /** Null for code made by {@code eval} and {@code Function}. */
    public abstract @Nullable Script scriptOf(Source source);

    /** An exception is leaving that node, which may not be the first that it leaves. */
    public abstract void notice(JSException exception, Node catcher, VirtualFrame frame);

    /** An async function, known by its capability or its generator, is suspending on a pending promise. */
    public abstract void awaiting(JSPromiseObject promise, Object function);
}
