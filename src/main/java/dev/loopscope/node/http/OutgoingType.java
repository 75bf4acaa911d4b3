package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.stream.StreamErrors;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Prototype;

/** The {@code http.OutgoingMessage} constructor and its prototype, with the fields that libraries read and set. */
final class OutgoingType {
    static final RealmLocal<JsValue> TYPE = new RealmLocal<>(OutgoingType::declare);
    static final RealmLocal<JsValue> NOTHING = new RealmLocal<>(realm -> Api.callback(call -> {}));

    private OutgoingType() {}

    private static JsValue declare(Realm realm) {
        JsValue type = Api.type(
                "OutgoingMessage", realm.get(Streams.BASE), (self, call) -> new Outgoing(self).init(call.arg(0)));
        Prototype<Outgoing> prototype = new Prototype<Outgoing>(type, Outgoing::of)
                .function("write", (message, call) -> message.body.write(call))
                .chained("end", (message, call) -> message.body.end(call))
                .action("cork", (message, call) -> message.body.cork())
                .action("uncork", (message, call) -> message.body.uncork())
                .action(
                        "addTrailers",
                        (message, call) -> message.body.trailers = HeadWriter.trailers(message, call.arg(0)))
                .action("flushHeaders", (message, call) -> {
                    message.settleHead();
                    message.send("", JsValue.UNDEFINED, JsValue.UNDEFINED);
                })
                .chained("destroy", (message, call) -> {
                    if (!message.destroyed) {
                        message.destroy(call.arg(0));
                    }
                })
                .chained("setTimeout", (message, call) -> {
                    if (call.arg(1).toBoolean()) {
                        message.self.invoke("on", "timeout", call.arg(1));
                    }
                    message.withSocket(socket -> socket.invoke("setTimeout", call.arg(0)));
                })
                .action(
                        "pipe",
                        (message, call) -> Emitter.emit(
                                message.self,
                                "error",
                                NodeErrors.error("ERR_STREAM_CANNOT_PIPE", "Cannot pipe, not readable")))
                .action(
                        JsValue.symbolFor("nodejs.rejection"),
                        (message, call) -> message.self.invoke("destroy", call.arg(0)))
                .action("_implicitHeader", (message, call) -> {
                    throw StreamErrors.notImplemented("_implicitHeader");
                })
                .action(
                        "_storeHeader",
                        (message, call) -> HeadWriter.store(message, call.text(0), HeaderTable.fieldsOf(call.arg(1))))
                .function("_send", (message, call) -> message.send(call.arg(0), call.arg(1), call.arg(2)))
                .function("_writeRaw", (message, call) -> message.sendRaw(call.arg(0), call.arg(1), call.arg(2)))
                .action("_flush", (message, call) -> message.flush());
        HeaderTable.declare(prototype);
        declareStreamState(prototype);
        declareFraming(prototype);
        return type;
    }

    private static void declareStreamState(Prototype<Outgoing> prototype) {
        prototype
                .property("socket", message -> message.socket, Outgoing::setSocket)
                .property("connection", message -> message.socket, Outgoing::setSocket)
                .flag("finished", message -> message.ended, (message, value) -> message.ended = value)
                .flag("destroyed", message -> message.destroyed, (message, value) -> message.destroyed = value)
                .flag("_closed", message -> message.closed, (message, value) -> message.closed = value)
                .getter("closed", message -> message.closed)
                .getter("errored", message -> message.error)
                .getter("headersSent", message -> message.head != null)
                .getter("outputSize", message -> message.heldSize)
                .getter("outputData", message -> message.held.stream()
                        .map(piece -> Api.object()
                                .value("data", piece.data())
                                .value("encoding", piece.encoding())
                                .value("callback", piece.callback())
                                .done())
                        .toList())
                .getter("writableEnded", message -> message.ended)
                .getter("writableFinished", Outgoing::isFlushed)
                .getter("writableLength", Outgoing::unsent)
                .getter("writableObjectMode", message -> false)
                .getter("writableCorked", message -> message.body.corked)
                .getter("writableNeedDrain", message -> message.needsDrain && !message.ended && !message.destroyed)
                .getter(
                        "writableHighWaterMark",
                        message -> message.socket.toBoolean()
                                ? message.socket.get("writableHighWaterMark")
                                : message.highWaterMark);
    }

    private static void declareFraming(Prototype<Outgoing> prototype) {
        prototype
                .property(
                        "_header",
                        message -> message.head,
                        (message, value) -> message.head = value.toBoolean() ? value.toText() : null)
                .property("_contentLength", message -> message.length, (message, value) -> message.length = value)
                .property(
                        "_keepAliveTimeout",
                        message -> message.keepAliveMs,
                        (message, value) -> message.keepAliveMs = value.toNumber())
                .flag("_headerSent", message -> message.headSent, (message, value) -> message.headSent = value)
                .flag("_hasBody", message -> message.hasBody, (message, value) -> message.hasBody = value)
                .flag("_last", message -> message.isLast, (message, value) -> message.isLast = value)
                .flag("chunkedEncoding", message -> message.chunked, (message, value) -> message.chunked = value)
                .flag(
                        "useChunkedEncodingByDefault",
                        message -> message.mayChunk,
                        (message, value) -> message.mayChunk = value)
                .flag("shouldKeepAlive", message -> message.keepsAlive, (message, value) -> message.keepsAlive = value)
                .flag("sendDate", message -> message.sendsDate, (message, value) -> message.sendsDate = value)
                .flag(
                        "strictContentLength",
                        message -> message.body.checksLength,
                        (message, value) -> message.body.checksLength = value)
                .getter("maxRequestsOnConnectionReached", message -> message.usesUpConnection);
    }
}
