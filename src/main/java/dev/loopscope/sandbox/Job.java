package dev.loopscope.sandbox;

import dev.loopscope.protocol.Frame;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One distinct request and everyone who waits for it. The pool's lock guards it. */
final class Job {
    /** Why a worker was told to stop a job. */
    enum Stop {
        NOT_ASKED,
        OUTGREW_LANE,
        OUT_OF_TIME,
        UNWANTED
    }

    final ByteBuffer key;
    final Frame request;
    final Client client;
    final List<Ticket> tickets = new ArrayList<>(1);
    Lane lane = Lane.QUICK;
    Stop stop = Stop.NOT_ASKED;
    int workersLost;

    /** When it joined its queue, or when its worker started on it. */
    long sinceNanos;

    Job(ByteBuffer key, Frame request, Client client) {
        this.key = key;
        this.request = request;
        this.client = client;
    }

    boolean isWanted() {
        tickets.removeIf(ticket -> ticket.reply.isCancelled());
        return !tickets.isEmpty();
    }

    /** One that was there when a worker died goes alone, so that only the culprit is blamed again. */
    boolean mayShareRound() {
        return lane == Lane.QUICK && workersLost == 0;
    }

    long ageNanos() {
        return System.nanoTime() - sinceNanos;
    }
}
