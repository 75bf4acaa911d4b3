package dev.loopscope.sandbox;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.WorkerFolder;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One worker JVM, and the thread that starts it and listens to it. The pool's lock guards the fields that change.
 *
 * <p>That thread lives as long as the process. It reports each frame and then, exactly once, the exit, even if the
 * process never started. So the pool has one way to learn of any end: to be rid of a worker, kill it and wait for that
 * report.
 */
final class WorkerProcess {
    private static final System.Logger LOG = System.getLogger(WorkerProcess.class.getName());

    private static final long STUCK_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** They say how file names are encoded. Without them a JVM cannot find a jar whose path is not ASCII. */
    private static final Set<String> LOCALE_VARIABLES = Set.of("LANG", "LC_ALL", "LC_CTYPE", "LOCPATH");

    enum State {
        STARTING,
        IDLE,
        RUNNING,
        /** It was told to stop its request, whose answer is whatever it says next. */
        OUT_OF_TIME,
        /** It was told to stop, and nobody waits for what it says next. Its request may be running elsewhere by now. */
        UNWINDING,
        REHEARSING
    }

    final Launch launch;
    final boolean isHeavy;
    final long startNanos = System.nanoTime();
    State state = State.STARTING;
    long answers;
    long rehearsedMs;

    /** What its present run had used when it last reported. */
    int spentMs;

    private long heardNanos;
    private long stopNanos;

    @Nullable
    PooledRequest request;

    /** The rest of its round, which it will run after {@link #request}. */
    final Deque<PooledRequest> followers = new ArrayDeque<>();

    private final CompletableFuture<@Nullable Void> gone = new CompletableFuture<>();
    private volatile @Nullable Process process;
    private volatile boolean isKilled;
    private volatile @Nullable String whyItEnded;

    WorkerProcess(Launch launch, boolean isHeavy) {
        this.isHeavy = isHeavy;
        this.launch = launch;
    }

    /** Returns at once, since a start may have jars to copy. */
    void start(
            WorkerCommand command,
            int maxFrameBytes,
            BiConsumer<WorkerProcess, Frame> onFrame,
            Consumer<WorkerProcess> onExit) {
        Runnable life = () -> {
            Path folder = null;
            try {
                folder = launch.compiles() ? Files.createTempDirectory("loopscope-worker-") : null;
                listen(spawn(command.of(launch, isHeavy, folder)), maxFrameBytes, onFrame);
            } catch (IOException e) {
                blame(e.toString());
            } finally {
                onExit.accept(this);
                if (folder != null) {
                    WorkerFolder.delete(folder.toFile());
                }
                gone.complete(null);
            }
        };
        Thread thread = new Thread(life, "loopscope-worker");
        thread.setDaemon(true);
        thread.start();
    }

    /** Never call this under the pool's lock: a big frame blocks until the worker reads it. */
    synchronized void send(List<Frame> frames) {
        OutputStream out = Objects.requireNonNull(process).getOutputStream();
        try {
            for (int i = 0; i < frames.size(); i++) {
                (i == frames.size() - 1 ? frames.get(i).asLast() : frames.get(i)).writeTo(out);
            }
            out.flush();
        } catch (IOException e) {
            // The listener reports the exit, and the request is retried from there.
            kill();
        }
    }

    /** With no request, it is a rehearsal. */
    void begin(@Nullable PooledRequest next) {
        request = next;
        state = next == null ? State.REHEARSING : State.RUNNING;
        reported(0);
        if (next != null) {
            next.setRunning(true);
        }
    }

    void reported(int spentMs) {
        this.spentMs = spentMs;
        heardNanos = System.nanoTime();
    }

    void stopping(State how) {
        state = how;
        stopNanos = System.nanoTime();
    }

    /** The request that depends on this worker for its answer. */
    @Nullable
    PooledRequest ownRequest() {
        return state == State.RUNNING || state == State.OUT_OF_TIME ? request : null;
    }

    /** Its run is inside something that cannot be interrupted. */
    boolean isStuck() {
        return state == State.UNWINDING && System.nanoTime() - stopNanos > STUCK_NANOS;
    }

    /** What its run has used, if all the time since its last report counts. */
    long mostSpentNanos() {
        return state == State.STARTING || state == State.IDLE
                ? 0
                : TimeUnit.MILLISECONDS.toNanos(spentMs) + System.nanoTime() - heardNanos;
    }

    /** Keeps the first reason given for its end. */
    void blame(String why) {
        if (whyItEnded == null) {
            whyItEnded = why;
        }
    }

    String whyItEnded() {
        return String.valueOf(whyItEnded);
    }

    void kill() {
        isKilled = true;
        Process started = process;
        if (started != null) {
            // Process.destroyForcibly would also close the streams, and wait for a blocked writer to let go of them.
            started.toHandle().destroyForcibly();
        }
    }

    void awaitExit() {
        gone.join();
    }

    private Process spawn(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(new File(System.getProperty("java.io.tmpdir")))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // The service's keys and passwords are in its environment.
        builder.environment().keySet().retainAll(LOCALE_VARIABLES);
        Process started = builder.start();
        process = started;
        if (isKilled) {
            kill();
        }
        return started;
    }

    private void listen(Process started, int maxFrameBytes, BiConsumer<WorkerProcess, Frame> onFrame) {
        Thread.currentThread().setName("loopscope-worker-" + started.pid());
        try (DataInputStream in = new DataInputStream(started.getInputStream())) {
            while (true) {
                onFrame.accept(this, Frame.readFrom(in, maxFrameBytes));
            }
        } catch (EOFException e) {
            LOG.log(Level.DEBUG, "Worker {0,number,#} has exited", started.pid());
        } catch (IOException e) {
            LOG.log(Level.WARNING, "Worker {0,number,#} is unreadable: {1}", started.pid(), e.getMessage());
        } finally {
            kill();
            blame("it exited with status " + started.onExit().join().exitValue()
                    + ", and its own words are on standard error.");
        }
    }
}
