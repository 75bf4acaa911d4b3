package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import java.util.ArrayDeque;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The state of an {@code http.OutgoingMessage}, and its way out to the socket. {@link BodyWriter} frames its body.
 *
 * <p>It is no stream of its own. It writes straight to its socket, and holds bytes back only while it has none, or
 * while an earlier message on the connection is unfinished. The head goes out with the first piece of the body.
 */
class Outgoing {
    static final JsValue LATIN1 = JsValue.of("latin1");

    private static final OrdinaryObjects.Slot<Outgoing> OF = new OrdinaryObjects.Slot<>(Outgoing.class);

    record Piece(JsValue data, JsValue encoding, JsValue callback) {}

    final JsValue self;
    final HeaderTable table = new HeaderTable();
    final BodyWriter body = new BodyWriter(this);
    final ArrayDeque<Piece> held = new ArrayDeque<>(0);
    JsValue socket = JsValue.NULL;
    JsValue error = JsValue.NULL;
    JsValue length = JsValue.NULL;
    Set<String> uniqueNames = Set.of();

    /** Told by how much the bytes that it holds back have grown. */
    LongConsumer onHeld = change -> {};

    /** Null until the headers are settled. */
    @Nullable
    String head;

    long heldSize;
    long highWaterMark = Streams.defaultHighWaterMark();
    double keepAliveMs;
    int maxRequests;
    boolean headSent;
    boolean ended;
    boolean destroyed;
    boolean closed;
    boolean needsDrain;
    boolean hasBody = true;
    boolean chunked;
    boolean mayChunk = true;
    boolean keepsAlive = true;
    boolean isLast;
    boolean usesUpConnection;
    boolean sendsDate;
    boolean omitsConnection;
    boolean omitsLength;
    boolean omitsEncoding;

    Outgoing(JsValue self) {
        this.self = self;
    }

    /** An object that only inherits from the prototype gets a blank state. */
    static Outgoing of(JsValue message) {
        Outgoing known = OF.find(message);
        return known != null ? known : OF.put(message, new Outgoing(message));
    }

    static <T extends Outgoing> T of(JsValue message, Class<T> type, Function<JsValue, T> blank) {
        Outgoing known = OF.find(message);
        return type.cast(type.isInstance(known) ? known : OF.put(message, blank.apply(message)));
    }

    /** The message that a socket is carrying. */
    static @Nullable Outgoing on(JsValue socket) {
        return OF.find(socket.get("_httpMessage"));
    }

    /** What every constructor does. */
    final void init(JsValue options) {
        OF.put(self, this);
        Emitter.init(self, JsValue.UNDEFINED);
        self.define("writable", true);
        highWaterMark = options.get("highWaterMark").isNullish()
                ? highWaterMark
                : options.get("highWaterMark").toUint32();
        body.refusesStrayBody = options.get("rejectNonStandardBodyWrites").toBoolean();
    }

    final void checkUnsent(String verb) {
        if (head != null) {
            throw HttpErrors.headersSent(verb);
        }
    }

    final void settleHead() {
        if (head == null) {
            self.invoke("_implicitHeader");
        }
    }

    final void setSocket(JsValue next) {
        for (int i = 0; i < body.corked; i++) {
            Api.tryInvoke(next, "cork");
            Api.tryInvoke(socket, "uncork");
        }
        socket = next;
    }

    final long unsent() {
        return heldSize + body.gatheredSize + socket.get("writableLength").toUint32();
    }

    final boolean isFlushed() {
        return ended && unsent() == 0;
    }

    /** Sends a piece, after the head if that has not gone yet. Says whether there is room for more. */
    final boolean send(Object given, JsValue encoding, JsValue callback) {
        JsValue data = JsValue.of(given);
        if (!headSent && head != null) {
            headSent = true;
            if (data.isString()
                    && (!encoding.toBoolean()
                            || encoding.equals(LATIN1)
                            || encoding.toString().equals("utf8"))) {
                data = JsValue.of(head + data.toText());
            } else {
                held.addFirst(new Piece(JsValue.of(head), LATIN1, JsValue.NULL));
                grow(head.length());
            }
        }
        return sendRaw(data, encoding, callback);
    }

    final boolean sendRaw(JsValue data, JsValue encoding, JsValue callback) {
        if (socket.get("destroyed").toBoolean()) {
            return false;
        } else if (ownsSocket() && socket.get("writable").toBoolean()) {
            release();
            return socket.invoke("write", data, encoding, callback).toBoolean();
        }
        held.add(new Piece(data, encoding, callback));
        grow(data.get("length").toUint32());
        return heldSize < highWaterMark;
    }

    final boolean ownsSocket() {
        return socket.get("_httpMessage").equals(self);
    }

    /** It has its socket now. */
    final void flush() {
        if (socket.get("writable").toBoolean()) {
            release();
            if (ended) {
                handedOver();
            } else if (unsent() == 0) {
                drained();
            }
        }
    }

    /** The socket has been given all of it. */
    void handedOver() {
        Emitter.emit(self, "prefinish");
    }

    final void drained() {
        if (needsDrain && !ended) {
            needsDrain = false;
            Emitter.emit(self, "drain");
        }
    }

    void destroy(JsValue cause) {
        destroyed = true;
        error = cause;
        if (socket.toBoolean()) {
            socket.invoke("destroy", cause);
        } else {
            NodeScope.tick("close", this::closeOnce);
        }
    }

    final void closeOnce() {
        if (!closed) {
            announceClosed();
        }
    }

    final void announceClosed() {
        destroyed = true;
        closed = true;
        Emitter.emit(self, "close");
    }

    /** Runs the step with its socket, now or when it gets one. */
    final void withSocket(Consumer<JsValue> step) {
        if (socket.toBoolean()) {
            step.accept(socket);
        } else {
            Emitter.once(self, "socket", call -> step.accept(call.arg(0)));
        }
    }

    private void release() {
        if (held.isEmpty()) {
            return;
        }
        socket.invoke("cork");
        for (Piece piece = held.poll(); piece != null; piece = held.poll()) {
            socket.invoke("write", piece.data, piece.encoding, piece.callback);
        }
        socket.invoke("uncork");
        onHeld.accept(-heldSize);
        heldSize = 0;
    }

    private void grow(long size) {
        heldSize += size;
        onHeld.accept(size);
    }
}
