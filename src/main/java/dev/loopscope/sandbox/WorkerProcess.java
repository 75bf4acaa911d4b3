package dev.loopscope.sandbox;

import dev.loopscope.protocol.Frame;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One worker JVM, and the thread that listens to it. The pool's lock guards the fields that change. */
final class WorkerProcess {
    private static final System.Logger LOG = System.getLogger(WorkerProcess.class.getName());

    private final Process process;
    final long startNanos = System.nanoTime();
    boolean isReady;
    long answers;

    @Nullable
    Job job;

    /** The rest of its round, which it will run after {@link #job}. */
    final Deque<Job> followers = new ArrayDeque<>();

    WorkerProcess(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(new File(System.getProperty("java.io.tmpdir")))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // The service's keys and passwords are in its environment.
        builder.environment().clear();
        process = builder.start();
    }

    void listen(int maxFrameBytes, BiConsumer<WorkerProcess, Frame> onFrame, Consumer<WorkerProcess> onExit) {
        Runnable listen = () -> {
            try (DataInputStream in = new DataInputStream(process.getInputStream())) {
                while (true) {
                    onFrame.accept(this, Frame.readFrom(in, maxFrameBytes));
                }
            } catch (EOFException e) {
                LOG.log(Level.DEBUG, "Worker {0,number,#} has exited", process.pid());
            } catch (IOException e) {
                LOG.log(Level.WARNING, "Worker {0,number,#} is unreadable: {1}", process.pid(), e.getMessage());
            } finally {
                kill();
                onExit.accept(this);
            }
        };
        Thread thread = new Thread(listen, "loopscope-worker-" + process.pid());
        thread.setDaemon(true);
        thread.start();
    }

    /** Never call this under the pool's lock: a big frame blocks until the worker reads it. */
    synchronized void send(List<Frame> frames) {
        try {
            for (int i = 0; i < frames.size(); i++) {
                (i == frames.size() - 1 ? frames.get(i).asLast() : frames.get(i)).writeTo(process.getOutputStream());
            }
            process.getOutputStream().flush();
        } catch (IOException e) {
            // The listener reports the exit, and the job is retried from there.
            kill();
        }
    }

    void begin(Job next) {
        job = next;
        next.stop = Job.Stop.NOT_ASKED;
        next.sinceNanos = System.nanoTime();
    }

    void kill() {
        // Process.destroyForcibly would also close the streams, and wait for a blocked writer to let go of them.
        process.toHandle().destroyForcibly();
    }

    void awaitExit() {
        process.onExit().join();
    }
}
