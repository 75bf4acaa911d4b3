package dev.loopscope.costfit;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.differential.Stopwatch.Step;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The recorded times, each scaled to the machine that {@code cpuSlowdown: 1} stands for. */
final class RealTimes {
    /** One run of the reference work is noisy, so a time is scaled by the median of this many on each side. */
    private static final int NEIGHBOURS = 5;

    private final Map<String, List<List<Step>>> recordings = new HashMap<>();

    RealTimes(List<Path> files) {
        List<Timing> all =
                files.stream().flatMap(file -> smoothed(Timing.readAll(file))).toList();
        double referenceMs = median(all.stream()
                .filter(timing -> timing.name().startsWith(Timekeeper.ANCHOR))
                .mapToDouble(timing -> timing.referenceMs()
                        * recordedMs(timing)
                        / timing.steps().get(0).ms()));
        for (Timing timing : all) {
            double scale = referenceMs / timing.referenceMs();
            recordings
                    .computeIfAbsent(timing.name() + timing.slowdown(), name -> new ArrayList<>())
                    .add(timing.steps().stream()
                            .map(step -> stepOf(part -> part.applyAsDouble(step) * scale))
                            .toList());
        }
    }

    /** Each step's median over the recordings. */
    Step of(TimedProgram program, int slowdown, int step) {
        return stepOf(part -> median(allOf(program, slowdown, step).stream().mapToDouble(part)));
    }

    List<Step> allOf(TimedProgram program, int slowdown, int step) {
        return Objects.requireNonNull(recordings.get(program.name() + slowdown), program.name() + " is not recorded")
                .stream()
                .map(steps -> steps.get(step))
                .toList();
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static Step stepOf(ToDoubleFunction<ToDoubleFunction<Step>> value) {
        return new Step(
                value.applyAsDouble(Step::ms),
                value.applyAsDouble(Step::busyMs),
                value.applyAsDouble(Step::styleMs),
                value.applyAsDouble(Step::layoutMs));
    }

    private static Stream<Timing> smoothed(List<Timing> timings) {
        return IntStream.range(0, timings.size()).mapToObj(i -> {
            Timing one = timings.get(i);
            double referenceMs = median(
                    timings.subList(Math.max(0, i - NEIGHBOURS), Math.min(timings.size(), i + NEIGHBOURS + 1)).stream()
                            .filter(near -> near.pass() == one.pass())
                            .mapToDouble(Timing::referenceMs));
            return new Timing(one.name(), one.slowdown(), one.pass(), referenceMs, one.steps());
        });
    }

    private static double recordedMs(Timing anchor) {
        String name = anchor.name().substring(anchor.name().lastIndexOf('/') + 1);
        return ConformanceCase.read(Timekeeper.ANCHORS.resolve(name + ".json"))
                .expect()
                .at("/longTasksMs/0")
                .asDouble();
    }
}
