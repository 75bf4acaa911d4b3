package dev.loopscope.node.children;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.SocketError;
import dev.loopscope.node.tcp.SocketStream;
import dev.loopscope.web.messaging.Clone;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One end of the channel between a parent and its child, as {@code send} and the {@code message} event of a
 * {@code ChildProcess} or of {@code process}. A message is a line of JSON, so those that arrive together are read in
 * one task, and each is then emitted in a tick.
 */
final class IpcChannel implements SocketStream.Reader {
    private static final int FULL_BYTES = 128 * 1024;

    /** With advanced serialization a message is sent as an empty line, and its clone waits here until that is read. */
    record Clones(ArrayDeque<Clone> sent, ArrayDeque<Clone> received) {
        Clones reversed() {
            return new Clones(received, sent);
        }
    }

    private final JsValue owner;
    private final SocketStream stream = new SocketStream(NodeScope.current(), this);
    private final @Nullable Clones clones;
    private final Runnable whenEnded;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final ArrayDeque<JsValue> unheard = new ArrayDeque<>(0);
    private boolean connected = true;
    private boolean closed;

    /** Script has called {@code ref} or {@code unref}, so listeners no longer decide. */
    private boolean pinned;

    IpcChannel(JsValue owner, Endpoint endpoint, @Nullable Clones clones, Runnable whenEnded) {
        this.owner = owner;
        this.clones = clones;
        this.whenEnded = whenEnded;
        stream.attach(endpoint);
        stream.setReading(true);
        Api.on(owner)
                .value(
                        "channel",
                        Api.object()
                                .action("ref", call -> pin(true))
                                .action("unref", call -> pin(false))
                                .done())
                .function("send", this::send)
                .value("connected", true)
                .action("disconnect", call -> disconnect());
        Emitter.on(owner, "newListener", call -> {
            if (!unheard.isEmpty()) {
                NodeScope.tick("message", this::emitUnheard);
            }
        });
    }

    /** A child's end keeps it running only while it listens. */
    void holdLoopWhileHeard() {
        stream.setReferenced(false);
        Emitter.on(owner, "newListener", call -> recount(call.arg(0).toString().matches("message|disconnect")));
        Emitter.on(owner, "removeListener", call -> recount(false));
    }

    @Override
    public JobKind kind() {
        return JobKind.MESSAGE;
    }

    @Override
    public void received(byte[] bytes) {
        for (byte next : bytes) {
            if (next != '\n') {
                line.write(next);
            } else if (connected) {
                JsValue message = clones != null
                        ? clones.received.remove().read()
                        : Api.builtin("JSON").invoke("parse", line.toString(StandardCharsets.UTF_8));
                line.reset();
                NodeScope.tick("message", () -> emit(message));
            }
        }
    }

    @Override
    public void ended(@Nullable SocketError error) {
        if (connected) {
            owner.invoke("disconnect");
        }
        close();
        whenEnded.run();
    }

    private boolean send(Call call) {
        JsValue callback =
                call.from(1).stream().filter(JsValue::isCallable).findFirst().orElse(JsValue.UNDEFINED);
        if (!connected) {
            answerInTick(callback, NodeErrors.error("ERR_IPC_CHANNEL_CLOSED", "Channel closed"));
            return false;
        }
        byte[] bytes = (textOf(call) + "\n").getBytes(StandardCharsets.UTF_8);
        boolean[] later = {false};
        later[0] = !stream.write(bytes, error -> {
            if (later[0]) {
                Api.tryCall(callback, JsValue.NULL);
            } else {
                answerInTick(callback, error == null ? JsValue.NULL : error.in("write"));
            }
        });
        return !later[0] || stream.bytesQueued() < FULL_BYTES;
    }

    private String textOf(Call call) {
        JsValue message = call.arg(0);
        if (message.isUndefined()) {
            throw NodeErrors.raise(
                    NodeErrors.typeError("ERR_MISSING_ARGS", "The \"message\" argument must be specified"));
        } else if (!message.typeOf().matches("string|object|number|boolean")) {
            throw NodeErrors.invalidType("message", "one of type string, object, number, or boolean", message);
        } else if (call.arg(1).toBoolean() && !call.arg(1).isCallable()) {
            throw NodeErrors.unsupported("sending a socket or a server to another process");
        } else if (clones == null) {
            return Api.builtin("JSON").invoke("stringify", message).toText();
        }
        clones.sent.add(Clone.of(call, message, List.of()));
        return "";
    }

    private void answerInTick(JsValue callback, JsValue error) {
        if (callback.isCallable()) {
            NodeScope.tick("send", () -> Api.tryCall(callback, error));
        } else if (!error.isNull()) {
            NodeScope.tick("send", () -> Emitter.emit(owner, "error", error));
        }
    }

    private void emit(JsValue message) {
        if (message.get("cmd").toString().matches("(?s)NODE_.+")) {
            Emitter.emit(owner, "internalMessage", message, JsValue.UNDEFINED);
        } else if (Emitter.count(owner, "message") > 0) {
            Emitter.emit(owner, "message", message, JsValue.UNDEFINED);
        } else {
            unheard.add(message);
        }
    }

    private void emitUnheard() {
        if (connected && Emitter.count(owner, "message") > 0) {
            while (!unheard.isEmpty()) {
                Emitter.emit(owner, "message", unheard.remove(), JsValue.UNDEFINED);
            }
        }
    }

    private void disconnect() {
        if (!connected) {
            Emitter.emit(
                    owner, "error", NodeErrors.error("ERR_IPC_DISCONNECTED", "IPC channel is already disconnected"));
            return;
        }
        connected = false;
        owner.define("connected", false).define("channel", null);
        NodeScope.tick("disconnect", () -> {
            close();
            Emitter.emit(owner, "disconnect");
        });
    }

    private void close() {
        if (!closed) {
            closed = true;
            stream.close(false, () -> {});
        }
    }

    private void pin(boolean holdsLoop) {
        pinned = true;
        stream.setReferenced(holdsLoop);
    }

    private void recount(boolean gainsOne) {
        if (!pinned) {
            stream.setReferenced(gainsOne || Emitter.count(owner, "message") + Emitter.count(owner, "disconnect") > 0);
        }
    }
}
