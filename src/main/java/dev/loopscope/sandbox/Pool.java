package dev.loopscope.sandbox;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Frame.Ending;
import dev.loopscope.sandbox.WorkerProcess.State;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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

    private static final String WRECKED = "The run took down its worker " + MAX_ATTEMPTS
            + " times, most likely for lack " + "of memory. The operator can raise loopscope.sandbox.worker-heap-mb.";

    /** An answer that had to be cut short may pass a small result limit by this much. */
    private static final int FRAME_SLACK_MB = 32;

    private final SandboxSettings settings;
    private final WorkerCommand command;
    private final Workers workers;
    private final SmallJobs small;
    private final HeavyJobs heavy;
    private final Rehearsal rehearsal;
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
        this.small = new SmallJobs(settings);
        this.heavy = new HeavyJobs(settings);
        this.rehearsal = new Rehearsal(settings);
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
                job.level = memory.firstLevel(job);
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
            for (Job job : waiting()) {
                if (workers.isBroken()) {
                    drop(job, new SandboxBusyException("Worker JVMs do not start. See the log."));
                } else if (!job.isWanted() || job.ageNanos() > timeout) {
                    drop(job, new SandboxBusyException("No worker was free within loopscope.sandbox.queue-timeout."));
                }
            }
            for (WorkerProcess worker : workers.all()) {
                if (worker.mostSpentNanos() > settings.timeLimit().toNanos() + KILL_GRACE_NANOS) {
                    worker.stopping(worker.ownJob() == null ? State.UNWINDING : State.OUT_OF_TIME);
                    worker.kill();
                }
            }
            replenish();
            rehearse();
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
            running.put(lane, 0);
            waiting.put(lane, 0);
        }
        for (WorkerProcess worker : workers.all()) {
            Job job = worker.ownJob();
            if (job != null) {
                running.merge(job.lane(), 1, Integer::sum);
            }
        }
        waiting().forEach(job -> waiting.merge(job.lane(), 1, Integer::sum));
        return new SandboxStats(
                workers.isWarm() && !draining, workers.ready(), workers.restarts(), cacheHits, running, waiting);
    }

    synchronized WorkerRuntime workerRuntime() {
        return workers.heavy.launches.runtime();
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
        for (WorkerProcess worker; small.queue.size() > 0 && (worker = workers.quick.idle()) != null; ) {
            Job job = small.queue.take();
            worker.followers.addAll(small.followersOf(job, workers.quick.count(State.IDLE)));
            begin(worker, job);
        }
        for (WorkerProcess worker; smallJobsAreStranded() && (worker = workers.heavy.idle()) != null; ) {
            Job job = small.queue.take();
            makeHeavy(job);
            begin(worker, job);
        }
        heavy.advanceLine(workers.heavy.ready(), System.nanoTime());
        for (WorkerProcess worker; !heavy.isEmpty() && (worker = workers.heavy.idle()) != null; ) {
            Job job = heavy.next();
            if (job == null) {
                break;
            }
            begin(worker, job);
        }
        if (small.queue.size() > 0 || !heavy.isEmpty()) {
            rehearsal.giveWay();
        }
    }

    /** Every quick worker is stuck or being replaced. Small jobs have had the least time, so heavy ones make room. */
    private boolean smallJobsAreStranded() {
        return small.queue.size() > 0 && !workers.quick.isServing();
    }

    private void begin(WorkerProcess worker, @Nullable Job job) {
        worker.begin(job);
        List<Frame> round = new ArrayList<>(1 + worker.followers.size());
        round.add(job == null ? rehearsal.next() : job.request);
        worker.followers.forEach(follower -> round.add(follower.request));
        sends.add(() -> worker.send(round));
    }

    private void rehearse() {
        if (workers.heavy.count(State.IDLE) == workers.heavy.strength && !draining) {
            workers.heavy.members.stream()
                    .filter(rehearsal::isDue)
                    .findFirst()
                    .ifPresent(worker -> begin(worker, null));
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
            if (!workers.contains(worker)) {
                return;
            }
            if (worker.state == State.STARTING) {
                // Until it is ready it reports the progress of its warm-up, which only shows that it is alive.
                if (frame.type() == Frame.Type.READY) {
                    workers.markReady(worker);
                } else if (frame.type() == Frame.Type.FAILED) {
                    worker.blame(frame.text());
                }
            } else if (worker.state == State.IDLE) {
                worker.kill();
            } else if (frame.type() == Frame.Type.PROGRESS) {
                worker.reported(frame.spentMs());
                small.putBack(worker.followers);
                progressed(worker);
            } else {
                ended(worker, frame);
            }
        });
    }

    private void progressed(WorkerProcess worker) {
        Job job = worker.ownJob();
        if (job == null) {
            if (worker.state == State.REHEARSING && !rehearsal.mayGoOn(worker.spentMs)) {
                stop(worker, State.UNWINDING);
            }
            return;
        }
        rehearsal.giveWay();
        if (worker.state == State.OUT_OF_TIME) {
            return;
        }
        if (!job.isWanted()) {
            stop(worker, State.UNWINDING);
            forget(job);
        } else if (worker.spentMs > settings.timeLimit().toMillis()) {
            stop(worker, State.OUT_OF_TIME);
        } else if (job.isHeavy()) {
            serveHeavy(worker, job);
        } else if (worker.spentMs > quickSliceMs()) {
            stop(worker, State.UNWINDING);
            job.setRunning(false);
            makeHeavy(job);
        }
    }

    /** Until a heavy worker is ready, a run that is only slow because all is cold had better stay where it is. */
    private long quickSliceMs() {
        return (workers.heavy.ready() > 0 ? settings.quickSlice() : settings.mediumSlice()).toMillis();
    }

    private void serveHeavy(WorkerProcess worker, Job job) {
        int level = job.level;
        heavy.served(job, worker.spentMs);
        if (job.level > level) {
            memory.markSlow(job);
        }
        boolean oneIsAboutFree = workers.heavy.members.stream()
                .anyMatch(other -> other.ownJob() == null && other.state != State.STARTING && !other.isStuck());
        if (!oneIsAboutFree && (smallJobsAreStranded() ? heavy.mayYield(job) : heavy.mustYield(job))) {
            stop(worker, State.UNWINDING);
            job.setRunning(false);
        }
    }

    private void stop(WorkerProcess worker, State how) {
        worker.stopping(how);
        // Only a run that is out of time shows its answer to anyone.
        sends.add(() -> worker.send(List.of(Frame.stop(outOfTime()))));
    }

    private void ended(WorkerProcess worker, Frame frame) {
        Job job = worker.job;
        if (job == null) {
            rehearsal.ended(worker, worker.state == State.UNWINDING);
        } else if (worker.ownJob() != null) {
            switch (frame.type()) {
                case ANSWER -> answered(job, frame);
                case REFUSED -> fail(job, frame.refusal());
                default -> fail(job, new IllegalStateException("A worker failed: " + frame.text()));
            }
        } else if (frame.isLast() && job.isHeavy()) {
            job.level = Job.UNSTOPPABLE;
            memory.markSlow(job);
        }
        worker.answers++;
        if (frame.isLast()) {
            small.putBack(worker.followers);
            workers.remove(worker);
            worker.kill();
        }
        if (worker.followers.isEmpty()) {
            worker.job = null;
            worker.state = State.IDLE;
        } else {
            worker.begin(worker.followers.remove());
        }
    }

    private void answered(Job job, Frame frame) {
        Reply reply = new Reply(frame.json(), frame.summary());
        if (frame.ending() == Ending.NATURAL) {
            memory.keep(job, reply);
        }
        settle(job, ticket -> ticket.reply.complete(reply));
    }

    private void exited(WorkerProcess worker) {
        event(() -> {
            Job job = worker.ownJob();
            workers.remove(worker);
            if (job == null || closed) {
                return;
            }
            // Answers are held until a round ends, so any of its jobs may have been the one that ran.
            worker.followers.forEach(follower -> follower.workersLost++);
            small.putBack(worker.followers);
            job.setRunning(false);
            if (worker.state == State.OUT_OF_TIME) {
                fail(job, new WorkerLostException(outOfTime()));
            } else if (++job.workersLost == MAX_ATTEMPTS) {
                fail(job, new WorkerLostException(WRECKED));
            } else if (!job.isHeavy()) {
                enqueue(job);
            }
        });
    }

    private void makeHeavy(Job job) {
        job.level = 1;
        enqueue(job);
    }

    private void enqueue(Job job) {
        (job.isHeavy() ? heavy.add(job) : small.queue.add(job)).forEach(shed -> fail(shed, queueFull()));
    }

    private List<Job> waiting() {
        List<Job> jobs = small.queue.all();
        jobs.addAll(heavy.waiting());
        return jobs;
    }

    private void drop(Job waiting, RuntimeException failure) {
        small.queue.remove(waiting);
        fail(waiting, failure);
    }

    private void fail(Job job, RuntimeException failure) {
        settle(job, ticket -> ticket.reply.completeExceptionally(failure));
    }

    /** A job that is shed while it runs has no tickets left, which stops it. */
    private void settle(Job job, Consumer<Ticket> wakeUp) {
        List<Ticket> tickets = List.copyOf(job.tickets);
        job.tickets.clear();
        forget(job);
        wakeUps.add(() -> tickets.forEach(wakeUp));
    }

    private void forget(Job job) {
        unanswered.remove(job.key, job);
        if (job.isHeavy()) {
            heavy.remove(job);
        }
    }

    private String outOfTime() {
        return "The run passed the time limit of " + settings.timeLimit().toMillis() + " ms of processor time. "
                + "The operator can raise loopscope.sandbox.time-limit.";
    }

    private static SandboxBusyException queueFull() {
        return new SandboxBusyException("Too many requests are waiting (loopscope.sandbox.queue-capacity).");
    }

    private static SandboxBusyException shuttingDown() {
        return new SandboxBusyException("Loopscope is shutting down.");
    }
}
