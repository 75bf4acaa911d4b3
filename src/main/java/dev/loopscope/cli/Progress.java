package dev.loopscope.cli;

import dev.loopscope.export.Printable;
import java.io.PrintStream;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Says on standard error what is being waited for. It writes whole lines, which read well in a CI log too. */
final class Progress {
    private static final int SECONDS_BETWEEN_LINES = 5;

    private final PrintStream err;
    private final boolean isQuiet;

    Progress(PrintStream err, boolean isQuiet) {
        this.err = err;
        this.isQuiet = isQuiet;
    }

    <T> T during(String step, Supplier<T> work) {
        if (isQuiet) {
            return work.get();
        }
        err.println(Printable.line(step) + " ...");
        long startNanos = System.nanoTime();
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        try {
            var unused = clock.scheduleAtFixedRate(
                    () -> err.println("  " + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos) + " s"),
                    SECONDS_BETWEEN_LINES,
                    SECONDS_BETWEEN_LINES,
                    TimeUnit.SECONDS);
            return work.get();
        } finally {
            clock.shutdownNow();
        }
    }
}
