package dev.loopscope.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a console shows of one console entry or one uncaught error.
 *
 * @param index its place in the result's {@code errors} if it is uncaught, and otherwise in its {@code console}
 */
public record ConsoleLine(
        double atMs,
        String text,
        String thread,
        int job,
        @Nullable Location location,
        boolean isUncaught,
        int index) {

    /** The entries of every thread with the uncaught errors among them, in order of time. */
    public static List<ConsoleLine> allOf(Result result) {
        List<ConsoleLine> lines = new ArrayList<>();
        for (ConsoleEntry entry : result.console()) {
            lines.add(new ConsoleLine(
                    entry.atMs(), entry.text(), entry.thread(), entry.job(), entry.location(), false, lines.size()));
        }
        for (UncaughtError error : result.errors()) {
            String text =
                    (error.kind() == ErrorKind.EXCEPTION ? "Uncaught " : "Uncaught (in promise) ") + error.message();
            int index = lines.size() - result.console().size();
            lines.add(new ConsoleLine(error.atMs(), text, error.thread(), error.job(), error.location(), true, index));
        }
        lines.sort(Comparator.comparingDouble(ConsoleLine::atMs));
        return lines;
    }
}
