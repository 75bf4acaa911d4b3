package dev.loopscope.node.net;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.stream.Streams;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Prototype;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.tcp.Endpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code net.Socket} constructor and its prototype. */
public final class SocketType {
    public static final RealmLocal<JsValue> SOCKET = new RealmLocal<>(SocketType::declare);

    private static final RealmLocal<JsValue> AT_END = new RealmLocal<>(realm -> {
        JsValue write = OrdinaryObjects.function("writeAfterFIN", SocketType::writeAfterFin);
        return Api.callback(call -> {
            if (!call.self().get("allowHalfOpen").toBoolean()) {
                call.self().set("write", write);
            }
        });
    });

    private static final int MAX_TYPE_OF_SERVICE = 255;

    private SocketType() {}

    /** A socket for one end of a pipe between two processes. */
    public static JsValue over(Endpoint endpoint, boolean readable, boolean writable) {
        JsValue options = Api.object()
                .value("allowHalfOpen", false)
                .value("readable", readable)
                .value("writable", writable)
                .done();
        return accepted(endpoint, options, false).self;
    }

    /** A socket for a connection that a server has accepted. */
    static NetSocket accepted(Endpoint endpoint, JsValue options, boolean paused) {
        JsValue self = OrdinaryObjects.create(Realm.current().get(SOCKET).get("prototype"));
        NetSocket socket = start(self, options);
        socket.isPipe = endpoint.local().isPath();
        socket.open().attach(endpoint);
        if (paused) {
            self.set("readableFlowing", false);
        } else {
            self.invoke("read", 0);
        }
        return socket;
    }

    private static void init(JsValue self, JsValue given) {
        for (String name : List.of("objectMode", "readableObjectMode", "writableObjectMode")) {
            if (given.get(name).toBoolean()) {
                throw NodeErrors.invalidValue("options." + name, given.get(name), "is not supported");
            }
        }
        if (!given.get("keepAliveInitialDelay").isUndefined()) {
            Check.number(given.get("keepAliveInitialDelay"), "options.keepAliveInitialDelay");
        }
        JsValue descriptor = given.isNumber() ? given : given.get("fd");
        if (!descriptor.isUndefined()) {
            Check.integer(descriptor, "fd", 0, Integer.MAX_VALUE);
            throw NodeErrors.unsupported("the fd option of net");
        }
        NetArguments.refuse(given, "handle", "blockList");
        start(
                self,
                Api.object()
                        .valuesOf(given)
                        .value("allowHalfOpen", given.get("allowHalfOpen").toBoolean())
                        .done());
    }

    private static NetSocket start(JsValue self, JsValue options) {
        NetSocket socket = NetSocket.OF.put(self, new NetSocket(self, options));
        self.define("_hadError", false);
        Streams.initDuplex(
                self,
                options.define("emitClose", false).define("autoDestroy", true).define("decodeStrings", false));
        self.invoke("on", "end", Realm.current().get(AT_END));
        self.define("server", null).define("_server", null);
        return socket;
    }

    private static JsValue declare(Realm realm) {
        JsValue type = Api.type("Socket", realm.get(Streams.DUPLEX), (self, call) -> init(self, call.arg(0)));
        Prototype<NetSocket> prototype = new Prototype<>(type, NetSocket.OF::of)
                .chained("connect", (socket, call) -> Dialer.connect(socket, NetArguments.of(call.from(0))))
                .action("_read", (socket, call) -> socket.read())
                .action("_write", (socket, call) -> socket.write(bytesOf(call.arg(0), call.arg(1)), call.arg(2)))
                .action("_writev", (socket, call) -> socket.write(joined(call.arg(0)), call.arg(1)))
                .action("_final", (socket, call) -> socket.finish(call.arg(0)))
                .action("_destroy", (socket, call) -> socket.destroy(call.arg(0), call.arg(1)))
                .action("_onTimeout", (socket, call) -> socket.timedOut())
                .action("_unrefTimer", (socket, call) -> socket.noteActivity())
                .chained("setTimeout", (socket, call) -> socket.setTimeout(call.arg(0), call.arg(1)))
                .chained("resetAndDestroy", (socket, call) -> socket.reset())
                .chained("ref", (socket, call) -> socket.setReferenced(true))
                .chained("unref", (socket, call) -> socket.setReferenced(false))
                .chained(
                        "setNoDelay",
                        (socket, call) -> socket.setNoDelay(
                                call.arg(0).isUndefined() || call.arg(0).toBoolean()))
                // No peer vanishes without a word, so a probe has nothing to find.
                .chained("setKeepAlive", (socket, call) -> {})
                .chained(
                        "setTypeOfService",
                        (socket, call) ->
                                socket.typeOfService = (int) Check.integer(call.arg(0), "tos", 0, MAX_TYPE_OF_SERVICE))
                .function("getTypeOfService", (socket, call) -> socket.typeOfService)
                .action("destroySoon", (socket, call) -> destroySoon(socket.self));
        for (String name : List.of("pause", "resume", "read")) {
            prototype.function(name, (socket, call) -> {
                socket.followConsumer(!name.equals("pause"));
                return inherited(name, call);
            });
        }
        declareFacts(type);
        return type;
    }

    private static void declareFacts(JsValue type) {
        // Inspecting the prototype itself must not throw.
        new Prototype<>(
                        type,
                        self -> Objects.requireNonNullElseGet(
                                NetSocket.find(self), () -> new NetSocket(self, JsValue.UNDEFINED)))
                .flag("connecting", socket -> socket.connecting, (socket, value) -> socket.connecting = value)
                .getter("_connecting", socket -> socket.connecting)
                .getter("pending", socket -> socket.stream == null || socket.connecting)
                .getter("readyState", SocketType::readyState)
                .property("_handle", SocketHandle::of, (socket, value) -> {
                    throw NodeErrors.unsupported("setting Socket._handle");
                })
                .getter(
                        "bufferSize",
                        socket -> socket.stream == null ? JsValue.UNDEFINED : socket.self.get("writableLength"))
                .getter("bytesRead", socket -> socket.counted == null ? 0 : socket.counted.bytesRead())
                .getter("bytesWritten", SocketType::bytesWritten)
                .function(
                        "address",
                        (socket, call) -> socket.local() == null ? Map.of() : NetArguments.show(socket.local()))
                .getter("localAddress", socket -> part(socket.local(), Address::host))
                .getter("localPort", socket -> part(socket.local(), Address::port))
                .getter("localFamily", socket -> part(socket.local(), Address::family))
                .getter("remoteAddress", socket -> part(socket.remote(), Address::host))
                .getter("remotePort", socket -> part(socket.remote(), Address::port))
                .getter("remoteFamily", socket -> part(socket.remote(), Address::family));
    }

    private static Object part(@Nullable Address address, Function<Address, Object> part) {
        return address == null ? JsValue.UNDEFINED : part.apply(address);
    }

    private static String readyState(NetSocket socket) {
        boolean reads = socket.self.get("readable").toBoolean();
        boolean writes = socket.self.get("writable").toBoolean();
        return socket.connecting ? "opening" : reads ? (writes ? "open" : "readOnly") : writes ? "writeOnly" : "closed";
    }

    private static Object bytesWritten(NetSocket socket) {
        if (NetSocket.find(socket.self) == null) {
            return JsValue.UNDEFINED;
        }
        long sent = socket.counted == null ? 0 : socket.counted.bytesWritten();
        return sent + socket.bytesHeld + joined(socket.self.get("writableBuffer")).length;
    }

    private static byte[] joined(JsValue writes) {
        List<byte[]> parts = new ArrayList<>();
        OrdinaryObjects.elements(writes)
                .forEach(write -> parts.add(bytesOf(write.get("chunk"), write.get("encoding"))));
        return NodeBuffer.join(parts);
    }

    private static byte[] bytesOf(JsValue chunk, JsValue encoding) {
        return NodeBuffer.bytesOf(chunk, encoding, "chunk");
    }

    private static void destroySoon(JsValue self) {
        if (self.get("writable").toBoolean()) {
            self.invoke("end");
        }
        if (self.get("writableFinished").toBoolean()) {
            self.invoke("destroy");
        } else {
            self.invoke("once", "finish", self.get("destroy"));
        }
    }

    private static Object writeAfterFin(Call call) {
        if (!call.self().get("writableEnded").toBoolean()) {
            return inherited("write", call);
        }
        JsValue error = NodeErrors.plain("This socket has been ended by the other party")
                .define("code", "EPIPE");
        JsValue callback = call.arg(call.arg(1).isCallable() ? 1 : 2);
        if (callback.isCallable()) {
            NodeScope.tick("write", () -> Api.tryCall(callback, error));
        }
        call.self().invoke("destroy", error);
        return false;
    }

    private static JsValue inherited(String method, Call call) {
        return call.realm().get(Streams.DUPLEX).get("prototype").get(method).apply(call.self(), call.from(0));
    }
}
