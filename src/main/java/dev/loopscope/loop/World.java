package dev.loopscope.loop;

import dev.loopscope.js.Engine;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** All the agents of one run, and what they share. The agent that is furthest behind in virtual time goes next. */
public final class World {
    /** A limit that ended the whole run. */
    public record Excess(String message, @Nullable Location location) {}

    /** A key for state that a run has one of, such as its locks or its storage. */
    public record Shared<T>(Function<World, T> factory) {}

    /** A step of what stands outside every loop, as the browser's own process does; and the job that asked for it. */
    private record Errand(
            long atPs, long order, int causedBy, @Nullable Site site, Runnable step) {}

    /** Each costs a realm and may hold a thread. */
    private static final int MAX_AGENTS_AT_ONCE = 128;

    private static final int MAX_AGENTS = 2_000;

    private final Engine engine;
    private final Scenario scenario;
    private final Chooser chooser;
    private final Recorder recorder;
    private final Baton baton;
    private final long untilPs;
    private final SplittableRandom random;
    private final List<Agent> agents = new ArrayList<>(1);
    private final IdentityHashMap<Shared<?>, Object> shared = new IdentityHashMap<>(4);
    private final List<Agent> live = new ArrayList<>(1);
    private final Map<String, Integer> named = new HashMap<>(0);
    private final PriorityQueue<Errand> errands =
            new PriorityQueue<>(1, Comparator.comparingLong(Errand::atPs).thenComparingLong(Errand::order));
    private final List<LongConsumer> atEnd = new ArrayList<>(0);
    private @Nullable Realm lastPaused;
    private @Nullable Agent running;
    private @Nullable Errand errand;
    private long errandsAsked;
    /** Goes up whenever script may have written to shared memory. */
    private long writes;

    private boolean cutShort;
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

    /** Ends the run as limit-exceeded if that makes too many. */
    public void add(Agent agent) {
        if (live.size() >= MAX_AGENTS_AT_ONCE || agents.size() >= MAX_AGENTS) {
            throw new Halt(
                    Halt.Reason.LIMIT,
                    String.format(
                            Locale.ROOT,
                            "A run may have %d workers and tabs at once, and %,d in all. Reuse workers, or terminate those that are done.",
                            MAX_AGENTS_AT_ONCE,
                            MAX_AGENTS));
        }
        agents.add(agent);
        live.add(agent);
    }

    /** "worker-1", then "worker-2". */
    public String nextName(String kind) {
        return kind + "-" + named.merge(kind, 1, Integer::sum);
    }

    /**
     * Takes a step outside every loop, once all agents have reached that time. It may queue tasks but must run no
     * script. Steps keep their order, and one that falls after {@code untilMs} is dropped.
     */
    public void at(long atPs, Runnable step) {
        if (running != null && errand == null) {
            running.reach(Reach.SHARED);
        }
        errands.add(new Errand(atPs, errandsAsked++, cause(), site(), step));
    }

    /** Told when the run ended, once it has. */
    public void atEnd(LongConsumer step) {
        atEnd.add(step);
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
        return errand != null ? errand.atPs : running == null ? 0 : running.now();
    }

    /** A job for that realm, noted as queued here and now by whatever is running, on any agent. */
    public Job job(JobQueue queue, String kind, Realm realm, Runnable body) {
        Job job = new Job(queue, kind, realm, body);
        job.queuedBy = cause();
        job.queuedAtPs = now();
        job.readyAtPs = job.queuedAtPs;
        recorder.queued(job.at(site()));
        return job;
    }

    /** The index of the job to run next. The first is the usual one. */
    public int choose(List<Job> options) {
        return options.size() > 1 && chooser.isAsked()
                ? chooser.choose(options.stream()
                        .map(job -> new Option(Option.Kind.RACE, job, now()))
                        .toList())
                : 0;
    }

    /** Runs until nothing is left, {@code untilMs} is reached or a limit is passed. The thread must be seated. */
    public void run() {
        baton.run();
        agents.forEach(agent -> agent.meter().release());
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        agents.forEach(Agent::confirmFreeze);
        long endPs = reachedUntil() ? untilPs : 0;
        for (Agent agent : agents) {
            endPs = Math.max(endPs, agent.freeze() == null ? agent.now() : Math.max(agent.now(), untilPs));
        }
        for (LongConsumer step : atEnd) {
            step.accept(endPs);
        }
    }

    /** Ends every agent, as when a Node process exits. */
    public void finish() {
        over = true;
        List.copyOf(live).forEach(Agent::end);
    }

    /** Asks the run to end at its next chance. Any thread may call this. */
    public void requestStop(String message) {
        stopRequest = message;
    }

    public boolean reachedUntil() {
        return reachedUntil || cutShort;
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

    /** True if anything but the running agent may yet queue a task. */
    boolean hasCompany() {
        return live.size() > 1 || !errands.isEmpty();
    }

    /** True if what is running is not that agent. */
    boolean isOutside(Agent agent) {
        return errand != null || (running != null && running != agent);
    }

    /** The agent has ended and holds no stack. */
    void retire(Agent agent) {
        live.remove(agent);
    }

    /** An agent was stopped only because the run's time is up. */
    void cutShort() {
        cutShort = true;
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

    /** Lets the others catch up with that time of the agent's, unless they are within {@code leadPs} of it. */
    void pauseIfAhead(Agent agent, long atPs, long leadPs) {
        if ((live.size() == 1 && errands.isEmpty()) || isOutside(agent)) {
            return;
        }
        Agent behind = furthestBehind(agent);
        while (runErrandBy(behind == null ? atPs : Math.min(atPs, wakeAt(behind)))) {
            behind = furthestBehind(agent);
        }
        if (behind != null && wakeAt(behind) + leadPs < atPs && agent.isAlive()) {
            pause(agent, () -> atPs);
        }
    }

    void pause(Agent agent, LongSupplier until) {
        writes++;
        handOver(agent, until);
    }

    /**
     * Holds an agent that spins on shared memory until just after another has had a chance to write to it.
     *
     * @return when it should look again, or {@link Time#NEVER} if nothing can ever write
     */
    long spin(Agent agent, long stridePs, boolean first) {
        writes += first ? 1 : 0;
        agent.sawWrites = first ? -1 : agent.spunAtWrites;
        long next = agent.sawWrites != writes ? 0 : errands.isEmpty() ? Time.NEVER : errands.peek().atPs;
        for (Agent other : live) {
            // One that spins on what it has already seen writes nothing.
            if (other != agent && other.sawWrites != writes) {
                next = Math.min(next, wakeAt(other));
            }
        }
        long wakeAt = next > untilPs ? next : Math.max(next, agent.now()) + stridePs;
        if (next <= untilPs) {
            handOver(agent, () -> wakeAt);
        }
        agent.spunAtWrites = writes;
        return wakeAt;
    }

    private void handOver(Agent agent, LongSupplier until) {
        if ((live.size() > 1 || !errands.isEmpty()) && !over) {
            Realm realm = Realm.current();
            lastPaused = realm;
            agent.pausedUntil = until;
            agent.pausedOn = baton.holder();
            baton.pause();
            running = agent;
            realm.enter();
        }
    }

    private boolean takeTurn() {
        try {
            return takeNextTurn();
        } catch (RuntimeException | Error unexpected) {
            // Paused tasks must still unwind before the caller hears of it.
            failure = failure == null ? unexpected : failure;
            over = true;
            return true;
        }
    }

    private boolean takeNextTurn() {
        if (lastPaused != null) {
            // A thread that has just taken over stands in no realm yet.
            lastPaused.enter();
            lastPaused = null;
        }
        Agent next = furthestBehind(null);
        if (runErrandBy(next == null ? untilPs : wakeAt(next))) {
            return true;
        }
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
            next.meter().advanceTo(wakeAt(next));
            next.takeTurn();
        } catch (Halt halt) {
            next.halted(halt);
        }
        next.afterTurn();
        writes++;
        return true;
    }

    /** Returns false if none is due by then. */
    private boolean runErrandBy(long ps) {
        if (over || errands.isEmpty() || errands.peek().atPs > Math.min(ps, untilPs)) {
            return false;
        }
        Errand due = errands.remove();
        errand = due;
        try {
            due.step.run();
        } catch (Halt halt) {
            exceed(halt.message(), Site.locationOf(due.site));
        } finally {
            errand = null;
        }
        return true;
    }

    private int cause() {
        return errand != null ? errand.causedBy : running == null ? 0 : running.currentJobId();
    }

    private @Nullable Site site() {
        return errand != null
                ? errand.site
                : running == null ? null : running.meter().site();
    }

    /** Null if no agent has anything to do by {@code untilMs}. A paused task always has: it must end or unwind. */
    private @Nullable Agent furthestBehind(@Nullable Agent except) {
        Agent behind = null;
        long earliest = Long.MAX_VALUE;
        boolean moreLater = false;
        for (int i = 0; i < live.size(); i++) {
            Agent agent = live.get(i);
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
