package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** The budgets of one run. They count simulated things, so they end a run at the same place on any machine. */
public record Limits(
        @JsonPropertyDescription("Steps of script that the run may take. Default 10,000,000,000.")
        long work,

        @JsonPropertyDescription("Tasks and microtasks that the run may take. Default 5,000,000.")
        int jobs,

        @JsonPropertyDescription("Console entries to keep. Past it, both ends are kept. Default 1,000.")
        int consoleEntries,

        @JsonPropertyDescription("Trace entries to keep. Past it, repeats are folded. Default 10,000.")
        int traceEntries) {

    public static final Limits DEFAULT = new Limits(10_000_000_000L, 5_000_000, 1_000, 10_000);

    /** The same limits, with that many steps of script. */
    public Limits withWork(long steps) {
        return new Limits(steps, jobs, consoleEntries, traceEntries);
    }
}
