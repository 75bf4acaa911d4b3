package dev.loopscope.cli;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The words after the command: one path, and options in their order. */
final class Arguments {
    record Given(Option option, List<String> values) {
        String value() {
            return values.get(0);
        }

        double number() {
            if (!value().matches("\\d{1,9}(\\.\\d{1,9})?")) {
                throw new UsageException(option.flag() + " needs a number, not \"" + value() + "\".");
            }
            return Double.parseDouble(value());
        }
    }

    private final List<String> paths = new ArrayList<>();
    private final List<Given> options = new ArrayList<>();

    Arguments(List<String> words) {
        Deque<String> unread = new ArrayDeque<>(words);
        for (String word = unread.poll(); word != null; word = unread.poll()) {
            if (word.startsWith("-")) {
                options.add(option(word, unread));
            } else {
                paths.add(word);
            }
        }
    }

    private static Given option(String word, Deque<String> unread) {
        String[] parts = word.split("=", 2);
        Option option = Option.named(parts[0]);
        List<String> values = new ArrayList<>(List.of(parts).subList(1, parts.length));
        while (values.size() < option.valueCount()
                && !unread.isEmpty()
                && !unread.element().matches("--[a-z].*")) {
            values.add(unread.remove());
        }
        if (values.size() != option.valueCount()) {
            // A shell takes an unquoted # for the start of a comment.
            throw new UsageException("Write " + option.synopsis() + "."
                    + (option.synopsis().contains("TARGET") ? " Put a target that starts with # in quotes." : ""));
        }
        return new Given(option, values);
    }

    Path path() {
        if (paths.size() != 1) {
            throw new UsageException(
                    paths.isEmpty()
                            ? "Name a file or a folder to run, such as dist."
                            : "Name one file or folder, not " + String.join(" and ", paths)
                                    + ". Put a value with spaces in quotes.");
        }
        return Path.of(paths.get(0));
    }

    List<Given> all() {
        return options;
    }

    Optional<Given> last(Option wanted) {
        return options.stream().filter(given -> given.option == wanted).reduce((earlier, later) -> later);
    }

    boolean has(Option option) {
        return last(option).isPresent();
    }
}
