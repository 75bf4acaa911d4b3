package dev.loopscope.node.net;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.context.Channel;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.node.tcp.SocketError;
import dev.loopscope.node.tcp.SocketStream;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One {@code socket.connect}: the look-up of its host, and then each of that host's addresses in turn. */
public final class Dialer {
    /** Stands for the machines that a program calls, and that are no part of it. */
    public interface Outside {
        /** Whether it also answers for a port of this machine on which the program has had no server. */
        boolean standsIn();

        void accept(Endpoint endpoint);
    }

    /** The key under which options name their {@link Outside}. */
    public static final OrdinaryObjects.Slot<Outside> OUTSIDE = new OrdinaryObjects.Slot<>(Outside.class);

    /** {@code net}'s defaults for {@code autoSelectFamily}. */
    static final class Defaults {
        boolean triesAll = true;
        long attemptMs = 250;
    }

    static final RealmLocal<Defaults> DEFAULTS = new RealmLocal<>(realm -> new Defaults());

    private static final int ADDRCONFIG = 32;

    private final NetSocket socket;
    private final JsValue self;
    private final JsValue options;
    private final ArrayDeque<Address> untried = new ArrayDeque<>(2);
    private final List<JsValue> failures = new ArrayList<>(0);
    private boolean several;
    private int port;

    private Dialer(NetSocket socket, JsValue options) {
        this.socket = socket;
        this.self = socket.self;
        this.options = options;
    }

    static void connect(NetSocket socket, NetArguments given) {
        JsValue self = socket.self;
        JsValue path = given.options().get("path");
        Channel.publish("net.client.socket", () -> Map.of("socket", self));
        if (given.callback().isCallable()) {
            self.invoke("once", "connect", given.callback());
        }
        if (given.options().get("port").isUndefined() && path.isNullish()) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_MISSING_ARGS", "The \"options\" or \"port\" or \"path\" argument must be specified"));
        }
        self.delete("write");
        if (socket.stream == null) {
            self.invoke("_undestroy");
            socket.peer = null;
            socket.isPipe = path.toBoolean();
            socket.open();
        }
        socket.noteActivity();
        socket.connecting = true;
        Dialer dialer = new Dialer(socket, given.options());
        if (path.toBoolean()) {
            dialer.attempt(Address.ofPath(Check.string(path, "options.path")));
        } else {
            dialer.resolve();
        }
    }

    private void resolve() {
        String host = options.get("host").toBoolean() ? Check.string(options.get("host"), "options.host") : "localhost";
        JsValue localAddress = options.get("localAddress");
        if (localAddress.toBoolean() && Ip.versionOf(localAddress.toText()) == 0) {
            throw NodeErrors.raise(invalidAddress(localAddress));
        } else if (options.get("localPort").toBoolean()) {
            Check.number(options.get("localPort"), "options.localPort");
        }
        JsValue given = options.get("port");
        if (!given.isNumber() && !given.isString() && !given.isUndefined()) {
            throw NodeErrors.invalidType("options.port", "one of type number or string", given);
        }
        port = given.isUndefined() ? 0 : NetArguments.port(given, "Port");
        JsValue auto = options.get("autoSelectFamily");
        boolean triesAll = auto.isNullish()
                ? Realm.current().get(DEFAULTS).triesAll
                : NetArguments.flag(auto, "options.autoSelectFamily");
        if (!options.get("autoSelectFamilyAttemptTimeout").isNullish()) {
            Check.integer(
                    options.get("autoSelectFamilyAttemptTimeout"),
                    "options.autoSelectFamilyAttemptTimeout",
                    1,
                    Integer.MAX_VALUE);
        }
        if (Ip.versionOf(host) == 0) {
            lookUp(host, triesAll && !localAddress.toBoolean());
        } else {
            NodeScope.tick("connect", () -> attempt(Address.of(host, port)));
        }
    }

    private void lookUp(String host, boolean triesAll) {
        JsValue own = options.get("lookup");
        JsValue lookup =
                own.isNullish() ? BuiltinModules.get("dns").get("lookup") : Check.function(own, "options.lookup");
        JsValue family =
                switch (options.get("family").toString()) {
                    case "IPv4" -> JsValue.of(4);
                    case "IPv6" -> JsValue.of(6);
                    default -> options.get("family");
                };
        boolean anyFamily = !isFamily(family);
        boolean all = anyFamily && triesAll;
        JsValue hints =
                options.get("hints").toBoolean() ? options.get("hints") : JsValue.of(anyFamily ? ADDRCONFIG : 0);
        Api asked = Api.object().value("family", family).value("hints", hints);
        self.set("_host", host);
        lookup.call(JsValue.UNDEFINED, host, (all ? asked.value("all", true) : asked).done(), Api.callback(call -> {
            if (!all || call.arg(0).toBoolean()) {
                found(host, call.arg(0), List.of(List.of(call.arg(1), call.arg(2))));
            } else {
                found(
                        host,
                        call.arg(0),
                        OrdinaryObjects.elements(call.arg(1)).stream()
                                .map(entry -> List.of(entry.get("address"), entry.get("family")))
                                .toList());
            }
        }));
    }

    /** Each answer is an address and its family. */
    private void found(String host, JsValue error, List<List<JsValue>> answers) {
        Set<Address> valid = new LinkedHashSet<>();
        for (List<JsValue> answer : answers) {
            if (socket.connecting) {
                Emitter.emit(self, "lookup", error, answer.get(0), answer.get(1), host);
            }
            if (isAddress(answer.get(0)) && isFamily(answer.get(1))) {
                valid.add(Address.of(answer.get(0).toText(), port));
            }
        }
        if (!socket.connecting) {
            return;
        } else if (error.toBoolean() || valid.isEmpty()) {
            JsValue cause = error.toBoolean()
                    ? error
                    : unusable(host, answers.isEmpty() ? List.of(JsValue.UNDEFINED) : answers.get(0));
            NodeScope.tick("connect", () -> self.invoke("destroy", cause));
            return;
        }
        alternateFamilies(List.copyOf(valid));
        several = untried.size() > 1;
        if (several) {
            self.set("autoSelectFamilyAttemptedAddresses", List.of());
        }
        socket.noteActivity();
        attempt(untried.remove());
    }

    private void alternateFamilies(List<Address> addresses) {
        Map<Boolean, List<Address>> alike = addresses.stream()
                .collect(Collectors.partitioningBy(
                        address -> address.isV6() == addresses.get(0).isV6()));
        for (int i = 0; i < addresses.size(); i++) {
            for (boolean first : List.of(true, false)) {
                Objects.requireNonNull(alike.get(first)).stream()
                        .skip(i)
                        .limit(1)
                        .forEach(untried::add);
            }
        }
    }

    private void attempt(Address to) {
        SocketStream stream = socket.stream;
        if (!socket.connecting || stream == null) {
            return;
        }
        Address from = source(to);
        SocketError refusal =
                from == null ? null : Loopback.of(socket.scope.world()).refusal(from, false);
        if (from != null && refusal != null) {
            self.invoke("destroy", refusal.in("bind", from));
            return;
        }
        announce("connectionAttempt", to, List.of());
        if (several) {
            self.get("autoSelectFamilyAttemptedAddresses").invoke("push", to.host() + ":" + port);
        }
        if (stream.endpoint() != null) {
            self.invoke("destroy", SocketError.EISCONN.in("connect", to));
        } else if (socket.connecting) {
            stream.connect(
                    () -> dial(to, from),
                    to.isPath() ? new SocketPath(to.host()).refusal() : SocketError.ECONNREFUSED,
                    error -> attempted(to, error));
        }
    }

    private @Nullable Endpoint dial(Address to, @Nullable Address from) {
        Loopback loopback = Loopback.of(socket.scope.world());
        Outside outside = OUTSIDE.find(options);
        if (to.isLocal() && (outside == null || to.isPath() || loopback.knows(port) || !outside.standsIn())) {
            Endpoint endpoint = loopback.connect(to.isPath() ? new SocketPath(to.host()).address() : to, from);
            if (endpoint != null) {
                socket.scope.recorder().emit(new Loopback.SelfConnection());
            }
            return endpoint;
        } else if (outside == null) {
            Unsupported.note(socket.scope, "net.connect to another machine");
            return null;
        }
        return loopback.connectOutside(to, outside::accept);
    }

    private void attempted(Address to, @Nullable SocketError error) {
        if (error == SocketError.ECANCELED || self.get("destroyed").toBoolean()) {
            return;
        } else if (error == null) {
            connected();
            return;
        }
        socket.connecting = several;
        failures.add(error.in("connect", to));
        announce("connectionAttemptFailed", to, failures.subList(failures.size() - 1, failures.size()));
        if (!untried.isEmpty()) {
            attempt(untried.remove());
        } else {
            self.invoke(
                    "destroy",
                    several
                            ? Api.builtin("AggregateError")
                                    .construct(failures)
                                    .define("code", failures.get(0).get("code"))
                            : failures.get(0));
        }
    }

    private void connected() {
        socket.connecting = false;
        socket.noteActivity();
        Emitter.emit(self, "connect");
        Emitter.emit(self, "ready");
        if (!self.invoke("isPaused").toBoolean()) {
            self.invoke("read", 0);
        }
    }

    private void announce(String event, Address to, List<JsValue> more) {
        List<Object> facts = to.isPath()
                ? List.of(to.host(), JsValue.UNDEFINED, JsValue.UNDEFINED)
                : List.of(to.host(), to.port(), to.isV6() ? 6 : 4);
        Emitter.emit(self, event, Stream.concat(facts.stream(), more.stream()).toArray());
    }

    private @Nullable Address source(Address to) {
        JsValue host = options.get("localAddress");
        JsValue localPort = options.get("localPort");
        if (to.isPath() || !(host.toBoolean() || localPort.toBoolean())) {
            return null;
        }
        return Address.of(
                host.toBoolean() ? host.toText() : to.isV6() ? Address.ANY_V6 : Address.ANY_V4, localPort.toInt32());
    }

    private JsValue unusable(String host, List<JsValue> answer) {
        if (!isAddress(answer.get(0))) {
            return invalidAddress(answer.get(0));
        }
        return NodeErrors.rangeError(
                        "ERR_INVALID_ADDRESS_FAMILY",
                        "Invalid address family: " + answer.get(1) + " " + host + ":" + port)
                .define("host", host)
                .define("port", options.get("port"));
    }

    private static boolean isAddress(JsValue value) {
        return value.isString() && Ip.versionOf(value.toText()) != 0;
    }

    private static boolean isFamily(JsValue value) {
        return value.isNumber() && (value.toNumber() == 4 || value.toNumber() == 6);
    }

    private static JsValue invalidAddress(JsValue value) {
        return NodeErrors.typeError("ERR_INVALID_IP_ADDRESS", "Invalid IP address: " + value);
    }
}
