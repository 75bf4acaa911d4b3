package dev.loopscope.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds the valid name that is nearest to a misspelt one. */
public final class Spelling {
    /** No valid name is this long, and the cut keeps the comparison quick. */
    private static final int MAX_COMPARED_LENGTH = 40;

    private Spelling() {}

    /** Names the nearest of the valid names, if one is near, and otherwise lists them all. For a group, such as {@code device}, it lists its fields. */
    public static String suggest(String given, List<String> valid) {
        String typed = given.substring(0, Math.min(given.length(), MAX_COMPARED_LENGTH));
        List<String> parts =
                valid.stream().filter(name -> name.startsWith(typed + ".")).toList();
        if (!parts.isEmpty()) {
            return oneOf(parts);
        }
        String nearest = valid.stream()
                .min(Comparator.comparingDouble(name -> unlikeness(typed, name)))
                .orElseThrow();
        return unlikeness(typed, nearest) < 0.5 || (!typed.isEmpty() && nearest.startsWith(typed))
                ? "Did you mean \"" + nearest + "\"?"
                : oneOf(valid);
    }

    private static String oneOf(List<String> names) {
        return "Use one of: " + String.join(", ", names) + ".";
    }

    /** The edit distance as a share of the longer name. Swapping two neighbours is one edit. */
    private static double unlikeness(String typed, String name) {
        String a = typed.toLowerCase(Locale.ROOT);
        String b = name.toLowerCase(Locale.ROOT);
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return (double) edits[a.length()][b.length()] / Math.max(a.length(), b.length());
    }
}
