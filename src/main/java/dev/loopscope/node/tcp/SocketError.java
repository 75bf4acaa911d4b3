package dev.loopscope.node.tcp;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.support.NodeErrors;

/** Linux's errors for sockets. */
public enum SocketError {
    ENOENT(2, "no such file or directory"),
    EBADF(9, "bad file descriptor"),
    EACCES(13, "permission denied"),
    EPIPE(32, "broken pipe"),
    EADDRINUSE(98, "address already in use"),
    EADDRNOTAVAIL(99, "address not available"),
    ECONNRESET(104, "connection reset by peer"),
    EISCONN(106, "socket is already connected"),
    ECONNREFUSED(111, "connection refused"),
    ECANCELED(125, "operation canceled");

    private final int number;
    private final String text;

    SocketError(int number, String text) {
        this.number = number;
        this.text = text;
    }

    /** "read ECONNRESET". */
    public JsValue in(String call) {
        return described(call + " " + name(), call);
    }

    /** "connect ECONNREFUSED 127.0.0.1:80". */
    public JsValue in(String call, Address address) {
        JsValue error =
                described(call + " " + name() + " " + show(address), call).define("address", address.host());
        return address.port() > 0 ? error.define("port", address.port()) : error;
    }

    public JsValue inListen(Address address) {
        JsValue error = NodeErrors.plain("listen " + name() + ": " + text + " " + show(address))
                .define("code", name())
                .define("errno", -number)
                .define("syscall", "listen")
                .define("address", address.host());
        return address.port() != 0 ? error.define("port", address.port()) : error;
    }

    private JsValue described(String message, String call) {
        return NodeErrors.plain(message)
                .define("errno", -number)
                .define("code", name())
                .define("syscall", call);
    }

    private static String show(Address address) {
        return address.host() + (address.port() > 0 ? ":" + address.port() : "");
    }
}
