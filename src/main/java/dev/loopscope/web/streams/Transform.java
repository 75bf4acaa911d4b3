package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Quirk;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** TransformStreamDefaultController: the sink of a transform's writable side and the source of its readable side. */
final class Transform extends HostObject implements WritableStream.Sink, ReadableStream.Source {
    static final HostClass<Transform> CLASS =
            HostClass.of("TransformStreamDefaultController", Transform.class, null, members -> members.getter(
                            "desiredSize", self -> self.readable.desiredSize())
                    .action("enqueue", 0, (self, call) -> self.enqueue(call::failure, call.arg(0)))
                    .action("error", 0, (self, call) -> self.error(call.arg(0)))
                    .action("terminate", 0, (self, call) -> {
                        self.readable.close();
                        self.stopWrites(StateError.reason(
                                "The transform stream has been terminated", "TransformStream has been terminated"));
                    }));

    final ReadableStream readable;
    final WritableStream writable;
    private final Underlying transformer;

    /** True while the readable side wants no chunk. */
    private boolean backpressure = true;

    private Deferred backpressureChange = Promises.deferred();

    /** The first of flushing, aborting and cancelling, which the others then follow. */
    private @Nullable JsValue finishing;

    Transform(Underlying transformer, ChunkQueue written, ChunkQueue transformed) {
        Deferred started = Promises.deferred();
        this.transformer = transformer;
        this.writable = new WritableStream(this, written).startAfter(Promises.following(started.promise()));
        this.readable = new ReadableStream(this, transformed).startAfter(Promises.following(started.promise()));
        started.resolve(transformer.start(this));
    }

    static Transform of(Call call) {
        Underlying transformer = new Underlying(call, "transformer", "cancel", "flush", "start", "transform");
        return new Transform(transformer, ChunkQueue.of(call, 1, 1), ChunkQueue.of(call, 2, 0));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public JsValue write(JsValue chunk) {
        return backpressure
                ? Promises.then(backpressureChange.promise(), unused -> transform(chunk))
                : transform(chunk);
    }

    @Override
    public JsValue close() {
        return finish(() -> Promises.watched(transformer.invoke("flush", this), readable::close, readable::error));
    }

    @Override
    public JsValue abort(JsValue reason) {
        return finish(() -> tellCancelled(reason, readable::error));
    }

    @Override
    public JsValue pull(ReadableStream stream) {
        setBackpressure(false);
        return backpressureChange.promise();
    }

    @Override
    public JsValue cancel(JsValue reason) {
        return finish(() -> tellCancelled(reason, this::stopWrites));
    }

    /** The wording leads an error's message with the call that failed, if script made one. */
    void enqueue(UnaryOperator<String> wording, JsValue chunk) {
        readable.requireOpen(wording, "Unable to enqueue");
        readable.enqueue(chunk);
        if (!backpressure && !readable.wantsChunks()) {
            setBackpressure(true);
        }
    }

    private JsValue transform(JsValue chunk) {
        JsValue failure = writable.failure();
        if (failure != null) {
            throw JsError.throwing(failure);
        }
        JsValue transformed =
                transformer.has("transform") ? transformer.invoke("transform", chunk, this) : passOn(chunk);
        return Promises.watched(transformed, () -> {}, this::error);
    }

    private JsValue passOn(JsValue chunk) {
        return Promises.deferred().settleWith(() -> {
            enqueue(UnaryOperator.identity(), chunk);
            return JsValue.UNDEFINED;
        });
    }

    private JsValue finish(Supplier<JsValue> first) {
        if (finishing == null) {
            finishing = first.get();
        }
        return finishing;
    }

    /** Fails the other side. Only Node tells the transformer first. */
    private JsValue tellCancelled(JsValue reason, Consumer<JsValue> fail) {
        if (!Quirk.TRANSFORMERS_HEAR_OF_CANCELS.applies()) {
            fail.accept(reason);
            return Promises.done();
        }
        return Promises.watched(transformer.invoke("cancel", reason), () -> fail.accept(reason), fail);
    }

    private void error(JsValue reason) {
        readable.error(reason);
        stopWrites(reason);
    }

    private void stopWrites(JsValue reason) {
        writable.error(reason);
        if (backpressure) {
            setBackpressure(false);
        }
    }

    private void setBackpressure(boolean next) {
        backpressureChange.resolve(JsValue.UNDEFINED);
        backpressureChange = Promises.deferred();
        backpressure = next;
    }
}
