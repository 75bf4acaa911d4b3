package dev.loopscope.node.http;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.stream.StreamErrors;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.wire.Syntax;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code write} and {@code end} of an outgoing message.
 *
 * <p>A write corks the socket until the next tick, so that all the writes of one callback leave as one packet. While
 * script has corked the message itself, its writes are gathered into one chunk.
 */
final class BodyWriter {
    private static final JsValue NONE = JsValue.NULL;

    private final Outgoing message;
    private final List<Outgoing.Piece> gathered = new ArrayList<>(0);
    private long written;
    long gatheredSize;
    int corked;
    String trailers = "";
    boolean checksLength;
    boolean refusesStrayBody;

    BodyWriter(Outgoing message) {
        this.message = message;
    }

    boolean write(Call call) {
        boolean early = call.arg(1).isCallable();
        boolean hasRoom = write(call.arg(0), early ? NONE : call.arg(1), call.arg(early ? 1 : 2), false);
        message.needsDrain |= !hasRoom;
        return hasRoom;
    }

    void end(Call call) {
        int callbackAt = call.arg(0).isCallable() ? 0 : call.arg(1).isCallable() ? 1 : 2;
        JsValue chunk = callbackAt == 0 ? NONE : call.arg(0);
        JsValue callback = call.arg(callbackAt);
        if (message.ended) {
            endAgain(chunk, callback);
            return;
        } else if (chunk.toBoolean() || message.head == null) {
            Api.tryInvoke(message.socket, "cork");
        }
        if (chunk.toBoolean()) {
            write(chunk, callbackAt < 2 ? NONE : call.arg(1), NONE, true);
        } else if (message.head == null) {
            message.length = JsValue.of(0);
            message.settleHead();
        }
        if (callback.isCallable()) {
            message.self.invoke("once", "finish", callback);
        }
        checkLength(0, true);
        sendLast(chunk.toBoolean());
    }

    void cork() {
        corked++;
        Api.tryInvoke(message.socket, "cork");
    }

    void uncork() {
        corked--;
        Api.tryInvoke(message.socket, "uncork");
        if (corked == 0) {
            sendGathered();
        }
    }

    private boolean write(JsValue chunk, JsValue encoding, JsValue given, boolean last) {
        // The socket takes a tick to tell a writer, which programs see even when they gave no callback.
        JsValue callback = given.isCallable() ? given : Realm.current().get(OutgoingType.NOTHING);
        if (chunk.isNull()) {
            throw NodeErrors.raise(StreamErrors.nullValue());
        } else if (!chunk.isString()
                && !(Buffers.isView(chunk) && Buffers.viewType(chunk).equals("Uint8Array"))) {
            throw NodeErrors.invalidType("chunk", "of type string or an instance of Buffer or Uint8Array", chunk);
        } else if (message.ended || message.destroyed) {
            refuse(callback);
            return false;
        }
        long size = chunk.isString()
                ? NodeBuffer.bytesOf(chunk, encoding, "chunk").length
                : chunk.get("length").toUint32();
        checkLength(size, last);
        written += size;
        message.length = last && message.head == null ? JsValue.of(size) : message.length;
        message.settleHead();
        if (!message.hasBody && refusesStrayBody) {
            throw NodeErrors.raise(NodeErrors.error(
                    "ERR_HTTP_BODY_NOT_ALLOWED",
                    "Adding content for this request method or response status is not allowed."));
        } else if (!message.hasBody) {
            NodeScope.tick("write", () -> Api.tryCall(callback));
            return true;
        }
        JsValue socket = message.socket;
        if (!last && socket.toBoolean() && !socket.get("writableCorked").toBoolean()) {
            socket.invoke("cork");
            NodeScope.tick("uncork", () -> socket.invoke("uncork"));
        }
        return frame(new Outgoing.Piece(chunk, encoding, callback), size);
    }

    private boolean frame(Outgoing.Piece piece, long size) {
        if (!message.chunked || size == 0) {
            return message.send(piece.data(), piece.encoding(), piece.callback());
        } else if (corked == 0 || !message.headSent) {
            return sendChunk(List.of(piece), size, piece.callback());
        }
        gathered.add(piece);
        gatheredSize += size;
        return gatheredSize < message.highWaterMark;
    }

    private boolean sendChunk(List<Outgoing.Piece> pieces, long size, JsValue callback) {
        message.send(Long.toHexString(size), Outgoing.LATIN1, NONE);
        message.send(Syntax.CRLF, Outgoing.LATIN1, NONE);
        pieces.forEach(piece -> message.send(piece.data(), piece.encoding(), NONE));
        return message.send(Syntax.CRLF, Outgoing.LATIN1, callback);
    }

    private void sendGathered() {
        if (!gathered.isEmpty()) {
            List<Outgoing.Piece> pieces = List.copyOf(gathered);
            gathered.clear();
            sendChunk(
                    pieces,
                    gatheredSize,
                    Api.callback(call -> pieces.forEach(piece -> Api.tryCall(piece.callback(), call.arg(0)))));
            gatheredSize = 0;
        }
    }

    private void sendLast(boolean hadChunk) {
        Runnable finish = () -> {
            if (!message.socket.get("_hadError").toBoolean()) {
                Emitter.emit(message.self, "finish");
            }
        };
        boolean endsChunks = message.hasBody && message.chunked;
        if (endsChunks || hadChunk || !message.headSent || message.unsent() > 0) {
            message.send(
                    endsChunks ? "0" + Syntax.CRLF + trailers + Syntax.CRLF : "",
                    Outgoing.LATIN1,
                    Api.callback(call -> finish.run()));
        } else {
            NodeScope.tick("finish", finish);
        }
        JsValue state = message.socket.get("_writableState");
        if (state.isObject()) {
            state.set("corked", 1);
        }
        corked = 1;
        uncork();
        message.ended = true;
        if (message.held.isEmpty() && message.ownsSocket()) {
            message.handedOver();
        }
    }

    private void endAgain(JsValue chunk, JsValue callback) {
        if (chunk.toBoolean()) {
            if (!message.destroyed) {
                refuse(callback);
            }
        } else if (callback.isCallable() && message.isFlushed()) {
            Api.tryCall(callback, StreamErrors.alreadyFinished());
        } else if (callback.isCallable()) {
            message.self.invoke("on", "finish", callback);
        }
    }

    private void refuse(JsValue callback) {
        JsValue error = message.ended ? StreamErrors.writeAfterEnd() : StreamErrors.afterDestroy("write");
        NodeScope.tick("error", () -> {
            Api.tryCall(callback, error);
            if (!message.destroyed) {
                Emitter.emit(message.self, "error", error);
            }
        });
    }

    /** {@code strictContentLength}. */
    private void checkLength(long more, boolean last) {
        if (!checksLength || message.length.isNullish() || !message.hasBody || message.omitsLength || message.chunked) {
            return;
        }
        double promised = message.length.toNumber();
        if (written + more > promised || (last && written + more < promised)) {
            throw NodeErrors.raise(NodeErrors.error(
                    "ERR_HTTP_CONTENT_LENGTH_MISMATCH",
                    "Response body's content-length of " + (written + more)
                            + " byte(s) does not match the content-length of " + message.length
                            + " byte(s) set in header"));
        }
    }
}
