package dev.loopscope.sandbox;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Frame.Ending;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Takes each job from its queue to its answer, through whatever happens to workers on the way.
 *
 * <p>Everything is an event that changes the state under one lock: a request, a worker's frame, a worker's exit, or
 * the supervisor's tick. Writing to workers and waking callers are put off until the lock is free. The thread that
 * hears an answer also sends that worker its next job, before it wakes the caller, so a busy worker hardly idles.
 */
final class Pool {
    private static final int MAX_ATTEMPTS = 3;
    private static final long KILL_GRACE_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** An answer that had to be cut short may pass a small result limit by this much. */
    private static final int FRAME_SLACK_MB = 32;

    private final SandboxSettings settings;
    private final WorkerCommand command;
    private final Workers workers;
    private final Lanes lanes;
    private final Memory memory;
    private final Map<ByteBuffer, Job> unanswered = new HashMap<>();
    private final List<Runnable> sends = new ArrayList<>();
    private final List<Runnable> wakeUps = new ArrayList<>();
    private long cacheHits;
    private boolean draining;
    private boolean closed;

    Pool(SandboxSettings settings, WorkerCommand command) {
        this.settings = settings;
        this.command = command;
        this.workers = new Workers(settings);
        this.lanes = new Lanes(settings);
        this.memory = new Memory(settings);
    }

    void submit(Job job, Ticket ticket) {
        event(() -> {
            Reply cached = memory.answerTo(job.key);
            Job same = unanswered.get(job.key);
            if (draining) {
                ticket.reply.completeExceptionally(shuttingDown());
            } else if (cached != null) {
                cacheHits++;
                ticket.reply.complete(cached);
            } else if (same == null) {
                job.tickets.add(ticket);
                job.lane = memory.firstLane(job);
                unanswered.put(job.key, job);
                enqueue(job);
            } else if (same.tickets.size() < settings.queueCapacity()) {
                cacheHits++;
                same.tickets.add(ticket);
            } else {
                ticket.reply.completeExceptionally(queueFull());
            }
        });
    }

    /** The supervisor's tick: all that no frame or exit would bring to notice. */
    void supervise() {
        event(() -> {
            long timeout = settings.queueTimeout().toNanos();
            for (Job job : lanes.takeWaiting(job -> !job.isWanted() || job.ageNanos() > timeout)) {
                fail(job, new SandboxBusyException("No worker was free within loopscope.sandbox.queue-timeout."));
            }
            if (workers.isBroken()) {
                lanes.takeWaiting(job -> true)
                        .forEach(job -> fail(job, new SandboxBusyException("Worker JVMs do not start. See the log.")));
            }
            for (WorkerProcess worker : workers.all()) {
                Job job = worker.job;
                if (job != null && job.ageNanos() > settings.timeLimit().toNanos() + KILL_GRACE_NANOS) {
                    job.stop = Job.Stop.OUT_OF_TIME;
                    worker.kill();
                }
            }
            replenish();
        });
    }

    /** Refuses new requests from now on, and tells whether all earlier ones have their answers. */
    synchronized boolean drain() {
        draining = true;
        return unanswered.isEmpty();
    }

    void close() {
        List<WorkerProcess> leaving = new ArrayList<>();
        event(() -> {
            closed = true;
            leaving.addAll(workers.removeAll());
            List.copyOf(unanswered.values()).forEach(job -> fail(job, shuttingDown()));
        });
        leaving.forEach(WorkerProcess::kill);
        leaving.forEach(WorkerProcess::awaitExit);
    }

    synchronized SandboxStats stats() {
        Map<Lane, Integer> running = new EnumMap<>(Lane.class);
        Map<Lane, Integer> waiting = new EnumMap<>(Lane.class);
        for (Lane lane : Lane.values()) {
            running.put(lane, lanes.running(lane));
            waiting.put(lane, lanes.waiting(lane));
        }
        return new SandboxStats(
                workers.isWarm() && !draining, workers.ready(), workers.restarts(), cacheHits, running, waiting);
    }

    synchronized WorkerRuntime workerRuntime() {
        return workers.runtime();
    }

    private void event(Runnable change) {
        List<Runnable> effects;
        synchronized (this) {
            change.run();
            dispatch();
            effects = new ArrayList<>(sends);
            effects.addAll(wakeUps);
            sends.clear();
            wakeUps.clear();
        }
        effects.forEach(Runnable::run);
    }

    private void dispatch() {
        while (workers.idle(true) != null) {
            Job job = lanes.start(workers.ready());
            WorkerProcess worker = job == null ? null : workers.idle(job.lane == Lane.QUICK);
            if (job == null || worker == null) {
                return;
            }
            worker.begin(job);
            List<Frame> round = new ArrayList<>(List.of(job.request));
            for (Job follower : lanes.followersOf(job)) {
                worker.followers.add(follower);
                round.add(follower.request);
            }
            sends.add(() -> worker.send(round));
        }
    }

    private void replenish() {
        if (!closed) {
            int maxFrameBytes =
                    (int) Math.min(Integer.MAX_VALUE, ((long) settings.maxResultMb() + FRAME_SLACK_MB) << 20);
            workers.replenish(worker -> worker.start(command, maxFrameBytes, this::heard, this::exited));
        }
    }

    private void heard(WorkerProcess worker, Frame frame) {
        event(() -> {
            Job job = worker.job;
            if (!workers.contains(worker)) {
                return;
            }
            if (!worker.isReady) {
                // Until then it reports the progress of its warm-up, which only shows that it is alive.
                if (frame.type() == Frame.Type.READY) {
                    workers.markReady(worker);
                } else if (frame.type() == Frame.Type.FAILED) {
                    worker.blame(frame.text());
                }
            } else if (job == null) {
                worker.kill();
            } else if (frame.type() == Frame.Type.PROGRESS) {
                lanes.putBack(worker.followers);
                progressed(worker, job, frame.spentMs());
            } else {
                worker.answers++;
                if (frame.isLast()) {
                    lanes.putBack(worker.followers);
                    workers.remove(worker);
                    worker.kill();
                }
                if (worker.followers.isEmpty()) {
                    worker.job = null;
                    lanes.end(job);
                } else {
                    worker.begin(worker.followers.remove());
                }
                ended(job, frame);
            }
        });
    }

    private void progressed(WorkerProcess worker, Job job, int spentMs) {
        if (job.stop != Job.Stop.NOT_ASKED) {
            return;
        }
        if (!job.isWanted()) {
            stop(worker, job, Job.Stop.UNWANTED);
        } else if (job.ageNanos() > settings.timeLimit().toNanos()) {
            stop(worker, job, Job.Stop.OUT_OF_TIME);
        } else if (lanes.hasOutgrown(job, spentMs)) {
            if (job.lane == Lane.MEDIUM) {
                memory.markSlow(job);
            }
            if (!lanes.moveOn(job, workers.ready())) {
                stop(worker, job, Job.Stop.OUTGREW_LANE);
            }
        }
    }

    private void stop(WorkerProcess worker, Job job, Job.Stop why) {
        job.stop = why;
        // Only a run that is out of time shows its answer to anyone.
        sends.add(() -> worker.send(List.of(Frame.stop(outOfTime()))));
    }

    private void ended(Job job, Frame frame) {
        switch (frame.type()) {
            case ANSWER -> answered(job, frame);
            case REFUSED -> fail(job, frame.refusal());
            default -> fail(job, new IllegalStateException("A worker failed: " + frame.text()));
        }
    }

    private void answered(Job job, Frame frame) {
        if (frame.ending() == Ending.STOPPED && job.stop != Job.Stop.OUT_OF_TIME) {
            // An unwanted job is queued again too: an equal request may have joined it since the stop was sent.
            if (job.stop == Job.Stop.OUTGREW_LANE) {
                job.lane = frame.isLast() ? Lane.SLOW : job.lane.heavier();
            }
            enqueue(job);
            return;
        }
        Reply reply = new Reply(frame.json(), frame.summary());
        if (frame.ending() == Ending.NATURAL) {
            memory.keep(job, reply);
        }
        settle(job, ticket -> ticket.reply.complete(reply));
    }

    private void exited(WorkerProcess worker) {
        event(() -> {
            Job job = worker.job;
            workers.remove(worker);
            if (job != null && !closed) {
                lanes.end(job);
                // Answers are held until a round ends, so any of its jobs may have been the one that ran.
                worker.followers.forEach(follower -> follower.workersLost++);
                lanes.putBack(worker.followers);
                if (job.stop == Job.Stop.OUT_OF_TIME) {
                    fail(job, new WorkerLostException(outOfTime()));
                } else if (++job.workersLost == MAX_ATTEMPTS) {
                    fail(
                            job,
                            new WorkerLostException(
                                    "The run took down its worker " + MAX_ATTEMPTS + " times, most"
                                            + " likely for lack of memory. The operator can raise loopscope.sandbox.worker-heap-mb."));
                } else {
                    enqueue(job);
                }
            }
        });
    }

    private void enqueue(Job job) {
        if (job.isWanted()) {
            lanes.add(job).forEach(shed -> fail(shed, queueFull()));
        } else {
            unanswered.remove(job.key);
        }
    }

    private void fail(Job job, RuntimeException failure) {
        settle(job, ticket -> ticket.reply.completeExceptionally(failure));
    }

    private void settle(Job job, Consumer<Ticket> wakeUp) {
        unanswered.remove(job.key);
        wakeUps.add(() -> job.tickets.forEach(wakeUp));
    }

    private String outOfTime() {
        return "The run passed the wall time limit of " + settings.timeLimit().toMillis() + " ms. "
                + "The operator can raise loopscope.sandbox.time-limit.";
    }

    private static SandboxBusyException queueFull() {
        return new SandboxBusyException("Too many requests are waiting (loopscope.sandbox.queue-capacity).");
    }

    private static SandboxBusyException shuttingDown() {
        return new SandboxBusyException("Loopscope is shutting down.");
    }
}
