package dev.loopscope.node.stream;

import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * {@code stream.finished} for a stream that was not made by the stream constructors, such as an HTTP response. All that
 * is known of it is its events and a few flags.
 */
final class LegacyFinished {
    private final JsValue stream;
    private final boolean reads;
    private final boolean writes;
    private final Consumer<JsValue> callback;
    private final Flow flow = Realm.current().flow();
    private final List<Runnable> stops = new ArrayList<>();
    private boolean waitsForClose;
    private boolean hasRead;
    private boolean hasWritten;
    private boolean told;

    LegacyFinished(JsValue stream, boolean reads, boolean writes, Consumer<JsValue> callback) {
        this.stream = stream;
        this.reads = reads
                && stream.get("pipe").isCallable()
                && (stream.get("resume").isCallable() || !stream.get("write").isCallable());
        this.writes = writes && stream.get("write").isCallable();
        this.callback = callback;
        this.waitsForClose = stream.get("_sent100").isBoolean() && reads && writes;
    }

    static boolean isStream(JsValue value) {
        return value.isObject()
                && value.get("on").isCallable()
                && (value.get("write").isCallable() || value.get("pipe").isCallable());
    }

    /** An HTTP request that a client is sending. */
    static boolean isClientRequest(JsValue value) {
        return value.get("setHeader").isCallable() && value.get("abort").isCallable();
    }

    Runnable listen() {
        stops.add(Emitter.on(stream, "end", call -> sideEnded(true)));
        stops.add(Emitter.on(stream, "finish", call -> sideEnded(false)));
        stops.add(Emitter.on(stream, "error", call -> tell(call.arg(0))));
        stops.add(Emitter.on(stream, "close", call -> closed()));
        if (isClientRequest(stream)) {
            stops.add(Emitter.on(stream, "abort", call -> closed()));
        }
        if (stream.get("closed").toBoolean()) {
            NodeScope.tick("finished", this::closed);
        } else if (!reads && !waitsForClose && writes && isWritten()) {
            NodeScope.tick("finished", () -> tell(JsValue.UNDEFINED));
        }
        return () -> {
            told = true;
            stops.forEach(Runnable::run);
        };
    }

    private void sideEnded(boolean readSide) {
        hasRead |= readSide;
        hasWritten |= !readSide || !stream.get("writable").toBoolean();
        waitsForClose &= !stream.get("destroyed").toBoolean();
        if (!waitsForClose && (hasRead || !reads) && (hasWritten || !writes)) {
            tell(JsValue.UNDEFINED);
        }
    }

    private void closed() {
        boolean whole = (hasRead || !reads)
                && (!writes
                        || isWritten()
                        || (!isClientRequest(stream) && !stream.get("writable").toBoolean()));
        if (!told) {
            tell(whole ? JsValue.UNDEFINED : Finished.premature());
        }
    }

    private boolean isWritten() {
        return hasWritten || stream.get("writableFinished").toBoolean();
    }

    private void tell(JsValue error) {
        if (!told) {
            told = true;
            Realm.current().runIn(flow, () -> callback.accept(error));
        }
    }
}
