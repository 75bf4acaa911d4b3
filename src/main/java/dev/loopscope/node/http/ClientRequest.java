package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.context.Channel;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.net.NetArguments;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Prototype;
import dev.loopscope.node.wire.Syntax;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code http.ClientRequest}. {@link RequestSetup} reads its options, and a {@link ResponseReader} its answer. */
final class ClientRequest extends Outgoing {
    static final RealmLocal<JsValue> TYPE = new RealmLocal<>(ClientRequest::declare);

    JsValue path = JsValue.of("/");

    /** Null until the answer's head has come. */
    @Nullable
    Incoming response;

    boolean responseEnded;
    private JsValue destroyedWith = JsValue.UNDEFINED;

    /** Null unless it passes timeouts on. */
    private JsValue onTimeout = JsValue.NULL;

    private ClientRequest(JsValue self) {
        super(self);
    }

    private static JsValue declare(Realm realm) {
        JsValue type = Api.type("ClientRequest", realm.get(OutgoingType.TYPE), (self, call) -> new RequestSetup(
                        new ClientRequest(self), call)
                .start());
        new Prototype<ClientRequest>(type, self -> of(self, ClientRequest.class, ClientRequest::new))
                .property(
                        "path",
                        request -> request.path,
                        (request, value) -> request.path = JsValue.of(checkedPath(value)))
                .property(
                        "res",
                        request -> request.response == null ? null : request.response.self,
                        (request, value) -> request.response = value.isObject() ? Incoming.of(value) : null)
                .getter("timeoutCb", request -> request.onTimeout)
                .getter("_ended", request -> request.responseEnded)
                .action("_implicitHeader", (request, call) -> request.storeHead(request.table.fields()))
                .action("onSocket", (request, call) -> request.offered(call.arg(0), call.arg(1)))
                .action("abort", (request, call) -> request.abort())
                .chained("setTimeout", (request, call) -> request.setTimeout(call.arg(0), call.arg(1)))
                .action("clearTimeout", (request, call) -> request.self.invoke("setTimeout", 0, call.arg(0)))
                .action(
                        "setNoDelay",
                        (request, call) -> request.withSocket(socket -> socket.invoke("setNoDelay", call.arg(0))))
                .action(
                        "setSocketKeepAlive",
                        (request, call) ->
                                request.withSocket(socket -> socket.invoke("setKeepAlive", call.arg(0), call.arg(1))));
        return type;
    }

    static String checkedPath(JsValue value) {
        String path = value.toText();
        if (path.chars().anyMatch(c -> c <= ' ' || c > 0xff)) {
            throw NodeErrors.raise(
                    NodeErrors.typeError("ERR_UNESCAPED_CHARACTERS", "Request path contains unescaped characters"));
        }
        return path;
    }

    void storeHead(Collection<HeaderTable.Field> fields) {
        checkUnsent("render");
        HeadWriter.store(this, self.get("method").toText() + " " + path.toText() + " HTTP/1.1" + Syntax.CRLF, fields);
    }

    void fail(JsValue cause) {
        Channel.publish(
                "http.client.request.error",
                () -> Api.object().value("request", self).value("error", cause).done());
        Emitter.emit(self, "error", cause);
    }

    @Override
    void handedOver() {
        super.handedOver();
        Channel.publish("http.client.request.start", () -> Map.of("request", self));
    }

    @Override
    void destroy(JsValue cause) {
        destroyed = true;
        destroyedWith = cause;
        if (response != null) {
            response.dump();
        }
        Api.tryInvoke(socket, "destroy", cause);
    }

    /** Passes its socket's next timeout on. */
    void hearTimeout() {
        if (onTimeout.isNull()) {
            JsValue listener = Api.callback(call -> Emitter.emit(self, "timeout"));
            onTimeout = listener;
            withSocket(given -> given.invoke("once", "timeout", listener));
        }
    }

    /** Says whether it was listening. */
    boolean ignoreTimeout() {
        if (!onTimeout.isNull()) {
            socket.invoke("removeListener", "timeout", onTimeout);
        }
        return !onTimeout.isNull();
    }

    private void abort() {
        if (!self.get("aborted").toBoolean()) {
            self.set("aborted", true);
            NodeScope.tick("abort", () -> Emitter.emit(self, "abort"));
            self.invoke("destroy");
        }
    }

    /** The time counts from when the socket has connected. */
    private void setTimeout(JsValue given, JsValue callback) {
        if (responseEnded) {
            return;
        }
        hearTimeout();
        double ms = NetArguments.duration(given, "msecs");
        if (callback.toBoolean()) {
            self.invoke("once", "timeout", callback);
        }
        withSocket(target -> {
            if (target.get("connecting").toBoolean()) {
                Emitter.once(target, "connect", call -> target.invoke("setTimeout", ms));
            } else {
                target.invoke("setTimeout", ms);
            }
        });
    }

    /** An agent has a socket for it, or has failed to get one. It takes that in the next tick. */
    private void offered(JsValue given, JsValue failure) {
        ResponseReader reader = given.toBoolean() && !failure.toBoolean() ? new ResponseReader(this, given) : null;
        NodeScope.tick("socket", () -> {
            if (reader != null && !destroyed) {
                reader.listen();
                flush();
            } else {
                decline(given, failure, reader);
            }
        });
    }

    private void decline(JsValue given, JsValue failure, @Nullable ResponseReader reader) {
        destroyed = true;
        JsValue cause = failure.toBoolean() ? failure : destroyedWith;
        if (reader != null
                && self.get("agent").toBoolean()
                && !given.get("destroyed").toBoolean()) {
            Emitter.emit(given, "free");
            reader.ignoreErrors();
        } else if (given.toBoolean()) {
            given.invoke("destroy", cause);
            Streams.whenFinished(
                    given,
                    ending -> closeUnsent(
                            given, HttpErrors.unlessPremature(ending).toBoolean() ? ending : failure));
            return;
        }
        closeUnsent(given, cause);
    }

    private void closeUnsent(JsValue given, JsValue cause) {
        if ((cause.toBoolean() || !self.get("aborted").toBoolean())
                && !given.get("_hadError").toBoolean()) {
            fail(cause.toBoolean() ? cause : HttpErrors.reset("socket hang up"));
        }
        announceClosed();
    }
}
