package dev.loopscope.node.stream;

import dev.loopscope.js.Flow;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.AbortSignal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code stream.finished}: tells once that a stream is done, has failed or was closed too soon. */
final class Finished {
    static final String PREMATURE = "ERR_STREAM_PREMATURE_CLOSE";

    private final StreamLifecycle life;
    private final @Nullable ReadSide reader;
    private final @Nullable WriteSide writer;
    private final Consumer<JsValue> callback;
    private final Flow flow = Realm.current().flow();
    private final List<Runnable> stops = new ArrayList<>();
    private boolean waitsForClose;
    private boolean hasRead;
    private boolean hasWritten;
    private boolean told;

    private Finished(StreamLifecycle life, boolean reads, boolean writes, Consumer<JsValue> callback) {
        this.life = life;
        this.reader = reads ? life.reader : null;
        this.writer = writes ? life.writer : null;
        this.callback = callback;
        boolean watchesAll = (reads || !isOpen(life.reader)) && (writes || !isOpen(life.writer));
        this.waitsForClose = life.autoDestroy && life.emitClose && !life.closed && watchesAll;
        this.hasRead = isRead();
        this.hasWritten = isWritten();
    }

    static Runnable watch(JsValue stream, Consumer<JsValue> callback) {
        return watch(stream, true, true, callback);
    }

    /** The callback gets undefined or the error. Running the result removes the listeners. */
    static Runnable watch(JsValue stream, boolean reads, boolean writes, Consumer<JsValue> callback) {
        StreamLifecycle life = StreamLifecycle.OF_STREAM.find(stream);
        if (life == null && LegacyFinished.isStream(stream)) {
            return new LegacyFinished(stream, reads, writes, callback).listen();
        } else if (life == null) {
            refuseWebStream(stream);
            throw NodeErrors.invalidType("stream", "an instance of ReadableStream, WritableStream, or Stream", stream);
        }
        return new Finished(life, reads, writes, callback).listen();
    }

    static Runnable watch(JsValue stream, JsValue options, Consumer<JsValue> callback) {
        AbortSignal signal = Check.signal(options);
        Runnable[] stops = {() -> {}, () -> {}};
        stops[0] = watch(
                stream, !Check.isFalse(options.get("readable")), !Check.isFalse(options.get("writable")), error -> {
                    stops[1].run();
                    callback.accept(error);
                });
        Consumer<JsValue> abort = error -> {
            stops[0].run();
            callback.accept(error);
        };
        if (signal != null && signal.isAborted()) {
            NodeScope.tick("finished", () -> abort.accept(NodeErrors.aborted(signal.reason())));
        }
        stops[1] = Async.onAbort(signal, abort);
        return stops[0];
    }

    static void refuseWebStream(JsValue value) {
        if (isWebStream(value)) {
            throw NodeErrors.unsupported("a web stream in the place of a Node stream");
        }
    }

    static boolean isWebStream(JsValue value) {
        HostObject peer = value.peer(HostObject.class);
        return peer != null && peer.hostClass().name().endsWith("Stream");
    }

    static JsValue premature() {
        return NodeErrors.error(PREMATURE, "Premature close");
    }

    private static boolean isOpen(@Nullable Side side) {
        return side != null && side.enabled;
    }

    private Runnable listen() {
        stops.add(Emitter.on(life.stream, "end", call -> {
            hasRead = true;
            sideEnded();
        }));
        stops.add(Emitter.on(life.stream, "finish", call -> {
            hasWritten = true;
            sideEnded();
        }));
        stops.add(Emitter.on(life.stream, "error", call -> tell(call.arg(0))));
        stops.add(Emitter.on(life.stream, "close", call -> closed()));
        boolean done = hasRead && hasWritten && (writer == null || writer.pendingCallbacks == 0);
        if (life.closed) {
            NodeScope.tick("finished", this::closed);
        } else if (!waitsForClose && (life.errorEmitted || done)) {
            NodeScope.tick("finished", () -> tell(life.hasFailed() ? life.error : JsValue.UNDEFINED));
        }
        return () -> {
            told = true;
            stops.forEach(Runnable::run);
        };
    }

    private boolean isRead() {
        return reader == null || (!life.hasFailed() && reader.ended && reader.length == 0);
    }

    private boolean isWritten() {
        return writer == null || writer.finished || (!life.hasFailed() && writer.ended && writer.length == 0);
    }

    private void sideEnded() {
        waitsForClose &= !life.destroyed;
        if (!waitsForClose && hasRead && hasWritten) {
            tell(JsValue.UNDEFINED);
        }
    }

    private void closed() {
        boolean whole = (hasRead || isRead()) && (hasWritten || isWritten());
        if (!told) {
            tell(life.hasFailed() ? life.error : whole ? JsValue.UNDEFINED : premature());
        }
    }

    private void tell(JsValue error) {
        if (!told) {
            told = true;
            Realm.current().runIn(flow, () -> callback.accept(error));
        }
    }
}
