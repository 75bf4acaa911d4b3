package dev.loopscope.costfit;

import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Ledger;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Recorder;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Run;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How often the main thread of one program is charged each cost. With these a refit needs no simulation.
 *
 * @param steps one for each input, or one for the computation
 */
record Counts(String name, List<Part> steps) {
    /**
     * @param untilRest all that the step led to
     * @param timed what its longest interaction waited for, or the computation
     * @param waitedMs the part of that time that no count explains
     */
    record Part(Map<String, Long> untilRest, Map<String, Long> timed, double waitedMs) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Task(double startMs, double endMs, long[] counts) {}

    private static final Cost[] COSTS = Cost.values();

    /** Half of the 8 ms to which an interaction is rounded. */
    private static final double ROUNDING_MS = 4;

    static Counts of(TimedProgram program) {
        Scenario scenario = program.at(1);
        List<Task> tasks = new ArrayList<>();
        Result result = Simulations.with(simulator -> {
            Run run = simulator.prepare(scenario).withoutShortcuts();
            run.watch(world -> keepLedger(world.recorder(), tasks));
            return run.execute();
        });
        List<Part> parts = new ArrayList<>();
        for (Moment step : Moment.allIn(program, scenario, result)) {
            double slackMs = program.group().hasInputs() ? ROUNDING_MS : 0;
            List<Task> timed = between(tasks, step.startMs(), step.startMs() + step.ms() - slackMs);
            Map<String, Long> counts = sum(timed);
            double countedMs = counts.entrySet().stream()
                    .mapToDouble(one -> Time.toMs(
                            Cost.valueOf(one.getKey()).ps(program.group().isInNode()) * one.getValue()))
                    .sum();
            parts.add(new Part(
                    sum(between(tasks, step.inputMs(), step.nextInputMs())),
                    counts,
                    Math.max(0, step.ms() - countedMs)));
        }
        return new Counts(program.name(), parts);
    }

    private static void keepLedger(Recorder recorder, List<Task> tasks) {
        long[] counts = new long[COSTS.length];
        Ledger ledger = (cost, count) -> counts[cost.ordinal()] += count;
        recorder.onTaskStart(task -> {
            if (task.agent().isMainThread()) {
                task.agent().meter().setLedger(ledger);
            }
        });
        recorder.onTaskEnd(task -> {
            if (task.agent().isMainThread()) {
                tasks.add(new Task(Time.toMs(task.startPs()), Time.toMs(task.endPs()), counts.clone()));
                Arrays.fill(counts, 0);
            }
        });
    }

    private static List<Task> between(List<Task> tasks, double fromMs, double toMs) {
        return tasks.stream()
                .filter(task -> task.endMs > fromMs && task.startMs < toMs)
                .toList();
    }

    private static Map<String, Long> sum(List<Task> tasks) {
        Map<String, Long> sums = new TreeMap<>();
        for (Task task : tasks) {
            for (Cost cost : COSTS) {
                if (task.counts[cost.ordinal()] > 0) {
                    sums.merge(cost.name(), task.counts[cost.ordinal()], Long::sum);
                }
            }
        }
        return sums;
    }
}
