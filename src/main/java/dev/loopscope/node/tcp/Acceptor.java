package dev.loopscope.node.tcp;

import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Backlog;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.AsyncWork;
import dev.loopscope.node.Descriptors;
import dev.loopscope.node.Hold;
import dev.loopscope.node.NodeAgent;
import dev.loopscope.node.NodeScope;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A listening socket. As in libuv, each turn of the loop accepts one connection.
 *
 * <p>DEPARTURE: a connection that finds the backlog full is reported, and waits in it all the same. Linux would have its
 * client try again a second later.
 */
public final class Acceptor extends Descriptors.Watcher {
    private static final JobKind CONNECTION = JobKind.other("connection");

    private record Waiting(Endpoint endpoint, Arrival arrival) {}

    private final NodeScope scope;
    private final Address address;
    private final boolean v6Only;
    private final Consumer<Endpoint> server;
    private final Hold hold;
    private final AsyncWork work;
    private final @Nullable Site site;
    private final ArrayDeque<Waiting> backlog = new ArrayDeque<>();
    private final int backlogLimit;
    private boolean overflowed;
    private boolean mayAccept;
    private boolean called;

    /** Starts to listen on an address that {@link Loopback#refusal} has allowed. */
    public Acceptor(NodeScope scope, Address address, boolean v6Only, int backlogLimit, Consumer<Endpoint> server) {
        Loopback loopback = Loopback.of(scope.world());
        this.scope = scope;
        this.address = loopback.withPort(address);
        this.v6Only = v6Only;
        this.backlogLimit = backlogLimit;
        this.server = server;
        this.hold = new Hold(scope.agent());
        this.work = scope.asyncContext().begin("TCPSERVERWRAP", null);
        this.site = scope.meter().site();
        scope.meter().charge(Cost.SOCKET_OPEN);
        hold.set(true);
        loopback.add(this);
        scope.agent().descriptors().open(this);
        scope.agent().descriptors().start(this, Descriptors.READABLE);
        scope.recorder().emit(new Loopback.Listening(this, Site.locationOf(site)));
    }

    public Address address() {
        return address;
    }

    public NodeAgent agent() {
        return scope.agent();
    }

    public boolean wasCalled() {
        return called;
    }

    public void setReferenced(boolean holdsLoop) {
        hold.set(holdsLoop);
    }

    /** Connections that were not yet accepted are reset. */
    public void close() {
        abandon();
        work.destroy();
    }

    @Override
    protected void abandon() {
        hold.release();
        Loopback.of(scope.world()).remove(this);
        scope.agent().descriptors().close(this);
        while (!backlog.isEmpty()) {
            backlog.remove().endpoint.close(true);
        }
    }

    boolean covers(Address other) {
        return covers(address, v6Only, other);
    }

    static boolean covers(Address bound, boolean v6Only, Address other) {
        boolean family = bound.isV6() ? other.isV6() || !v6Only : !other.isV6();
        return bound.host().equals(other.host()) || (bound.isWildcard() && family);
    }

    void offer(Endpoint endpoint) {
        called = true;
        Backlog.checkRoom(backlog.size());
        if (backlog.size() > backlogLimit && !overflowed) {
            overflowed = true;
            String what = "a full listen backlog (more than " + backlogLimit + " connections wait to be accepted)";
            scope.recorder().emit(new Unsupported(what, Site.locationOf(site)));
        }
        backlog.add(new Waiting(endpoint, Arrival.now(scope.world())));
        scope.agent().descriptors().signal(this);
    }

    @Override
    protected int readiness() {
        return backlog.isEmpty() ? 0 : Descriptors.READABLE;
    }

    @Override
    protected void visit(int events) {
        mayAccept = !backlog.isEmpty();
    }

    @Override
    protected @Nullable Job nextCallback() {
        if (!mayAccept) {
            return null;
        }
        mayAccept = false;
        Waiting next = backlog.remove();
        Runnable accept = () -> {
            scope.meter().charge(Cost.SOCKET_OPEN);
            work.run(() -> server.accept(next.endpoint));
        };
        return next.arrival
                .causing(scope.task(CONNECTION, () -> scope.runCallback(accept)))
                .inFlow(work.flow())
                .at(site);
    }
}
