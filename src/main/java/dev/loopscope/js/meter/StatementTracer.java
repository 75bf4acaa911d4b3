package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stands around a metered statement in a run that is traced by statement, and reports it before it runs. */
final class StatementTracer extends JavaScriptNode {

    @Child
    private JavaScriptNode statement;

    private final Site site;

    private StatementTracer(JavaScriptNode statement, Site site) {
        this.statement = statement;
        this.site = site;
    }

    /** Returns the statement itself unless statements are traced and this one is the user's own. */
    static JavaScriptNode around(JavaScriptNode statement, Meter meter, @Nullable Site site) {
        Tracer tracer = meter.tracer();
        return tracer == null
                        || site == null
                        || !tracer.wantsStatements()
                        || site.isLibrary()
                        || site.owner().library() != null
                ? statement
                : new StatementTracer(statement, site);
    }

    @TruffleBoundary
    private void report(MaterializedFrame held) {
        MeteredRealm realm = MeteredRealm.current(this);
        Objects.requireNonNull(realm.meter().tracer())
                .reached(site, () -> realm.scopeReader().read(held));
    }

    @Override
    public Object execute(VirtualFrame frame) {
        report(frame.materialize());
        return statement.execute(frame);
    }

    @Override
    public void executeVoid(VirtualFrame frame) {
        report(frame.materialize());
        statement.executeVoid(frame);
    }

    @Override
    public boolean executeBoolean(VirtualFrame frame) throws UnexpectedResultException {
        report(frame.materialize());
        return statement.executeBoolean(frame);
    }

    @Override
    public boolean isResultAlwaysOfType(Class<?> type) {
        return statement.isResultAlwaysOfType(type);
    }
}
