package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.js.nodes.control.AsyncFunctionBodyNode;
import com.oracle.truffle.js.nodes.control.AsyncGeneratorBodyNode;
import com.oracle.truffle.js.nodes.control.GeneratorBodyNode;
import com.oracle.truffle.js.nodes.control.TopLevelAwaitModuleBodyNode;
import com.oracle.truffle.js.nodes.control.YieldException;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.UserScriptException;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.result.StepKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stands around a function's body in a traced run, and reports each time that it is entered and left. */
final class CallTracer extends AbstractBodyNode {

    @Child
    private AbstractBodyNode body;

    private final Site site;
    private final String name;

    private CallTracer(AbstractBodyNode body, Site site, String name) {
        this.body = body;
        this.site = site;
        this.name = name;
    }

    /** Returns the body itself unless the run is traced and this code is the user's own. */
    static AbstractBodyNode around(AbstractBodyNode body, @Nullable ScriptFunction function) {
        if (MeteredRealm.current(null).meter().tracer() == null
                || function == null
                || !function.section.isAvailable()
                || function.library() != null) {
            return body;
        }
        // An async function or a generator has a second body inside its first. That one stands for the call.
        return hasSecondBody(body) ? body : new CallTracer(body, Site.startOf(function), function.title());
    }

    private static boolean hasSecondBody(Node node) {
        return node instanceof AsyncFunctionBodyNode
                || node instanceof GeneratorBodyNode
                || node instanceof AsyncGeneratorBodyNode
                || node instanceof TopLevelAwaitModuleBodyNode
                || !NodeUtil.forEachChild(node, child -> !hasSecondBody(child));
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Tracer tracer = enter(frame.materialize());
        StepKind how = null;
        Object value = Undefined.instance;
        try {
            value = body.execute(frame);
            how = StepKind.RETURN;
            return value;
        } catch (YieldException suspended) {
            how = StepKind.SUSPEND;
            throw suspended;
        } catch (GraalJSException thrown) {
            how = StepKind.THROW;
            value = thrown;
            throw thrown;
        } finally {
            leave(tracer, how, value, frame.materialize());
        }
    }

    @TruffleBoundary
    private Tracer enter(MaterializedFrame frame) {
        MeteredRealm realm = MeteredRealm.current(this);
        Tracer tracer = Objects.requireNonNull(realm.meter().tracer());
        realm.scopeReader().hideEarlierGlobals();
        tracer.entered(site, name, frame);
        return tracer;
    }

    @TruffleBoundary
    private void leave(Tracer tracer, @Nullable StepKind how, Object outcome, MaterializedFrame frame) {
        Object value = outcome instanceof UserScriptException own ? own.getErrorObject() : outcome;
        tracer.left(how, () -> value == Undefined.instance ? null : Preview.of(value), () -> MeteredRealm.current(this)
                .scopeReader()
                .read(frame));
    }
}
