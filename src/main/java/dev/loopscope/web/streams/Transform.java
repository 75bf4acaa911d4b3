package dev.loopscope.web.streams;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import org.jspecify.annotations.Nullable;

/** TransformStreamDefaultController: the sink of a transform's writable side and the source of its readable side. */
final class Transform extends HostObject implements WritableStream.Sink {
    static final HostClass<Transform> CLASS =
            HostClass.of("TransformStreamDefaultController", Transform.class, null, members -> members.getter(
                            "desiredSize", self -> self.readable.desiredSize())
                    .action("enqueue", 0, (self, call) -> self.enqueue(call.arg(0)))
                    .action("error", 0, (self, call) -> self.error(call.arg(0)))
                    .action("terminate", 0, (self, call) -> {
                        self.readable.close();
                        self.stopWrites(Promises.typeError("The transform stream has been terminated"));
                    }));

    final ReadableStream readable;
    final WritableStream writable;
    private final JsValue transformer;

    /** While the readable side is full: the promise that it has room again. */
    private @Nullable Deferred room = Promises.deferred();

    Transform(JsValue transformer, JsValue writableStrategy, JsValue readableStrategy) {
        ReadableStream.Source source = new ReadableStream.Source() {
            @Override
            public JsValue pull(ReadableStream stream) {
                makeRoom();
                return Promises.done();
            }

            @Override
            public JsValue cancel(JsValue reason) {
                stopWrites(reason);
                return Promises.invoke(transformer, "cancel", reason);
            }
        };
        Deferred started = Promises.deferred();
        this.transformer = transformer;
        this.writable = new WritableStream(this, new ChunkQueue(writableStrategy, 1)).startAfter(started.promise());
        this.readable = new ReadableStream(source, new ChunkQueue(readableStrategy, 0)).startAfter(started.promise());
        started.resolve(Promises.start(transformer, this));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public JsValue write(JsValue chunk) {
        return room == null ? transform(chunk) : Promises.then(room.promise(), () -> transform(chunk));
    }

    @Override
    public JsValue close() {
        return Promises.then(orError(Promises.invoke(transformer, "flush", this)), () -> {
            readable.close();
            return JsValue.UNDEFINED;
        });
    }

    @Override
    public JsValue abort(JsValue reason) {
        readable.error(reason);
        return Promises.invoke(transformer, "cancel", reason);
    }

    void enqueue(JsValue chunk) {
        if (!readable.acceptsChunks()) {
            throw JsError.typeError("Cannot enqueue a chunk into a closed readable stream");
        }
        readable.enqueue(chunk);
        if (room == null && !readable.wantsChunks()) {
            room = Promises.deferred();
        }
    }

    private JsValue transform(JsValue chunk) {
        JsValue failure = writable.failure();
        if (failure != null) {
            return Promises.rejected(failure);
        } else if (transformer.get("transform").isUndefined()) {
            return Promises.deferred().settleWith(() -> {
                enqueue(chunk);
                return JsValue.UNDEFINED;
            });
        }
        return orError(Promises.invoke(transformer, "transform", chunk, this));
    }

    private JsValue orError(JsValue promise) {
        Promises.upon(promise, value -> {}, this::error);
        return promise;
    }

    private void error(JsValue reason) {
        readable.error(reason);
        stopWrites(reason);
    }

    private void stopWrites(JsValue reason) {
        writable.error(reason);
        makeRoom();
    }

    private void makeRoom() {
        if (room != null) {
            room.resolve(JsValue.UNDEFINED);
            room = null;
        }
    }
}
