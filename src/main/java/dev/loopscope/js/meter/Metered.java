package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import org.jspecify.annotations.Nullable;

/** What the meter's nodes need from the realm that they run in. */
public interface Metered {
    Meter meter();

    /** Makes this the running realm. */
    void enter();

    ScopeReader scopeReader();

    /** Null for code made by {@code eval} and {@code Function}. */
    @Nullable
    Script scriptOf(Source source);

    /** An exception is leaving that node, which may not be the first that it leaves. */
    void notice(JSException exception, Node catcher, VirtualFrame frame);

    /** An async function, known by its capability or its generator, is suspending on a pending promise. */
    void awaiting(JSPromiseObject promise, Object function);

    static Metered current(@Nullable Node node) {
        return (Metered) JSRealm.get(node);
    }
}
