package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.context.Channel;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.wire.Head;
import dev.loopscope.node.wire.Syntax;
import java.util.ArrayDeque;
import java.util.List;

/**
 * The requests of one connection that are not yet answered. A client may send several without waiting. Each is handed to
 * script at once, but the responses take the socket in turn, and reading stops while too much of them is held back.
 */
final class Exchanges {
    private final HttpServer server;
    private final JsValue socket;
    private final ArrayDeque<Incoming> requests = new ArrayDeque<>(1);
    private final ArrayDeque<ServerResponse> waiting = new ArrayDeque<>(0);
    private long heldSize;
    private int count;
    private boolean hasIdleTimer;

    Exchanges(HttpServer server, JsValue socket) {
        this.server = server;
        this.socket = socket;
    }

    void open(Incoming request, Head head) {
        requests.add(request);
        boolean full = socket.get("_writableState").get("needDrain").toBoolean() || heldSize >= mark();
        if (full && !socket.get("_paused").toBoolean()) {
            socket.set("_paused", true);
            socket.invoke("pause");
        }
        ServerResponse response = newResponse(request, head);
        publish("http.server.request.start", request, response);
        if (server.skipsEmptyBodies
                && head.field("content-length") == null
                && head.field("transfer-encoding") == null) {
            request.dumped = true;
            Streams.skipToClosed(request.self);
            request.read();
        }
        if (socket.get("_httpMessage").toBoolean()) {
            waiting.add(response);
        } else {
            response.self.invoke("assignSocket", socket);
        }
        Emitter.on(response.self, "finish", call -> finished(request, response));
        if (head.major() != 1 || head.minor() != 1 || admits(request, response, head)) {
            Emitter.emit(server.self, "request", request.self, response.self);
        }
    }

    void stopIdleTimer() {
        if (hasIdleTimer) {
            hasIdleTimer = false;
            socket.invoke("setTimeout", server.self.get("timeout").toBoolean() ? server.self.get("timeout") : 0);
        }
    }

    void drained() {
        if (socket.get("_paused").toBoolean() && heldSize <= mark()) {
            socket.set("_paused", false);
            socket.invoke("resume");
        }
        Outgoing response = Outgoing.on(socket);
        if (response != null && response.unsent() == 0) {
            response.drained();
        }
    }

    /** Has the connection end with its last response; false if there is none. */
    boolean closeAfterLast() {
        Outgoing last = waiting.isEmpty() ? Outgoing.on(socket) : waiting.getLast();
        if (last != null) {
            last.isLast = true;
        }
        return last != null;
    }

    void abort() {
        while (!requests.isEmpty()) {
            requests.remove().self.invoke("destroy", HttpErrors.reset("aborted"));
        }
        while (!waiting.isEmpty()) {
            waiting.remove().self.invoke("destroy", HttpErrors.reset("aborted"));
        }
    }

    private ServerResponse newResponse(Incoming request, Head head) {
        JsValue options = Api.object()
                .value("highWaterMark", socket.get("writableHighWaterMark"))
                .value("rejectNonStandardBodyWrites", server.self.get("rejectNonStandardBodyWrites"))
                .done();
        ServerResponse response = ServerResponse.from(server.responseType.construct(request.self, options));
        response.keepAliveMs = server.self.get("keepAliveTimeout").toNumber();
        response.maxRequests = server.self.get("maxRequestsPerSocket").toInt32();
        response.keepsAlive = head.keepsAlive();
        response.uniqueNames = server.uniqueNames;
        response.onHeld = change -> {
            heldSize += change;
            drained();
        };
        return response;
    }

    /** HTTP/1.1's checks. False if they have dealt with the request. */
    private boolean admits(Incoming request, ServerResponse response, Head head) {
        String expectation = head.field("expect");
        if (head.field("host") == null && server.self.get("requireHostHeader").toBoolean()) {
            return refuse(response, 400, List.of("Connection", "close"));
        }
        response.usesUpConnection = response.maxRequests > 0 && ++count >= response.maxRequests;
        if (response.usesUpConnection && count > response.maxRequests) {
            Emitter.emit(server.self, "dropRequest", request.self, socket);
            return refuse(response, 503, List.of());
        } else if (expectation == null) {
            return true;
        }
        response.owesContinue = Syntax.hasWord(expectation, "100-continue");
        String check = response.owesContinue ? "checkContinue" : "checkExpectation";
        if (Emitter.count(server.self, check) > 0) {
            Emitter.emit(server.self, check, request.self, response.self);
            return false;
        } else if (!response.owesContinue) {
            return refuse(response, 417, List.of());
        }
        response.self.invoke("writeContinue");
        return true;
    }

    private static boolean refuse(ServerResponse response, int status, List<String> headers) {
        response.self.invoke("writeHead", status, headers);
        response.self.invoke("end");
        return false;
    }

    private void finished(Incoming request, ServerResponse response) {
        publish("http.server.response.finish", request, response);
        requests.remove(request);
        if (!request.consuming
                && !request.self.get("_readableState").get("resumeScheduled").toBoolean()) {
            request.dump();
        }
        response.self.invoke("detachSocket", socket);
        NodeScope.tick("close", response::closeOnce);
        if (response.isLast) {
            socket.invoke(socket.get("destroySoon").isCallable() ? "destroySoon" : "end");
        } else if (!waiting.isEmpty()) {
            waiting.remove().self.invoke("assignSocket", socket);
        } else if (setting("keepAliveTimeout", 0) > 0
                && socket.get("setTimeout").isCallable()) {
            // The client is told the shorter time, so that it stops using the connection before the server closes it.
            socket.invoke("setTimeout", setting("keepAliveTimeout", 0) + setting("keepAliveTimeoutBuffer", 1_000));
            hasIdleTimer = true;
        }
    }

    private double setting(String name, double otherwise) {
        JsValue value = server.self.get(name);
        return value.isNumber() && value.toNumber() >= 0 && Double.isFinite(value.toNumber())
                ? value.toNumber()
                : otherwise;
    }

    private double mark() {
        return socket.get("writableHighWaterMark").toNumber();
    }

    private void publish(String channel, Incoming request, ServerResponse response) {
        Channel.publish(channel, () -> Api.object()
                .value("request", request.self)
                .value("response", response.self)
                .value("socket", socket)
                .value("server", server.self)
                .done());
    }
}
