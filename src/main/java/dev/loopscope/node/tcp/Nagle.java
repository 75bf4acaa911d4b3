package dev.loopscope.node.tcp;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Nagle's rule for one end of a connection, with Linux's delayed acknowledgements at the other.
 *
 * <p>A small write is held while an earlier one is unacknowledged. Linux acknowledges at once, until it sees an end
 * answer what it receives. From then on it waits up to 40 ms for an answer to carry the acknowledgement. So a program
 * that writes twice and then waits for a reply stalls for that long.
 */
final class Nagle {
    private static final long ACK_DELAY_PS = 40 * Time.MS;

    /** A full packet on loopback. It is neither held nor acknowledged late. */
    private static final int PACKET_BYTES = 65_483;

    private static final long NONE = -1;

    private final World world;
    private final Consumer<byte[]> transmit;
    private final List<byte[]> held = new ArrayList<>(0);
    private Nagle peer = this;
    private boolean enabled;
    private int heldBytes;

    /** Whether this end delays its acknowledgements. */
    private boolean answers;

    private long receivedAtPs = NONE;

    /** When the other end will acknowledge what this one has sent, unless it answers sooner. */
    private long ackAtPs = NONE;

    Nagle(World world, Consumer<byte[]> transmit) {
        this.world = world;
        this.transmit = transmit;
    }

    void join(Nagle other) {
        peer = other;
        other.peer = this;
    }

    void setEnabled(boolean on) {
        enabled = on;
        if (!on) {
            push();
        }
    }

    int heldBytes() {
        return heldBytes;
    }

    void send(byte[] bytes) {
        expire();
        boolean wasEmpty = held.isEmpty();
        held.add(bytes);
        heldBytes += bytes.length;
        if (!enabled || ackAtPs == NONE || heldBytes >= PACKET_BYTES) {
            push();
        } else if (wasEmpty) {
            world.at(ackAtPs, this::expire);
        }
    }

    /** Sends what is held, as one packet. */
    void push() {
        if (held.isEmpty()) {
            return;
        }
        byte[] packet = takeHeld();
        long nowPs = world.now();
        peer.expire();
        answers |= receivedAtPs != NONE && nowPs - receivedAtPs < ACK_DELAY_PS;
        peer.receivedAtPs = nowPs;
        boolean ackWaits = peer.answers && packet.length < PACKET_BYTES;
        ackAtPs = !ackWaits ? NONE : ackAtPs != NONE ? ackAtPs : nowPs + ACK_DELAY_PS;
        transmit.accept(packet);
        peer.acknowledged();
    }

    /** Any packet of the other end's acknowledges all that this one has sent. */
    void acknowledged() {
        ackAtPs = NONE;
        push();
    }

    void discard() {
        held.clear();
        heldBytes = 0;
    }

    /** An end that had no answer in time goes back to acknowledging at once. */
    private void expire() {
        if (ackAtPs != NONE && ackAtPs <= world.now()) {
            peer.answers = false;
            acknowledged();
        }
    }

    private byte[] takeHeld() {
        byte[] packet = held.get(0);
        if (held.size() > 1) {
            ByteBuffer whole = ByteBuffer.allocate(heldBytes);
            held.forEach(whole::put);
            packet = whole.array();
        }
        discard();
        return packet;
    }
}
