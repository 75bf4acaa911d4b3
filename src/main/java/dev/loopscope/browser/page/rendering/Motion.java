package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One item of a {@code transition} or {@code animation} list: what moves, and when. */
public record Motion(String name, double durationMs, double delayMs, double iterations, String easing, boolean paused) {
    private static final Map<String, String> CURVES = Map.of(
            "linear", "0,0,1,1",
            "ease", ".25,.1,.25,1",
            "ease-in", ".42,0,1,1",
            "ease-out", "0,0,.58,1",
            "ease-in-out", ".42,0,.58,1");
    private static final Pattern OTHER_KEYWORD =
            Pattern.compile("normal|reverse|alternate.*|forwards|backwards|both|running|paused|allow-discrete");
    private static final Pattern COUNT = Pattern.compile(Lengths.NUMBER);
    private static final Pattern LONGHAND =
            Pattern.compile("(transition|animation)-(property|name|duration|delay|play-state|timing-function)");

    /** The kind is "transition" or "animation". A longhand wins over the shorthand. */
    static List<Motion> listedIn(Style style, String kind) {
        List<String> items = CssText.split(style.get(kind), ",");
        List<String> names = CssText.split(style.get(kind + (kind.equals("transition") ? "-property" : "-name")), ",");
        List<Motion> motions = new ArrayList<>();
        for (int i = 0; i < Math.max(1, names.isEmpty() ? items.size() : names.size()); i++) {
            Motion whole = parse(pick(items, i), kind.equals("transition") ? "all" : "none");
            String duration = pick(style, kind + "-duration", i);
            String delay = pick(style, kind + "-delay", i);
            String count = pick(style, kind + "-iteration-count", i);
            String easing = pick(style, kind + "-timing-function", i);
            String state = pick(style, kind + "-play-state", i);
            motions.add(new Motion(
                    names.isEmpty() ? whole.name : names.get(i),
                    duration.isEmpty() ? whole.durationMs : parse(duration, "").durationMs,
                    delay.isEmpty() ? whole.delayMs : parse("0s " + delay, "").delayMs,
                    count.isEmpty() ? whole.iterations : parse(count, "").iterations,
                    easing.isEmpty() ? whole.easing : easing,
                    state.isEmpty() ? whole.paused : state.equals("paused")));
        }
        return motions;
    }

    /** The computed value of a longhand such as {@code transition-duration}, which libraries read to time their ends. */
    static Optional<String> longhand(Style style, String property) {
        Matcher parts = LONGHAND.matcher(property);
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(listedIn(style, parts.group(1)).stream()
                .map(motion -> switch (parts.group(2)) {
                    case "duration" -> seconds(motion.durationMs);
                    case "delay" -> seconds(motion.delayMs);
                    case "timing-function" -> motion.easing;
                    case "play-state" -> motion.paused ? "paused" : "running";
                    default -> motion.name;
                })
                .collect(Collectors.joining(", ")));
    }

    /** As the computed shorthand has it, without the parts that are initial. */
    String asTransition() {
        String text = (name.equals("all") ? "" : name)
                + (durationMs == 0 && delayMs == 0 ? "" : " " + seconds(durationMs))
                + (easing.equals("ease") ? "" : " " + easing)
                + (delayMs == 0 ? "" : " " + seconds(delayMs));
        return text.isEmpty() ? name : text.strip();
    }

    private static String seconds(double ms) {
        return Values.format(ms / 1000) + "s";
    }

    Motion shortenedTo(double share) {
        return new Motion(
                name, durationMs * share, delayMs < 0 ? delayMs * share : delayMs, iterations, easing, paused);
    }

    boolean covers(String property) {
        return name.equals("all")
                || property.equals(name)
                || Properties.includes(name, property)
                || Longhands.standsFor(name, property);
    }

    /** How far the value has moved when that share of the time has passed. */
    public double ease(double time) {
        double[] points =
                CssText.split(CURVES.getOrDefault(easing, easing).replaceAll("cubic-bezier\\(|\\)", ""), ",").stream()
                        .mapToDouble(number -> Lengths.pixels(number, 0, 0))
                        .toArray();
        if (points.length != 4 || time == 0) {
            return time;
        }
        double along = 0.5;
        for (double step = 0.25; step > 1e-9; step /= 2) {
            along += bezier(points[0], points[2], along) < time ? step : -step;
        }
        return bezier(points[1], points[3], along);
    }

    private static double bezier(double first, double second, double t) {
        return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
    }

    private static String pick(Style style, String longhand, int index) {
        return pick(CssText.split(style.get(longhand), ","), index);
    }

    private static String pick(List<String> list, int index) {
        return list.isEmpty() ? "" : list.get(index % list.size());
    }

    private static Motion parse(String item, String defaultName) {
        List<Double> times = new ArrayList<>();
        String name = defaultName;
        String easing = "ease";
        double iterations = 1;
        List<String> words = CssText.split(item, " ");
        for (String word : words) {
            if (!Double.isNaN(Lengths.milliseconds(word))) {
                times.add(Math.max(-1e9, Math.min(Lengths.milliseconds(word), 1e9)));
            } else if (word.equals("infinite") || COUNT.matcher(word).matches()) {
                iterations = word.equals("infinite") ? Double.POSITIVE_INFINITY : Math.max(0, Double.parseDouble(word));
            } else if (CURVES.containsKey(word) || word.contains("(") || word.startsWith("step-")) {
                easing = word;
            } else if (!OTHER_KEYWORD.matcher(word).matches()) {
                name = word;
            }
        }
        times.addAll(List.of(0.0, 0.0));
        return new Motion(name, Math.max(0, times.get(0)), times.get(1), iterations, easing, words.contains("paused"));
    }
}
