package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A scenario, and the moments and devices at which to try one of its inputs. */
public record SweepPlan(
        @JsonPropertyDescription("The page, or {id} for a saved one.")
        Scenario scenario,

        @JsonPropertyDescription("The index of the input to move. Those after it move with it. Default 0.")
        int input,

        @JsonPropertyDescription("The first moment. Default 0.")
        double fromMs,

        @JsonPropertyDescription("The last moment.") double toMs,

        @JsonPropertyDescription("How many moments, evenly spread. Default 10.")
        int steps,

        @JsonPropertyDescription(
                "The slowdowns to try each moment at. Default: the scenario's own. A sweep has at most" + " 200 runs.")
        List<Double> cpuSlowdowns) {

    static final int DEFAULT_STEPS = 10;
    private static final int MOST_RUNS = 200;

    public SweepPlan {
        cpuSlowdowns = cpuSlowdowns.isEmpty() ? List.of(scenario.device().cpuSlowdown()) : List.copyOf(cpuSlowdowns);
        if (scenario.inputs().isEmpty()) {
            throw new InvalidScenarioException("scenario.inputs", "needs an input to move, such as a click.");
        }
        ScenarioRules.range("input", input, 0, scenario.inputs().size() - 1);
        ScenarioRules.range("fromMs", fromMs, 0, ScenarioRules.MAX_MS / 2);
        ScenarioRules.range("toMs", toMs, fromMs, ScenarioRules.MAX_MS / 2);
        ScenarioRules.range("steps", steps, 1, MOST_RUNS);
        if ((long) steps * cpuSlowdowns.size() > MOST_RUNS) {
            throw new InvalidScenarioException(
                    "steps", "times the number of cpuSlowdowns must be at most " + MOST_RUNS + ".");
        }
        for (int i = 0; i < cpuSlowdowns.size(); i++) {
            ScenarioRules.slowdown("cpuSlowdowns[" + i + "]", cpuSlowdowns.get(i));
        }
    }

    /** From {@code fromMs} to {@code toMs}, to the microsecond. */
    public List<Double> moments() {
        return IntStream.range(0, steps)
                .mapToObj(
                        step -> Math.round((fromMs + (toMs - fromMs) * step / Math.max(1, steps - 1)) * 1000) / 1000.0)
                .toList();
    }

    /** The scenario of one run. An input that waits for the one before it goes on waiting. */
    public Scenario at(double atMs, double cpuSlowdown) {
        List<Input> inputs = new ArrayList<>(scenario.inputs());
        double laterMs =
                inputs.get(input).waits() ? 0 : atMs - inputs.get(input).atMs();
        double untilMs = scenario.untilMs() + Math.max(0, inputs.get(input).waits() ? atMs : laterMs);
        inputs.set(input, inputs.get(input).at(atMs));
        for (int i = input + 1; i < inputs.size(); i++) {
            Input next = inputs.get(i);
            inputs.set(i, next.waits() ? next : next.at(Math.max(0, next.atMs() + laterMs)));
        }
        Device device = scenario.device();
        return scenario.toBuilder()
                .inputs(inputs)
                .untilMs(Math.min(untilMs, ScenarioRules.MAX_MS))
                .device(new Device(cpuSlowdown, device.refreshHz(), device.viewport(), device.touch(), device.preset()))
                .build();
    }
}
