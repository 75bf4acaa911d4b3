package dev.loopscope.node.http;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.net.NetArguments;
import dev.loopscope.node.net.NetModule;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.node.wire.HttpParser;
import dev.loopscope.node.wire.Syntax;
import java.util.List;
import java.util.function.Function;

/**
 * {@code node:http} and {@code node:https}.
 *
 * <p>DEPARTURE: there is no TLS. An {@code https} request goes over a plain socket to the scenario's {@code network}.
 */
public final class HttpModules {
    private static final int IDLE_SOCKET_MS = 5_000;

    private HttpModules() {}

    public static JsValue http() {
        Realm realm = Realm.current();
        return client(realm.get(HttpAgent.TYPE), call -> realm.get(ClientRequest.TYPE)
                        .construct(call.arg(0), call.arg(1), call.arg(2)))
                .value("METHODS", Syntax.METHODS)
                .value("STATUS_CODES", realm.get(ServerResponse.PHRASES))
                .value("ClientRequest", realm.get(ClientRequest.TYPE))
                .value("IncomingMessage", realm.get(Incoming.TYPE))
                .value("OutgoingMessage", realm.get(OutgoingType.TYPE))
                .value("Server", realm.get(HttpServer.TYPE))
                .value("ServerResponse", realm.get(ServerResponse.TYPE))
                .value("_connectionListener", realm.get(HttpServer.ON_CONNECTION))
                .value("maxHeaderSize", HttpParser.USUAL_MAX_HEAD)
                .function("createServer", call -> realm.get(HttpServer.TYPE).construct(call.arg(0), call.arg(1)))
                .action("validateHeaderName", call -> HttpErrors.token(call.arg(0), call.text(1, "Header name")))
                .action("validateHeaderValue", call -> HttpErrors.checkValue(call.text(0), call.arg(1)))
                // Parsers are not pooled, so there is nothing to limit.
                .action("setMaxIdleHTTPParsers", call -> Check.integer(call.arg(0), "max", 1, Check.MAX_SAFE))
                .done();
    }

    public static JsValue https() {
        Realm realm = Realm.current();
        JsValue agent = Api.type(
                "Agent",
                realm.get(HttpAgent.TYPE),
                (self, call) -> HttpAgent.init(
                        self,
                        Api.object()
                                .value("defaultPort", 443)
                                .value("protocol", "https:")
                                .valuesOf(call.arg(0))
                                .done()));
        Api.prototypeOf(agent).function("createConnection", call -> connectSecurely(call.arg(0)));
        return client(agent, call -> {
                    NetArguments given = RequestSetup.argumentsOf(call);
                    given.options()
                            .set("_defaultAgent", BuiltinModules.get("https").get("globalAgent"));
                    return realm.get(ClientRequest.TYPE).construct(given.options(), given.callback());
                })
                .done();
    }

    private static Api client(JsValue agentType, Function<Call, JsValue> request) {
        JsValue options = Api.object()
                .value("keepAlive", true)
                .value("scheduling", "lifo")
                .value("timeout", IDLE_SOCKET_MS)
                .done();
        return Api.object()
                .value("Agent", agentType)
                .value("globalAgent", agentType.construct(options))
                .function("request", request::apply)
                .function("get", call -> {
                    JsValue made = request.apply(call);
                    made.invoke("end");
                    return made;
                });
    }

    private static JsValue connectSecurely(JsValue options) {
        if (Loopback.of(NodeScope.current().world()).knows(options.get("port").toInt32())) {
            throw NodeErrors.unsupported("https to the program's own server");
        }
        MockedHost.allow("https", options);
        JsValue socket =
                NetModule.connect(List.of(options)).define("encrypted", true).define("authorized", true);
        Emitter.once(socket, "ready", call -> Emitter.emit(socket, "secureConnect"));
        return Api.on(socket)
                .unsupported("TLSSocket", "getPeerCertificate", "getCipher", "getProtocol", "getSession")
                .done();
    }
}
