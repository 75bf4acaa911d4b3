package dev.loopscope.differential;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What may differ between two right runs of an app. Each line of its file is a regular expression, and text that
 * matches one is left out of the comparison. A line that starts with {@code #} gives the reason for those below it.
 */
record Leeway(List<Pattern> ignored) {

    private static final Pattern API = Pattern.compile("`[^`]+`");

    /** With no such file, nothing may differ. */
    static Leeway read(Path file) {
        try {
            List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
            return new Leeway(lines.stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(Pattern::compile)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A test for an API that Loopscope lacks is harmless if the file names that API. */
    boolean excuses(Finding finding) {
        return finding.rule().equals("unsupported-api")
                && finding.severity() == Severity.INFO
                && API.matcher(finding.message()).results().allMatch(api -> masked(api.group())
                        .equals("`…`"));
    }

    boolean allows(String real, String ours) {
        return real.equals(ours) || masked(real).equals(masked(ours));
    }

    private String masked(String line) {
        String rest = line;
        for (Pattern pattern : ignored) {
            rest = pattern.matcher(rest).replaceAll("…");
        }
        return rest;
    }
}
