package dev.loopscope.node.tcp;

import java.util.ArrayDeque;

/** Writes for an end that stands outside every loop. Its owner calls {@link #flush} whenever there may be room. */
public final class Sender {
    private final Endpoint endpoint;
    private final ArrayDeque<byte[]> queue = new ArrayDeque<>(1);
    private int sent;
    private boolean closes;

    public Sender(Endpoint endpoint) {
        this.endpoint = endpoint;
    }

    public void send(byte[] bytes) {
        queue.add(bytes);
        flush();
    }

    /** Closes the end once all has been sent. */
    public void close() {
        closes = true;
        flush();
    }

    public void flush() {
        while (!queue.isEmpty() && endpoint.mayWrite()) {
            byte[] bytes = queue.remove();
            int reached = sent + endpoint.write(bytes, sent);
            sent = reached < bytes.length ? reached : 0;
            if (reached < bytes.length) {
                queue.addFirst(bytes);
                return;
            }
        }
        if (closes) {
            endpoint.close();
        }
    }
}
