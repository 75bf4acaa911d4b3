package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.net.NetSocket;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.wire.Head;
import dev.loopscope.node.wire.HttpParser;
import dev.loopscope.node.wire.StatusCodes;
import dev.loopscope.node.wire.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One connection of an HTTP server: the socket's events, and the bytes that become requests. {@link Exchanges} pairs
 * those with their responses.
 *
 * <p>As in Node, the parser takes a {@code net.Socket}'s bytes before its stream does, until script listens for them
 * too. No callback is then on the stack, so ticks and microtasks run after each piece of a body, in the middle of a
 * packet. They do not run after a head, which is why a body that came with it is buffered.
 */
final class ServerConnection extends MessageReader implements NetSocket.Diversion {
    private static final JobKind REQUEST = JobKind.other("request");
    private static final long BETWEEN_MESSAGES = -1;
    private static final Map<String, Integer> REFUSALS =
            Map.of("HPE_HEADER_OVERFLOW", 431, "HPE_CHUNK_EXTENSIONS_OVERFLOW", 413, "ERR_HTTP_REQUEST_TIMEOUT", 408);

    private static final RealmLocal<JsValue> NO_ENCODING = new RealmLocal<>(realm -> Api.callback(call -> {
        throw NodeErrors.raise(NodeErrors.error(
                "ERR_HTTP_SOCKET_ENCODING", "Changing the socket encoding is not allowed per RFC7230 Section 3."));
    }));

    private final HttpServer server;
    private final Exchanges exchanges;
    private final @Nullable NetSocket net;
    private final List<Runnable> stops = new ArrayList<>(8);
    private Runnable stopHearingErrors = () -> {};
    private boolean diverted;
    private boolean scriptIsBelow = true;
    private boolean hasHead;
    private boolean expired;

    /** A connection that has sent nothing yet counts as inside its first message. */
    long messageStartPs = scope.agent().now();

    ServerConnection(HttpServer server, JsValue socket) {
        super(socket, true);
        this.server = server;
        this.exchanges = new Exchanges(server, socket);
        this.net = NetSocket.find(socket);
    }

    void listen() {
        readLimits(server.self);
        server.connections.add(this);
        socket.set("server", server.self);
        socket.set("parser", this);
        socket.set("_paused", false);
        socket.set("setEncoding", Realm.current().get(NO_ENCODING));
        if (server.self.get("timeout").toBoolean()) {
            Api.tryInvoke(socket, "setTimeout", server.self.get("timeout"));
        }
        stopHearingErrors = Emitter.on(socket, "error", call -> fail(call.arg(0)));
        stops.add(stopHearingErrors);
        stops.add(Emitter.on(socket, "timeout", call -> timedOut()));
        stops.add(Emitter.on(socket, "data", call -> parse(bytesOf(call.arg(0)))));
        stops.add(Emitter.on(socket, "end", call -> ended()));
        stops.add(Emitter.on(socket, "drain", call -> exchanges.drained()));
        stops.add(Emitter.on(socket, "close", call -> {
            free();
            exchanges.abort();
        }));
        if (net != null) {
            diverted = true;
            net.divert(this);
            stops.add(Emitter.on(socket, "pause", call -> follow(false)));
            stops.add(Emitter.on(socket, "resume", call -> follow(true)));
        }
    }

    @Override
    public JobKind kind() {
        return REQUEST;
    }

    @Override
    public boolean take(byte[] bytes) {
        if (!isDiverted()) {
            return false;
        }
        scriptIsBelow = false;
        try {
            parse(bytes);
        } finally {
            scriptIsBelow = true;
        }
        return true;
    }

    @Override
    public void began() {
        messageStartPs = scope.agent().now();
        hasHead = false;
        expired = false;
    }

    @Override
    JsValue messageType() {
        return server.requestType;
    }

    @Override
    HttpParser.Next received(Incoming request, Head head) {
        hasHead = true;
        Job task = scope.agent().currentTask();
        if (task != null && task.kind() == REQUEST) {
            task.labelled(head.method() + " " + head.target().split("\\?", 2)[0])
                    .at(server.site);
        }
        exchanges.stopIdleTimer();
        if (head.upgrades()) {
            boolean accepted = "CONNECT".equals(head.method())
                    || server.self.invoke("shouldUpgradeCallback", request.self).toBoolean();
            request.self.set("upgrade", accepted);
            if (accepted) {
                return HttpParser.Next.OTHER_PROTOCOL;
            }
        }
        exchanges.open(request, head);
        return HttpParser.Next.BODY;
    }

    @Override
    public void body(byte[] bytes) {
        super.body(bytes);
        if (!scriptIsBelow) {
            scope.agent().checkpoint().perform();
        }
    }

    @Override
    public void completed(List<String> trailers) {
        messageStartPs = BETWEEN_MESSAGES;
        super.completed(trailers);
    }

    @Override
    void free() {
        super.free();
        server.connections.remove(this);
        if (net != null) {
            net.divert(null);
        }
    }

    boolean isIdle() {
        Outgoing response = Outgoing.on(socket);
        return messageStartPs == BETWEEN_MESSAGES && (response == null || response.ended);
    }

    /** A limit of 0 is none. */
    boolean isOverdue(long headersPs, long wholePs) {
        long agePs = scope.agent().now() - messageStartPs;
        return messageStartPs != BETWEEN_MESSAGES
                && !expired
                && ((!hasHead && headersPs > 0 && agePs > headersPs) || (wholePs > 0 && agePs > wholePs));
    }

    void expire() {
        expired = true;
        fail(NodeErrors.error("ERR_HTTP_REQUEST_TIMEOUT", "Request timeout"));
    }

    private boolean isDiverted() {
        diverted &= Emitter.count(socket, "data") <= 1 && Emitter.count(socket, "readable") == 0;
        return diverted;
    }

    /** The stream gets no bytes to count, so pausing it must stop the socket itself. */
    private void follow(boolean reads) {
        if (reads && diverted && socket.get("_paused").toBoolean()) {
            socket.invoke("pause");
        } else if (net != null && diverted) {
            net.setReading(reads);
        }
    }

    private void parse(byte[] bytes) {
        JsValue error = execute(bytes);
        if (error != null) {
            fail(error);
        } else if (incoming != null && isUpgrading()) {
            upgrade(incoming.self, rest(bytes));
        }
    }

    private void upgrade(JsValue request, JsValue rest) {
        stops.forEach(Runnable::run);
        free();
        request.set("parser", null);
        String event = request.get("method").toString().equals("CONNECT") ? "connect" : "upgrade";
        if (Emitter.count(server.self, event) == 0) {
            socket.invoke("destroy");
            return;
        }
        socket.set("readableFlowing", null);
        Emitter.emit(server.self, event, request, socket, rest);
    }

    private void ended() {
        JsValue error = finish();
        if (error != null) {
            fail(error);
        } else if (!server.self.get("httpAllowHalfOpen").toBoolean() || !exchanges.closeAfterLast()) {
            socket.invoke("end");
        }
    }

    private void timedOut() {
        JsValue response = socket.get("_httpMessage");
        boolean heard = incoming != null && !incoming.isComplete() && Emitter.emit(incoming.self, "timeout", socket);
        heard |= response.toBoolean() && Emitter.emit(response, "timeout", socket);
        heard |= Emitter.emit(server.self, "timeout", socket);
        if (!heard) {
            socket.invoke("destroy");
        }
    }

    /** Only a connection's first error is told. */
    private void fail(JsValue error) {
        JsValue nothing = Realm.current().get(OutgoingType.NOTHING);
        stopHearingErrors.run();
        socket.invoke("removeListener", "error", nothing).invoke("on", "error", nothing);
        if (Emitter.emit(server.self, "clientError", error, socket)) {
            return;
        }
        Outgoing response = Outgoing.on(socket);
        if (socket.get("writable").toBoolean() && (response == null || !response.headSent)) {
            int status = REFUSALS.getOrDefault(error.get("code").toString(), 400);
            String line = "HTTP/1.1 " + status + " " + StatusCodes.PHRASES.get(status);
            socket.invoke(
                    "write",
                    NodeBuffer.of(Syntax.message(line, List.of(Map.entry("Connection", "close")), new byte[0])));
        }
        socket.invoke("destroy", error);
    }
}
