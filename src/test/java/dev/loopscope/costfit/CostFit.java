package dev.loopscope.costfit;

import static dev.loopscope.costfit.Charges.COSTS;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import dev.loopscope.result.TracedJob;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Refits {@link Cost} to the Chromium of this machine and rewrites its numbers. {@code docs/cost-model.md} has the
 * method and the command. It changes the loaded table as it goes, so it needs a JVM of its own.
 */
public final class CostFit {
    private static final Path TABLE = Path.of("src/main/java/dev/loopscope/js/meter/Cost.java");
    private static final Path PROGRAMS = Path.of("src/test/resources/cost/programs.js");
    private static final Path RECORDINGS = Path.of("src/test/resources/cases/cost");
    private static final int PASSES = 7;

    /** As how many programs each recording counts. */
    private static final int RECORDING_WEIGHT = 4;

    @SuppressWarnings("ArrayRecordComponent") // Samples are told apart by identity.
    private record Sample(String name, double[] counts, double realPs) {
        double ratio(double[] costs) {
            return LogFit.predict(counts, costs) / realPs;
        }
    }

    private CostFit() {}

    public static void main(String[] arguments) throws Exception {
        double[] before = Stream.of(COSTS).mapToDouble(Cost::ps).toArray();
        List<Sample> programs = programs();
        double[] rough = fit(programs, before);
        List<Sample> recordings = recordings(rough);
        // The recordings set the speed of the machine, so that a refit elsewhere keeps it.
        double scale = Math.exp(-recordings.stream()
                .mapToDouble(one -> Math.log(one.ratio(rough)))
                .average()
                .orElseThrow());
        List<Sample> all = new ArrayList<>();
        programs.forEach(one -> all.add(new Sample(one.name, one.counts, one.realPs * scale)));
        recordings.forEach(one -> all.addAll(Collections.nCopies(RECORDING_WEIGHT, one)));
        double[] fitted = fit(all, before);

        System.out.printf(
                Locale.ROOT, "The programs' times are scaled by %.2f, to the speed of the recordings.%n", scale);
        all.stream()
                .distinct()
                .forEach(one -> System.out.printf(
                        Locale.ROOT,
                        "%-26s Chromium %8.3f ms, model / Chromium %.2f%n",
                        one.name,
                        one.realPs / Time.MS,
                        one.ratio(fitted)));
        String table = Files.readString(TABLE);
        for (int c = 0; c < COSTS.length; c++) {
            int cost = c;
            if (programs.stream().anyMatch(one -> one.counts[cost] > 0)) {
                table = table.replaceFirst("\\b" + COSTS[c] + "\\([\\d_]+L?", COSTS[c] + "(" + literal(fitted[cost]));
            }
        }
        Files.writeString(TABLE, table);
    }

    private static double[] fit(List<Sample> samples, double[] guess) {
        return LogFit.solve(
                samples.stream().map(Sample::counts).toArray(double[][]::new),
                samples.stream().mapToDouble(Sample::realPs).toArray(),
                guess);
    }

    private static List<Sample> programs() throws Exception {
        String script = Files.readString(PROGRAMS);
        FutureTask<JsonNode> measuring =
                new FutureTask<>(() -> Chromium.evaluate(script, "quickestRounds(" + PASSES + ")"));
        new Thread(measuring).start();
        Map<String, double[]> counts = new LinkedHashMap<>();
        for (String name : Simulations.lines(script + "console.log(Object.keys(programs).join('\\n'));")) {
            Scenario round = Scenario.ofScript(script + "timeRounds('" + name + "', 1, () => console.info('tick'));");
            counts.put(name, new Charges(round, CostFit::betweenTicks).exactCounts());
        }
        JsonNode quickestMs = measuring.get();
        if (!quickestMs.isObject()) {
            throw new IllegalStateException("The programs failed in Chromium: " + quickestMs);
        }
        double[] harness = counts.remove("nothing");
        List<Sample> samples = new ArrayList<>();
        counts.forEach((name, own) -> {
            Arrays.setAll(own, c -> Math.max(0, own[c] - harness[c]));
            samples.add(new Sample(name, own, quickestMs.get(name).asDouble() * Time.MS));
        });
        return samples;
    }

    private static List<Sample> recordings(double[] table) throws IOException {
        try (Stream<Path> files = Files.list(RECORDINGS)) {
            return files.sorted()
                    .map(ConformanceCase::read)
                    .map(recording -> {
                        double realPs =
                                recording.expect().get("longTasksMs").get(0).asDouble() * Time.MS;
                        Charges charges = new Charges(recording.scenario(), CostFit::toLastLine);
                        return new Sample(recording.name(), charges.counts(table, realPs / 40), realPs);
                    })
                    .toList();
        }
    }

    private static double betweenTicks(Result result) {
        List<ConsoleEntry> ticks = result.console().stream()
                .filter(entry -> entry.text().equals("tick"))
                .toList();
        if (ticks.size() != 2) {
            throw new IllegalStateException("A program did not finish: " + result.outcome());
        }
        return (ticks.get(1).atMs() - ticks.get(0).atMs()) * Time.MS;
    }

    /** Each recording works in one timer, and prints when it is done. */
    private static double toLastLine(Result result) {
        TracedJob timer = result.trace().jobs().stream()
                .filter(job -> job.kind().equals("timeout"))
                .findFirst()
                .orElseThrow();
        return (result.console().get(result.console().size() - 1).atMs() - timer.startMs()) * Time.MS;
    }

    /** Two digits are all that the measurements support. */
    private static String literal(double ps) {
        long rounded =
                Math.max(1, BigDecimal.valueOf(ps).round(new MathContext(2)).longValue());
        return String.format(Locale.ROOT, "%,d", rounded).replace(',', '_') + (rounded > Integer.MAX_VALUE ? "L" : "");
    }
}
