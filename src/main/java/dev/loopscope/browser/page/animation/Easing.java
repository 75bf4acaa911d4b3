package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An <a href="https://drafts.csswg.org/css-easing-2/">easing function</a>. */
public sealed interface Easing {
    Easing LINEAR = new Points("linear", List.of(new Point(0, 0), new Point(1, 1)));
    Easing EASE = new Curve("ease", 0.25, 0.1, 0.25, 1);

    /** As Chromium writes it. */
    String text();

    /** While it is {@code early}, a step that falls right on the start has not been taken. */
    double apply(double progress, boolean early);

    /** Null if it is none. */
    static @Nullable Easing parse(String text) {
        List<ComponentValue> parts = ComponentValue.parse(text);
        if (parts.size() != 1) {
            return null;
        }
        ComponentValue value = parts.get(0);
        return switch (value.kind() == Kind.FUNCTION ? value.name() + "()" : value.keyword()) {
            case "linear" -> LINEAR;
            case "ease" -> EASE;
            case "ease-in" -> new Curve("ease-in", 0.42, 0, 1, 1);
            case "ease-out" -> new Curve("ease-out", 0, 0, 0.58, 1);
            case "ease-in-out" -> new Curve("ease-in-out", 0.42, 0, 0.58, 1);
            case "step-start" -> new Steps(1, "start");
            case "step-end" -> new Steps(1, "end");
            case "cubic-bezier()" -> Curve.of(value.arguments());
            case "steps()" -> Steps.of(value.arguments());
            case "linear()" -> Points.of(value.arguments());
            default -> null;
        };
    }

    private static double numberOf(List<ComponentValue> argument) {
        return argument.size() == 1 && argument.get(0).kind() == Kind.NUMBER
                ? argument.get(0).number()
                : Double.NaN;
    }

    record Curve(String text, double x1, double y1, double x2, double y2) implements Easing {
        static @Nullable Curve of(List<List<ComponentValue>> arguments) {
            double[] n = arguments.stream().mapToDouble(Easing::numberOf).toArray();
            if (n.length != 4 || !(n[0] >= 0 && n[0] <= 1 && n[2] >= 0 && n[2] <= 1) || Double.isNaN(n[1] + n[3])) {
                return null;
            }
            String text =
                    Arrays.stream(n).mapToObj(Values::format).collect(Collectors.joining(", ", "cubic-bezier(", ")"));
            return new Curve(text, n[0], n[1], n[2], n[3]);
        }

        /** Beyond its ends it goes on along its tangents. */
        @Override
        public double apply(double progress, boolean early) {
            if (progress <= 0) {
                return progress * (x1 > 0 ? y1 / x1 : y1 == 0 && x2 > 0 ? y2 / x2 : 0);
            }
            if (progress >= 1) {
                return 1
                        + (progress - 1) * (x2 < 1 ? (y2 - 1) / (x2 - 1) : y2 == 1 && x1 < 1 ? (y1 - 1) / (x1 - 1) : 0);
            }
            double along = 0.5;
            for (double step = 0.25; step > 1e-12; step /= 2) {
                along += bezier(x1, x2, along) < progress ? step : -step;
            }
            return bezier(y1, y2, along);
        }

        private static double bezier(double first, double second, double t) {
            return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
        }
    }

    record Steps(int count, String position) implements Easing {
        static @Nullable Steps of(List<List<ComponentValue>> arguments) {
            double count = arguments.isEmpty() ? Double.NaN : numberOf(arguments.get(0));
            String position = arguments.size() == 2 ? Names.lower(ComponentValue.textOf(arguments.get(1))) : "end";
            boolean valid = arguments.size() <= 2
                    && count >= (position.equals("jump-none") ? 2 : 1)
                    && arguments.get(0).get(0).isInteger()
                    && Names.hasWord("start end jump-start jump-end jump-both jump-none", position);
            return valid ? new Steps((int) count, position) : null;
        }

        @Override
        public String text() {
            return "steps(" + count + (position.endsWith("end") ? "" : ", " + position) + ")";
        }

        @Override
        public double apply(double progress, boolean early) {
            double step = Math.floor(progress * count)
                    + (position.endsWith("start") || position.endsWith("both") ? 1 : 0)
                    - (early && progress * count % 1 == 0 ? 1 : 0);
            double jumps = count + (position.endsWith("both") ? 1.0 : position.endsWith("none") ? -1.0 : 0);
            step = progress >= 0 ? Math.max(0, step) : step;
            return (progress <= 1 ? Math.min(jumps, step) : step) / jumps;
        }
    }

    record Point(double input, double output) {}

    /** Straight lines through its points. */
    record Points(String text, List<Point> points) implements Easing {
        static @Nullable Points of(List<List<ComponentValue>> stops) {
            List<Double> inputs = new ArrayList<>();
            List<Double> outputs = new ArrayList<>();
            for (List<ComponentValue> stop : stops) {
                List<ComponentValue> places = stop.stream()
                        .filter(part -> part.kind() == Kind.PERCENTAGE)
                        .toList();
                double output = numberOf(stop.stream()
                        .filter(part -> part.kind() != Kind.PERCENTAGE)
                        .toList());
                if (Double.isNaN(output) || places.size() > 2 || stops.size() < 2) {
                    return null;
                }
                for (int i = 0; i < Math.max(1, places.size()); i++) {
                    inputs.add(places.isEmpty() ? Double.NaN : places.get(i).number() / 100);
                    outputs.add(output);
                }
            }
            double[] spaced = Keyframe.spaced(
                    inputs.stream().mapToDouble(Double::doubleValue).toArray());
            List<Point> points = IntStream.range(0, spaced.length)
                    .mapToObj(i -> new Point(spaced[i], outputs.get(i)))
                    .toList();
            String text = points.stream()
                    .map(point -> Values.format(point.output) + " " + Values.format(point.input * 100) + "%")
                    .collect(Collectors.joining(", ", "linear(", ")"));
            return points.isEmpty() ? null : new Points(text, points);
        }

        @Override
        public double apply(double progress, boolean early) {
            int low = 0;
            for (int high = points.size() - 1; high - low > 1; ) {
                int middle = (low + high) / 2;
                if (points.get(middle).input <= progress) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            Point from = points.get(low);
            Point to = points.get(low + 1);
            return from.input == to.input
                    ? to.output
                    : from.output + (to.output - from.output) * (progress - from.input) / (to.input - from.input);
        }
    }
}
