package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.runtime.JSException;
import org.jspecify.annotations.Nullable;

/** Marks the site of a statement, charges for it unless the one before it has, and runs it. */
final class StatementMeter extends JavaScriptNode implements Catcher {
    @Child
    private JavaScriptNode statement;

    private final Meter meter;
    private final @Nullable Site site;
    private final boolean marksSite;
    private final @Nullable Toll toll;
    private @Nullable Footprint footprint;

    StatementMeter(JavaScriptNode statement, Meter meter, @Nullable Site site, boolean marksSite, @Nullable Toll toll) {
        this.statement = statement;
        this.meter = meter;
        this.site = site;
        this.marksSite = marksSite && site != null;
        this.toll = toll;
    }

    @Nullable
    Site site() {
        return site;
    }

    @Nullable
    Toll toll() {
        return toll;
    }

    JavaScriptNode statement() {
        return statement;
    }

    private void enter(VirtualFrame frame) {
        if (marksSite) {
            meter.site = site;
        }
        if (toll != null) {
            meter.pay(toll);
        }
        if (CompilerDirectives.inInterpreter() && meter.watch != null) {
            report(frame);
        }
    }

    private void report(VirtualFrame frame) {
        if (footprint == null) {
            footprint = Footprint.of(statement);
        }
        meter.report(footprint, frame);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        enter(frame);
        try {
            return statement.execute(frame);
        } catch (JSException exception) {
            throw noticed(exception, frame);
        }
    }

    @Override
    public void executeVoid(VirtualFrame frame) {
        enter(frame);
        try {
            statement.executeVoid(frame);
        } catch (JSException exception) {
            throw noticed(exception, frame);
        }
    }

    @Override
    public boolean executeBoolean(VirtualFrame frame) throws UnexpectedResultException {
        enter(frame);
        try {
            return statement.executeBoolean(frame);
        } catch (JSException exception) {
            throw noticed(exception, frame);
        }
    }

    @Override
    public boolean isResultAlwaysOfType(Class<?> type) {
        return statement.isResultAlwaysOfType(type);
    }
}
