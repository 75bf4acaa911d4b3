package dev.loopscope.js.costs;

import dev.loopscope.result.Result;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Prints the modelled time of each program in {@code stalls.txt} over its real one. It takes a few minutes. */
public final class Stalls {
    private static final String RANGE = "const range = (n) => Array.from({ length: n }, (_, i) => i);";
    private static final List<String> RUNTIMES = List.of("browser", "node");

    private Stalls() {}

    public static void main(String[] arguments) throws IOException {
        List<String[]> programs = rows("stalls.txt");
        List<String[]> times = rows("stalls-times.txt");
        for (int i = 0; i < programs.size(); i++) {
            String[] program = programs.get(i);
            if (arguments.length > 0 && !program[0].matches(arguments[0])) {
                continue;
            }
            System.out.printf("%-36s", program[0]);
            for (String runtime : RUNTIMES) {
                double realMs = Double.parseDouble(times.get(i)[1 + RUNTIMES.indexOf(runtime)]);
                System.out.printf(Locale.ROOT, " %s %.2f", runtime, modelledMs(program, runtime) / realMs);
            }
            System.out.println();
        }
    }

    /** Not a number if the run did not finish. */
    private static double modelledMs(String[] program, String runtime) {
        String script = RANGE + "(() => { " + program[1] + " console.log(); " + program[2] + "; console.log(); })()";
        Result result = Simulations.run(PriceListTest.scenario(runtime, script, 1));
        return result.console().size() < 2
                ? Double.NaN
                : result.console().get(1).atMs() - result.console().get(0).atMs();
    }

    private static List<String[]> rows(String file) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/prices", file)).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" \\| ", -1))
                .toList();
    }
}
