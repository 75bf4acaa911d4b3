package dev.loopscope.node.tcp;

import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ports of the one machine that all of a run's threads and processes share. */
public final class Loopback {
    private static final World.Shared<Loopback> OF_RUN = new World.Shared<>(Loopback::new);

    /** Linux picks from 32768 to 60999. Here servers count up through one half, and clients through the other. */
    private static final int FIRST_SERVER_PORT = 32_769;

    private static final int FIRST_CLIENT_PORT = 46_884;
    private static final int PORTS_OF_EACH = 14_115;

    /** A server has begun to listen, at that line. */
    public record Listening(Acceptor acceptor, @Nullable Location location) {}

    /** The program has connected to a server of its own, so no input says when the bytes arrive. */
    public record SelfConnection() {}

    private final World world;
    private final Map<Integer, List<Acceptor>> byPort = new HashMap<>();
    private int serverPorts;
    private int clientPorts;

    private Loopback(World world) {
        this.world = world;
    }

    public static Loopback of(World world) {
        return world.get(OF_RUN);
    }

    /** True if a server of this run listens on that port, or once did. */
    public boolean knows(int port) {
        return byPort.containsKey(port);
    }

    public boolean hasHadServer() {
        return !byPort.isEmpty();
    }

    /** The client's end of a new connection; null if nothing listens there. */
    public @Nullable Endpoint connect(Address to, @Nullable Address from) {
        Address destination = to.destination();
        for (Acceptor acceptor : byPort.getOrDefault(to.port(), List.of())) {
            if (acceptor.covers(destination)) {
                return connect(to, from, acceptor.address(), acceptor::offer);
            }
        }
        return null;
    }

    /** As {@link #connect}, to a machine that stands outside the program. */
    public Endpoint connectOutside(Address to, Consumer<Endpoint> server) {
        return connect(to, null, to, server);
    }

    private Endpoint connect(Address to, @Nullable Address from, Address bound, Consumer<Endpoint> server) {
        Address destination = to.destination();
        String host = from != null && !from.isWildcard()
                ? from.host()
                : destination.isV6() ? Address.LOOPBACK_V6 : Address.LOOPBACK_V4;
        int port = from != null && from.port() > 0 ? from.port() : FIRST_CLIENT_PORT + clientPorts++ % PORTS_OF_EACH;
        Address source = to.isPath() ? Address.ofPath("") : new Address(host, port);
        Endpoint client = new Endpoint(world, source.seenFrom(to), destination.seenFrom(to));
        Endpoint accepted = new Endpoint(world, destination.seenFrom(bound), source.seenFrom(bound));
        client.join(accepted);
        server.accept(accepted);
        return client;
    }

    /** Why that address cannot be bound; null if it can. */
    public @Nullable SocketError refusal(Address address, boolean v6Only) {
        if (!address.isLocal()) {
            return SocketError.EADDRNOTAVAIL;
        }
        boolean taken = byPort.getOrDefault(address.port(), List.of()).stream()
                .anyMatch(other -> other.covers(address) || Acceptor.covers(address, v6Only, other.address()));
        return taken ? SocketError.EADDRINUSE : null;
    }

    /** The same address, with a free port in place of port 0. It keeps that if none is free. */
    Address withPort(Address address) {
        for (int i = 0; address.port() == 0 && i < PORTS_OF_EACH; i++) {
            int port = FIRST_SERVER_PORT + serverPorts++ % PORTS_OF_EACH;
            if (byPort.getOrDefault(port, List.of()).isEmpty()) {
                return new Address(address.host(), port);
            }
        }
        return address;
    }

    void add(Acceptor acceptor) {
        byPort.computeIfAbsent(acceptor.address().port(), port -> new ArrayList<>(1))
                .add(acceptor);
    }

    void remove(Acceptor acceptor) {
        Objects.requireNonNull(byPort.get(acceptor.address().port())).remove(acceptor);
    }
}
