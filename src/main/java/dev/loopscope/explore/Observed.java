package dev.loopscope.explore;

import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that makes two runs different orders. Times are left out, and so is how the lines of different threads mingle.
 *
 * @param lines by thread, as are the errors and the pages
 */
record Observed(
        Map<String, List<String>> lines,
        Map<String, List<String>> errors,
        Map<String, String> pages,
        Status status,
        @Nullable Integer exitCode) {

    static Observed in(Result result, Map<String, String> pages) {
        Map<String, List<String>> lines = new TreeMap<>();
        for (ConsoleEntry entry : result.console()) {
            lines.computeIfAbsent(entry.thread(), unused -> new ArrayList<>()).add(entry.text());
        }
        Map<String, List<String>> errors = new TreeMap<>();
        result.errors().forEach(error -> errors.computeIfAbsent(error.thread(), unused -> new ArrayList<>())
                .add(error.kind() + " at " + error.location() + ": " + error.message()));
        return new Observed(
                lines,
                errors,
                pages,
                result.outcome().status(),
                result.outcome().exitCode());
    }

    long pageCharacters() {
        return pages.values().stream().mapToLong(String::length).sum();
    }
}
