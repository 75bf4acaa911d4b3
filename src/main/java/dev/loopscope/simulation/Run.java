package dev.loopscope.simulation;

import dev.loopscope.analysis.Analysis;
import dev.loopscope.browser.globals.Browser;
import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.browser.page.screens.ScreenLog;
import dev.loopscope.js.Engine;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Chooser;
import dev.loopscope.loop.ConsoleLog;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.Runaway;
import dev.loopscope.loop.Telemetry;
import dev.loopscope.loop.World;
import dev.loopscope.node.globals.NodeProgram;
import dev.loopscope.node.load.RequestInputs;
import dev.loopscope.node.load.Traffic;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.QueueDelays;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.timing.Interactions;
import dev.loopscope.timing.LongTasks;
import dev.loopscope.timing.profile.Profiles;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One scenario on its way to a result. It owns all of its state, and is executed once. */
public final class Run {
    private static final String OUT_OF_MEMORY =
            "The run needed more memory than a worker has. If it needs that much, the operator can raise loopscope.sandbox.worker-heap-mb.";

    private final Engine engine;
    private final Scenario scenario;
    private final ConsoleLog console;
    private final DelaySample delays = new DelaySample();

    /** Dropped when memory runs out, since it leads to all that the script holds. */
    private volatile @Nullable World world;

    private volatile RuntimeKind runtime;
    private @Nullable Result result;
    private volatile @Nullable Runaway exhaustedIn;

    Run(Engine engine, Scenario posted, Chooser chooser) {
        Scenario scenario = LoadedScript.asFile(posted);
        Recorder recorder = new Recorder(scenario);
        this.engine = engine;
        this.scenario = scenario;
        this.console = recorder.console();
        this.world = new World(engine, scenario, chooser, recorder);
        this.runtime = Objects.requireNonNullElse(scenario.runtime(), RuntimeKind.BROWSER);
    }

    /** Shows the run's world to a caller that wants to listen to it. Call this before {@link #execute}. */
    public void watch(Consumer<World> watcher) {
        watcher.accept(Objects.requireNonNull(world));
    }

    /** Makes the run execute every turn, call and await, and prove nothing endless. Call this before {@link #execute}. */
    public Run withoutShortcuts() {
        Objects.requireNonNull(world).forgoShortcuts();
        return this;
    }

    /** The calling thread needs a stack of {@link Simulator#STACK_BYTES}. */
    public Result execute() {
        try {
            engine.seated(() -> result = simulate(Objects.requireNonNull(world)));
            return Objects.requireNonNull(result);
        } catch (OutOfMemoryError exhausted) {
            // Nothing may be allocated until the script's data has been let go.
            Meter meter = runningMeter();
            boolean inChain = isInLongCheckpoint();
            world = null;
            exhaustedIn = Runaway.of(meter, inChain);
            return resultSoFar(OUT_OF_MEMORY);
        } finally {
            world = null;
            engine.forgetRun();
        }
    }

    /** Asks the run to end at its next statement, as limit-exceeded. Any thread may call this. */
    public void stop(String message) {
        World running = world;
        if (running != null) {
            running.requestStop(message);
        }
    }

    /** The console so far, for a run that is stuck and must be killed. Any thread may call this. */
    public Result resultSoFar(String message) {
        Runaway runaway = exhaustedIn != null ? exhaustedIn : Runaway.of(runningMeter(), isInLongCheckpoint());
        List<ConsoleEntry> entries = console.entries();
        double atMs = entries.isEmpty() ? 0 : entries.get(entries.size() - 1).atMs();
        Outcome outcome = new Outcome(Status.LIMIT_EXCEEDED, atMs, message + runaway.describe(), runaway.location());
        return Result.killed(runtime, outcome, entries, console.omitted());
    }

    private @Nullable Meter runningMeter() {
        Agent agent = runningAgent();
        return agent == null ? null : agent.meter();
    }

    private boolean isInLongCheckpoint() {
        Agent agent = runningAgent();
        return agent != null && agent.checkpoint().isLong();
    }

    private @Nullable Agent runningAgent() {
        World running = world;
        return running == null ? null : running.toBlame();
    }

    public boolean exhaustedMemory() {
        return exhaustedIn != null;
    }

    public QueueDelays queueDelays() {
        return delays.toDelays();
    }

    private Result simulate(World world) {
        Recorder recorder = world.recorder();
        LongTasks longTasks = new LongTasks(recorder);
        Telemetry telemetry = new Telemetry(recorder);
        Analysis analysis = new Analysis(world);
        Ending ending = new Ending(world);
        ScreenLog screens = scenario.screens() ? new ScreenLog(world) : null;
        RequestInputs requests = RequestInputs.start(world);
        recorder.onTaskEnd(delays::add);

        List<Page> pages = Program.pagesOfTabs(scenario, engine);
        Program program = Program.of(scenario, engine);
        runtime = program.runtime();
        if (runtime == RuntimeKind.NODE) {
            NodeProgram.start(world, Objects.requireNonNull(program.script()), program.module());
        } else {
            pages.add(0, new Page(program.html(), "index.html", program.script(), program.module()));
            Browser.start(world, pages);
        }
        world.run();
        Traffic traffic = requests == null ? null : requests.finish();
        analysis.finish();

        Interactions interactions = world.get(Interactions.OF_RUN);
        Outcome outcome = ending.outcome();
        return new Result(
                runtime,
                outcome,
                console.entries(),
                console.omitted(),
                ending.errors(),
                recorder.trace(world.agents())
                        .withFlame(world.get(Profiles.OF_RUN).flame())
                        .withSources(recorder.sourceMaps().sources())
                        .withScreens(
                                screens == null
                                        ? null
                                        : screens.finish(outcome.status().isHealthy())),
                longTasks.found(),
                longTasks.totalBlockingTimeMs(),
                interactions.all(),
                interactions.inp(),
                telemetry.stats(),
                recorder.findings(),
                traffic == null ? null : traffic.requests(),
                traffic == null ? null : traffic.stats());
    }
}
