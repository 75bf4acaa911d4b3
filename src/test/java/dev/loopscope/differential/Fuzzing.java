package dev.loopscope.differential;

import dev.loopscope.explore.Explorer;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Runs generated programs in a real engine and here. They agree if the real order is among the allowed ones.
 *
 * <p>A busy machine can stall a real engine for longer than {@code jitterMs}. So an order that only a wide jitter allows
 * is counted apart. If it comes every time it is also shown, since it may be a fault in our timing.
 */
final class Fuzzing {

    private static final int BATCH = 200;
    private static final int RETRIES = 4;
    private static final int QUIET_MS = 120;
    private static final double STALL_MS = 1_000;
    private static final int MAX_SHRUNK = 5;

    private record Suspect(long seed, Program program, List<String> real) {}

    private final Grammar grammar;
    private final RealEngine engine;
    private final Path folder;
    private final boolean usualOnly;
    private final Map<String, Integer> tally = new TreeMap<>();
    private int disagreements;

    /** With {@code usualOnly}, an allowed order that the engine gives every time must also be our usual one. */
    Fuzzing(Grammar grammar, RealEngine engine, Path folder, boolean usualOnly) {
        this.grammar = grammar;
        this.engine = engine;
        this.folder = folder;
        this.usualOnly = usualOnly;
    }

    /** Program n has the seed {@code firstSeed + n}. Returns true if there was no disagreement. */
    boolean run(long firstSeed, int count) throws IOException {
        for (int done = 0; done < count; done += BATCH) {
            int size = Math.min(BATCH, count - done);
            settle(screen(firstSeed + done, size));
            System.out.printf("%,d done, %d disagreed%n", done + size, disagreements);
        }
        System.out.printf("%s, %,d programs from seed %d%n", engine.version(), count, firstSeed);
        tally.forEach((kind, times) -> System.out.printf("%7d  %s%n", times, kind));
        return disagreements == 0;
    }

    private List<Suspect> screen(long firstSeed, int count) {
        List<Program> programs = IntStream.range(0, count)
                .mapToObj(i -> grammar.program(firstSeed + i))
                .toList();
        List<List<String>> real = runReal(programs);
        List<Suspect> suspects = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Grading grading = grade(programs.get(i).scenario(), real.get(i));
            if (grading.verdict() == Verdict.CORRECT) {
                count("gave the only allowed order");
            } else if (Boolean.TRUE.equals(grading.isDefault())) {
                count("gave our usual order, which may not be the only one");
            } else if (grading.verdict() == Verdict.POSSIBLE && !usualOnly) {
                count("gave another allowed order");
            } else {
                suspects.add(new Suspect(firstSeed + i, programs.get(i), real.get(i)));
            }
        }
        return suspects;
    }

    private void settle(List<Suspect> suspects) throws IOException {
        List<Program> persistent =
                stillDiffering(suspects.stream().map(Suspect::program).toList());
        for (Suspect suspect : suspects) {
            Scenario scenario = suspect.program.scenario();
            boolean breaksNoRule =
                    isAllowed(scenario.toBuilder().jitterMs(STALL_MS).build(), suspect.real);
            boolean repeats = persistent.contains(suspect.program) && differsAlone(suspect.program);
            if (repeats && breaksNoRule && !usualOnly) {
                count("needed a wider jitterMs every time");
                describe(suspect.seed, suspect.program, suspect.real);
            } else if (repeats) {
                Program small =
                        disagreements < MAX_SHRUNK ? suspect.program.shrunk(this::firstFaulty) : suspect.program;
                report(suspect.seed, small, engine.runAlone(small.scenario(), QUIET_MS));
            } else if (isAllowed(scenario, suspect.real)) {
                count("gave another allowed order");
            } else if (breaksNoRule) {
                count("needed a wider jitterMs, but not when run again");
            } else if (grammar.hasTopic()) {
                // A busy kernel may put a loopback packet off until a later turn of the loop.
                count("differed, but not when run again");
                describe(suspect.seed, suspect.program, suspect.real);
            } else {
                report(suspect.seed, suspect.program, suspect.real);
            }
        }
    }

    private Optional<Program> firstFaulty(List<Program> candidates) {
        return stillDiffering(candidates).stream().filter(this::differsAlone).findFirst();
    }

    private List<Program> stillDiffering(List<Program> programs) {
        List<Program> left = programs;
        for (int round = 0; round < RETRIES && !left.isEmpty(); round++) {
            Iterator<List<String>> real = runReal(left).iterator();
            left = left.stream()
                    .filter(program -> differs(program, real.next()))
                    .toList();
        }
        return left;
    }

    /** A fresh page or process has the last word. */
    private boolean differsAlone(Program program) {
        return IntStream.range(0, 2).allMatch(run -> differs(program, engine.runAlone(program.scenario(), QUIET_MS)));
    }

    private boolean differs(Program program, List<String> real) {
        return usualOnly ? !real.equals(usualOrder(program)) : !isAllowed(program.scenario(), real);
    }

    private List<List<String>> runReal(List<Program> programs) {
        return engine.runMany(
                programs.stream().map(Program::scenario).toList(),
                programs.stream().map(Fuzzing::usualOrder).toList());
    }

    private void report(long seed, Program program, List<String> real) throws IOException {
        disagreements++;
        count("disagreed");
        describe(seed, program, real);
    }

    private void describe(long seed, Program program, List<String> real) throws IOException {
        String runtime = grammar.runtime().jsonName();
        ObjectNode testCase = JsonMapper.shared().createObjectNode().put("about", "Generated from seed " + seed + ".");
        testCase.putObject("scenario")
                .put("runtime", runtime)
                .put("module", program.module())
                .put("script", program.script());
        testCase.putObject("expect").putPOJO("console", real);
        Path file = folder.resolve(runtime + "-" + seed + ".json");
        Recording.write(testCase.put("recordedWith", engine.version() + ", 1 run"), file);
        System.out.printf(
                "%s%s%n%sreal: %s%nours: %s%n%s%n%n",
                file,
                program.module() ? " (a module)" : "",
                program.shown(),
                real,
                usualOrder(program),
                grade(program.scenario(), real).explanation());
    }

    private void count(String kind) {
        tally.merge(kind, 1, Integer::sum);
    }

    private static boolean isAllowed(Scenario scenario, List<String> order) {
        return grade(scenario, order).isDefault() != null;
    }

    private static Grading grade(Scenario scenario, List<String> order) {
        return Simulations.with(simulator -> new Explorer(simulator).grade(new Submission(scenario, order, null)));
    }

    private static List<String> usualOrder(Program program) {
        return Simulations.lines(Simulations.run(program.scenario()));
    }
}
