package dev.loopscope.node.http;

import dev.loopscope.js.Flow;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.net.Ip;
import dev.loopscope.node.net.NetSocket;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * An agent's sockets, by the name of their destination. The lists live on the agent, as {@code sockets}, {@code
 * freeSockets} and {@code requests}, since programs read them. It calls the agent's own methods, which may be overridden.
 */
final class SocketPool {
    private static final String BUSY = "sockets";
    private static final String IDLE = "freeSockets";
    private static final String WAITING = "requests";

    /** A request that waits for a socket. It later takes one in the flow that it was made in. */
    private record Queued(JsValue options, Flow flow) {}

    private static final OrdinaryObjects.Slot<Queued> QUEUED = new OrdinaryObjects.Slot<>(Queued.class);

    private final JsValue agent;
    private final JsValue onIdleError = Api.callback(call -> {
        call.self().invoke("destroy");
        Emitter.emit(call.self(), "agentRemove");
    });

    SocketPool(JsValue agent) {
        this.agent = agent;
    }

    void add(JsValue request, JsValue given) {
        JsValue options = merged(request, given);
        JsValue name = agent.invoke("getName", options);
        JsValue busy = list(BUSY, name);
        JsValue socket = takeIdle(name);
        if (socket.toBoolean()) {
            adopt(socket);
            agent.invoke("reuseSocket", socket, request);
            assign(request, socket);
            busy.invoke("push", socket);
        } else if (size(BUSY, name) < number("maxSockets") && number("totalSocketCount") < number("maxTotalSockets")) {
            createFor(request, options, made -> assign(request, made));
        } else {
            QUEUED.put(request, new Queued(options, Realm.current().flow()));
            list(WAITING, name).invoke("push", request);
        }
    }

    /** {@code createSocket}. */
    void open(JsValue request, JsValue given, JsValue callback) {
        JsValue options = merged(request, given);
        JsValue timeout =
                RequestSetup.or(request.get("timeout"), agent.get("options").get("timeout"));
        if (timeout.toBoolean()) {
            options.set("timeout", timeout);
        }
        JsValue name = agent.invoke("getName", options);
        options.define("_agentKey", name).define("encoding", null);
        if (agent.get("keepAlive").toBoolean()) {
            options.define("keepAlive", true).define("keepAliveInitialDelay", agent.get("keepAliveMsecs"));
        }
        HttpAgent.create(
                done -> agent.invoke("createConnection", options, done),
                socket -> {
                    list(BUSY, name).invoke("push", socket);
                    watch(socket, options);
                    Api.tryCall(callback, null, socket);
                },
                error -> Api.tryCall(callback, error));
    }

    /** A request is done with its socket. The next that waits gets it, or it is kept, or it is closed. */
    void freed(JsValue socket, JsValue options) {
        JsValue name = agent.invoke("getName", options);
        boolean usable = socket.get("writable").toBoolean();
        if (usable && size(WAITING, name) > 0) {
            handOn(socket, list(WAITING, name).invoke("shift"));
            dropIfEmpty(WAITING, name);
        } else if (usable
                && mayKeep(socket, name)
                && agent.invoke("keepSocketAlive", socket).toBoolean()) {
            JsValue idle = list(IDLE, name);
            socket.set("_httpMessage", null);
            agent.invoke("removeSocket", socket, options);
            socket.invoke("once", "error", onIdleError);
            idle.invoke("push", socket);
        } else {
            socket.invoke("destroy");
        }
    }

    void reuse(JsValue socket, JsValue request) {
        socket.invoke("removeListener", "error", onIdleError);
        request.set("reusedSocket", true);
        socket.invoke("ref");
    }

    /** {@code removeSocket}. The room that it leaves goes to a request that waits. */
    void remove(JsValue socket, JsValue options) {
        JsValue name = agent.invoke("getName", options);
        for (String kind : socket.get("writable").toBoolean() ? List.of(BUSY) : List.of(BUSY, IDLE)) {
            int index = indexOf(kind, name, socket);
            if (index >= 0) {
                list(kind, name).invoke("splice", index, 1);
                dropIfEmpty(kind, name);
            }
        }
        Consumer<JsValue> offer = made -> Emitter.emit(made, "free");
        if (size(WAITING, name) > 0) {
            createFor(list(WAITING, name).get(0), options, offer);
            return;
        }
        for (String other : agent.get(WAITING).keys().stream().limit(1).toList()) {
            JsValue request = agent.get(WAITING).get(other).get(0);
            Queued queued = QUEUED.find(request);
            if (queued != null && queued.options.isObject() && size(BUSY, JsValue.of(other)) == 0) {
                createFor(request, queued.options, offer);
            }
        }
    }

    void destroyAll() {
        for (String kind : List.of(IDLE, BUSY)) {
            for (String name : agent.get(kind).keys()) {
                OrdinaryObjects.elements(agent.get(kind).get(name)).forEach(socket -> socket.invoke("destroy"));
            }
        }
    }

    private void createFor(JsValue request, JsValue options, Consumer<JsValue> made) {
        Queued queued = QUEUED.find(request);
        if (queued != null) {
            QUEUED.put(request, new Queued(JsValue.UNDEFINED, queued.flow));
        }
        agent.invoke("createSocket", request, options, Api.callback(call -> {
            if (call.arg(0).toBoolean()) {
                request.invoke("onSocket", call.arg(1), call.arg(0));
            } else {
                made.accept(call.arg(1));
            }
        }));
    }

    private void watch(JsValue socket, JsValue options) {
        count(1);
        Runnable leave = () -> {
            count(-1);
            agent.invoke("removeSocket", socket, options);
        };
        List<Runnable> stops = new ArrayList<>();
        stops.add(Emitter.on(socket, "free", call -> Emitter.emit(agent, "free", socket, options)));
        stops.add(Emitter.on(socket, "close", call -> leave.run()));
        stops.add(Emitter.on(socket, "timeout", call -> {
            if (indexOf(IDLE, options.get("_agentKey"), socket) >= 0) {
                socket.invoke("destroy");
            }
        }));
        stops.add(Emitter.on(socket, "agentRemove", call -> {
            leave.run();
            stops.forEach(Runnable::run);
        }));
    }

    private JsValue takeIdle(JsValue name) {
        if (!agent.get(IDLE).get(name).toBoolean()) {
            return JsValue.UNDEFINED;
        }
        JsValue idle = list(IDLE, name);
        while (idle.get(0).get("destroyed").toBoolean()) {
            idle.invoke("shift");
        }
        JsValue socket = idle.invoke(agent.get("scheduling").toString().equals("fifo") ? "shift" : "pop");
        dropIfEmpty(IDLE, name);
        return socket;
    }

    private boolean mayKeep(JsValue socket, JsValue name) {
        return agent.get("keepAlive").toBoolean()
                && socket.get("_httpMessage").get("shouldKeepAlive").toBoolean()
                && number("totalSocketCount") <= number("maxTotalSockets")
                && size(IDLE, name) + size(BUSY, name) <= number("maxSockets")
                && size(IDLE, name) < number("maxFreeSockets");
    }

    private void handOn(JsValue socket, JsValue request) {
        Realm realm = Realm.current();
        Queued queued = QUEUED.find(request);
        realm.runIn(queued == null ? realm.flow() : queued.flow, () -> {
            adopt(socket);
            assign(request, socket);
        });
    }

    private static void adopt(JsValue socket) {
        NetSocket net = NetSocket.find(socket);
        if (net != null) {
            net.adoptFlow();
        }
    }

    private void assign(JsValue request, JsValue socket) {
        request.invoke("onSocket", socket);
        JsValue timeout = request.get("timeout");
        if (!timeout.isUndefined()
                && !timeout.equals(RequestSetup.or(agent.get("options").get("timeout"), 0))) {
            socket.invoke("setTimeout", timeout);
        }
    }

    private JsValue merged(JsValue request, JsValue given) {
        JsValue options = Api.on(OrdinaryObjects.create(JsValue.NULL))
                .valuesOf(given)
                .valuesOf(agent.get("options"))
                .done();
        if (options.get("socketPath").toBoolean()) {
            options.set("path", options.get("socketPath"));
        }
        if (options.get("servername").isNullish()) {
            JsValue header = request.invoke("getHeader", "host");
            String host = header.toBoolean()
                    ? Check.string(header, "options.headers.host")
                    : options.get("host").toString();
            String name = host.startsWith("[") ? "" : host.split(":", 2)[0];
            options.set("servername", Ip.versionOf(name) == 0 ? name : "");
        }
        return options;
    }

    private JsValue list(String kind, JsValue name) {
        if (!agent.get(kind).get(name).toBoolean()) {
            agent.get(kind).set(name, List.of());
        }
        return agent.get(kind).get(name);
    }

    private int indexOf(String kind, JsValue name, JsValue socket) {
        return size(kind, name) == 0
                ? -1
                : list(kind, name).invoke("indexOf", socket).toInt32();
    }

    private int size(String kind, JsValue name) {
        return agent.get(kind).get(name).get("length").toInt32();
    }

    private void dropIfEmpty(String kind, JsValue name) {
        if (size(kind, name) == 0) {
            agent.get(kind).delete(name);
        }
    }

    private void count(int change) {
        agent.set("totalSocketCount", number("totalSocketCount") + change);
    }

    private double number(String name) {
        return agent.get(name).toNumber();
    }
}
