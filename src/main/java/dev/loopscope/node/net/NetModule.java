package dev.loopscope.node.net;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import java.util.List;

/** {@code node:net}. */
public final class NetModule {
    private static final int SHORTEST_ATTEMPT_MS = 10;

    private NetModule() {}

    public static JsValue module() {
        Realm realm = Realm.current();
        Dialer.Defaults defaults = realm.get(Dialer.DEFAULTS);
        return Api.object()
                .function("connect", call -> connect(call.from(0)))
                .alias("createConnection", "connect")
                .function("createServer", call -> realm.get(NetServer.SERVER).construct(call.arg(0), call.arg(1)))
                .function("isIP", call -> Ip.versionOf(call.text(0)))
                .function("isIPv4", call -> Ip.versionOf(call.text(0)) == 4)
                .function("isIPv6", call -> Ip.versionOf(call.text(0)) == 6)
                .value("Server", realm.get(NetServer.SERVER))
                .value("Socket", realm.get(SocketType.SOCKET))
                .alias("Stream", "Socket")
                .function("getDefaultAutoSelectFamily", call -> defaults.triesAll)
                .action(
                        "setDefaultAutoSelectFamily",
                        call -> defaults.triesAll = NetArguments.flag(call.arg(0), "value"))
                .function("getDefaultAutoSelectFamilyAttemptTimeout", call -> defaults.attemptMs)
                .action(
                        "setDefaultAutoSelectFamilyAttemptTimeout",
                        call -> defaults.attemptMs = Math.max(
                                SHORTEST_ATTEMPT_MS, Check.integer(call.arg(0), "value", 1, Integer.MAX_VALUE)))
                .done();
    }

    /** {@code net.connect}. */
    public static JsValue connect(List<JsValue> arguments) {
        NetArguments given = NetArguments.of(arguments);
        JsValue socket = Realm.current().get(SocketType.SOCKET).construct(given.options());
        if (given.options().get("timeout").toBoolean()) {
            socket.invoke("setTimeout", given.options().get("timeout"));
        }
        return socket.invoke("connect", given.options(), given.callback());
    }
}
