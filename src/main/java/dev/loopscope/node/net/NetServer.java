package dev.loopscope.node.net;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Symbols;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.context.Channel;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Prototype;
import dev.loopscope.node.tcp.Acceptor;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.node.tcp.SocketError;
import dev.loopscope.web.AbortSignal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code net.Server}. It emits {@code close} once it has stopped listening and its last connection has closed. */
public final class NetServer {
    public static final RealmLocal<JsValue> SERVER = new RealmLocal<>(NetServer::declare);

    private static final OrdinaryObjects.Slot<NetServer> OF = new OrdinaryObjects.Slot<>(NetServer.class);

    private static final int USUAL_BACKLOG = 511;

    /** Linux's {@code somaxconn}. */
    private static final int MAX_BACKLOG = 4096;

    private final JsValue self;
    private final NodeScope scope = NodeScope.current();
    private @Nullable Acceptor acceptor;
    private @Nullable String path;
    private boolean referenced = true;
    private int connections;
    private int backlog;
    private Runnable unlink = () -> {};

    /** Goes up with each {@code listen} and {@code close}, so that a look-up that they overtake is dropped. */
    private int generation;

    private NetServer(JsValue self) {
        this.self = self;
    }

    /** As {@code net.Server.call(self, options)}. */
    public static void init(JsValue self, JsValue options) {
        OF.put(self, new NetServer(self));
        Emitter.init(self, JsValue.UNDEFINED);
        NetArguments.refuse(options, "blockList");
        for (String name : List.of("keepAliveInitialDelay", "highWaterMark")) {
            if (!options.get(name).isUndefined()) {
                Check.number(options.get(name), "options." + name);
            }
        }
        for (String name : List.of("allowHalfOpen", "pauseOnConnect", "noDelay", "keepAlive")) {
            self.set(name, options.get(name).toBoolean());
        }
        JsValue mark = options.get("highWaterMark");
        self.set(
                "keepAliveInitialDelay",
                Math.max(0, options.get("keepAliveInitialDelay").toInt32() / 1000));
        self.set("highWaterMark", mark.toNumber() >= 0 ? mark : Streams.defaultHighWaterMark());
    }

    /** What {@code Symbol.asyncDispose} does to any server. */
    public static JsValue closeAndWait(JsValue server) {
        Deferred closed = Realm.current().newDeferred();
        server.invoke("close", Api.callback(call -> Async.settle(closed, call.arg(0), JsValue.UNDEFINED)));
        return Async.after(closed::promise, value -> JsValue.UNDEFINED);
    }

    private static JsValue declare(Realm realm) {
        JsValue type = Api.type("Server", Emitter.constructor(), (self, call) -> {
            JsValue options = call.arg(0);
            JsValue listener = call.arg(1);
            if (!options.isNullish() && !options.isObject()) {
                throw NodeErrors.invalidType("options", "of type object", options);
            }
            init(self, options.isCallable() ? JsValue.UNDEFINED : options);
            if (options.isCallable() || listener.isCallable()) {
                self.invoke("on", "connection", options.isCallable() ? options : listener);
            }
        });
        new Prototype<>(
                        type,
                        self -> Objects.requireNonNullElseGet(OF.find(self), () -> OF.put(self, new NetServer(self))))
                .chained("listen", NetServer::listen)
                .chained("close", (server, call) -> server.close(call.arg(0)))
                .chained("ref", (server, call) -> server.setReferenced(true))
                .chained("unref", (server, call) -> server.setReferenced(false))
                .chained("getConnections", (server, call) -> server.count(Check.function(call.arg(0), "callback")))
                .function("address", (server, call) -> server.address())
                .getter("listening", server -> server.acceptor != null)
                .getter("_connections", server -> server.connections)
                .getter("_handle", server -> server.acceptor == null ? null : new SocketHandle(null))
                .function(
                        Symbols.ASYNC_DISPOSE,
                        (server, call) -> server.acceptor == null
                                ? call.realm().newDeferred().resolve(JsValue.UNDEFINED)
                                : closeAndWait(server.self))
                .action(JsValue.symbolFor("nodejs.rejection"), (server, call) -> {
                    if (call.arg(1).toString().equals("connection")) {
                        call.arg(2).invoke("destroy", call.arg(0));
                    } else {
                        Emitter.emit(server.self, "error", call.arg(0));
                    }
                });
        return type;
    }

    void connectionClosed() {
        connections--;
        announceIfClosed();
    }

    private void listen(Call call) {
        NetArguments given = NetArguments.of(call.from(0));
        JsValue options = given.options();
        if (acceptor != null) {
            throw NodeErrors.raise(NodeErrors.error(
                    "ERR_SERVER_ALREADY_LISTEN", "Listen method has been called more than once without closing."));
        } else if (given.callback().isCallable()) {
            self.invoke("once", "listening", given.callback());
        }
        NetArguments.refuse(options, "fd", "handle", "_handle", "reusePort");
        generation++;
        backlog = backlogOf(options.get("backlog"), call.arg(1), call.arg(2));
        closeOnAbort(Check.signal(options));
        JsValue port = options.get("port");
        boolean anyPort = call.count() == 0 || call.arg(0).isCallable() || (port.isNullish() && options.has("port"));
        if (anyPort || port.isNumber() || port.isString()) {
            listenOnHost(options, anyPort ? 0 : NetArguments.port(port, "options.port"));
        } else if (NetArguments.isPath(options.get("path"))) {
            path = options.get("path").toText();
            listenOnPath(path);
        } else {
            throw NodeErrors.invalidValue(
                    "options",
                    options,
                    options.has("port") || options.has("path")
                            ? "is invalid"
                            : "must have the property \"port\" or \"path\"");
        }
    }

    private static int backlogOf(JsValue... places) {
        return Stream.of(places)
                .filter(given -> (given.isNumber() || given.isString()) && given.toNumber() >= 1)
                .map(given -> (int) Math.min(given.toNumber(), MAX_BACKLOG))
                .findFirst()
                .orElse(USUAL_BACKLOG);
    }

    private void listenOnPath(String name) {
        scope.agent().synchronize();
        SocketPath file = new SocketPath(name);
        SocketError refusal = file.create();
        if (refusal != null) {
            refuse(refusal, Address.ofPath(name));
            return;
        }
        unlink = file::remove;
        bind(file.address(), false);
    }

    private void refuse(SocketError refusal, Address address) {
        JsValue error = refusal.inListen(address);
        NodeScope.tick("error", () -> Emitter.emit(self, "error", error));
    }

    private void listenOnHost(JsValue options, int port) {
        boolean v6Only = options.get("ipv6Only").toBoolean();
        if (!options.get("host").toBoolean()) {
            bind(new Address(Address.ANY_V6, port), v6Only);
            return;
        }
        int asked = generation;
        BuiltinModules.get("dns").invoke("lookup", options.get("host"), Map.of("all", true), Api.callback(call -> {
            if (asked == generation && call.arg(0).toBoolean()) {
                Emitter.emit(self, "error", call.arg(0));
            } else if (asked == generation) {
                bind(Address.of(call.arg(1).get(0).get("address").toText(), port), v6Only);
            }
        }));
    }

    private void bind(Address address, boolean v6Only) {
        scope.agent().synchronize();
        SocketError refusal = Loopback.of(scope.world()).refusal(address, v6Only);
        if (refusal != null) {
            refuse(refusal, address);
            return;
        }
        acceptor = new Acceptor(scope, address, v6Only, backlog, this::accept);
        setReferenced(referenced);
        NodeScope.tick("listening", () -> {
            if (acceptor != null) {
                Emitter.emit(self, "listening");
            }
        });
    }

    private void accept(Endpoint endpoint) {
        JsValue most = self.get("maxConnections");
        if (!most.isNullish() && connections >= most.toNumber()) {
            drop(endpoint);
            return;
        }
        JsValue options = Api.object()
                .value("allowHalfOpen", self.get("allowHalfOpen").toBoolean())
                .value("highWaterMark", self.get("highWaterMark"))
                .value("noDelay", self.get("noDelay"))
                .done();
        NetSocket socket = SocketType.accepted(
                endpoint, options, self.get("pauseOnConnect").toBoolean());
        connections++;
        socket.server = this;
        socket.self.set("server", self);
        socket.self.set("_server", self);
        Emitter.emit(self, "connection", socket.self);
        Channel.publish("net.server.socket", () -> Map.of("socket", socket.self));
    }

    private void drop(Endpoint endpoint) {
        JsValue facts = OrdinaryObjects.create(JsValue.NULL);
        for (String side : List.of("local", "remote")) {
            Address address = side.equals("local") ? endpoint.local() : endpoint.remote();
            facts.define(side + "Address", address.host())
                    .define(side + "Port", address.port())
                    .define(side + "Family", address.family());
        }
        Emitter.emit(self, "drop", endpoint.local().isPath() ? JsValue.UNDEFINED : facts);
        endpoint.close();
    }

    private void close(JsValue callback) {
        generation++;
        if (callback.isCallable() && acceptor == null) {
            Emitter.once(
                    self,
                    "close",
                    call -> Api.tryCall(
                            callback, NodeErrors.error("ERR_SERVER_NOT_RUNNING", "Server is not running.")));
        } else if (callback.isCallable()) {
            self.invoke("once", "close", callback);
        }
        if (acceptor != null) {
            scope.agent().synchronize();
            acceptor.close();
            acceptor = null;
            unlink.run();
            unlink = () -> {};
        }
        announceIfClosed();
    }

    private void closeOnAbort(@Nullable AbortSignal signal) {
        if (signal != null && signal.isAborted()) {
            NodeScope.tick("close", () -> self.invoke("close"));
        } else if (signal != null) {
            Runnable stop = Async.onAbort(signal, cause -> self.invoke("close"));
            Emitter.once(self, "close", call -> stop.run());
        }
    }

    private void announceIfClosed() {
        if (acceptor == null && connections == 0) {
            NodeScope.tick("close", () -> Emitter.emit(self, "close"));
        }
    }

    private void count(JsValue callback) {
        int count = connections;
        NodeScope.tick("getConnections", () -> Api.tryCall(callback, null, count));
    }

    private void setReferenced(boolean holdsLoop) {
        referenced = holdsLoop;
        if (acceptor != null) {
            acceptor.setReferenced(holdsLoop);
        }
    }

    private @Nullable Object address() {
        return acceptor == null || acceptor.address().isPath() ? path : NetArguments.show(acceptor.address());
    }
}
