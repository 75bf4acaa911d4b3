package dev.loopscope.costfit;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.differential.Stopwatch;
import dev.loopscope.differential.Stopwatch.Step;
import dev.loopscope.scenario.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Records the real times that a file lacks. It adds each at once, so it can be stopped and started again. */
final class Timekeeper {
    /** Begins the name of a case of {@link #ANCHORS} among the times. */
    static final String ANCHOR = "anchor:";

    /** The recordings that say what {@code cpuSlowdown: 1} means. */
    static final Path ANCHORS = Path.of("src/test/resources/cases/cost");

    private final Stopwatch stopwatch;
    private final DoubleSupplier reference;
    private final Path file;
    private final int pass;
    private final Set<String> done = new HashSet<>();

    private Timekeeper(Stopwatch stopwatch, DoubleSupplier reference, Path file, int pass) {
        this.stopwatch = stopwatch;
        this.reference = reference;
        this.file = file;
        this.pass = pass;
        Timing.readAll(file).stream()
                .filter(timing -> timing.pass() == pass)
                .forEach(timing -> done.add(timing.name() + timing.slowdown()));
    }

    static void record(List<TimedProgram> programs, Path file, int pass, boolean withAnchors) {
        try (Stopwatch stopwatch = new Stopwatch()) {
            stopwatch.withLastingPage(page -> {
                var unused = page.applyAsDouble(Corpus.harness() + "for (let i = 0; i < 40; i++) referenceMs()");
                DoubleSupplier reference = () -> page.applyAsDouble("Math.min(referenceMs(), referenceMs())");
                new Timekeeper(stopwatch, reference, file, pass).recordAll(programs, withAnchors);
                return null;
            });
        }
    }

    /** The order is shuffled, so that a slow minute falls on no one group. */
    private void recordAll(List<TimedProgram> programs, boolean withAnchors) {
        List<Runnable> jobs = new ArrayList<>();
        for (Path anchor : withAnchors ? Corpus.filesIn(ANCHORS) : List.<Path>of()) {
            ConformanceCase recorded = ConformanceCase.read(anchor);
            jobs.add(
                    () -> add(ANCHOR + recorded.name(), 1, () -> only(stopwatch.firstLongTaskMs(recorded.scenario()))));
        }
        for (TimedProgram program : programs) {
            for (int slowdown : program.group().slowdowns()) {
                jobs.add(() -> add(program.name(), slowdown, () -> time(program, program.at(slowdown))));
            }
        }
        Collections.shuffle(jobs, new Random(pass));
        jobs.forEach(Runnable::run);
    }

    private List<Step> time(TimedProgram program, Scenario scenario) {
        return program.group().hasInputs()
                ? stopwatch.interactions(scenario, program.folder(), program.query())
                : only(stopwatch.computationMs(scenario));
    }

    private void add(String name, int slowdown, Supplier<List<Step>> time) {
        if (done.contains(name + slowdown)) {
            return;
        }
        try {
            List<Step> steps = time.get();
            new Timing(name, slowdown, pass, reference.getAsDouble(), steps).appendTo(file);
        } catch (RuntimeException failure) {
            System.out.println(name + " failed: " + failure);
        }
    }

    private static List<Step> only(double ms) {
        return List.of(new Step(ms, 0, 0, 0));
    }
}
