package dev.loopscope.sandbox;

import dev.loopscope.protocol.Frame;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One distinct request, in the pool, and everyone who waits for it. The pool's lock guards it. */
final class PooledRequest {
    /** The level of a request that ignored a stop. Stopping it again would cost another worker. */
    static final int UNSTOPPABLE = Integer.MAX_VALUE;

    private static final long NO_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    final ByteBuffer key;
    final Frame frame;
    final Client client;
    final List<Ticket> tickets = new ArrayList<>(1);

    /** How many slices its longest attempt has outlasted: the quick one, the medium one, and then ever longer ones. */
    int level;

    boolean isRunning;

    /** Its present attempt found no worker free. */
    boolean hasWaited;

    int workersLost;

    /** When it last began to wait, or to run. */
    long sinceNanos;

    PooledRequest(ByteBuffer key, Frame frame, Client client) {
        this.key = key;
        this.frame = frame;
        this.client = client;
    }

    boolean isHeavy() {
        return level > 0;
    }

    Lane lane() {
        return level == 0 ? Lane.QUICK : level == 1 ? Lane.MEDIUM : Lane.SLOW;
    }

    void setRunning(boolean running) {
        isRunning = running;
        hasWaited = ageNanos() > NO_WAIT_NANOS;
        sinceNanos = System.nanoTime();
    }

    boolean isWanted() {
        tickets.removeIf(ticket -> ticket.reply.isCancelled());
        return !tickets.isEmpty();
    }

    /** A request whose worker died is retried alone, so that a second death shows which request causes it. */
    boolean mayShareRound() {
        return workersLost == 0;
    }

    long ageNanos() {
        return System.nanoTime() - sinceNanos;
    }
}
