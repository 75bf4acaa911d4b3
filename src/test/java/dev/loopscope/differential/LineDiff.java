package dev.loopscope.differential;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Says where Chromium's lines and ours first differ, going on after each difference at the nearest equal pair. */
record LineDiff(List<String> real, List<String> ours, Leeway leeway) {

    private static final int MOST_LISTED = 10;
    private static final int MOST_SKIPPED = 200;
    private static final int LEAD_CHARS = 100;
    private static final int SHOWN_CHARS = 300;

    private record Place(int real, int ours) {}

    List<String> describe(String what) {
        List<String> found = new ArrayList<>();
        Place at = new Place(0, 0);
        while ((at.real < real.size() || at.ours < ours.size()) && found.size() < MOST_LISTED) {
            Place next = nextEqualPair(at);
            if (!next.equals(at)) {
                String expected = firstOf(real.subList(at.real, next.real));
                String actual = firstOf(ours.subList(at.ours, next.ours));
                int from = Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()) - LEAD_CHARS);
                found.add("%s, line %d%n  Chromium:  %s%n  Loopscope: %s"
                        .formatted(what, at.real + 1, excerpt(expected, from), excerpt(actual, from)));
            }
            at = new Place(next.real + 1, next.ours + 1);
        }
        return found;
    }

    /** The two ends count as an equal pair. */
    private Place nextEqualPair(Place from) {
        for (int skipped = 0; skipped < MOST_SKIPPED; skipped++) {
            for (int ofReal = 0; ofReal <= skipped; ofReal++) {
                int i = from.real + ofReal;
                int j = from.ours + skipped - ofReal;
                if (i < real.size() && j < ours.size() && leeway.allows(real.get(i), ours.get(j))) {
                    return new Place(i, j);
                }
            }
        }
        return new Place(real.size(), ours.size());
    }

    private static String firstOf(List<String> lines) {
        if (lines.isEmpty()) {
            return "(nothing)";
        }
        return lines.get(0).strip() + (lines.size() > 1 ? " (and " + (lines.size() - 1) + " more)" : "");
    }

    private static String excerpt(String text, int from) {
        return text.substring(from, Math.min(text.length(), from + SHOWN_CHARS));
    }
}
