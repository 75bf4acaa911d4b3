package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Prototype;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code http.Agent} constructor and the methods that subclasses override. {@link SocketPool} does the pooling. */
final class HttpAgent {
    static final RealmLocal<JsValue> TYPE = new RealmLocal<>(HttpAgent::declare);

    private static final OrdinaryObjects.Slot<SocketPool> POOL = new OrdinaryObjects.Slot<>(SocketPool.class);
    private static final Pattern KEEP_ALIVE_HINT = Pattern.compile("timeout=(\\d{1,15})");
    private static final int MAX_FREE_SOCKETS = 256;

    private HttpAgent() {}

    /** Calls a {@code createConnection}, which may return its socket, or call back with it, or both. */
    static void create(UnaryOperator<JsValue> maker, Consumer<JsValue> made, Consumer<JsValue> failed) {
        boolean[] told = {false};
        JsValue done = Api.callback(call -> {
            if (!told[0]) {
                told[0] = true;
                (call.arg(0).toBoolean() ? failed : made)
                        .accept(call.arg(call.arg(0).toBoolean() ? 0 : 1));
            }
        });
        JsValue socket = maker.apply(done);
        if (socket.toBoolean()) {
            done.call(JsValue.UNDEFINED, null, socket);
        }
    }

    private static JsValue declare(Realm realm) {
        JsValue type = Api.type("Agent", Emitter.constructor(), (self, call) -> init(self, call.arg(0)));
        new Prototype<>(type, HttpAgent::poolOf)
                .action(
                        "addRequest",
                        (pool, call) -> pool.add(
                                call.arg(0),
                                call.arg(1).isString()
                                        ? Api.object()
                                                .value("host", call.arg(1))
                                                .value("port", call.arg(2))
                                                .value("localAddress", call.arg(3))
                                                .done()
                                        : call.arg(1)))
                .action("createSocket", (pool, call) -> pool.open(call.arg(0), call.arg(1), call.arg(2)))
                .action("removeSocket", (pool, call) -> pool.remove(call.arg(0), call.arg(1)))
                .action("destroy", (pool, call) -> pool.destroyAll())
                .action("reuseSocket", (pool, call) -> pool.reuse(call.arg(0), call.arg(1)))
                .api()
                .function("createConnection", call -> {
                    if (call.arg(0).isObject()) {
                        MockedHost.allow("http", call.arg(0));
                    }
                    return BuiltinModules.get("net").get("createConnection").apply(JsValue.UNDEFINED, call.from(0));
                })
                .function("getName", call -> nameOf(call.arg(0)))
                .function("keepSocketAlive", call -> keepAlive(call.self(), call.arg(0)));
        return type.define("defaultMaxSockets", Double.POSITIVE_INFINITY);
    }

    static void init(JsValue self, JsValue given) {
        Emitter.init(self, JsValue.UNDEFINED);
        JsValue options =
                Api.on(OrdinaryObjects.create(JsValue.NULL)).valuesOf(given).done();
        options.define("noDelay", options.get("noDelay").isUndefined() ? true : options.get("noDelay"))
                .define("path", null);
        if (options.get("proxyEnv").isObject()
                && !options.get("proxyEnv").keys().isEmpty()) {
            throw NodeErrors.unsupported("the proxyEnv option of http.Agent");
        }
        JsValue most = options.get("maxTotalSockets");
        if (!most.isUndefined() && !(Check.number(most, "maxTotalSockets") >= 1)) {
            throw NodeErrors.outOfRange("maxTotalSockets", ">= 1", most);
        }
        JsValue margin = options.get("agentKeepAliveTimeoutBuffer");
        BiConsumer<String, Object> adopt =
                (name, otherwise) -> self.set(name, RequestSetup.or(options.get(name), otherwise));
        self.set("options", options);
        adopt.accept("defaultPort", 80);
        adopt.accept("protocol", "http:");
        for (String name : List.of("requests", "sockets", "freeSockets")) {
            self.set(name, OrdinaryObjects.create(JsValue.NULL));
        }
        adopt.accept("keepAliveMsecs", 1_000);
        adopt.accept("keepAlive", false);
        adopt.accept("maxSockets", Realm.current().get(TYPE).get("defaultMaxSockets"));
        adopt.accept("maxFreeSockets", MAX_FREE_SOCKETS);
        adopt.accept("scheduling", "lifo");
        adopt.accept("maxTotalSockets", Double.POSITIVE_INFINITY);
        Check.oneOf(self.get("scheduling"), "scheduling", List.of("fifo", "lifo"));
        self.set("totalSocketCount", 0);
        self.set(
                "agentKeepAliveTimeoutBuffer",
                margin.isNumber() && margin.toNumber() >= 0 && Double.isFinite(margin.toNumber()) ? margin : 1_000);
        Emitter.on(self, "free", call -> poolOf(self).freed(call.arg(0), call.arg(1)));
    }

    private static SocketPool poolOf(JsValue agent) {
        SocketPool known = POOL.find(agent);
        return known != null ? known : POOL.put(agent, new SocketPool(agent));
    }

    private static String nameOf(JsValue options) {
        String family = options.get("family").toString();
        JsValue path = options.get("socketPath");
        return RequestSetup.or(options.get("host"), "localhost").toText() + ":"
                + RequestSetup.or(options.get("port"), "").toText() + ":"
                + RequestSetup.or(options.get("localAddress"), "").toText()
                + (family.equals("4") || family.equals("6") ? ":" + family : "")
                + (path.toBoolean() ? ":" + path.toText() : "");
    }

    /** How long a server's {@code Keep-Alive} header says that it keeps an idle connection. */
    static OptionalDouble keepAliveHintMs(String header) {
        Matcher hint = KEEP_ALIVE_HINT.matcher(header);
        return hint.lookingAt() ? OptionalDouble.of(Double.parseDouble(hint.group(1)) * 1000) : OptionalDouble.empty();
    }

    /** An idle socket is given up a little before the server said that it would close it. */
    private static boolean keepAlive(JsValue agent, JsValue socket) {
        socket.invoke("setKeepAlive", true, agent.get("keepAliveMsecs"));
        socket.invoke("unref");
        double timeoutMs =
                RequestSetup.or(agent.get("options").get("timeout"), 0).toNumber();
        String hint = socket.get("_httpMessage")
                .get("res")
                .get("headers")
                .get("keep-alive")
                .toString();
        double allowedMs = keepAliveHintMs(hint).orElse(Double.POSITIVE_INFINITY)
                - agent.get("agentKeepAliveTimeoutBuffer").toNumber();
        JsValue idleMs = JsValue.of(allowedMs > 0 ? Math.min(timeoutMs, allowedMs) : timeoutMs);
        if (!socket.get("timeout").equals(idleMs)) {
            socket.invoke("setTimeout", idleMs);
        }
        return allowedMs > 0;
    }
}
