package dev.loopscope.node.tcp;

import dev.loopscope.js.Flow;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.node.Descriptors;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One end of a connection, as Linux keeps it. It belongs to the run and to no thread, and runs no script.
 *
 * <p>On loopback a packet arrives before the call that sent it returns, so every change reaches the other end at once.
 * The sender's and the receiver's buffers are one queue, at the receiver.
 */
public final class Endpoint {
    /** About what Linux's buffers take on loopback before a write must wait. */
    private static final int TCP_CAPACITY = 2_560 * 1024;

    private static final int UNIX_CAPACITY = 208 * 1024;

    /** Told of all that happens to an end. */
    public interface Owner {
        /** It may have something to read, or room to write. */
        void changed();

        /** The other end is about to read in that task. It gives the flow for the task to run in. */
        default Flow readBy(Job task, Flow flow) {
            return flow;
        }
    }

    private final World world;
    private final Address local;
    private final Address remote;
    private final ArrayDeque<byte[]> received = new ArrayDeque<>(2);
    private final Nagle nagle;
    private Endpoint peer = this;
    private Owner owner = () -> {};
    private int offset;
    private int size;
    private Arrival arrival = new Arrival(0, 0);
    private boolean sentFin;
    private boolean gotFin;
    private boolean wasReset;
    private boolean closed;
    private @Nullable SocketError error;

    Endpoint(World world, Address local, Address remote) {
        this.world = world;
        this.local = local;
        this.remote = remote;
        this.nagle = new Nagle(world, this::transmit);
    }

    void join(Endpoint other) {
        peer = other;
        other.peer = this;
        nagle.join(other.nagle);
    }

    public Address local() {
        return local;
    }

    public Address remote() {
        return remote;
    }

    public void setOwner(Owner next) {
        owner = next;
    }

    /** Small writes go out at once unless this is turned off. It means nothing on a path. */
    public void setNoDelay(boolean noDelay) {
        nagle.setEnabled(!noDelay && !local.isPath());
    }

    public boolean hasBytes() {
        return size > 0;
    }

    /** True once nothing more will arrive. */
    public boolean hasEnded() {
        return gotFin || wasReset;
    }

    /** At most that many of the bytes that have arrived. */
    public byte[] read(int most) {
        byte[] bytes =
                offset == 0 && received.size() == 1 && size <= most ? received.remove() : copy(Math.min(most, size));
        size -= bytes.length;
        if (!peer.closed && peer.hasRoom()) {
            peer.owner.changed();
        }
        return bytes;
    }

    /** Sends as much as there is room for, and says how much that was. It may keep the array. */
    public int write(byte[] bytes, int from) {
        int count = Math.min(bytes.length - from, capacity() - peer.size - nagle.heldBytes());
        if (count > 0) {
            nagle.send(count == bytes.length ? bytes : Arrays.copyOfRange(bytes, from, from + count));
        }
        return count;
    }

    /** Why a write would fail; null if it would not. */
    public @Nullable SocketError takeWriteError() {
        SocketError first = takeError();
        return first != null
                ? first
                : sentFin || wasReset || (local.isPath() && peer.closed) ? SocketError.EPIPE : null;
    }

    /** A reset is reported once, and not to a reader that has the other end's FIN. */
    @Nullable
    SocketError takeReadError() {
        return gotFin ? null : takeError();
    }

    public void shutdown() {
        nagle.push();
        if (!sentFin && !wasReset) {
            sentFin = true;
            peer.noteArrival();
            peer.gotFin = true;
            peer.owner.changed();
            peer.nagle.acknowledged();
        }
    }

    /** Closing with bytes unread resets the connection. */
    public void close() {
        close(size > 0);
    }

    void close(boolean resets) {
        if (closed) {
            return;
        }
        closed = true;
        owner = () -> {};
        received.clear();
        size = 0;
        if (resets && !wasReset) {
            nagle.discard();
            peer.reset();
        } else {
            shutdown();
        }
    }

    boolean mayWrite() {
        return !sentFin && !wasReset && !closed;
    }

    boolean wasReset() {
        return wasReset;
    }

    /** When the oldest unread bytes, FIN or reset arrived. */
    Arrival arrival() {
        return arrival;
    }

    Flow announceRead(Job task, Flow flow) {
        return peer.owner.readBy(task, flow);
    }

    int readiness() {
        boolean hungUp = wasReset || (gotFin && (sentFin || (local.isPath() && peer.closed)));
        return (size > 0 || hasEnded() ? Descriptors.READABLE : 0)
                | (hasRoom() || hungUp ? Descriptors.WRITABLE : 0)
                | (hungUp ? Descriptors.HUNG_UP : 0);
    }

    private void transmit(byte[] packet) {
        if (peer.closed) {
            reset();
            return;
        }
        peer.noteArrival();
        peer.received.add(packet);
        peer.size += packet.length;
        peer.owner.changed();
    }

    private void reset() {
        if (!wasReset) {
            nagle.discard();
            noteArrival();
            wasReset = true;
            error = gotFin ? SocketError.EPIPE : SocketError.ECONNRESET;
            owner.changed();
        }
    }

    private void noteArrival() {
        arrival = size == 0 ? Arrival.now(world) : arrival;
    }

    private @Nullable SocketError takeError() {
        SocketError taken = error;
        error = null;
        return taken;
    }

    /** Linux wakes a writer when a third of the buffer is free. */
    private boolean hasRoom() {
        return peer.size <= capacity() / 3 * 2;
    }

    private int capacity() {
        return local.isPath() ? UNIX_CAPACITY : TCP_CAPACITY;
    }

    private byte[] copy(int count) {
        byte[] bytes = new byte[count];
        for (int filled = 0; filled < count; ) {
            byte[] first = received.element();
            int part = Math.min(count - filled, first.length - offset);
            System.arraycopy(first, offset, bytes, filled, part);
            filled += part;
            offset += part;
            if (offset == first.length) {
                received.remove();
                offset = 0;
            }
        }
        return bytes;
    }
}
