package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.GridLine;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The explicit tracks and named lines of one axis of a grid, with its repetitions written out. Lines count from zero. */
final class Template {
    private final BoxStyle css;
    private final List<Track.Function> explicit = new ArrayList<>();
    private final List<Track.Function> implicit = new ArrayList<>(1);
    private final Map<String, TreeSet<Integer>> lines = new HashMap<>(0);
    private int areaTracks;
    private int autoFitFrom;
    private int autoFitTo;

    /**
     * Reads one axis of a grid's style.
     *
     * @param room what automatic repetitions may fill; NaN for one repetition
     * @param mustCover they are as few as cover the room, since it is only a minimum
     */
    Template(BoxStyle css, boolean across, double room, boolean mustCover) {
        this.css = css;
        String name = across ? "grid-template-columns" : "grid-template-rows";
        List<String> parts = css.has(name) && !css.get(name).startsWith("subgrid") ? parts(css.get(name)) : List.of();
        for (String part : parts) {
            if (!part.startsWith("repeat(")) {
                add(part);
                continue;
            }
            String count = countOf(part);
            int from = explicit.size();
            List<String> repeated = repeatedIn(part);
            double times = count.startsWith("auto")
                    ? repetitions(parts, repeated, room, css.gap(across, room), mustCover)
                    : Length.pixels(count, 0, css.style);
            for (int i = 0; i < Math.min(times, GridLine.MOST_TRACKS) && explicit.size() < GridLine.MOST_TRACKS; i++) {
                repeated.forEach(this::add);
            }
            if (count.equals("auto-fit")) {
                autoFitFrom = from;
                autoFitTo = explicit.size();
            }
        }
        parts(css.get(across ? "grid-auto-columns" : "grid-auto-rows"))
                .forEach(part -> implicit.add(Track.Function.of(part, css.style)));
        if (css.has("grid-template-areas")) {
            nameAreas(across);
        }
    }

    int size() {
        return Math.max(explicit.size(), areaTracks);
    }

    /** For any index, also one before or after the explicit tracks. */
    Track.Function function(int index) {
        if (index >= 0 && index < explicit.size()) {
            return explicit.get(index);
        }
        return implicit.isEmpty()
                ? Track.Function.AUTO
                : implicit.get(Math.floorMod(index < 0 ? index : index - explicit.size(), implicit.size()));
    }

    boolean collapsesIfEmpty(int index) {
        return index >= autoFitFrom && index < autoFitTo;
    }

    boolean hasLine(String name) {
        return lines.containsKey(name);
    }

    /** The nth line of that name after that line, or before it if n is negative. All implicit lines have every name. */
    int line(String name, int n, int from) {
        NavigableSet<Integer> named = lines.getOrDefault(name, new TreeSet<>());
        int left = Math.abs(n);
        for (int line :
                n > 0 ? named.tailSet(from, false) : named.headSet(from, false).descendingSet()) {
            if (--left == 0) {
                return line;
            }
        }
        return n > 0 ? Math.max(from, size()) + left : Math.min(from, 0) - left;
    }

    private static List<String> parts(String list) {
        return CssText.split(list.replace("[", " [").replace("]", "] "), " \t\n");
    }

    private static String countOf(String repeat) {
        return repeat.substring("repeat(".length(), Math.max("repeat(".length(), repeat.indexOf(',')))
                .strip();
    }

    private static List<String> repeatedIn(String repeat) {
        int comma = repeat.indexOf(',');
        return comma < 0 || !repeat.endsWith(")") ? List.of() : parts(repeat.substring(comma + 1, repeat.length() - 1));
    }

    private void add(String part) {
        if (part.startsWith("[")) {
            Names.words(part.replace('[', ' ').replace(']', ' ')).forEach(name -> name(name, explicit.size()));
        } else {
            explicit.add(Track.Function.of(part, css.style));
        }
    }

    private void name(String name, int line) {
        lines.computeIfAbsent(name, unused -> new TreeSet<>()).add(line);
    }

    private double repetitions(List<String> all, List<String> repeated, double room, double gap, boolean mustCover) {
        double others = 0;
        for (String part : all) {
            if (!part.startsWith("repeat(")) {
                others += lengthOf(List.of(part), room, gap);
            } else if (!countOf(part).startsWith("auto")) {
                others += Length.pixels(countOf(part), 0, css.style) * lengthOf(repeatedIn(part), room, gap);
            }
        }
        double times = (room + gap - others) / Math.max(1, lengthOf(repeated, room, gap));
        return Double.isFinite(times) ? Math.max(1, mustCover ? Math.ceil(times) : Math.floor(times)) : 1;
    }

    private double lengthOf(List<String> parts, double room, double gap) {
        double length = 0;
        for (String part : parts) {
            if (!part.startsWith("[")) {
                Track.Function function = Track.Function.of(part, css.style);
                length += gap
                        + Math.max(
                                LayoutUnit.or(function.min().of(room), 0),
                                LayoutUnit.or(function.max().of(room), 0));
            }
        }
        return length;
    }

    private void nameAreas(boolean across) {
        Map<String, int[]> areas = new LinkedHashMap<>();
        String[] quoted = css.get("grid-template-areas").split("[\"']", -1);
        for (int row = 0; 2 * row + 1 < quoted.length; row++) {
            List<String> cells = Names.words(quoted[2 * row + 1]);
            for (int column = 0; column < cells.size(); column++) {
                int index = across ? column : row;
                areas.computeIfAbsent(cells.get(column), unused -> new int[] {index, index})[1] = index + 1;
                areaTracks = Math.max(areaTracks, index + 1);
            }
        }
        areas.forEach((name, span) -> {
            name(name + "-start", span[0]);
            name(name + "-end", span[1]);
        });
    }
}
