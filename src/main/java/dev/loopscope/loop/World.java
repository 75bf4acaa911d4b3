package dev.loopscope.loop;

import dev.loopscope.js.Engine;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** All the agents of one run, and what they share. The agent that is furthest behind in virtual time goes next. */
public final class World {
    /** A limit that ended the whole run. */
    public record Excess(String message, @Nullable Location location) {}

    /** A key for state that a run has one of, such as its locks or its storage. */
    public record Shared<T>(Function<World, T> factory) {}

    private final Engine engine;
    private final Scenario scenario;
    private final Chooser chooser;
    private final Recorder recorder;
    private final Baton baton;
    private final long untilPs;
    private final SplittableRandom random;
    private final List<Agent> agents = new ArrayList<>(1);
    private final IdentityHashMap<Shared<?>, Object> shared = new IdentityHashMap<>(4);
    private @Nullable Agent running;
    private int jobsStarted;
    private boolean over;
    private boolean reachedUntil;
    private @Nullable Excess excess;
    private @Nullable Throwable failure;
    private volatile @Nullable String stopRequest;

    public World(Engine engine, Scenario scenario, Chooser chooser, Recorder recorder) {
        this.engine = engine;
        this.scenario = scenario;
        this.chooser = chooser;
        this.recorder = recorder;
        this.baton = new Baton(engine, this::takeTurn);
        this.untilPs = Time.ofMs(scenario.untilMs());
        this.random = new SplittableRandom(scenario.seed());
    }

    public Engine engine() {
        return engine;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Recorder recorder() {
        return recorder;
    }

    public Chooser chooser() {
        return chooser;
    }

    public SplittableRandom random() {
        return random;
    }

    public long untilPs() {
        return untilPs;
    }

    public List<Agent> agents() {
        return Collections.unmodifiableList(agents);
    }

    public void add(Agent agent) {
        agents.add(agent);
    }

    @SuppressWarnings("unchecked") // Only this method fills the map, each key with its own type.
    public <T> T get(Shared<T> key) {
        T value = (T) shared.get(key);
        if (value == null) {
            value = key.factory().apply(this);
            shared.put(key, value);
        }
        return value;
    }

    /** The clock of the agent that is running. */
    public long now() {
        return running == null ? 0 : running.now();
    }

    /** A job for that realm, noted as queued here and now by whatever is running, on any agent. */
    public Job job(JobQueue queue, String kind, Realm realm, Runnable body) {
        Job job = new Job(queue, kind, realm, body);
        if (running != null) {
            job.queuedBy = running.currentJobId();
            job.queuedAtPs = running.now();
            job.readyAtPs = job.queuedAtPs;
            job.at(running.meter().site());
        }
        recorder.queued(job);
        return job;
    }

    /** The index of the job to run next. The first is the usual one. */
    public int choose(List<Job> options) {
        return options.size() > 1 ? chooser.choose(options) : 0;
    }

    /** Runs until nothing is left, {@code untilMs} is reached or a limit is passed. The thread must be seated. */
    public void run() {
        baton.run();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /** Ends every agent, as when a Node process exits. */
    public void finish() {
        over = true;
    }

    /** Asks the run to end at its next chance. Any thread may call this. */
    public void requestStop(String message) {
        stopRequest = message;
    }

    public boolean reachedUntil() {
        return reachedUntil;
    }

    public @Nullable Excess excess() {
        return excess;
    }

    void exceed(String message, @Nullable Location location) {
        if (excess == null) {
            excess = new Excess(message, location);
        }
        over = true;
    }

    void throwIfOver() {
        String request = stopRequest;
        if (request != null && !over) {
            throw new Halt(Halt.Reason.LIMIT, request);
        }
        if (over) {
            throw new Halt(Halt.Reason.EXIT, "the run is over");
        }
    }

    int nextJobId() {
        return ++jobsStarted;
    }

    void started(Job job) {
        job.id = nextJobId();
        recorder.started(job);
        if (jobsStarted > scenario.limits().jobs()) {
            throw new Halt(
                    Halt.Reason.OUT_OF_JOBS,
                    String.format(
                            Locale.ROOT,
                            "the limit of %,d jobs was reached",
                            scenario.limits().jobs()));
        }
    }

    void pauseIfAhead(Agent agent, long leadPs) {
        if (agents.size() == 1 || agent != running) {
            return;
        }
        Agent behind = furthestBehind(agent);
        if (behind != null && wakeAt(behind) + leadPs < agent.now()) {
            pause(agent, agent::now);
        }
    }

    void pause(Agent agent, LongSupplier until) {
        if (agents.size() > 1 && !over) {
            Realm realm = Realm.current();
            agent.pausedUntil = until;
            agent.pausedOn = baton.holder();
            baton.pause();
            running = agent;
            realm.enter();
        }
    }

    private boolean takeTurn() {
        Agent next = furthestBehind(null);
        if (next == null) {
            return false;
        }
        Baton.Carrier paused = next.pausedOn;
        if (paused != null) {
            next.pausedOn = null;
            next.pausedUntil = null;
            baton.resume(paused);
            return true;
        }
        running = next;
        try {
            try {
                next.meter().advanceTo(wakeAt(next));
                next.takeTurn();
            } catch (Halt halt) {
                next.halted(halt);
            }
        } catch (RuntimeException | Error unexpected) {
            // Paused tasks must still unwind before the caller hears of it.
            failure = failure == null ? unexpected : failure;
            over = true;
        }
        return true;
    }

    /** Null if no agent has anything to do by {@code untilMs}. A paused task always has: it must end or unwind. */
    private @Nullable Agent furthestBehind(@Nullable Agent except) {
        Agent behind = null;
        long earliest = Long.MAX_VALUE;
        boolean moreLater = false;
        for (Agent agent : agents) {
            long wakeAt = agent == except ? Long.MAX_VALUE : wakeAt(agent);
            if (agent.pausedOn == null && wakeAt > untilPs) {
                moreLater |= wakeAt < Time.NEVER;
            } else if (wakeAt < earliest) {
                behind = agent;
                earliest = wakeAt;
            }
        }
        reachedUntil = moreLater;
        return behind;
    }

    private long wakeAt(Agent agent) {
        if (agent.pausedUntil != null) {
            return over || !agent.isAlive() ? 0 : Math.max(agent.now(), agent.pausedUntil.getAsLong());
        }
        return over || !agent.isAlive() ? Time.NEVER : Math.max(agent.now(), agent.nextTurnAt());
    }
}
