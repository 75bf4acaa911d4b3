package dev.loopscope.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads console lines as a person types them. Spacing, blank lines, quotes and separating commas do not count. */
final class Typed {

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\uFEFF\\u200B]+");
    private static final Pattern AROUND_MARKS = Pattern.compile(" ?([,:\\[\\]{}]) ?");
    private static final Pattern QUOTES = Pattern.compile("[\"`‘’“”]");
    private static final Pattern SEPARATOR = Pattern.compile("[,;]|--?>|=>|→");
    private static final Pattern NUMBERING = Pattern.compile("^(\\d+[.)]|[-*•>]) ");

    /** The most pieces that one printed line is looked for in. */
    private static final int MAX_PIECES = 64;

    /** What the program is known to print, which tells a comma inside a line from one between lines. */
    private final Set<String> known;

    private final int longest;

    Typed(List<String> printed) {
        known = printed.stream().map(Typed::key).collect(Collectors.toSet());
        longest = known.stream().mapToInt(String::length).max().orElse(0);
    }

    /** The lines in these texts that are not blank. */
    static List<String> linesOf(List<String> texts) {
        return texts.stream()
                .flatMap(String::lines)
                .map(Typed::spaced)
                .filter(line -> !key(line).isEmpty())
                .toList();
    }

    /** With one space for each run of white space, and none at the ends. */
    static String spaced(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** The same for two lines that differ only in how they were typed. */
    static String key(String line) {
        String key = QUOTES.matcher(spaced(line)).replaceAll("'");
        if (key.length() >= 2 && key.startsWith("'") && key.endsWith("'")) {
            key = key.substring(1, key.length() - 1).strip();
        }
        return AROUND_MARKS.matcher(key).replaceAll("$1");
    }

    List<String> read(List<String> texts) {
        List<String> lines = linesOf(texts);
        if (!lines.isEmpty()
                && !isKnown(lines.get(0))
                && lines.get(0).startsWith("[")
                && lines.get(lines.size() - 1).endsWith("]")) {
            String all = String.join("\n", lines);
            List<String> inside = split(linesOf(List.of(all.substring(1, all.length() - 1))));
            if (inside.stream().anyMatch(this::isKnown)) {
                return inside;
            }
        }
        return split(lines);
    }

    private List<String> split(List<String> lines) {
        List<String> read = new ArrayList<>();
        for (String line : lines) {
            String unnumbered = NUMBERING.matcher(line).replaceFirst("");
            if (isKnown(line) || isKnown(unnumbered)) {
                read.add(isKnown(line) ? line : unnumbered);
                continue;
            }
            List<String> parts = cut(line, SEPARATOR);
            List<String> words = cut(line, SPACES);
            if (parts.stream().allMatch(this::isKnown)) {
                read.addAll(parts);
            } else if (lines.size() == 1 && words.stream().allMatch(this::isKnown)) {
                read.addAll(words);
            } else if (lines.size() == 1 || line.endsWith(",")) {
                read.addAll(parts);
            } else {
                read.add(line);
            }
        }
        return read.stream().map(this::unquoted).toList();
    }

    /** Cuts at each separator, but for those inside a line that the program prints. */
    private List<String> cut(String line, Pattern separator) {
        List<Integer> starts = new ArrayList<>(List.of(0));
        List<Integer> ends = new ArrayList<>();
        separator.matcher(line).results().forEach(match -> {
            ends.add(match.start());
            starts.add(match.end());
        });
        ends.add(line.length());

        List<String> parts = new ArrayList<>();
        int first = 0;
        while (first < starts.size()) {
            int last = Math.min(first + MAX_PIECES, starts.size()) - 1;
            while (last > first
                    && (ends.get(last) - starts.get(first) > 2 * longest + 4
                            || !isKnown(line.substring(starts.get(first), ends.get(last))))) {
                last--;
            }
            parts.add(line.substring(starts.get(first), ends.get(last)));
            first = last + 1;
        }
        return linesOf(parts);
    }

    private String unquoted(String line) {
        boolean quoted = line.length() > 2
                && key(line.charAt(0) + "x" + line.charAt(line.length() - 1)).equals("x");
        return quoted ? line.substring(1, line.length() - 1).strip() : line;
    }

    private boolean isKnown(String line) {
        return known.contains(key(line)) || known.contains(key("'" + line + "'"));
    }
}
