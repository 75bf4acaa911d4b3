package dev.loopscope.web.messaging;

import dev.loopscope.loop.Job;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** One end of a channel, with the messages that wait at it. It belongs to no realm, so it is what a transfer moves. */
public final class PortEnd {
    /** The job is never run: it notes who sent the message, where and when. */
    record Letter(Clone message, Job sending) {}

    final ArrayDeque<Letter> letters = new ArrayDeque<>(2);

    /** Null once either end has closed. */
    @Nullable
    PortEnd other;

    /** Null while it is being transferred. */
    @Nullable
    MessagePort owner;

    /** A new end, entangled with this new one. */
    public PortEnd entangle() {
        PortEnd twin = new PortEnd();
        twin.other = this;
        other = twin;
        return twin;
    }
}
