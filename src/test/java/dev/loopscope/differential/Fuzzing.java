package dev.loopscope.differential;

import dev.loopscope.explore.Explorer;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Runs generated programs in a real engine and here. They agree if the real order is among the allowed ones.
 *
 * <p>A busy machine can stall a real engine for longer than {@code jitterMs}. So an order that is not allowed counts as
 * a stall, not a disagreement, if a wide jitter allows it and the engine does not give a wrong order again.
 */
final class Fuzzing {

    private static final int BATCH = 200;
    private static final int RETRIES = 3;
    private static final int QUIET_MS = 120;
    private static final double STALL_MS = 1_000;
    private static final int MAX_SHRUNK = 10;

    private final Grammar grammar;
    private final RealEngine engine;
    private final Path folder;
    private final boolean usualOnly;
    private final Map<String, Integer> tally = new TreeMap<>();
    private int disagreements;

    /** With {@code usualOnly}, an allowed order that the engine gives every time must also be our usual one. */
    Fuzzing(RuntimeKind runtime, RealEngine engine, Path folder, boolean usualOnly) {
        this.grammar = new Grammar(runtime);
        this.engine = engine;
        this.folder = folder;
        this.usualOnly = usualOnly;
    }

    /** Program n has the seed {@code firstSeed + n}. Returns true if there was no disagreement. */
    boolean run(long firstSeed, int count) throws IOException {
        for (int done = 0; done < count; done += BATCH) {
            long seed = firstSeed + done;
            List<Scenario> programs = IntStream.range(0, Math.min(BATCH, count - done))
                    .mapToObj(i -> grammar.scenario(seed + i))
                    .toList();
            List<Integer> lines =
                    programs.stream().map(program -> usualOrder(program).size()).toList();
            List<List<String>> real = engine.runMany(programs, lines);
            for (int i = 0; i < programs.size(); i++) {
                tally.merge(judge(seed + i, real.get(i)), 1, Integer::sum);
            }
        }
        System.out.printf("%s, %d programs from seed %d%n", engine.version(), count, firstSeed);
        tally.forEach((kind, times) -> System.out.printf("%7d  %s%n", times, kind));
        return disagreements == 0;
    }

    private String judge(long seed, List<String> real) throws IOException {
        Program program = grammar.program(seed);
        Scenario scenario = program.scenario();
        Grading grading = grade(scenario, real);
        if (grading.verdict() == Verdict.CORRECT) {
            return "gave the only allowed order";
        } else if (Boolean.TRUE.equals(grading.isDefault())) {
            return "gave our usual order, of several allowed";
        } else if (grading.verdict() == Verdict.POSSIBLE && !(usualOnly && keepsDiffering(program))) {
            return "gave another allowed order";
        }
        boolean repeats = grading.verdict() == Verdict.POSSIBLE || keepsDiffering(program);
        if (!repeats && isAllowed(scenario.toBuilder().jitterMs(STALL_MS).build(), real)) {
            return "stalled for longer than jitterMs, and gave an allowed order when run again";
        }
        boolean shrinks = repeats && disagreements < MAX_SHRUNK;
        disagreements++;
        report(seed, shrinks ? program.shrunk(this::keepsDiffering) : program, shrinks ? null : real);
        return "disagreed";
    }

    /** Quick runs first, since most simpler programs lose the fault. A fresh page or process has the last word. */
    private boolean keepsDiffering(Program program) {
        Scenario scenario = program.scenario();
        List<String> usual = usualOrder(scenario);
        Predicate<List<String>> differs = real -> usualOnly ? !real.equals(usual) : !isAllowed(scenario, real);
        return engine
                        .runMany(Collections.nCopies(RETRIES, scenario), Collections.nCopies(RETRIES, usual.size()))
                        .stream()
                        .allMatch(differs)
                && IntStream.range(0, usualOnly ? RETRIES : 1)
                        .allMatch(run -> differs.test(engine.runAlone(scenario, QUIET_MS)));
    }

    private void report(long seed, Program program, List<String> seen) throws IOException {
        Scenario scenario = program.scenario();
        List<String> real = seen != null ? seen : engine.runAlone(scenario, QUIET_MS);
        ObjectNode testCase = JsonMapper.shared().createObjectNode().put("about", "Generated from seed " + seed + ".");
        testCase.putObject("scenario")
                .put("runtime", grammar.runtime().jsonName())
                .put("module", program.module())
                .put("script", program.script());
        testCase.putObject("expect").putPOJO("console", real);
        Path file = folder.resolve(grammar.runtime().jsonName() + "-" + seed + ".json");
        Recording.write(testCase.put("recordedWith", engine.version() + ", 1 run"), file);
        System.out.printf(
                "%s%s%n%sreal: %s%nours: %s%n%s%n%n",
                file,
                program.module() ? " (a module)" : "",
                program.script(),
                real,
                usualOrder(scenario),
                grade(scenario, real).explanation());
    }

    private static boolean isAllowed(Scenario scenario, List<String> order) {
        return grade(scenario, order).isDefault() != null;
    }

    private static Grading grade(Scenario scenario, List<String> order) {
        return Simulations.with(simulator -> new Explorer(simulator).grade(new Submission(scenario, order, null)));
    }

    private static List<String> usualOrder(Scenario scenario) {
        return Simulations.lines(Simulations.run(scenario));
    }
}
