package dev.loopscope.node.http;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.context.Channel;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Prototype;
import dev.loopscope.node.wire.StatusCodes;
import dev.loopscope.node.wire.Syntax;
import dev.loopscope.web.console.Inspect;
import java.util.List;
import java.util.regex.Pattern;

/** {@code http.ServerResponse}. */
final class ServerResponse extends Outgoing {
    static final RealmLocal<JsValue> TYPE = new RealmLocal<>(ServerResponse::declare);

    /** {@code http.STATUS_CODES}, which script may add to. */
    static final RealmLocal<JsValue> PHRASES = new RealmLocal<>(realm -> {
        JsValue phrases = realm.newObject();
        StatusCodes.PHRASES.forEach(phrases::define);
        return phrases;
    });

    private static final Pattern LINK =
            Pattern.compile("<[^>\\r\\n]*+>(\\s*+;\\s*+[^;\"\\s=]++(=(\"[^\"]*+\"|[^;\"\\s]*+))?)*+");
    private static final JsValue ASCII = JsValue.of("ascii");

    boolean owesContinue;
    private boolean sentContinue;
    private Runnable leaveSocket = () -> {};

    private ServerResponse(JsValue self) {
        super(self);
    }

    static ServerResponse from(JsValue response) {
        return of(response, ServerResponse.class, ServerResponse::new);
    }

    private static JsValue declare(Realm realm) {
        JsValue type = Api.type("ServerResponse", realm.get(OutgoingType.TYPE), (self, call) -> new ServerResponse(self)
                .start(call.arg(0), call.arg(1)));
        new Prototype<>(type, ServerResponse::from)
                .chained("writeHead", ServerResponse::writeHead)
                .action(
                        "_implicitHeader",
                        (response, call) -> response.self.invoke("writeHead", response.self.get("statusCode")))
                .action("assignSocket", (response, call) -> response.assign(call.arg(0)))
                .action("detachSocket", (response, call) -> response.detach(call.arg(0)))
                .action("writeContinue", (response, call) -> {
                    response.inform("100 Continue", "", call.arg(0));
                    response.sentContinue = true;
                })
                .action("writeProcessing", (response, call) -> response.inform("102 Processing", "", call.arg(0)))
                .action("writeEarlyHints", (response, call) -> response.hint(call.arg(0), call.arg(1)))
                .getter("_sent100", response -> response.sentContinue)
                .api()
                .alias("writeHeader", "writeHead")
                .value("statusCode", 200)
                .value("statusMessage", JsValue.UNDEFINED);
        return type;
    }

    private void start(JsValue request, JsValue options) {
        init(options);
        self.define("req", request);
        hasBody = !request.get("method").toString().equals("HEAD");
        sendsDate = true;
        if (request.get("httpVersionMajor").toNumber() < 1
                || request.get("httpVersionMinor").toNumber() < 1) {
            mayChunk = Syntax.hasWord(request.get("headers").get("te").toString(), "chunked");
            keepsAlive = false;
        }
        Channel.publish("http.server.response.created", () -> Api.object()
                .value("request", request)
                .value("response", self)
                .done());
    }

    private void assign(JsValue next) {
        if (next.get("_httpMessage").toBoolean()) {
            throw NodeErrors.raise(
                    NodeErrors.error("ERR_HTTP_SOCKET_ASSIGNED", "ServerResponse has an already assigned socket"));
        }
        next.set("_httpMessage", self);
        leaveSocket = Emitter.on(next, "close", call -> closeOnce());
        setSocket(next);
        Emitter.emit(self, "socket", next);
        flush();
    }

    private void detach(JsValue from) {
        leaveSocket.run();
        from.set("_httpMessage", null);
        setSocket(JsValue.NULL);
    }

    private void writeHead(Call call) {
        checkUnsent("write");
        int status = call.arg(0).toInt32();
        if (status < 100 || status > 999) {
            String shown = call.arg(0).isString() ? call.text(0) : Inspect.inspect(call.arg(0));
            throw NodeErrors.raise(
                    NodeErrors.rangeError("ERR_HTTP_INVALID_STATUS_CODE", "Invalid status code: " + shown));
        }
        boolean hasPhrase = call.arg(1).isString();
        if (hasPhrase || !self.get("statusMessage").toBoolean()) {
            JsValue usual = Realm.current().get(PHRASES).get(status);
            self.set("statusMessage", hasPhrase ? call.arg(1) : usual.toBoolean() ? usual : "unknown");
        }
        self.set("statusCode", status);
        JsValue headers = hasPhrase || !call.arg(2).isNullish() ? call.arg(2) : call.arg(1);
        if (table.isUsed) {
            merge(headers);
        }
        String phrase = self.get("statusMessage").toText();
        if (!Syntax.isFieldValue(phrase)) {
            throw HttpErrors.invalidCharacter("statusMessage");
        }
        hasBody &= status >= 200 && status != 204 && status != 304;
        // The client may still send the body that it was never asked for.
        keepsAlive &= !owesContinue || sentContinue;
        HeadWriter.store(
                this,
                "HTTP/1.1 " + status + " " + phrase + Syntax.CRLF,
                table.isUsed ? table.fields() : HeaderTable.fieldsOf(headers));
    }

    /** Those of {@code writeHead} replace any that were set before. A list may name one twice. */
    private void merge(JsValue headers) {
        if (headers.isArray()) {
            List<JsValue> flat = HeaderTable.flatList(headers);
            for (int i = 0; i < flat.size(); i += 2) {
                self.invoke("removeHeader", flat.get(i));
            }
            for (int i = 0; i < flat.size(); i += 2) {
                if (flat.get(i).toBoolean()) {
                    self.invoke("appendHeader", flat.get(i), flat.get(i + 1));
                }
            }
        } else if (headers.isObject()) {
            headers.keys().stream()
                    .filter(name -> !name.isEmpty())
                    .forEach(name -> self.invoke("setHeader", name, headers.get(name)));
        }
    }

    private void hint(JsValue hints, JsValue callback) {
        HttpErrors.checkObject(hints, "hints");
        JsValue given = hints.get("link");
        List<JsValue> links =
                given.isNullish() ? List.of() : given.isArray() ? OrdinaryObjects.elements(given) : List.of(given);
        for (JsValue link : links) {
            if (!link.isString() || !LINK.matcher(link.toText()).matches()) {
                throw NodeErrors.invalidValue(
                        "hints", link, "must be an array or string of format \"</styles.css>; rel=preload; as=style\"");
            }
        }
        if (links.isEmpty()) {
            return;
        }
        StringBuilder lines = new StringBuilder(line("Link", JsValue.of(links).invoke("join", ", ")));
        hints.keys().stream()
                .filter(name -> !name.equals("link"))
                .forEach(name -> lines.append(line(name, hints.get(name))));
        inform("103 Early Hints", lines.toString(), callback);
    }

    private static String line(String name, JsValue value) {
        HttpErrors.checkValue(HttpErrors.token(JsValue.of(name), "Header name"), value);
        return name + ": " + value.toText() + Syntax.CRLF;
    }

    private void inform(String status, String lines, JsValue callback) {
        sendRaw(JsValue.of("HTTP/1.1 " + status + Syntax.CRLF + lines + Syntax.CRLF), ASCII, callback);
    }
}
