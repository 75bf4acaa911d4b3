package dev.loopscope.differential;

import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs generated programs with shortcuts, without them, and in real Node. */
final class ThreeWays {

    enum Fault {
        CRASH("Loopscope itself threw"),
        UNFINISHED("did not end cleanly without shortcuts"),
        SHORTCUT("gave another result with shortcuts"),
        NODE("printed something else in Node");

        final String text;

        Fault(String text) {
            this.text = text;
        }
    }

    record Difference(Specimen specimen, Fault fault, String detail) {
        @Override
        public String toString() {
            Scenario scenario = specimen.scenario();
            return "Seed %d %s (%s, trace %s, cpuSlowdown %s):%n%s%s%n"
                    .formatted(
                            specimen.seed(),
                            fault.text,
                            scenario.runtime().jsonName(),
                            scenario.trace().jsonName(),
                            scenario.device().cpuSlowdown(),
                            scenario.script().indent(4),
                            detail);
        }
    }

    private static final int BATCH = 250;
    private static final int SHRINK_BATCH = 25;
    private static final int MAX_SHRUNK = 5;
    private static final int MAX_SHOWN_CHARS = 1_000;
    private static final int SHOWN_FRAMES = 12;

    private final @Nullable RealNode node;

    /** @param node null to compare only the two runs here */
    ThreeWays(@Nullable RealNode node) {
        this.node = node;
    }

    /** Prints its progress and each difference. Returns true if there was none. */
    boolean report(long firstSeed, int count) {
        int found = 0;
        for (int done = 0; done < count; done += BATCH) {
            int size = Math.min(BATCH, count - done);
            for (Difference difference : differences(firstSeed + done, size)) {
                System.out.println(found++ < MAX_SHRUNK ? shrunk(difference) : difference);
            }
            System.out.printf("%,d done, %d differed%n", done + size, found);
        }
        return found == 0;
    }

    List<Difference> differences(long firstSeed, int count) {
        return differences(LongStream.range(firstSeed, firstSeed + count)
                .mapToObj(Specimen::of)
                .toList());
    }

    /** The smallest program reached by simplifying for as long as it keeps this kind of fault. */
    Difference shrunk(Difference difference) {
        List<Specimen> simpler = difference.specimen.simpler();
        for (int from = 0; from < simpler.size(); from += SHRINK_BATCH) {
            Optional<Difference> kept =
                    differences(simpler.subList(from, Math.min(from + SHRINK_BATCH, simpler.size()))).stream()
                            .filter(other -> other.fault == difference.fault)
                            .min(Comparator.comparingInt(other -> simpler.indexOf(other.specimen)));
            if (kept.isPresent()) {
                return shrunk(kept.get());
            }
        }
        return difference;
    }

    List<Difference> differences(List<Specimen> specimens) {
        List<Difference> differences = new ArrayList<>();
        List<Specimen> ended = new ArrayList<>();
        List<List<String>> printed = new ArrayList<>();
        for (Specimen specimen : specimens) {
            runHere(specimen, differences).ifPresent(result -> {
                ended.add(specimen);
                printed.add(result.console().stream()
                        .filter(entry -> !entry.level().equals("debug"))
                        .map(ConsoleEntry::text)
                        .toList());
            });
        }
        if (node != null) {
            List<List<String>> real = node.runInFreshContexts(
                    ended.stream().map(Specimen::scenario).toList());
            for (int i = 0; i < ended.size(); i++) {
                if (!printed.get(i).equals(real.get(i))) {
                    String detail = contrast("here", printed.get(i), "in Node", real.get(i));
                    differences.add(new Difference(ended.get(i), Fault.NODE, detail));
                }
            }
        }
        return differences;
    }

    /** The result without shortcuts, if that run ended cleanly. Only then is the program safe to give to Node. */
    private static Optional<Result> runHere(Specimen specimen, List<Difference> differences) {
        Scenario scenario = specimen.scenario();
        try {
            Result full = Simulations.with(
                    simulator -> simulator.prepare(scenario).withoutShortcuts().execute());
            if (full.outcome().status() != Status.COMPLETED || !full.errors().isEmpty()) {
                differences.add(new Difference(
                        specimen, Fault.UNFINISHED, full.outcome().message()));
                return Optional.empty();
            }
            Result quick = Simulations.run(scenario);
            if (!quick.equals(full)) {
                differences.add(new Difference(specimen, Fault.SHORTCUT, contrast("with", quick, "without", full)));
            }
            return Optional.of(full);
        } catch (AssertionError crash) {
            differences.add(new Difference(specimen, Fault.CRASH, topOf(Objects.requireNonNull(crash.getCause()))));
            return Optional.empty();
        }
    }

    private static String topOf(Throwable crash) {
        return Stream.of(crash.getStackTrace())
                .limit(SHOWN_FRAMES)
                .map(frame -> "\n  at " + frame)
                .collect(Collectors.joining("", crash.toString(), ""));
    }

    /** Shows the first field in which two unequal values differ. */
    private static String contrast(String oneName, Object one, String otherName, Object other) {
        JsonNode left = JsonMapper.shared().valueToTree(one);
        JsonNode right = JsonMapper.shared().valueToTree(other);
        String at = firstDifference(left, right, "");
        return "At %s%n  %s: %s%n  %s: %s".formatted(at, oneName, cut(left.at(at)), otherName, cut(right.at(at)));
    }

    private static String firstDifference(JsonNode left, JsonNode right, String path) {
        Stream<String> keys = left.isArray()
                ? LongStream.range(0, Math.max(left.size(), right.size())).mapToObj(Long::toString)
                : left.propertyNames().stream();
        return keys.map(key -> "/" + key)
                .filter(key -> !left.at(key).equals(right.at(key)))
                .findFirst()
                .map(key -> firstDifference(left.at(key), right.at(key), path + key))
                .orElse(path);
    }

    private static String cut(JsonNode value) {
        String text = value.isMissingNode() ? "nothing" : value.toString();
        return text.length() > MAX_SHOWN_CHARS ? text.substring(0, MAX_SHOWN_CHARS) + "…" : text;
    }
}
