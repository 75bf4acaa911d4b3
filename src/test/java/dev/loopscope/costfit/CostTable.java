package dev.loopscope.costfit;

import dev.loopscope.js.meter.Time;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The numbers in the source of {@link Cost}, in milliseconds. One that Node has its own of is two numbers. */
final class CostTable {
    private static final Path SOURCE = Path.of("src/main/java/dev/loopscope/js/meter/Cost.java");
    private static final Pattern ENTRY = Pattern.compile("(?m)^    ([A-Z_]+)\\(([\\d_]+)L?(?:, ([\\d_]+)L?)?\\)");

    /** Cross-validation finds nothing gained by a weaker one, under which the costs of rare work drift. */
    private static final double PULL = 0.75;

    private final String source = Corpus.textOf(SOURCE);
    private final List<String> names = new ArrayList<>();
    private final List<Double> costs = new ArrayList<>();

    CostTable() {
        ENTRY.matcher(source).results().forEach(entry -> {
            for (int group = 2; group <= 3 && entry.group(group) != null; group++) {
                names.add(entry.group(1));
                costs.add(Double.parseDouble(entry.group(group).replace("_", "")) / Time.MS);
            }
        });
    }

    /** Those counts in the order of the numbers. */
    double[] row(Map<String, Long> counts, boolean inNode, double times, Predicate<String> wanted) {
        double[] row = new double[names.size()];
        counts.forEach((name, count) ->
                row[inNode ? names.lastIndexOf(name) : names.indexOf(name)] = wanted.test(name) ? count * times : 0);
        return row;
    }

    void refit(List<LogFit.Sample> samples) throws IOException {
        double[] fitted = LogFit.solve(
                samples, costs.stream().mapToDouble(Double::doubleValue).toArray(), PULL);
        Files.writeString(SOURCE, ENTRY.matcher(source).replaceAll(entry -> {
            String name = entry.group(1);
            return IntStream.rangeClosed(names.indexOf(name), names.lastIndexOf(name))
                    .mapToObj(at -> literal(fitted[at] * Time.MS))
                    .collect(Collectors.joining(", ", "    " + name + "(", ")"));
        }));
    }

    /** Two digits are all that the measurements support. */
    private static String literal(double ps) {
        long rounded =
                Math.max(1, BigDecimal.valueOf(ps).round(new MathContext(2)).longValue());
        return String.format(Locale.ROOT, "%,d", rounded).replace(',', '_') + (rounded > Integer.MAX_VALUE ? "L" : "");
    }
}
