package dev.loopscope.loop;

import dev.loopscope.js.Engine;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Time;
import dev.loopscope.protocol.Suspect;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** All the agents of one run, and what they share. {@link Turns} decides which runs when. */
public final class World {
    /** A limit that ended the whole run. */
    public record Excess(String message, @Nullable Location location) {}

    /** A key for state that a run has one of, such as its locks or its storage. */
    public record Shared<T>(Function<World, T> factory) {
        /** For what only a package above knows how to make. It must {@linkplain World#provide provide} it first. */
        public static <T> Shared<T> provided() {
            return new Shared<>(world -> {
                throw new IllegalStateException("This run was not assembled");
            });
        }
    }

    /** Each costs a realm and may hold a thread. */
    private static final int MAX_AGENTS_AT_ONCE = 128;

    private static final int MAX_AGENTS = 2_000;

    private final Engine engine;
    private final Scenario scenario;
    private final Chooser chooser;
    private final Recorder recorder;
    private final Turns turns;
    private final long untilPs;
    private final SplittableRandom random;
    private final List<Agent> agents = new ArrayList<>(1);
    private final IdentityHashMap<Shared<?>, Object> shared = new IdentityHashMap<>(4);
    private final Map<String, Integer> named = new HashMap<>(0);
    private final List<LongConsumer> atEnd = new ArrayList<>(0);
    private int jobsStarted;
    private boolean takesShortcuts = true;
    private @Nullable Suspect waived;
    private @Nullable Excess excess;
    private volatile @Nullable String stopRequest;

    public World(Engine engine, Scenario scenario, Chooser chooser, Recorder recorder) {
        this.engine = engine;
        this.scenario = scenario;
        this.chooser = chooser;
        this.recorder = recorder;
        this.untilPs = Time.ofMs(scenario.untilMs());
        this.turns = new Turns(this);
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

    public Turns turns() {
        return turns;
    }

    public Chooser chooser() {
        return chooser;
    }

    public SplittableRandom random() {
        return random;
    }

    /** For checking that a shortcut changes nothing but the real time that a run takes. */
    public void forgoShortcuts() {
        takesShortcuts = false;
    }

    /** Makes that cost nothing, for a diagnosis. */
    public void waive(Suspect suspect) {
        waived = suspect;
    }

    Optional<Suspect> waived() {
        return Optional.ofNullable(waived);
    }

    boolean takesShortcuts() {
        return takesShortcuts;
    }

    public long untilPs() {
        return untilPs;
    }

    public List<Agent> agents() {
        return Collections.unmodifiableList(agents);
    }

    /** Ends the run as limit-exceeded if that makes too many. */
    public void add(Agent agent) {
        if (turns.live().size() >= MAX_AGENTS_AT_ONCE || agents.size() >= MAX_AGENTS) {
            throw new Halt(
                    Halt.Reason.LIMIT,
                    String.format(
                            Locale.ROOT,
                            "A run may have %d workers and tabs at once, and %,d in all. Reuse workers, or terminate those that are done.",
                            MAX_AGENTS_AT_ONCE,
                            MAX_AGENTS));
        }
        agents.add(agent);
        turns.add(agent);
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
        turns.at(atPs, step);
    }

    /** As {@link #at}, for a step that script is waiting on: if that is dropped, the run was cut short. */
    public void awaitedAt(long atPs, Runnable step) {
        if (atPs > untilPs) {
            turns.cutShort();
        }
        at(atPs, step);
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

    /** Puts that in the place of what the key would make. */
    public <T> void provide(Shared<T> key, T value) {
        shared.put(key, value);
    }

    /** The clock of the agent that is running. */
    public long now() {
        return turns.now();
    }

    /** A job for that realm, noted as queued here and now by whatever is running, on any agent. */
    public Job job(JobQueue queue, JobKind kind, Realm realm, Runnable body) {
        Job job = new Job(queue, kind, realm, body);
        job.queuedBy = turns.cause();
        job.input = queue == JobQueue.TASK ? turns.input() : null;
        job.queuedAtPs = now();
        job.readyAtPs = job.queuedAtPs;
        recorder.queued(job.at(turns.site()));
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
        Throwable failure = turns.run();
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
        turns.stop();
        List.copyOf(turns.live()).forEach(Agent::end);
    }

    /** Asks the run to end at its next chance. Any thread may call this. */
    public void requestStop(String message) {
        stopRequest = message;
    }

    /** The agent that was running when memory ran out, or else the one that is running. */
    public @Nullable Agent toBlame() {
        return turns.toBlame();
    }

    public boolean reachedUntil() {
        return turns.reachedUntil();
    }

    public @Nullable Excess excess() {
        return excess;
    }

    void exceed(String message, @Nullable Location location) {
        if (excess == null) {
            excess = new Excess(message, location);
        }
        turns.stop();
    }

    void throwIfOver() {
        String request = stopRequest;
        if (request != null && !turns.isOver()) {
            throw new Halt(Halt.Reason.STOPPED, request);
        }
        if (turns.isOver()) {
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
}
