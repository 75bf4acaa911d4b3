package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.context.Channel;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.wire.Head;
import dev.loopscope.node.wire.HttpParser;
import java.util.List;

/** A client request's time on a socket: it reads the answer, and then closes the socket or gives it back. */
final class ResponseReader extends MessageReader {
    private final ClientRequest request;
    private final Runnable stopHearingErrors;
    private Runnable stopReading = () -> {};
    private Runnable stopHearingDrain = () -> {};
    private Runnable stopHearingClose = () -> {};
    private Runnable stopHearingTimeouts = () -> {};

    /** True after a second answer to the one request. */
    private boolean skips;

    /** The socket may fail before the request has taken it. */
    ResponseReader(ClientRequest request, JsValue socket) {
        super(socket, false);
        this.request = request;
        socket.set("_httpMessage", request.self);
        this.stopHearingErrors = Emitter.on(socket, "error", call -> failed(call.arg(0)));
    }

    void listen() {
        readLimits(request.self);
        request.setSocket(socket);
        request.self.set("parser", this);
        socket.set("parser", this);
        Runnable stopData = Emitter.on(socket, "data", call -> parse(bytesOf(call.arg(0))));
        Runnable stopEnd = Emitter.on(socket, "end", call -> ended());
        stopReading = () -> {
            stopData.run();
            stopEnd.run();
        };
        stopHearingClose = Emitter.on(socket, "close", call -> closed());
        stopHearingDrain = Emitter.on(socket, "drain", call -> request.drained());
        if (!request.self.get("timeout").isUndefined()
                || request.self.get("agent").get("options").get("timeout").toBoolean()) {
            request.hearTimeout();
        }
        Emitter.emit(request.self, "socket", socket);
    }

    void ignoreErrors() {
        stopHearingErrors.run();
    }

    @Override
    JsValue messageType() {
        return Realm.current().get(Incoming.TYPE);
    }

    @Override
    HttpParser.Next received(Incoming response, Head head) {
        String method = request.self.get("method").toString();
        if (request.response != null) {
            socket.invoke("destroy");
            incoming = request.response;
            skips = true;
            return HttpParser.Next.BODY;
        } else if (head.upgrades() || method.equals("CONNECT")) {
            request.response = response;
            response.self.set("upgrade", true);
            return HttpParser.Next.OTHER_PROTOCOL;
        } else if (head.isInterim()) {
            inform(response.self, head);
            return HttpParser.Next.NO_BODY;
        }
        answer(response, head);
        return method.equals("HEAD") ? HttpParser.Next.NO_BODY : HttpParser.Next.BODY;
    }

    @Override
    public void body(byte[] bytes) {
        if (!skips) {
            super.body(bytes);
        }
    }

    @Override
    public void completed(List<String> trailers) {
        if (!skips) {
            super.completed(trailers);
        }
    }

    @Override
    void free() {
        stopReading.run();
        if (!freed) {
            super.free();
            request.self.set("parser", null);
        }
    }

    private void inform(JsValue response, Head head) {
        if (head.status() == 100) {
            Emitter.emit(request.self, "continue");
        }
        Api facts = Api.object();
        for (String name : List.of(
                "statusCode",
                "statusMessage",
                "httpVersion",
                "httpVersionMajor",
                "httpVersionMinor",
                "headers",
                "rawHeaders")) {
            facts.value(name, response.get(name));
        }
        Emitter.emit(request.self, "information", facts.done());
    }

    private void answer(Incoming response, Head head) {
        request.response = response;
        request.keepsAlive &= head.keepsAlive();
        response.self.set("req", request.self);
        Channel.publish("http.client.response.finish", () -> Api.object()
                .value("request", request.self)
                .value("response", response.self)
                .done());
        Emitter.on(response.self, "end", call -> responseEnded(response));
        Emitter.on(request.self, "finish", call -> {
            if (request.keepsAlive && request.responseEnded && !request.destroyed) {
                giveBack(response);
            }
        });
        stopHearingTimeouts = Emitter.on(socket, "timeout", call -> Emitter.emit(response.self, "timeout"));
        if (request.self.get("aborted").toBoolean() || !Emitter.emit(request.self, "response", response.self)) {
            response.dump();
        }
    }

    private void parse(byte[] bytes) {
        JsValue error = execute(bytes);
        if (error != null) {
            free();
            socket.invoke("destroy");
            socket.set("_hadError", true);
            request.fail(error);
        } else if (incoming != null && isUpgrading()) {
            upgrade(incoming.self, rest(bytes));
        } else if (incoming != null && incoming == request.response && incoming.isComplete()) {
            stopHearingDrain.run();
            free();
        }
    }

    private void upgrade(JsValue response, JsValue rest) {
        stopHearingDrain.run();
        request.ignoreTimeout();
        free();
        String event = request.self.get("method").toString().equals("CONNECT") ? "connect" : "upgrade";
        if (Emitter.count(request.self, event) == 0) {
            socket.invoke("destroy");
            return;
        }
        request.self.set("upgradeOrConnect", true);
        Emitter.emit(socket, "agentRemove");
        stopHearingClose.run();
        stopHearingErrors.run();
        socket.set("_httpMessage", null);
        socket.set("readableFlowing", null);
        Emitter.emit(request.self, event, response, socket, rest);
        request.announceClosed();
    }

    private void responseEnded(Incoming response) {
        request.ignoreTimeout();
        stopHearingTimeouts.run();
        request.responseEnded = true;
        if (!request.keepsAlive && socket.get("writable").toBoolean()) {
            socket.invoke(socket.get("destroySoon").isCallable() ? "destroySoon" : "end");
        } else if (request.keepsAlive
                && request.isFlushed()
                && !response.self.get("aborted").toBoolean()) {
            giveBack(response);
        }
    }

    /** The agent gets the socket in a tick, after the other listeners of the answer's end. */
    private void giveBack(Incoming response) {
        if (request.ignoreTimeout()) {
            socket.invoke("setTimeout", 0);
        }
        stopReading.run();
        stopHearingClose.run();
        stopHearingErrors.run();
        request.destroyed = true;
        response.self.set("socket", null);
        NodeScope.tick("free", () -> {
            request.announceClosed();
            Emitter.emit(socket, "free");
        });
    }

    private void ended() {
        hangUp();
        giveUp();
        socket.invoke("destroy");
    }

    private void failed(JsValue error) {
        socket.set("_hadError", true);
        request.fail(error);
        giveUp();
        socket.invoke("destroy");
    }

    private void closed() {
        Incoming response = request.response;
        request.destroyed = true;
        if (response != null && !response.isComplete()) {
            response.self.invoke("destroy", HttpErrors.reset("aborted"));
        }
        hangUp();
        request.announceClosed();
        if (response != null
                && !response.self.get("aborted").toBoolean()
                && response.self.get("readable").toBoolean()) {
            response.self.invoke("push", JsValue.NULL);
        }
        request.held.clear();
        giveUp();
    }

    private void hangUp() {
        if (request.response == null && !socket.get("_hadError").toBoolean()) {
            socket.set("_hadError", true);
            request.fail(HttpErrors.reset("socket hang up"));
        }
    }

    private void giveUp() {
        if (!freed) {
            finish();
            free();
        }
    }
}
