package dev.loopscope;

import dev.loopscope.protocol.RequestKind;
import dev.loopscope.result.Comparison;
import dev.loopscope.result.Diagnosis;
import dev.loopscope.result.Exploration;
import dev.loopscope.result.GradedResult;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Result;
import dev.loopscope.result.Sweep;
import dev.loopscope.sandbox.Client;
import dev.loopscope.sandbox.Sandbox;
import dev.loopscope.sandbox.SandboxSettings;
import dev.loopscope.sandbox.SandboxStats;
import dev.loopscope.sandbox.WorkerLostException;
import dev.loopscope.sandbox.WorkerRuntime;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.scenario.SweepPlan;
import dev.loopscope.scenario.TraceLevel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /**
     * Starts with the default settings. It returns at once; the first run waits for a worker to warm up.
     *
     * @throws IllegalStateException if the class path has a version of GraalJS that Loopscope does not run on
     */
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
        return submit(scenario, client).await().result();
    }

    /** Starts a run without waiting for it. */
    public PendingRun submit(Scenario scenario, Client client) {
        return new PendingRun(scenario, sandbox.submit(RequestKind.RUN, withinCaps(scenario), client), listeners);
    }

    /** Lists the console orders that the standards allow. Listeners do not hear of its replays. */
    public Exploration explore(Scenario scenario) {
        return explore(scenario, Client.ANYONE);
    }

    public Exploration explore(Scenario scenario, Client client) {
        try {
            return sandbox.submit(RequestKind.EXPLORE, withinCaps(scenario), client)
                    .await()
                    .as(Exploration.class);
        } catch (WorkerLostException e) {
            return Exploration.cutShort(String.valueOf(e.getMessage()));
        }
    }

    /** Grades the lines that someone expects the main thread to print. */
    public Grading grade(Scenario scenario, List<String> prediction) {
        return grade(new Submission(scenario, prediction, null), Client.ANYONE);
    }

    /** Grades a performance exercise. */
    public Grading grade(Scenario scenario, Budget budget) {
        return grade(new Submission(scenario, null, budget), Client.ANYONE);
    }

    public Grading grade(Submission submission, Client client) {
        Budget budget = submission.budget();
        Submission capped = new Submission(
                withinCaps(submission.scenario()), submission.prediction(), budget == null ? null : withinCaps(budget));
        try {
            return sandbox.submit(RequestKind.GRADE, capped, client).await().as(Grading.class);
        } catch (WorkerLostException e) {
            return Grading.cutShort(submission, String.valueOf(e.getMessage()));
        }
    }

    /** Runs a scenario once, for both its result and its grade against its own budget. Listeners do not hear of it. */
    public GradedResult runAndGrade(Scenario scenario) {
        Budget budget = scenario.budget();
        if (budget == null) {
            throw new InvalidScenarioException("budget", "is needed.");
        }
        Scenario capped =
                withinCaps(scenario).toBuilder().budget(withinCaps(budget)).build();
        try {
            return sandbox.submit(RequestKind.RUN_AND_GRADE, capped, Client.ANYONE)
                    .await()
                    .as(GradedResult.class);
        } catch (WorkerLostException e) {
            return GradedResult.cutShort(scenario, String.valueOf(e.getMessage()));
        }
    }

    private Budget withinCaps(Budget budget) {
        Scenario reference = budget.sameAs();
        return reference == null
                ? budget
                : budget.toBuilder().sameAs(withinCaps(reference)).build();
    }

    /** Runs each variant, and sets their figures side by side in the order of the map. */
    public Comparison compare(Map<String, Scenario> variants) {
        return compare(variants, Client.ANYONE);
    }

    public Comparison compare(Map<String, Scenario> variants, Client client) {
        if (variants.isEmpty()) {
            throw new InvalidScenarioException("variants", "needs at least one scenario.");
        }
        Map<String, PendingRun> pending = new LinkedHashMap<>();
        try {
            variants.forEach((name, scenario) -> pending.put(
                    name, submit(scenario.toBuilder().trace(TraceLevel.NONE).build(), client)));
            Map<String, Result> runs = new LinkedHashMap<>();
            pending.forEach((name, run) -> runs.put(name, awaitVariant(name, run)));
            return Comparison.of(runs);
        } catch (RuntimeException e) {
            pending.values().forEach(PendingRun::cancel);
            throw e;
        }
    }

    /** Finds what makes the slowest interaction slow, and runs again with each cause made free. Listeners hear of none. */
    public Diagnosis diagnose(Scenario scenario) {
        return diagnose(scenario, Client.ANYONE);
    }

    public Diagnosis diagnose(Scenario scenario, Client client) {
        return Diagnoses.of(withinCaps(scenario), new Trials(sandbox, client));
    }

    /** Finds the INP when an input comes at other moments, and on other devices. Listeners hear of none of its runs. */
    public Sweep sweep(SweepPlan plan) {
        return sweep(plan, Client.ANYONE);
    }

    public Sweep sweep(SweepPlan plan, Client client) {
        SweepPlan capped = new SweepPlan(
                withinCaps(plan.scenario()),
                plan.input(),
                plan.fromMs(),
                plan.toMs(),
                plan.steps(),
                plan.cpuSlowdowns());
        return Sweeps.of(capped, new Trials(sandbox, client));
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

    /** The Java that the workers run on, and whether they compile heavy code. */
    public WorkerRuntime workerRuntime() {
        return sandbox.workerRuntime();
    }

    /** Finishes the runs that are under way, and ends the workers. */
    @Override
    public void close() {
        sandbox.close();
    }

    private static Result awaitVariant(String name, PendingRun run) {
        try {
            return run.await().result();
        } catch (InvalidScenarioException e) {
            throw e.under(Fields.keyed("variants", name));
        }
    }

    private static long cap(String field, String property, long asked, long usual, long cap) {
        if (asked > cap && asked != usual) {
            throw new InvalidScenarioException(
                    "limits." + field, "must be at most " + cap + " here (loopscope.sandbox." + property + ").");
        }
        return Math.min(asked, cap);
    }
}
