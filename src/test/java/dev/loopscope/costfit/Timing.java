package dev.loopscope.costfit;

import dev.loopscope.differential.Stopwatch.Step;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/**
 * One recording of one program, as a line of {@code times.jsonl}.
 *
 * @param referenceMs what the reference work took around that moment
 */
record Timing(String name, int slowdown, int pass, double referenceMs, List<Step> steps) {
    static List<Timing> readAll(Path file) {
        return Files.exists(file)
                ? Corpus.textOf(file)
                        .lines()
                        .map(line -> JsonMapper.shared().readValue(line, Timing.class))
                        .toList()
                : List.of();
    }

    void appendTo(Path file) {
        String line = JsonMapper.shared().writeValueAsString(this).replaceAll("(\\.\\d\\d)\\d+(?=[,}])", "$1");
        try {
            Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
