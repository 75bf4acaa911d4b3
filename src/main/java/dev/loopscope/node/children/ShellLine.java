package dev.loopscope.node.children;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The little of a shell that runs one program: words, quotes, variables, and assignments in front. */
final class ShellLine {
    private static final String NAME = "[A-Za-z_]\\w*+";
    private static final Pattern PART = Pattern.compile(
            "(?<space>[ \\t]++)|'(?<single>[^']*+)'|(?<quote>\")|\\\\(?<escaped>.)|(?<plain>[^\\s'\"\\\\|&;<>$`*?(){}\\[~#]++)"
                    + "|\\$(?:(?<name>" + NAME + ")|\\{(?<braced>" + NAME + ")})");
    private static final Pattern QUOTED_PART =
            Pattern.compile("(?<quote>\")|\\\\(?<escaped>[\"\\\\$`])|(?<plain>[^\"\\\\$`]++|\\\\|\\$(?![\\w({@*#?$!-]))"
                    + "|\\$(?:(?<name>" + NAME + ")|\\{(?<braced>" + NAME + ")})");

    private ShellLine() {}

    /** The program and its arguments; null if the line needs more of a shell. Assignments go into the environment. */
    static @Nullable List<String> parse(String line, Map<String, String> environment) {
        List<String> words = split(line.strip(), environment);
        while (words != null && !words.isEmpty() && words.get(0).matches("(?s)" + NAME + "=.*")) {
            String[] assignment = words.remove(0).split("=", 2);
            environment.put(assignment[0], assignment[1]);
        }
        return words == null || words.isEmpty() ? null : words;
    }

    private static @Nullable List<String> split(String line, Map<String, String> environment) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean quoted = false;
        for (int at = 0; at < line.length(); ) {
            Matcher part = (quoted ? QUOTED_PART : PART).matcher(line).region(at, line.length());
            if (!part.lookingAt()) {
                return null;
            }
            at = part.end();
            String variable = part.group("name") != null ? part.group("name") : part.group("braced");
            if (variable != null) {
                String value = environment.getOrDefault(variable, "");
                // Outside quotes the shell would go on to split it, or drop it.
                if (!quoted && !value.matches("[^\\s*?\\[]+")) {
                    return null;
                }
                word.append(value);
            } else if (part.group("quote") != null) {
                quoted = !quoted;
            } else if (!quoted && part.group("space") != null) {
                words.add(word.toString());
                word.setLength(0);
            } else {
                word.append(part.group(
                        part.group("plain") != null ? "plain" : part.group("escaped") != null ? "escaped" : "single"));
            }
        }
        words.add(word.toString());
        return quoted ? null : words;
    }
}
