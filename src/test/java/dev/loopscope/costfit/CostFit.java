package dev.loopscope.costfit;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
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

    /** Well above the microsecond to which results are rounded. */
    private static final long UNIT_PS = 8 * Time.US;

    private static final Cost[] COSTS = Cost.values();

    private CostFit() {}

    public static void main(String[] arguments) throws Exception {
        String script = Files.readString(PROGRAMS);
        FutureTask<JsonNode> measuring =
                new FutureTask<>(() -> Chromium.evaluate(script, "quickestRounds(" + PASSES + ")"));
        new Thread(measuring).start();
        List<String> names =
                Simulations.lines(script + "Object.keys(programs).slice(1).forEach((name) => console.log(name));");
        double[] before = Stream.of(COSTS).mapToDouble(Cost::ps).toArray();
        double[] harness = counts(script, "nothing", new double[COSTS.length]);
        double[][] counts =
                names.stream().map(name -> counts(script, name, harness)).toArray(double[][]::new);
        JsonNode quickestMs = measuring.get();
        if (!quickestMs.isObject()) {
            throw new IllegalStateException("The programs failed in Chromium: " + quickestMs);
        }
        double[] measured = names.stream()
                .mapToDouble(name -> quickestMs.get(name).asDouble() * Time.MS)
                .toArray();

        double[] fitted = LogFit.solve(counts, measured, before);
        for (int p = 0; p < names.size(); p++) {
            report(names.get(p), measured[p], LogFit.predict(counts[p], fitted));
        }
        load(fitted);
        double scale = scaleToRecordings();
        System.out.printf(Locale.ROOT, "%nScaled by %.2f to the recordings.%n", scale);
        String table = Files.readString(TABLE);
        for (int c = 0; c < COSTS.length; c++) {
            int cost = c;
            if (Stream.of(counts).anyMatch(row -> row[cost] > 0)) {
                table = table.replaceFirst(
                        "\\b" + COSTS[c] + "\\([\\d_]+L?", COSTS[c] + "(" + literal(fitted[c] * scale));
            } else {
                System.out.println("No program is charged " + COSTS[c] + ", so it stays as it is.");
            }
        }
        Files.writeString(TABLE, table);
    }

    /** How often one round is charged each cost, beyond what timing it is charged. */
    private static double[] counts(String script, String name, double[] harness) {
        Scenario scenario = Scenario.ofScript(script + "\ntimeRounds('" + name + "', 1, () => console.info('tick'));");
        double[] counts = new double[COSTS.length];
        split(scenario, 0, COSTS.length, charges(scenario, 0, COSTS.length), counts);
        Arrays.setAll(counts, c -> Math.max(0, counts[c] - harness[c]));
        return counts;
    }

    /** Shares the charges of a range of costs among them by halving it. Most halves have none. */
    private static void split(Scenario scenario, int from, int to, long total, double[] counts) {
        if (to - from == 1) {
            counts[from] = total;
        } else if (total > 0) {
            int middle = (from + to) / 2;
            long lower = charges(scenario, from, middle);
            split(scenario, from, middle, lower, counts);
            split(scenario, middle, to, total - lower, counts);
        }
    }

    /** With those costs at one unit and the rest at next to nothing, the time of a round counts their charges. */
    private static long charges(Scenario scenario, int from, int to) {
        double[] table = new double[COSTS.length];
        Arrays.fill(table, from, to, UNIT_PS);
        load(table);
        Result result = Simulations.run(scenario);
        List<ConsoleEntry> ticks = result.console().stream()
                .filter(entry -> entry.text().equals("tick"))
                .toList();
        if (ticks.size() != 2) {
            throw new IllegalStateException("A program did not finish: " + result.outcome());
        }
        return Math.round((ticks.get(1).atMs() - ticks.get(0).atMs()) * Time.MS / UNIT_PS);
    }

    /**
     * Minima of warm code are quicker than a page's one cold run. The recordings are such runs, so the table is scaled
     * until its worst misses of them, over and under, are equal.
     */
    private static double scaleToRecordings() throws IOException {
        System.out.println();
        List<Double> ratios = new ArrayList<>();
        try (Stream<Path> files = Files.list(RECORDINGS)) {
            for (ConformanceCase recording :
                    files.sorted().map(ConformanceCase::read).toList()) {
                double recordedMs = recording.expect().get("longTasksMs").get(0).asDouble();
                double modelMs = Simulations.run(recording.scenario()).trace().jobs().stream()
                        .mapToDouble(job -> job.endMs() - job.startMs())
                        .max()
                        .orElseThrow();
                ratios.add(report(recording.name(), recordedMs * Time.MS, modelMs * Time.MS));
            }
        }
        if (Collections.max(ratios) / Collections.min(ratios) > 4) {
            System.out.println("WARNING: no scale brings every recording within a factor of two.");
        }
        return 1 / Math.sqrt(Collections.min(ratios) * Collections.max(ratios));
    }

    private static double report(String name, double chromiumPs, double modelPs) {
        double ratio = modelPs / chromiumPs;
        System.out.printf(
                Locale.ROOT,
                "%-26s Chromium %9.3f ms, model %9.3f ms, ratio %.2f%n",
                name,
                chromiumPs / Time.MS,
                modelPs / Time.MS,
                ratio);
        return ratio;
    }

    private static void load(double[] table) {
        try {
            Field ps = Cost.class.getDeclaredField("ps");
            ps.setAccessible(true);
            for (int c = 0; c < COSTS.length; c++) {
                ps.setLong(COSTS[c], Math.max(1, Math.round(table[c])));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Two digits are all that the measurements support. */
    private static String literal(double ps) {
        long rounded =
                Math.max(1, BigDecimal.valueOf(ps).round(new MathContext(2)).longValue());
        return String.format(Locale.ROOT, "%,d", rounded).replace(',', '_') + (rounded > Integer.MAX_VALUE ? "L" : "");
    }
}
