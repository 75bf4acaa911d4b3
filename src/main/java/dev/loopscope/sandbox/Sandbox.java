package dev.loopscope.sandbox;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.GraalVersion;
import dev.loopscope.protocol.Json;
import dev.loopscope.protocol.RequestKind;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Has requests answered by a pool of worker JVMs. Any number of threads may share one. */
public final class Sandbox implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Sandbox.class.getName());
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final Duration DRAIN_GRACE = Duration.ofSeconds(2);

    private final Pool pool;
    private final Duration drainLimit;
    private volatile boolean closed;

    private Sandbox(SandboxSettings settings, WorkerCommand command) {
        pool = new Pool(settings, command);
        drainLimit = settings.timeLimit().plus(DRAIN_GRACE);
    }

    /** Starts the workers and returns at once. Requests wait until one is ready. */
    public static Sandbox start(SandboxSettings settings) {
        return start(settings, WorkerCommand.MAIN_CLASS);
    }

    static Sandbox start(SandboxSettings settings, String mainClass) {
        GraalVersion.check();
        PoolSize.checkMemory(PoolSize.memoryMb());
        Sandbox sandbox = new Sandbox(settings, new WorkerCommand(settings, mainClass));
        Thread supervisor = new Thread(sandbox::supervise, "loopscope-supervisor");
        supervisor.setDaemon(true);
        supervisor.start();
        return sandbox;
    }

    /** Sends a request as JSON. Equal requests share one run, and its answer is cached if it is repeatable. */
    public Ticket submit(RequestKind kind, Object request, Client client) {
        byte[] json = Json.MAPPER.writeValueAsBytes(request);
        MessageDigest digest = sha256();
        digest.update((byte) kind.ordinal());
        Ticket ticket = new Ticket(client);
        pool.submit(new PooledRequest(ByteBuffer.wrap(digest.digest(json)), Frame.request(kind, json), client), ticket);
        return ticket;
    }

    public SandboxStats stats() {
        return pool.stats();
    }

    public WorkerRuntime workerRuntime() {
        return pool.workerRuntime();
    }

    /** Lets the requests that were accepted finish, for as long as one run may take, and then ends the workers. */
    @Override
    public void close() {
        long start = System.nanoTime();
        while (!pool.drain()
                && System.nanoTime() - start < drainLimit.toNanos()
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(TICK_NANOS);
        }
        closed = true;
        pool.close();
    }

    /** The hash by which Loopscope tells requests and saved scenarios apart. */
    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }

    private void supervise() {
        while (!closed) {
            try {
                pool.supervise();
            } catch (RuntimeException | OutOfMemoryError e) {
                // Without this thread no worker would ever be replaced.
                LOG.log(Level.ERROR, "The sandbox's supervisor failed, and will try again", e);
            }
            LockSupport.parkNanos(TICK_NANOS);
        }
    }
}
