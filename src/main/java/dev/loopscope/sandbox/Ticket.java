package dev.loopscope.sandbox;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One client's claim on the answer to a request. */
public final class Ticket {
    private static final long CLIENT_CHECK_MS = 100;

    final CompletableFuture<Reply> reply = new CompletableFuture<>() {
        /** The client is asked at once, since a batch's answers pile up long before anyone awaits them. */
        @Override
        public boolean complete(Reply answer) {
            return client.takes().test(answer.json())
                    ? super.complete(answer)
                    : completeExceptionally(new SandboxBusyException(Client.NO_ROOM));
        }
    };

    final Client client;

    Ticket(Client client) {
        this.client = client;
    }

    /**
     * Waits for the answer.
     *
     * @throws dev.loopscope.scenario.InvalidScenarioException if the worker refused the request
     * @throws SandboxBusyException if no worker was free in time
     * @throws WorkerLostException if no worker lived to answer
     * @throws CancellationException if the client left, or this thread was interrupted
     */
    public Reply await() {
        while (true) {
            try {
                return reply.get(CLIENT_CHECK_MS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (client.hasLeft().getAsBoolean()) {
                    cancel();
                }
            } catch (InterruptedException e) {
                cancel();
                Thread.currentThread().interrupt();
                throw new CancellationException("Interrupted while waiting for a worker");
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
            }
        }
    }

    /** Gives up. The work stops unless another client waits for the same answer. */
    public void cancel() {
        reply.cancel(false);
    }
}
