package dev.loopscope.node.stream;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Symbols;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What both sides of a stream share: its construction, its error and its destruction.
 *
 * <p>Node keeps this state twice, once for each side. Here the sides share one copy. The first error is kept, and a
 * destruction that is asked for during {@code _construct} waits for that to end.
 */
final class StreamLifecycle {
    static final OrdinaryObjects.Slot<StreamLifecycle> OF_STREAM = new OrdinaryObjects.Slot<>(StreamLifecycle.class);

    final JsValue stream;
    boolean autoDestroy;
    final boolean emitClose;

    @Nullable
    ReadSide reader;

    @Nullable
    WriteSide writer;

    JsValue error = JsValue.NULL;
    boolean constructed = true;
    boolean destroyed;
    boolean closed;
    boolean errorEmitted;
    boolean closeEmitted;
    private @Nullable Runnable postponedDestroy;

    private StreamLifecycle(JsValue stream, JsValue options) {
        this.stream = stream;
        this.autoDestroy = !Check.isFalse(options.get("autoDestroy"));
        this.emitClose = !Check.isFalse(options.get("emitClose"));
    }

    /** The constructor of every kind of stream. */
    static void init(JsValue stream, JsValue options, boolean reads, boolean writes) {
        StreamLifecycle life = OF_STREAM.put(stream, new StreamLifecycle(stream, options));
        Emitter.init(stream, options);
        if (reads) {
            life.reader = new ReadSide(life, options, writes);
            stream.define("_readableState", life.reader);
            adopt(stream, options, "read");
        }
        if (writes) {
            life.writer = new WriteSide(life, options, reads);
            stream.define("_writableState", life.writer);
            adopt(stream, options, "write", "writev", "final");
        }
        adopt(stream, options, "destroy", "construct");
        Streams.destroyOnAbort(stream, Check.signal(options));
        if (stream.get("_construct").isCallable()) {
            life.constructed = false;
            NodeScope.tick("construct", life::construct);
        }
    }

    /** Takes {@code read} from the options as {@code _read}, and so on. */
    static void adopt(JsValue stream, JsValue options, String... hooks) {
        for (String hook : hooks) {
            if (options.get(hook).isCallable()) {
                stream.set("_" + hook, options.get(hook));
            }
        }
    }

    static void declare(Api prototype) {
        prototype
                .chained("destroy", call -> OF_STREAM.of(call.self()).destroy(call.arg(0), call.arg(1)))
                .promising(Symbols.ASYNC_DISPOSE, call -> dispose(call.self()))
                .action("_undestroy", call -> OF_STREAM.of(call.self()).reopen())
                .action("_destroy", call -> call.arg(1).call(JsValue.UNDEFINED, call.arg(0)))
                .action(JsValue.symbolFor("nodejs.rejection"), call -> call.self()
                        .invoke("destroy", call.arg(0)))
                .property(
                        "destroyed",
                        self -> OF_STREAM.find(self) != null && OF_STREAM.of(self).destroyed,
                        (self, value) -> {
                            if (OF_STREAM.find(self) != null) {
                                OF_STREAM.of(self).destroyed = value.toBoolean();
                            }
                        })
                .getter("closed", self -> OF_STREAM.of(self).closed)
                .getter("errored", self -> OF_STREAM.of(self).error);
    }

    /** Destroys any stream that is still open, with an AbortError if it is not done and no error is given. */
    static void abandon(JsValue stream, JsValue error) {
        if (stream.get("destroyed").toBoolean()) {
            return;
        }
        JsValue request = LegacyFinished.isClientRequest(stream) ? stream : stream.get("req");
        if (LegacyFinished.isClientRequest(request)) {
            request.invoke("abort");
            return;
        } else if (stream.get("_dumped").isBoolean()) {
            // A request that a server gives up on leaves its connection open for the answer.
            stream.set("socket", null);
        }
        boolean open =
                stream.get("readable").toBoolean() || stream.get("writable").toBoolean();
        Api.tryInvoke(stream, "destroy", error.toBoolean() || !open ? error : NodeErrors.aborted(JsValue.UNDEFINED));
    }

    boolean emit(String event, Object... arguments) {
        return Emitter.emit(stream, event, arguments);
    }

    boolean hasFailed() {
        return error.toBoolean();
    }

    boolean isBroken() {
        return destroyed || hasFailed();
    }

    void noteError(JsValue cause) {
        if (cause.toBoolean() && !hasFailed()) {
            error = cause;
        }
    }

    void fail(JsValue cause) {
        fail(cause, false);
    }

    /** {@code later} keeps the error event of a stream that does not destroy itself for the next tick. */
    void fail(JsValue cause, boolean later) {
        if (destroyed) {
            return;
        }
        if (autoDestroy) {
            stream.invoke("destroy", cause);
            return;
        }
        noteError(cause);
        if (later) {
            NodeScope.tick("error", () -> emitError(cause));
        } else {
            emitError(cause);
        }
    }

    void destroyIfDone() {
        if (autoDestroy && (reader == null || reader.endEmitted) && (writer == null || writer.finished)) {
            stream.invoke("destroy");
        }
    }

    private static JsValue dispose(JsValue stream) {
        abandon(stream, JsValue.NULL);
        Deferred closed = Realm.current().newDeferred();
        Finished.watch(
                stream,
                error -> Async.settle(
                        closed,
                        error.get("name").equals(JsValue.of("AbortError")) ? JsValue.NULL : error,
                        JsValue.NULL));
        return closed.promise();
    }

    /** Makes it as new, for a socket that connects again. */
    private void reopen() {
        error = JsValue.NULL;
        destroyed = false;
        closed = false;
        errorEmitted = false;
        closeEmitted = false;
        if (reader != null) {
            reader.reading = false;
            reader.ended = !reader.enabled;
            reader.endEmitted = !reader.enabled;
        }
        if (writer != null) {
            writer.reopen();
        }
    }

    private void destroy(JsValue cause, JsValue callback) {
        if (destroyed) {
            Api.tryCall(callback);
            return;
        }
        noteError(cause);
        destroyed = true;
        if (writer != null) {
            writer.destroyed();
        }
        if (constructed) {
            close(cause, callback);
        } else {
            postponedDestroy = () -> close(cause, callback);
        }
    }

    private void close(JsValue cause, JsValue callback) {
        Consumer<JsValue> done = outcome -> {
            if (closed) {
                return;
            }
            noteError(outcome);
            closed = true;
            Api.tryCall(callback, outcome);
            NodeScope.tick("close", () -> {
                if (outcome.toBoolean()) {
                    emitError(outcome);
                }
                closeEmitted = true;
                if (emitClose) {
                    emit("close");
                }
            });
        };
        Async.attempt(
                () -> stream.invoke(
                        "_destroy",
                        cause.toBoolean() ? cause : JsValue.NULL,
                        Api.callback(call -> done.accept(call.arg(0)))),
                done);
    }

    private void emitError(JsValue cause) {
        if (!errorEmitted) {
            errorEmitted = true;
            emit("error", cause);
        }
    }

    private void construct() {
        Consumer<JsValue> done = cause -> NodeScope.tick("construct", () -> afterConstruct(cause));
        Async.attempt(() -> stream.invoke("_construct", Api.callback(call -> done.accept(call.arg(0)))), done);
    }

    private void afterConstruct(JsValue cause) {
        if (constructed) {
            fail(cause.isNullish() ? StreamErrors.calledTwice() : cause);
            return;
        }
        constructed = true;
        if (postponedDestroy != null) {
            postponedDestroy.run();
        } else if (cause.toBoolean()) {
            fail(cause, true);
        } else {
            if (reader != null && reader.needReadable) {
                reader.readAheadSoon();
            }
            if (writer != null) {
                writer.constructed();
            }
        }
    }
}
