package dev.loopscope.node.net;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.SocketStream;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a socket's or a server's {@code _handle} shows. Programs mostly ask whether there is one; the rest is reported. */
final class SocketHandle extends HostObject implements HostObject.Named {
    private static final HostClass<SocketHandle> CLASS = HostClass.of("TCP", SocketHandle.class, null, members -> {});
    private static final Set<String> UNSUPPORTED = Set.of(
            "fd",
            "close",
            "onread",
            "onconnection",
            "readStart",
            "readStop",
            "getsockname",
            "getpeername",
            "setBlocking",
            "setNoDelay",
            "setKeepAlive",
            "getAsyncId",
            "shutdown",
            "writev",
            "writeBuffer");

    private final @Nullable NetSocket socket;

    SocketHandle(@Nullable NetSocket socket) {
        this.socket = socket;
    }

    static @Nullable SocketHandle of(NetSocket socket) {
        return socket.stream == null ? null : new SocketHandle(socket);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public @Nullable Object named(String name) {
        if (UNSUPPORTED.contains(name)) {
            throw NodeErrors.unsupported("_handle." + name);
        }
        SocketStream stream = socket == null ? null : socket.counted;
        if (socket == null || stream == null) {
            return null;
        }
        return switch (name) {
            case "reading" -> socket.reading;
            case "bytesRead" -> stream.bytesRead();
            case "bytesWritten" -> stream.bytesWritten();
            case "writeQueueSize" -> stream.bytesQueued();
            case "hasRef" -> OrdinaryObjects.function("hasRef", call -> stream.isReferenced());
            default -> null;
        };
    }
}
