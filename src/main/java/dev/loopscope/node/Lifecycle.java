package dev.loopscope.node;

import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.result.ErrorKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a process or worker thread ends: {@code beforeExit}, {@code exit}, uncaught errors and the exit code.
 *
 * <p>When the loop runs dry it asks {@link #whenIdle} for a task. That is {@code beforeExit} for as long as its
 * listeners find new work, and then {@code exit}. Every ending is a {@link Halt}, which unwinds script and which script
 * cannot catch.
 */
public final class Lifecycle {
    private static final int UNCAUGHT_ERROR = 1;
    private static final int HANDLER_FAILED = 7;
    private static final int UNSETTLED_TOP_LEVEL_AWAIT = 13;

    public interface Ending {
        /** The error is the uncaught one that ended it, if one did. */
        void ended(int code, @Nullable Thrown error);
    }

    /** A thread is about to exit because it has nothing left to wait for. */
    public record Drained(Agent agent) {}

    private final NodeScope scope;
    private final Ending ending;
    private JsValue exitCode = JsValue.UNDEFINED;
    private JsValue capture = JsValue.NULL;
    private @Nullable JsPromise mainModule;
    private @Nullable Job beforeExit;
    private int lastTaskId;
    private boolean exiting;

    Lifecycle(NodeScope scope, Ending ending) {
        this.scope = scope;
        this.ending = ending;
    }

    public JsValue exitCode() {
        return exitCode;
    }

    public void setExitCode(JsValue code) {
        JsValue number = code.isString() && code.toText().matches("-?\\d+") ? JsValue.of(code.toNumber()) : code;
        exitCode = code.isNullish()
                ? JsValue.UNDEFINED
                : JsValue.of(Check.integer(number, "code", -Check.MAX_SAFE, Check.MAX_SAFE));
    }

    /** That function gets uncaught errors in place of the listeners. Null gives them back. */
    public void setCapture(JsValue callback) {
        if (!callback.isNull() && !callback.isCallable()) {
            throw NodeErrors.invalidType("fn", "of type function or null", callback);
        } else if (!callback.isNull() && captures()) {
            throw NodeErrors.raise(
                    NodeErrors.error(
                            "ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET",
                            "`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active"));
        }
        capture = callback;
    }

    public boolean captures() {
        return !capture.isNull();
    }

    public boolean isExiting() {
        return exiting;
    }

    /** If the loop runs dry while this is pending, the exit code says so. */
    public void awaitMain(JsPromise done) {
        mainModule = done;
    }

    /** {@code process.exit()}: the listeners run, and nothing else does. */
    public Halt exit() {
        if (!exiting) {
            exiting = true;
            scope.emitOnProcess("exit", exitCode.toInt32());
        }
        return end(null);
    }

    /** For an error that no listener may handle, as one thrown by an async hook. */
    Halt crash(Thrown thrown) {
        if (scope.agent().isMainThread()) {
            scope.recorder().uncaught(scope.agent(), ErrorKind.EXCEPTION, thrown);
        }
        exitCode = JsValue.of(UNCAUGHT_ERROR);
        if (!exiting) {
            exiting = true;
            Thrown.by(() -> scope.emitOnProcess("exit", UNCAUGHT_ERROR));
        }
        return end(thrown);
    }

    /** Gives the error to the {@code uncaughtException} listeners or, if there are none, ends the process. */
    public void uncaught(Thrown thrown, ErrorKind kind) {
        uncaught(thrown, kind, kind == ErrorKind.EXCEPTION ? "uncaughtException" : "unhandledRejection");
    }

    public void uncaught(Thrown thrown, ErrorKind kind, String origin) {
        boolean[] handled = {false};
        Thrown failure = Thrown.by(() -> {
            scope.emitOnProcess("uncaughtExceptionMonitor", thrown.value(), origin);
            boolean captured = captures();
            Api.tryCall(capture, thrown.value());
            handled[0] = captured || scope.emitOnProcess("uncaughtException", thrown.value(), origin);
        });
        if (handled[0]) {
            scope.agent().noteHandledThrow();
            if (scope.asyncContext().isHooked()) {
                // Hooks hear of the empty immediate that follows.
                new Immediate(scope, Api.callback(call -> {}), List.of());
            }
            scope.asyncContext().unwind();
            return;
        }
        Thrown fatal = failure == null ? thrown : failure;
        if (scope.agent().isMainThread()) {
            scope.recorder().uncaught(scope.agent(), failure == null ? kind : ErrorKind.EXCEPTION, fatal);
        }
        if (failure != null) {
            exitCode = JsValue.of(HANDLER_FAILED);
        } else if (!exiting) {
            exiting = true;
            exitCode = JsValue.of(UNCAUGHT_ERROR);
            // Nothing can be done about a second error now.
            Thrown.by(() -> scope.emitOnProcess("exit", UNCAUGHT_ERROR));
        } else if (exitCode.isUndefined()) {
            exitCode = JsValue.of(UNCAUGHT_ERROR);
        }
        throw end(fatal);
    }

    /** The next task of a loop that has nothing left. It halts the agent after the last. */
    Job whenIdle() {
        scope.realm().enter();
        boolean justAsked = beforeExit != null && lastTaskId == beforeExit.id();
        if (!exiting
                && !justAsked
                && (scope.listensTo("beforeExit") || scope.asyncContext().owesDestroyHooks())) {
            if (beforeExit == null) {
                scope.recorder()
                        .onTaskStart(task -> lastTaskId = task.agent() == scope.agent() ? task.id() : lastTaskId);
            }
            beforeExit = beforeExitTask();
            return beforeExit;
        }
        if (!exiting) {
            exiting = true;
            scope.recorder().emit(new Drained(scope.agent()));
            if (mainModule != null && mainModule.state() == JsPromise.State.PENDING && exitCode.isUndefined()) {
                exitCode = JsValue.of(UNSETTLED_TOP_LEVEL_AWAIT);
            }
            if (scope.listensTo("exit")) {
                return exitTask();
            }
        }
        throw end(null);
    }

    /** Promise jobs still run after the listeners, but the loop does not. */
    private Job exitTask() {
        return scope.task("exit", () -> {
            scope.runCallback(() -> scope.emitOnProcess("exit", exitCode.toInt32()));
            scope.agent().checkpoint().perform();
            throw end(null);
        });
    }

    private Job beforeExitTask() {
        return scope.task("beforeExit", () -> {
            scope.asyncContext().tellOfDestroyed();
            scope.runCallback(() -> scope.emitOnProcess("beforeExit", exitCode.toInt32()));
        });
    }

    /** Ends it without telling the listeners. */
    public Halt end(@Nullable Thrown error) {
        ending.ended(exitCode.toInt32(), error);
        return new Halt(Halt.Reason.EXIT, "the process exited");
    }
}
