package dev.loopscope.simulation;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs scenarios in the test's own JVM, on one shared simulator. */
public final class Simulations {
    private static final ExecutorService THREAD = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(null, work, "simulations", Simulator.STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    });
    private static final Simulator SIMULATOR = new Simulator();

    private Simulations() {}

    public static <T> T with(Function<Simulator, T> work) {
        try {
            return THREAD.submit(() -> work.apply(SIMULATOR)).get();
        } catch (ExecutionException | InterruptedException e) {
            throw new AssertionError(e.getCause());
        }
    }

    public static Result run(Scenario scenario) {
        return with(simulator -> simulator.prepare(scenario).execute());
    }

    public static Result run(String script) {
        return run(Scenario.ofScript(script));
    }

    /** What the main thread printed, line by line. */
    public static List<String> lines(Result result) {
        return result.console().stream()
                .filter(entry -> entry.thread().equals("main"))
                .flatMap(entry -> Stream.of(entry.text().split("\n", -1)))
                .toList();
    }

    public static List<String> lines(String script) {
        return lines(run(script));
    }
}
