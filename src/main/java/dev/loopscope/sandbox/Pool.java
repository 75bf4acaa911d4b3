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
 * Takes each request from its queue to its answer, through whatever happens to workers on the way.
 *
 * <p>Everything is an event that changes the state under one lock: a request, a worker's frame, a worker's exit, or
 * the supervisor's tick. Writing to workers and waking callers are put off until the lock is free. The thread that
 * hears an answer also sends that worker its next request, before it wakes the caller, so a busy worker hardly idles.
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
    private final QuickQueue quick;
    private final HeavyScheduler heavy;
    private final Rehearsal rehearsal;
    private final AnswerCache cache;
    private final SlowHistory history = new SlowHistory();
    private final Map<ByteBuffer, PooledRequest> unanswered = new HashMap<>();
    private final List<Runnable> sends = new ArrayList<>();
    private final List<Runnable> wakeUps = new ArrayList<>();
    private long cacheHits;
    private boolean draining;
    private boolean closed;

    Pool(SandboxSettings settings, WorkerCommand command) {
        this.settings = settings;
        this.command = command;
        this.workers = new Workers(settings);
        this.quick = new QuickQueue(settings);
        this.heavy = new HeavyScheduler(settings);
        this.rehearsal = new Rehearsal(settings);
        this.cache = new AnswerCache(settings);
    }

    void submit(PooledRequest request, Ticket ticket) {
        event(() -> {
            Reply cached = cache.answerTo(request.key);
            PooledRequest same = unanswered.get(request.key);
            if (draining) {
                ticket.reply.completeExceptionally(shuttingDown());
            } else if (cached != null) {
                cacheHits++;
                ticket.reply.complete(cached);
            } else if (same == null) {
                request.tickets.add(ticket);
                request.level = history.firstLevel(request);
                unanswered.put(request.key, request);
                enqueue(request);
            } else if (same.tickets.size() < settings.queueCapacity()) {
                cacheHits++;
                same.tickets.add(ticket);
            } else {
                ticket.reply.completeExceptionally(queueFull());
            }
        });
    }

    /** The supervisor's periodic check, for what no frame or exit reports. */
    void supervise() {
        event(() -> {
            long timeout = settings.queueTimeout().toNanos();
            for (PooledRequest request : waiting()) {
                if (workers.isBroken()) {
                    drop(request, new SandboxBusyException("Worker JVMs do not start. See the log."));
                } else if (!request.isWanted() || request.ageNanos() > timeout) {
                    drop(
                            request,
                            new SandboxBusyException("No worker was free within loopscope.sandbox.queue-timeout."));
                }
            }
            for (WorkerProcess worker : workers.all()) {
                if (worker.mostSpentNanos() > settings.timeLimit().toNanos() + KILL_GRACE_NANOS) {
                    worker.stopping(worker.ownRequest() == null ? State.UNWINDING : State.OUT_OF_TIME);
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
            List.copyOf(unanswered.values()).forEach(request -> fail(request, shuttingDown()));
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
            PooledRequest request = worker.ownRequest();
            if (request != null) {
                running.merge(request.lane(), 1, Integer::sum);
            }
        }
        waiting().forEach(request -> waiting.merge(request.lane(), 1, Integer::sum));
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
        for (WorkerProcess worker; quick.queue.size() > 0 && (worker = workers.quick.idle()) != null; ) {
            PooledRequest request = quick.queue.take();
            worker.followers.addAll(quick.followersOf(request, workers.quick.count(State.IDLE)));
            begin(worker, request);
        }
        for (WorkerProcess worker; quickQueueIsStranded() && (worker = workers.heavy.idle()) != null; ) {
            PooledRequest request = quick.queue.take();
            makeHeavy(request);
            begin(worker, request);
        }
        heavy.advanceLine(workers.heavy.ready(), System.nanoTime());
        for (WorkerProcess worker; !heavy.isEmpty() && (worker = workers.heavy.idle()) != null; ) {
            PooledRequest request = heavy.next();
            if (request == null) {
                break;
            }
            begin(worker, request);
        }
        if (quick.queue.size() > 0 || !heavy.isEmpty()) {
            rehearsal.giveWay();
        }
    }

    /**
     * Every quick worker is stuck or being replaced. Small requests have had the least time, so heavy ones make room.
     */
    private boolean quickQueueIsStranded() {
        return quick.queue.size() > 0 && !workers.quick.isServing();
    }

    private void begin(WorkerProcess worker, @Nullable PooledRequest request) {
        worker.begin(request);
        List<Frame> round = new ArrayList<>(1 + worker.followers.size());
        round.add(request == null ? rehearsal.next() : request.frame);
        worker.followers.forEach(follower -> round.add(follower.frame));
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
                quick.putBack(worker.followers);
                progressed(worker);
            } else {
                ended(worker, frame);
            }
        });
    }

    private void progressed(WorkerProcess worker) {
        PooledRequest request = worker.ownRequest();
        if (request == null) {
            if (worker.state == State.REHEARSING && !rehearsal.mayGoOn(worker.spentMs)) {
                stop(worker, State.UNWINDING);
            }
            return;
        }
        rehearsal.giveWay();
        if (worker.state == State.OUT_OF_TIME) {
            return;
        }
        if (!request.isWanted()) {
            stop(worker, State.UNWINDING);
            forget(request);
        } else if (worker.spentMs > settings.timeLimit().toMillis()) {
            stop(worker, State.OUT_OF_TIME);
        } else if (request.isHeavy()) {
            serveHeavy(worker, request);
        } else if (worker.spentMs > quickSliceMs()) {
            stop(worker, State.UNWINDING);
            request.setRunning(false);
            makeHeavy(request);
        }
    }

    /** Until a heavy worker is ready, a run that is only slow because all is cold had better stay where it is. */
    private long quickSliceMs() {
        return (workers.heavy.ready() > 0 ? settings.quickSlice() : settings.mediumSlice()).toMillis();
    }

    private void serveHeavy(WorkerProcess worker, PooledRequest request) {
        int level = request.level;
        heavy.served(request, worker.spentMs);
        heavy.held(request, TimeUnit.NANOSECONDS.toMillis(request.ageNanos()));
        if (request.level > level) {
            history.markSlow(request);
        }
        boolean oneIsAboutFree = workers.heavy.members.stream()
                .anyMatch(other -> other.ownRequest() == null && other.state != State.STARTING && !other.isStuck());
        if (!oneIsAboutFree && (quickQueueIsStranded() ? heavy.mayYield(request) : heavy.mustYield(request))) {
            stop(worker, State.UNWINDING);
            request.setRunning(false);
        }
    }

    private void stop(WorkerProcess worker, State how) {
        worker.stopping(how);
        // The answer of a stopped run is used only if it ran out of time.
        sends.add(() -> worker.send(List.of(Frame.stop(outOfTime()))));
    }

    private void ended(WorkerProcess worker, Frame frame) {
        PooledRequest request = worker.request;
        if (request == null) {
            rehearsal.ended(worker, worker.state == State.UNWINDING);
        } else if (worker.ownRequest() != null) {
            switch (frame.type()) {
                case ANSWER -> answered(request, frame);
                case REFUSED -> fail(request, frame.refusal());
                default -> fail(request, new IllegalStateException("A worker failed: " + frame.text()));
            }
        } else if (frame.isLast() && request.isHeavy()) {
            request.level = PooledRequest.UNSTOPPABLE;
            history.markSlow(request);
        }
        worker.answers++;
        if (frame.isLast()) {
            quick.putBack(worker.followers);
            workers.remove(worker);
            worker.kill();
        }
        if (worker.followers.isEmpty()) {
            worker.request = null;
            worker.state = State.IDLE;
        } else {
            worker.begin(worker.followers.remove());
        }
    }

    private void answered(PooledRequest request, Frame frame) {
        Reply reply = new Reply(frame.json(), frame.summary());
        if (frame.ending() == Ending.NATURAL) {
            cache.keep(request, reply);
        }
        settle(request, ticket -> ticket.reply.complete(reply));
    }

    private void exited(WorkerProcess worker) {
        event(() -> {
            PooledRequest request = worker.ownRequest();
            workers.remove(worker);
            if (request == null || closed) {
                return;
            }
            // Answers are held until a round ends, so any of its requests may have been the one that ran.
            worker.followers.forEach(follower -> follower.workersLost++);
            quick.putBack(worker.followers);
            request.setRunning(false);
            if (worker.state == State.OUT_OF_TIME) {
                fail(request, new WorkerLostException(outOfTime()));
            } else if (++request.workersLost == MAX_ATTEMPTS) {
                fail(request, new WorkerLostException(WRECKED));
            } else if (!request.isHeavy()) {
                enqueue(request);
            }
        });
    }

    private void makeHeavy(PooledRequest request) {
        request.level = 1;
        enqueue(request);
    }

    private void enqueue(PooledRequest request) {
        (request.isHeavy() ? heavy.add(request) : quick.queue.add(request)).forEach(shed -> fail(shed, queueFull()));
    }

    private List<PooledRequest> waiting() {
        List<PooledRequest> requests = quick.queue.all();
        requests.addAll(heavy.waiting());
        return requests;
    }

    private void drop(PooledRequest waiting, RuntimeException failure) {
        quick.queue.remove(waiting);
        fail(waiting, failure);
    }

    private void fail(PooledRequest request, RuntimeException failure) {
        settle(request, ticket -> ticket.reply.completeExceptionally(failure));
    }

    /** A request that is shed while it runs has no tickets left, which stops it. */
    private void settle(PooledRequest request, Consumer<Ticket> wakeUp) {
        List<Ticket> tickets = List.copyOf(request.tickets);
        request.tickets.clear();
        forget(request);
        wakeUps.add(() -> tickets.forEach(wakeUp));
    }

    private void forget(PooledRequest request) {
        unanswered.remove(request.key, request);
        if (request.isHeavy()) {
            heavy.remove(request);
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
