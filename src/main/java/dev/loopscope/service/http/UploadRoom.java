package dev.loopscope.service.http;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;

/**
 * Heap for bodies that are still arriving. An upload counts only the bytes that it has sent, and each client has a share.
 *
 * <p>Uploads that each hold a part could wait for one another for ever. So a client's oldest upload may go past the
 * client's share, and the oldest of all may go past the whole room. Each does so by one body at most.
 */
final class UploadRoom {
    private static final int SHARES = 4;

    /** Each holds a thread. */
    private static final int MAX_UPLOADS_OF_A_CLIENT = 200;

    /** Uploads, oldest first, and the bytes that they hold. */
    private static final class Group {
        final Set<Upload> uploads = new LinkedHashSet<>();
        long bytes;

        boolean admits(Upload upload, int more, long most) {
            return bytes + more <= most || uploads.iterator().next().equals(upload);
        }
    }

    private final long totalBytes;
    private final Duration timeout;
    private final Group all = new Group();
    private final Map<String, Group> clients = new HashMap<>();

    UploadRoom(long totalBytes, Duration timeout) {
        this.totalBytes = totalBytes;
        this.timeout = timeout;
    }

    synchronized Upload open(String client) {
        Group own = clients.computeIfAbsent(client, unused -> new Group());
        if (own.uploads.size() >= MAX_UPLOADS_OF_A_CLIENT) {
            throw Problem.retryAfter(
                    2,
                    HttpStatus.TOO_MANY_REQUESTS,
                    "This client already has " + MAX_UPLOADS_OF_A_CLIENT + " large uploads under way.");
        }
        Upload upload = new Upload(client, own);
        own.uploads.add(upload);
        all.uploads.add(upload);
        return upload;
    }

    /** One body's hold on the room. */
    final class Upload implements AutoCloseable {
        private final String client;
        private final Group own;
        private long bytes;
        private long waitedNanos;

        private Upload(String client, Group own) {
            this.client = client;
            this.own = own;
        }

        /** Counts bytes that have arrived, once there is room for them. */
        void take(int more) {
            synchronized (UploadRoom.this) {
                while (!all.admits(this, more, totalBytes) || !own.admits(this, more, totalBytes / SHARES)) {
                    awaitChange();
                }
                bytes += more;
                own.bytes += more;
                all.bytes += more;
            }
        }

        /** The time that the service kept it waiting, for which the client is not to blame. */
        long waitedNanos() {
            return waitedNanos;
        }

        @Override
        public void close() {
            synchronized (UploadRoom.this) {
                own.bytes -= bytes;
                all.bytes -= bytes;
                own.uploads.remove(this);
                all.uploads.remove(this);
                if (own.uploads.isEmpty()) {
                    clients.remove(client);
                }
                UploadRoom.this.notifyAll();
            }
        }

        private void awaitChange() {
            if (waitedNanos >= timeout.toNanos()) {
                throw Problem.busy("Too many large bodies are being uploaded (loopscope.max-uploads-size).");
            }
            long start = System.nanoTime();
            try {
                TimeUnit.NANOSECONDS.timedWait(UploadRoom.this, timeout.toNanos() - waitedNanos);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("Interrupted while waiting for room");
            }
            waitedNanos += System.nanoTime() - start;
        }
    }
}
