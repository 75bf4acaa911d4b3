package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.Timeout;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.net.NetServer;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Prototype;
import dev.loopscope.node.wire.StatusCodes;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code http.Server}: its settings, which script may change at any time, and its connections. */
final class HttpServer {
    static final RealmLocal<JsValue> TYPE = new RealmLocal<>(HttpServer::declare);
    static final RealmLocal<JsValue> ON_CONNECTION = new RealmLocal<>(realm -> OrdinaryObjects.function(
            "connectionListener",
            Api.returningNothing(call -> new ServerConnection(of(call.self()), call.arg(0)).listen())));

    private static final OrdinaryObjects.Slot<HttpServer> OF = new OrdinaryObjects.Slot<>(HttpServer.class);
    private static final int REQUEST_TIMEOUT_MS = 300_000;
    private static final int HEADERS_TIMEOUT_MS = 60_000;
    private static final int KEEP_ALIVE_MS = 5_000;
    private static final int CHECK_EVERY_MS = 30_000;

    final JsValue self;
    final @Nullable Site site = Realm.current().meter().site();
    final Set<ServerConnection> connections = new LinkedHashSet<>();
    JsValue requestType = Realm.current().get(Incoming.TYPE);
    JsValue responseType = Realm.current().get(ServerResponse.TYPE);
    Set<String> uniqueNames = Set.of();
    boolean skipsEmptyBodies;
    private @Nullable Timeout checks;

    private HttpServer(JsValue self) {
        this.self = self;
    }

    private static HttpServer of(JsValue server) {
        HttpServer known = OF.find(server);
        return known != null ? known : OF.put(server, new HttpServer(server));
    }

    private static JsValue declare(Realm realm) {
        JsValue parent = realm.get(NetServer.SERVER).get("prototype");
        JsValue rejection = JsValue.symbolFor("nodejs.rejection");
        JsValue type = Api.type("Server", realm.get(NetServer.SERVER), (self, call) -> {
            boolean plain = call.arg(0).isCallable();
            of(self).init(plain ? JsValue.UNDEFINED : call.arg(0), call.arg(plain ? 0 : 1));
        });
        new Prototype<>(type, HttpServer::of)
                .chained("close", (server, call) -> {
                    server.self.invoke("closeIdleConnections");
                    server.stopChecks();
                    parent.get("close").apply(server.self, call.from(0));
                })
                .function(Symbols.ASYNC_DISPOSE, (server, call) -> NetServer.closeAndWait(server.self))
                .action("closeAllConnections", (server, call) -> server.destroy(connection -> true))
                .action("closeIdleConnections", (server, call) -> server.destroy(ServerConnection::isIdle))
                .chained("setTimeout", (server, call) -> {
                    server.self.set("timeout", call.arg(0));
                    if (call.arg(1).toBoolean()) {
                        server.self.invoke("on", "timeout", call.arg(1));
                    }
                })
                .action(rejection, (server, call) -> {
                    if (call.arg(1).toString().equals("request")) {
                        answerFailure(call.arg(3));
                    } else {
                        parent.get(rejection).apply(server.self, call.from(0));
                    }
                });
        return type;
    }

    private void init(JsValue options, JsValue listener) {
        if (!options.isNullish()) {
            HttpErrors.checkObject(options, "options");
        }
        configure(options);
        NetServer.init(
                self,
                Api.object()
                        .value("allowHalfOpen", true)
                        .value("noDelay", !Check.isFalse(options.get("noDelay")))
                        .value("keepAlive", options.get("keepAlive"))
                        .value("keepAliveInitialDelay", options.get("keepAliveInitialDelay"))
                        .value("highWaterMark", options.get("highWaterMark"))
                        .done());
        if (listener.toBoolean()) {
            self.invoke("on", "request", listener);
        }
        self.invoke("on", "connection", Realm.current().get(ON_CONNECTION));
        Emitter.on(self, "listening", call -> {
            stopChecks();
            checks = NodeTimers.startOwn(
                    "checkConnections", self.get("connectionsCheckingInterval").toNumber(), true, this::expire);
        });
        self.define("httpAllowHalfOpen", false)
                .define("timeout", 0)
                .define("maxHeadersCount", null)
                .define("maxRequestsPerSocket", 0);
    }

    private void configure(JsValue options) {
        requestType = options.get("IncomingMessage").toBoolean() ? options.get("IncomingMessage") : requestType;
        responseType = options.get("ServerResponse").toBoolean() ? options.get("ServerResponse") : responseType;
        uniqueNames = HeaderTable.uniqueNames(options.get("uniqueHeaders"));
        skipsEmptyBodies =
                HttpErrors.flagOption(options, "optimizeEmptyRequests").toBoolean();
        JsValue whole = HttpErrors.countOption(options, "requestTimeout", REQUEST_TIMEOUT_MS);
        JsValue headers =
                HttpErrors.countOption(options, "headersTimeout", Math.min(HEADERS_TIMEOUT_MS, whole.toNumber()));
        if (whole.toNumber() > 0 && headers.toNumber() > whole.toNumber()) {
            throw NodeErrors.outOfRange("headersTimeout", "<= requestTimeout", headers);
        }
        JsValue decides = options.get("shouldUpgradeCallback");
        Api.on(self)
                .value("maxHeaderSize", HttpErrors.countOption(options, "maxHeaderSize", JsValue.UNDEFINED))
                .value("insecureHTTPParser", HttpErrors.flagOption(options, "insecureHTTPParser"))
                .value("requestTimeout", whole)
                .value("headersTimeout", headers)
                .value("keepAliveTimeout", HttpErrors.countOption(options, "keepAliveTimeout", KEEP_ALIVE_MS))
                .value("keepAliveTimeoutBuffer", HttpErrors.countOption(options, "keepAliveTimeoutBuffer", 1_000))
                .value(
                        "connectionsCheckingInterval",
                        HttpErrors.countOption(options, "connectionsCheckingInterval", CHECK_EVERY_MS))
                .value("requireHostHeader", !Check.isFalse(HttpErrors.flagOption(options, "requireHostHeader")))
                .value("joinDuplicateHeaders", HttpErrors.flagOption(options, "joinDuplicateHeaders"))
                .value(
                        "rejectNonStandardBodyWrites",
                        HttpErrors.flagOption(options, "rejectNonStandardBodyWrites")
                                .toBoolean())
                .value(
                        "shouldUpgradeCallback",
                        decides.isUndefined()
                                ? Realm.current().newFunction("", call -> Emitter.count(self, "upgrade") > 0)
                                : Check.function(decides, "options.shouldUpgradeCallback"));
    }

    private void stopChecks() {
        if (checks != null) {
            checks.clear();
        }
    }

    private void destroy(Predicate<ServerConnection> which) {
        select(which).forEach(connection -> connection.socket.invoke("destroy"));
    }

    /** Fails the requests that are taking too long to arrive. */
    private void expire() {
        long headersPs = Time.ofMs(self.get("headersTimeout").toNumber());
        long wholePs = Time.ofMs(self.get("requestTimeout").toNumber());
        boolean swapped = wholePs > 0 && headersPs > wholePs;
        select(connection -> connection.isOverdue(swapped ? wholePs : headersPs, swapped ? headersPs : wholePs))
                .forEach(ServerConnection::expire);
    }

    private List<ServerConnection> select(Predicate<ServerConnection> which) {
        Realm.current().meter().charge(Cost.ELEMENT_VISITED, connections.size());
        return connections.stream()
                .filter(which)
                .sorted(Comparator.comparingLong(connection -> connection.messageStartPs))
                .toList();
    }

    /** With {@code captureRejections}, a listener that rejects answers 500. */
    private static void answerFailure(JsValue response) {
        if (response.get("headersSent").toBoolean()
                || response.get("writableEnded").toBoolean()) {
            response.invoke("destroy");
            return;
        }
        response.invoke("getHeaderNames").toList().forEach(name -> response.invoke("removeHeader", name));
        response.set("statusCode", 500);
        response.invoke("end", StatusCodes.PHRASES.get(500));
    }
}
