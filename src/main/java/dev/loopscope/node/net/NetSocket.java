package dev.loopscope.node.net;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.Timeout;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.SocketError;
import dev.loopscope.node.tcp.SocketStream;
import org.jspecify.annotations.Nullable;

/** The state of a {@code net.Socket}: a duplex stream whose hooks read and write a {@link SocketStream}. */
public final class NetSocket implements SocketStream.Reader {
    static final OrdinaryObjects.Slot<NetSocket> OF = new OrdinaryObjects.Slot<>(NetSocket.class);

    /** Takes a socket's bytes before they reach its stream, as the HTTP server's parser does. */
    public interface Diversion {
        /** False gives the bytes, and all that follow, back to the stream. */
        boolean take(byte[] bytes);

        JobKind kind();
    }

    final JsValue self;
    final NodeScope scope = NodeScope.current();

    @Nullable
    SocketStream stream;

    /** The last stream, whose counts outlive it. */
    @Nullable
    SocketStream counted;

    @Nullable
    Address peer;

    @Nullable
    NetServer server;

    boolean connecting;
    boolean reading;
    boolean isPipe;
    boolean resets;
    long bytesHeld;
    int typeOfService;

    private final OwnBuffer ownBuffer;
    private @Nullable Diversion diversion;
    private @Nullable Timeout idleTimer;
    private long queuedAtLastLook;
    private boolean noDelay;

    NetSocket(JsValue self, JsValue options) {
        this.self = self;
        this.ownBuffer = new OwnBuffer(options.get("onread"));
        this.noDelay = options.get("noDelay").toBoolean();
    }

    /** Null for any other kind of stream. */
    public static @Nullable NetSocket find(JsValue socket) {
        return OF.find(socket);
    }

    public void divert(@Nullable Diversion next) {
        diversion = next;
    }

    /** Its events continue the code that is running. */
    public void adoptFlow() {
        if (stream != null) {
            stream.adoptFlow();
        }
    }

    public void setReading(boolean reads) {
        if (stream != null && reads != reading) {
            reading = reads;
            stream.setReading(reads);
        }
    }

    SocketStream open() {
        SocketStream opened = new SocketStream(scope, this);
        stream = opened;
        counted = opened;
        reading = false;
        opened.setNoDelay(noDelay);
        return opened;
    }

    void setNoDelay(boolean on) {
        noDelay = on;
        if (stream != null) {
            // It may send what was held, and another thread may have the other end.
            scope.agent().synchronize();
            stream.setNoDelay(on);
        }
    }

    @Override
    public JobKind kind() {
        return diversion == null ? SocketStream.SOCKET : diversion.kind();
    }

    @Override
    public int room() {
        return ownBuffer.isUsed() ? ownBuffer.size() : SocketStream.Reader.super.room();
    }

    @Override
    public void received(byte[] bytes) {
        if (diversion != null && diversion.take(bytes)) {
            noteActivity();
            return;
        }
        diversion = null;
        noteActivity();
        boolean wantsMore = ownBuffer.isUsed()
                ? ownBuffer.deliver(self, bytes)
                : self.invoke("push", NodeBuffer.of(bytes)).toBoolean();
        if (!wantsMore) {
            setReading(false);
        }
    }

    @Override
    public void ended(@Nullable SocketError error) {
        noteActivity();
        if (error != null) {
            self.invoke("destroy", error.in("read"));
        } else if (!self.get("readableEnded").toBoolean()) {
            self.invoke("push", JsValue.NULL);
            self.invoke("read", 0);
        }
    }

    void read() {
        if (connecting || stream == null) {
            Emitter.once(self, "connect", call -> self.invoke("_read"));
        } else {
            setReading(true);
        }
    }

    /** With {@code onread} the stream has no buffer to fill, so pausing stops the socket itself. */
    void followConsumer(boolean reads) {
        if (ownBuffer.isUsed() && !connecting) {
            setReading(reads);
        }
    }

    void write(byte[] bytes, JsValue callback) {
        bytesHeld = connecting ? bytes.length : 0;
        if (connecting) {
            writeOnceConnected(bytes, callback);
        } else if (stream == null) {
            Api.tryCall(callback, closedError());
        } else {
            noteActivity();
            boolean[] later = {false};
            later[0] = !stream.write(bytes, error -> written(error, later[0], callback));
            queuedAtLastLook = later[0] ? bytes.length : queuedAtLastLook;
        }
    }

    void finish(JsValue callback) {
        if (connecting) {
            Emitter.once(self, "connect", call -> finish(callback));
        } else if (stream == null) {
            Api.tryCall(callback);
        } else {
            stream.shutdown(error -> Api.tryCall(callback));
        }
    }

    void destroy(JsValue error, JsValue callback) {
        connecting = false;
        stopTimer();
        SocketStream closing = stream;
        stream = null;
        if (closing != null) {
            closing.close(resets, () -> Emitter.emit(self, "close", error.toBoolean()));
            resets = false;
        }
        Api.tryCall(callback, error);
        if (closing == null) {
            NodeScope.tick("close", () -> Emitter.emit(self, "close"));
        }
        if (server != null) {
            server.connectionClosed();
        }
    }

    void reset() {
        if (stream == null) {
            self.invoke("destroy", closedError());
        } else if (isPipe) {
            throw NodeErrors.raise(NodeErrors.typeError("ERR_INVALID_HANDLE_TYPE", "This handle type cannot be sent"));
        } else if (connecting) {
            Emitter.once(self, "connect", call -> reset());
        } else {
            resets = true;
            self.invoke("destroy");
        }
    }

    void setReferenced(boolean holdsLoop) {
        if (stream == null) {
            Emitter.once(self, "connect", call -> setReferenced(holdsLoop));
        } else {
            stream.setReferenced(holdsLoop);
        }
    }

    void setTimeout(JsValue given, JsValue callback) {
        if (self.get("destroyed").toBoolean()) {
            return;
        }
        self.set("timeout", given);
        double ms = NetArguments.duration(given, "msecs");
        stopTimer();
        if (ms > 0) {
            idleTimer = NodeTimers.startOwn("socket timeout", ms, false, () -> self.invoke("_onTimeout"));
        }
        if (!callback.isUndefined()) {
            self.invoke(ms > 0 ? "once" : "removeListener", "timeout", Check.function(callback, "callback"));
        }
    }

    /** A large write that is making progress is activity too. */
    void timedOut() {
        long queued = stream == null || queuedAtLastLook == 0 ? queuedAtLastLook : stream.bytesQueued();
        if (queued != queuedAtLastLook) {
            queuedAtLastLook = queued;
            noteActivity();
        } else {
            Emitter.emit(self, "timeout");
        }
    }

    void noteActivity() {
        if (idleTimer != null) {
            idleTimer.refresh();
        }
    }

    @Nullable
    Address local() {
        Endpoint endpoint = stream == null || isPipe ? null : stream.endpoint();
        return endpoint == null ? null : endpoint.local();
    }

    /** As in Node, it is still known after the socket has closed if script asked before. */
    @Nullable
    Address remote() {
        Endpoint endpoint = stream == null || isPipe || connecting ? null : stream.endpoint();
        peer = peer == null && endpoint != null ? endpoint.remote() : peer;
        return peer;
    }

    private void writeOnceConnected(byte[] bytes, JsValue callback) {
        Runnable[] stopWaiting = {() -> {}};
        Emitter.once(self, "connect", call -> {
            stopWaiting[0].run();
            write(bytes, callback);
        });
        stopWaiting[0] = Emitter.once(
                self,
                "close",
                call -> Api.tryCall(
                        callback,
                        NodeErrors.error(
                                "ERR_SOCKET_CLOSED_BEFORE_CONNECTION",
                                "Socket closed before the connection was established")));
    }

    private void written(@Nullable SocketError error, boolean later, JsValue callback) {
        if (later) {
            queuedAtLastLook = 0;
            noteActivity();
        }
        Api.tryCall(callback, error == null ? JsValue.NULL : error.in("write"));
    }

    private void stopTimer() {
        if (idleTimer != null) {
            idleTimer.clear();
            idleTimer = null;
        }
    }

    private static JsValue closedError() {
        return NodeErrors.error("ERR_SOCKET_CLOSED", "Socket is closed");
    }
}
