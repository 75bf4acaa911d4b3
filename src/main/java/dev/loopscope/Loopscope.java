package dev.loopscope;

import dev.loopscope.protocol.RequestKind;
import dev.loopscope.result.Result;
import dev.loopscope.sandbox.Client;
import dev.loopscope.sandbox.Reply;
import dev.loopscope.sandbox.Sandbox;
import dev.loopscope.sandbox.SandboxSettings;
import dev.loopscope.sandbox.SandboxStats;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Runs scenarios in a sandbox of worker JVMs. Start one for the life of the application, and share it between threads.
 *
 * <pre>{@code
 * try (Loopscope loopscope = Loopscope.start()) {
 *     Result result = loopscope.run(Scenario.ofScript("setTimeout(() => console.log(2)); console.log(1)"));
 *     result.console().forEach(entry -> System.out.println(entry.text()));
 * }
 * }</pre>
 */
public final class Loopscope implements AutoCloseable {
    private final SandboxSettings settings;
    private final Sandbox sandbox;
    private final List<RunListener> listeners = new CopyOnWriteArrayList<>();

    private Loopscope(SandboxSettings settings) {
        this.settings = settings;
        this.sandbox = Sandbox.start(settings);
    }

    /** Starts with the default settings. It returns at once; the first run waits for a worker to warm up. */
    public static Loopscope start() {
        return start(new SandboxSettings());
    }

    public static Loopscope start(SandboxSettings settings) {
        return new Loopscope(settings);
    }

    /**
     * Runs a scenario. Whatever its code does, even never ending, comes back as a result.
     *
     * @throws InvalidScenarioException if the scenario cannot be run as it is written
     * @throws dev.loopscope.sandbox.SandboxBusyException if too much is waiting already
     */
    public Result run(Scenario scenario) {
        return run(scenario, Client.ANYONE);
    }

    /** As {@link #run(Scenario)}, taking turns with other clients. */
    public Result run(Scenario scenario, Client client) {
        return submit(scenario, client).await().as(Result.class);
    }

    /** Starts a run without waiting for it. */
    public PendingRun submit(Scenario scenario, Client client) {
        return new PendingRun(scenario, sandbox.submit(RequestKind.RUN, withinCaps(scenario), client), listeners);
    }

    /** Has a worker answer any kind of request. Pass each scenario in it through {@link #withinCaps} first. */
    public Reply ask(RequestKind kind, Object request, Client client) {
        return sandbox.submit(kind, request, client).await();
    }

    /** Refuses a scenario that raises a limit past the operator's cap, and lowers defaults that are above it. */
    public Scenario withinCaps(Scenario scenario) {
        Limits asked = scenario.limits();
        Limits usual = Limits.DEFAULT;
        Limits granted = new Limits(
                cap("work", "max-work", asked.work(), usual.work(), settings.maxWork()),
                (int) cap("jobs", "max-jobs", asked.jobs(), usual.jobs(), settings.maxJobs()),
                (int) cap(
                        "consoleEntries",
                        "max-console-entries",
                        asked.consoleEntries(),
                        usual.consoleEntries(),
                        settings.maxConsoleEntries()),
                (int) cap(
                        "traceEntries",
                        "max-trace-entries",
                        asked.traceEntries(),
                        usual.traceEntries(),
                        settings.maxTraceEntries()));
        return granted.equals(asked)
                ? scenario
                : scenario.toBuilder().limits(granted).build();
    }

    public void addListener(RunListener listener) {
        listeners.add(listener);
    }

    public SandboxStats stats() {
        return sandbox.stats();
    }

    /** Finishes the runs that are under way, and ends the workers. */
    @Override
    public void close() {
        sandbox.close();
    }

    private static long cap(String field, String property, long asked, long usual, long cap) {
        if (asked > cap && asked != usual) {
            throw new InvalidScenarioException(
                    "limits." + field, "must be at most " + cap + " here (loopscope.sandbox." + property + ").");
        }
        return Math.min(asked, cap);
    }
}
