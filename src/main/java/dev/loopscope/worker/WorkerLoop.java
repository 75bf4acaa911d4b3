package dev.loopscope.worker;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Frame.Ending;
import dev.loopscope.scenario.InvalidScenarioException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Serves requests one at a time until the sandbox goes away.
 *
 * <p>The working thread reads, works and writes by itself, so a small run costs no hand-off between threads. A
 * watchdog thread minds only the rounds that last: it reports their progress, takes the sandbox's STOP, and answers for
 * a run that is stuck inside a built-in before it ends the JVM. The pipe and the round belong to the watchdog while
 * there is a current turn and to the working thread otherwise; this object's monitor guards the change.
 */
final class WorkerLoop {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** Long enough for a cold worker to parse a large library, which nothing interrupts. */
    private static final int STOP_GRACE_MS = 2_000;

    private static final int IDLE_TICKS_BEFORE_SLEEP = 100;

    private final SandboxPipe pipe;
    private final Queue<Frame> unbegun = new ArrayDeque<>();
    private final Function<Frame, Work> begin;
    private final Runnable afterEach;
    private final Answers answers;
    private final Heap heap;
    private final Thread watchdog = new Thread(this::watch, "watchdog");
    private long roundStartNanos = System.nanoTime();
    private volatile boolean watchdogAsleep;
    private volatile @Nullable Turn current;

    /** One request, from its start to its answer. */
    private static final class Turn {
        final Effort effort = new Effort();

        @Nullable
        Work work;

        Ending ending = Ending.NATURAL;
        String stopMessage = "";
        int spentAtStopMs;
    }

    /** A loop for the calling thread. */
    WorkerLoop(SandboxPipe pipe, Function<Frame, Work> begin, Runnable afterEach, Heap heap, int maxAnswerMb) {
        this.heap = heap;
        this.afterEach = afterEach;
        this.pipe = pipe;
        this.begin = begin;
        this.answers = new Answers(maxAnswerMb);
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
        for (Frame request : warmUp) {
            Frame answer = answer(request);
            if (answer.type() == Frame.Type.FAILED) {
                pipe.send(answer.asLast());
            }
        }
        pipe.send(Frame.ready());
        while (true) {
            pipe.receiveRound(unbegun);
            roundStartNanos = System.nanoTime();
            while (!unbegun.isEmpty()) {
                Frame answer = answer(unbegun.remove());
                // Before the answer, so that the run which grew the heap pays for it, and not the next one.
                heap.tidyAfterRun();
                if (unbegun.isEmpty() || answer.isLast()) {
                    pipe.send(answer);
                } else {
                    pipe.hold(answer);
                }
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
            afterEach.run();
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
        if (turn == null || System.nanoTime() - roundStartNanos < TICK_NANOS) {
            return;
        }
        unbegun.clear();
        int spentMs = turn.effort.spentMs();
        // This write fails once the service has died, which is how a busy worker dies with it.
        pipe.send(Frame.progress(spentMs));
        Work work = turn.work;
        if (work == null) {
            return;
        }
        if (turn.ending != Ending.NATURAL) {
            if (spentMs - turn.spentAtStopMs > STOP_GRACE_MS) {
                pipe.send(answers.soFar(work, turn.stopMessage, turn.ending).asLast());
            }
        } else if (heap.isNearlyFull()) {
            stop(turn, work, Ending.LIMITED, heap.exhaustedMessage());
        } else if (pipe.hasInput()) {
            stop(turn, work, Ending.STOPPED, pipe.receive().text());
        }
    }

    private static void stop(Turn turn, Work work, Ending ending, String message) {
        turn.ending = ending;
        turn.stopMessage = message;
        turn.spentAtStopMs = turn.effort.spentMs();
        work.stop(message);
    }

    private static String stackTrace(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }
}
