package dev.loopscope.worker;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Frame.Ending;
import dev.loopscope.scenario.InvalidScenarioException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Serves requests one at a time until the sandbox goes away.
 *
 * <p>The working thread reads, works and writes by itself, so a small run costs no hand-off between threads. A
 * watchdog thread minds only the runs that last: it reports their progress, takes the sandbox's STOP, and answers for
 * a run that is stuck inside a built-in before it ends the JVM. The streams belong to the watchdog while there is a
 * current turn and to the working thread otherwise; this object's monitor guards the change.
 */
final class WorkerLoop {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long STOP_GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(1_000);
    private static final int IDLE_TICKS_BEFORE_SLEEP = 100;
    private static final int MAX_REQUEST_BYTES = 1 << 28;

    private final DataInputStream in;
    private final OutputStream out;
    private final Function<Frame, Work> begin;
    private final Answers answers;
    private final Heap heap = new Heap();
    private final Thread watchdog = new Thread(this::watch, "watchdog");
    private volatile boolean watchdogAsleep;
    private volatile @Nullable Turn current;

    /** One request, from its start to its answer. */
    private static final class Turn {
        final Effort effort = new Effort();

        @Nullable
        Work work;

        Ending ending = Ending.NATURAL;
        String stopMessage = "";
        long stopNanos;
    }

    private WorkerLoop(InputStream in, OutputStream out, Function<Frame, Work> begin, int maxAnswerMb) {
        this.in = new DataInputStream(new BufferedInputStream(in, 1 << 16));
        this.out = out;
        this.begin = begin;
        this.answers = new Answers(maxAnswerMb);
    }

    /** A loop for the calling thread. Whatever else prints goes to standard error from now on. */
    static WorkerLoop onStandardStreams(Function<Frame, Work> begin, int maxAnswerMb) {
        System.setOut(System.err);
        return new WorkerLoop(
                new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out), begin, maxAnswerMb);
    }

    static void crash(Throwable failure) {
        try {
            System.err.print(stackTrace(failure));
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    void serve(List<Frame> warmUp) {
        watchdog.setDaemon(true);
        watchdog.start();
        warmUp.forEach(this::answer);
        send(Frame.ready());
        while (true) {
            Frame frame = receive();
            if (frame.type() == Frame.Type.REQUEST) {
                Frame answer = answer(frame);
                // Before the answer, so that the run which grew the heap pays for it, and not the next one.
                heap.shrinkIfGrown();
                send(answer);
            }
        }
    }

    private Frame answer(Frame request) {
        Turn turn = new Turn();
        current = turn;
        if (watchdogAsleep) {
            LockSupport.unpark(watchdog);
        }
        try {
            return perform(turn, request);
        } catch (InvalidScenarioException e) {
            return Frame.refused(e);
        } catch (RuntimeException | StackOverflowError e) {
            return Frame.failed(stackTrace(e));
        } finally {
            end();
        }
    }

    private Frame perform(Turn turn, Frame request) {
        Work work = begin.apply(request);
        synchronized (this) {
            turn.work = work;
        }
        try {
            Object answer = work.perform();
            end();
            return work.exhaustedMemory()
                    ? answers.soFar(work, heap.exhaustedMessage(), Ending.LIMITED)
                            .asLast()
                    : answers.of(work, answer, turn.ending);
        } catch (OutOfMemoryError e) {
            end();
            return answers.soFar(work, heap.exhaustedMessage(), Ending.LIMITED).asLast();
        }
    }

    private synchronized void end() {
        current = null;
    }

    private void watch() {
        int idleTicks = 0;
        while (true) {
            LockSupport.parkNanos(TICK_NANOS);
            idleTicks = current == null ? idleTicks + 1 : 0;
            if (idleTicks > IDLE_TICKS_BEFORE_SLEEP) {
                sleepUntilNextTurn();
                idleTicks = 0;
            }
            try {
                tick();
            } catch (OutOfMemoryError e) {
                // The run has the heap for the moment. It will meet the same error, and let go.
            }
        }
    }

    private void sleepUntilNextTurn() {
        watchdogAsleep = true;
        if (current == null) {
            LockSupport.park();
        }
        watchdogAsleep = false;
    }

    private synchronized void tick() {
        Turn turn = current;
        if (turn == null || turn.effort.wallNanos() < TICK_NANOS) {
            return;
        }
        // This write fails once the service has died, which is how a busy worker dies with it.
        send(Frame.progress(turn.effort.spentMs()));
        Work work = turn.work;
        if (work == null) {
            return;
        }
        if (turn.ending != Ending.NATURAL) {
            if (System.nanoTime() - turn.stopNanos > STOP_GRACE_NANOS) {
                send(answers.soFar(work, turn.stopMessage, turn.ending).asLast());
            }
        } else if (heap.isNearlyFull()) {
            stop(turn, work, Ending.LIMITED, heap.exhaustedMessage());
        } else if (hasInput()) {
            stop(turn, work, Ending.STOPPED, receive().text());
        }
    }

    private static void stop(Turn turn, Work work, Ending ending, String message) {
        turn.ending = ending;
        turn.stopMessage = message;
        turn.stopNanos = System.nanoTime();
        work.stop(message);
    }

    private boolean hasInput() {
        try {
            return in.available() > 0;
        } catch (IOException e) {
            throw exit();
        }
    }

    private Frame receive() {
        try {
            return Frame.readFrom(in, MAX_REQUEST_BYTES);
        } catch (IOException e) {
            throw exit();
        }
    }

    private void send(Frame frame) {
        try {
            frame.writeTo(out);
        } catch (IOException e) {
            throw exit();
        }
        if (frame.isLast()) {
            throw exit();
        }
    }

    private static AssertionError exit() {
        Runtime.getRuntime().halt(0);
        return new AssertionError("halt returned");
    }

    private static String stackTrace(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }
}
