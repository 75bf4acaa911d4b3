package dev.loopscope.loop;

import dev.loopscope.js.Engine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/**
 * Lets an agent pause in the middle of a task, while only one thread ever runs.
 *
 * <p>Agents own no thread. Whichever thread holds the baton runs the next turn of any agent. Only when a task must
 * pause does its thread stay behind with that stack, and another take over. So most runs need no thread but the caller's.
 */
final class Baton {
    /** A thread that waits for the baton. */
    static final class Carrier {
        private final Semaphore go = new Semaphore(0);
    }

    private final Engine engine;
    private final BooleanSupplier takeTurn;
    private final Deque<Carrier> spare = new ArrayDeque<>(0);
    private final List<Thread> threads = new ArrayList<>(0);
    private Carrier holder = new Carrier();
    private volatile boolean done;

    /** @param takeTurn never throws, and returns false when nothing is left to run or to unwind */
    Baton(Engine engine, BooleanSupplier takeTurn) {
        this.engine = engine;
        this.takeTurn = takeTurn;
    }

    /** Returns once every thread that it started has ended. */
    void run() {
        carry();
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    Carrier holder() {
        return holder;
    }

    /** Leaves this thread's stack as it is until {@link #resume}, and has another thread take the next turns. */
    void pause() {
        Carrier next = spare.poll();
        passTo(next != null ? next : startThread());
    }

    /** Goes back into a paused task. This thread becomes a spare. */
    void resume(Carrier paused) {
        spare.push(holder);
        passTo(paused);
    }

    private void passTo(Carrier next) {
        Carrier self = holder;
        holder = next;
        next.go.release();
        self.go.acquireUninterruptibly();
    }

    private void carry() {
        while (!done) {
            if (!takeTurn.getAsBoolean()) {
                done = true;
                spare.forEach(carrier -> carrier.go.release());
            }
        }
    }

    private Carrier startThread() {
        Carrier carrier = new Carrier();
        Runnable body = () -> {
            carrier.go.acquireUninterruptibly();
            engine.seated(this::carry);
        };
        Thread thread = new Thread(null, body, "loopscope-agent", Engine.STACK_BYTES);
        thread.setDaemon(true);
        threads.add(thread);
        thread.start();
        return carrier;
    }
}
