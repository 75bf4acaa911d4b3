package dev.loopscope.costfit;

import dev.loopscope.costfit.TimedProgram.Group;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Records the corpus, refits the cost table, or measures it. {@code docs/cost-model.md} has the method. */
public final class CostFit {
    private static final String USAGE = "Give one of: record PASS [GROUP...], fit, pairs, held-out.";
    private static final String TIMES = "times.jsonl";

    private CostFit() {}

    /** The property {@code apps} may name a folder of more apps, whose times are then kept there. */
    public static void main(String[] arguments) throws IOException {
        Map<Path, List<TimedProgram>> corpora =
                new LinkedHashMap<>(Map.of(Corpus.FOLDER.resolve(TIMES), Corpus.programs()));
        String more = System.getProperty("apps");
        if (more != null) {
            corpora.put(Path.of(more, TIMES), Corpus.appsIn(Path.of(more)));
        }
        List<TimedProgram> all = corpora.values().stream().flatMap(List::stream).toList();
        Supplier<RealTimes> times = () -> new RealTimes(List.copyOf(corpora.keySet()));
        switch (arguments.length == 0 ? "" : arguments[0]) {
            case "record" ->
                corpora.forEach((file, programs) -> Timekeeper.record(
                        inGroups(programs, arguments),
                        file,
                        Integer.parseInt(arguments[1]),
                        file.startsWith(Corpus.FOLDER)));
            case "fit" -> Refit.run(all, times.get());
            case "pairs" -> new Accuracy(times.get()).printPairs(all);
            case "held-out" -> new Accuracy(times.get()).printHeldOut(all);
            default -> throw new IllegalArgumentException(USAGE);
        }
    }

    private static List<TimedProgram> inGroups(List<TimedProgram> programs, String[] arguments) {
        List<Group> groups = Stream.of(arguments).skip(2).map(Group::valueOf).toList();
        return programs.stream()
                .filter(program -> groups.isEmpty() || groups.contains(program.group()))
                .toList();
    }
}
