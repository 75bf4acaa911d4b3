package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The widths of a grid's columns. A track that is no length counts as {@code 1fr}, or as its own number of them. */
final class Columns {
    private static final int MOST = 1_000;
    private static final Pattern REPEAT = Pattern.compile("repeat\\(\\s*+(\\d{1,9}|auto-fill|auto-fit)\\s*+,(.*)\\)");
    private static final Pattern MINMAX = Pattern.compile("minmax\\((.*)\\)");

    private Columns() {}

    /** Empty if it is no grid, or names no columns. */
    static double[] of(Style style, double width, double gap) {
        List<String> tracks = style.isGrid() ? tracks(style, width, gap) : List.of();
        double spare = width + gap;
        double fractions = 0;
        double[] widths = new double[tracks.size()];
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Lengths.pixels(bound(tracks.get(i), false), width, style.fontSize());
            spare -= gap + (Double.isNaN(widths[i]) ? 0 : widths[i]);
            fractions += Double.isNaN(widths[i]) ? fractionsIn(tracks.get(i)) : 0;
        }
        double each = Math.max(0, spare) / Math.max(1, fractions);
        Arrays.setAll(
                widths, i -> Sizing.snap(Double.isNaN(widths[i]) ? each * fractionsIn(tracks.get(i)) : widths[i]));
        return widths;
    }

    private static List<String> tracks(Style style, double width, double gap) {
        List<String> tracks = new ArrayList<>();
        for (String word : words(style.get("grid-template-columns"))) {
            Matcher repeat = REPEAT.matcher(word);
            List<String> group = repeat.matches() ? words(repeat.group(2)) : List.of(word);
            double times = 1;
            if (repeat.matches() && repeat.group(1).startsWith("auto")) {
                double least = group.stream()
                        .mapToDouble(track -> gap + Lengths.pixels(bound(track, true), width, style.fontSize()))
                        .sum();
                times = least > 0 ? Math.max(1, Math.floor((width + gap) / least)) : 1;
            } else if (repeat.matches()) {
                times = Integer.parseInt(repeat.group(1));
            }
            for (int i = 0; i < Math.min(times, MOST) && tracks.size() < MOST; i++) {
                tracks.addAll(group);
            }
        }
        return tracks;
    }

    /** Without the names of lines. */
    private static List<String> words(String list) {
        return CssText.split(list, " \t\n").stream()
                .filter(word -> !word.startsWith("[") && !word.equals("none"))
                .toList();
    }

    private static String bound(String track, boolean least) {
        Matcher minmax = MINMAX.matcher(track);
        List<String> bounds = minmax.matches() ? CssText.split(minmax.group(1), ",") : List.of();
        return bounds.size() == 2 ? bounds.get(least ? 0 : 1) : track;
    }

    private static double fractionsIn(String track) {
        double count = Lengths.pixels(bound(track, false).replace("fr", ""), 0, 0);
        return count >= 0 ? count : 1;
    }
}
