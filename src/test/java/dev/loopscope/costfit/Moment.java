package dev.loopscope.costfit;

import dev.loopscope.costfit.TimedProgram.Group;
import dev.loopscope.result.Interaction;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.util.Comparator;
import java.util.List;

/**
 * What is timed of one step of a simulated program: the longest interaction of an input, or the computation.
 *
 * @param ms 0 for an input that is no interaction
 */
record Moment(double inputMs, double nextInputMs, double startMs, double ms) {
    private static final double BETWEEN_INPUTS_MS = 4000;

    static List<Moment> allIn(TimedProgram program, Scenario scenario, Result result) {
        if (!result.errors().isEmpty() || result.outcome().status() == Status.LIMIT_EXCEEDED) {
            throw new IllegalStateException(result.errors() + " " + result.outcome());
        }
        if (program.group().hasInputs()) {
            return scenario.inputs().stream().map(input -> of(input, result)).toList();
        }
        if (program.group() == Group.ANCHORS) {
            // Each does its work in one timer, whose delay ends its script.
            double startMs = Double.parseDouble(scenario.script().replaceFirst("(?s).*, (\\d+)\\);\\s*", "$1"));
            double endMs = result.console().get(0).atMs();
            return List.of(new Moment(startMs, endMs, startMs, endMs - startMs));
        }
        double startMs = timeOfLine("begin", result);
        double endMs = timeOfLine("took ", result);
        return List.of(new Moment(startMs, endMs, startMs, endMs - startMs));
    }

    private static Moment of(Input input, Result result) {
        double nextMs = input.atMs() + BETWEEN_INPUTS_MS;
        return result.interactions().stream()
                .filter(one -> one.startMs() >= input.atMs() - 1 && one.startMs() < nextMs - 1)
                .max(Comparator.comparingDouble(Interaction::durationMs))
                .map(one -> new Moment(input.atMs(), nextMs, one.startMs(), one.durationMs()))
                .orElse(new Moment(input.atMs(), nextMs, input.atMs(), 0));
    }

    private static double timeOfLine(String start, Result result) {
        return result.console().stream()
                .filter(entry -> entry.text().startsWith(start))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("It did not finish: " + result.outcome()))
                .atMs();
    }
}
