package dev.loopscope.costfit;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.costfit.TimedProgram.Group;
import dev.loopscope.differential.Stopwatch.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.json.JsonMapper;

/** Fits the cost table to the counts and the real times of the programs that are not held out. */
final class Refit {
    private static final Path COUNTS = Path.of("target/cost-counts");

    /** Chromium rounds an interaction to this, and reports none under twice this. */
    private static final double GRAIN_MS = 8;

    private static final double PHASE_FLOOR_MS = 2;
    private static final double PHASE_WEIGHT = 0.6;

    /** A computation that waits longer measures other threads, which no count tells of. */
    private static final double LONGEST_WAIT_MS = 3;

    private final CostTable table = new CostTable();
    private final List<LogFit.Sample> samples = new ArrayList<>();

    private Refit() {}

    /** Counts that are in {@code target} already are used again. Delete them when what is charged has changed. */
    static void run(List<TimedProgram> programs, RealTimes times) throws IOException {
        Refit refit = new Refit();
        for (TimedProgram program : programs) {
            if (!program.isHeldOut()) {
                refit.add(program, countsOf(program).steps(), times);
            }
        }
        for (Path file : Corpus.filesIn(Timekeeper.ANCHORS)) {
            // Its billion turns are too many to count, and the corpus has a shorter one.
            if (file.endsWith("empty-loop.json")) {
                continue;
            }
            ConformanceCase anchor = ConformanceCase.read(file);
            TimedProgram program =
                    new TimedProgram(file.getFileName().toString(), Group.ANCHORS, anchor::scenario, null, "");
            refit.addComputation(
                    Group.ANCHORS,
                    countsOf(program).steps().get(0),
                    anchor.expect().at("/longTasksMs/0").asDouble());
        }
        refit.table.refit(refit.samples);
    }

    private static Counts countsOf(TimedProgram program) throws IOException {
        Path file = Files.createDirectories(COUNTS).resolve(program.name() + ".json");
        if (!Files.exists(file)) {
            Files.writeString(file, JsonMapper.shared().writeValueAsString(Counts.of(program)));
        }
        return JsonMapper.shared().readValue(Corpus.textOf(file), Counts.class);
    }

    private void add(TimedProgram program, List<Counts.Part> steps, RealTimes times) {
        if (!program.group().hasInputs()) {
            addComputation(
                    program.group(), steps.get(0), times.of(program, 1, 0).ms());
            return;
        }
        Predicate<String> style = name -> name.startsWith("STYLE_");
        Predicate<String> layout = name -> name.startsWith("LAYOUT_");
        double weight = 1 / Math.sqrt(steps.size());
        for (int step = 0; step < steps.size(); step++) {
            Counts.Part part = steps.get(step);
            for (int slowdown : program.group().slowdowns()) {
                double ms = times.of(program, slowdown, step).ms();
                if (ms > 2.5 * GRAIN_MS) {
                    double[] counts = table.row(part.timed(), false, slowdown, name -> true);
                    samples.add(new LogFit.Sample(counts, part.waitedMs(), ms, GRAIN_MS, weight));
                }
            }
            Step real = times.of(program, 1, step);
            addPhase(part, style, real.styleMs(), weight);
            addPhase(part, layout, real.layoutMs(), weight);
            addPhase(part, style.or(layout).negate(), real.busyMs() - real.styleMs() - real.layoutMs(), weight);
        }
    }

    private void addPhase(Counts.Part part, Predicate<String> phase, double ms, double weight) {
        double[] counts = table.row(part.untilRest(), false, 1, phase);
        samples.add(new LogFit.Sample(counts, 0, ms, PHASE_FLOOR_MS, weight * PHASE_WEIGHT));
    }

    private void addComputation(Group group, Counts.Part part, double ms) {
        if (part.waitedMs() < LONGEST_WAIT_MS) {
            double[] counts = table.row(part.timed(), group.isInNode(), 1, name -> true);
            samples.add(new LogFit.Sample(counts, part.waitedMs(), ms, 0, weightOf(group)));
        }
    }

    /** Single APIs matter less than the programs that people write. The tests hold the anchors. */
    private static double weightOf(Group group) {
        return switch (group) {
            case ANCHORS -> 1.5;
            case COMPUTATION -> 1;
            case OPERATIONS, OPERATIONS_IN_NODE -> 0.6;
            default -> 0.7;
        };
    }
}
