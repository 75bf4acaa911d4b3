package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Outline;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.web.DomException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#canvaspath">The methods that build a path</a>, for a context and a Path2D. */
final class PathMethods {
    private static final double TURN = 2 * Math.PI;

    private interface Step {
        void add(Outline path, double[] numbers, Call call);
    }

    private PathMethods() {}

    static <T extends HostObject> void declare(Members<T> members, Function<T, Outline> path) {
        members.action("closePath", 0, (self, call) -> path.apply(self).close())
                .with(step("moveTo", 2, path, (to, v, call) -> to.moveTo(v[0], v[1])))
                .with(step("lineTo", 2, path, (to, v, call) -> to.lineTo(v[0], v[1])))
                .with(step("quadraticCurveTo", 4, path, (to, v, call) -> to.curveTo(v)))
                .with(step("bezierCurveTo", 6, path, (to, v, call) -> to.curveTo(v)))
                .with(step("rect", 4, path, (to, v, call) -> rect(to, v)))
                .with(step("roundRect", 4, path, (to, v, call) -> to.roundRect(v[0], v[1], v[2], v[3], radii(call, v))))
                .with(step("arcTo", 5, path, PathMethods::arcTo))
                .with(step("arc", 5, path, PathMethods::arc))
                .with(step("ellipse", 7, path, PathMethods::ellipse));
    }

    /** That many arguments as numbers. Null if one is not finite, which makes a canvas ignore the call. */
    static double @Nullable [] finite(Call call, int first, int count) {
        double[] values = new double[count];
        boolean finite = true;
        for (int i = 0; i < count; i++) {
            values[i] = call.number(first + i);
            finite &= Double.isFinite(values[i]);
        }
        return finite ? values : null;
    }

    private static <T extends HostObject> Consumer<Members<T>> step(
            String name, int count, Function<T, Outline> path, Step step) {
        return members -> members.action(name, count, (self, call) -> {
            double[] numbers = finite(call, 0, count);
            if (numbers != null) {
                step.add(path.apply(self), numbers, call);
            }
        });
    }

    private static void rect(Outline path, double[] v) {
        path.moveTo(v[0], v[1]);
        path.lineTo(v[0] + v[2], v[1]);
        path.lineTo(v[0] + v[2], v[1] + v[3]);
        path.lineTo(v[0], v[1] + v[3]);
        path.close();
    }

    private static void arc(Outline path, double[] v, Call call) {
        double radius = radius(call, "radius", v[2]);
        path.arc(
                new Affine(radius, 0, 0, radius, v[0], v[1]),
                v[3],
                sweep(v[4] - v[3], call.arg(5).toBoolean()));
    }

    private static void ellipse(Outline path, double[] v, Call call) {
        Affine size = Affine.scaling(radius(call, "major-axis radius", v[2]), radius(call, "minor-axis radius", v[3]));
        path.arc(
                Affine.translation(v[0], v[1]).times(Affine.rotation(v[4])).times(size),
                v[5],
                sweep(v[6] - v[5], call.arg(7).toBoolean()));
    }

    private static double sweep(double difference, boolean anticlockwise) {
        double forward = anticlockwise ? -difference : difference;
        double size = forward >= 0 ? Math.min(forward, TURN) : TURN + forward % TURN;
        return anticlockwise ? -size : size;
    }

    private static void arcTo(Outline path, double[] v, Call call) {
        double radius = radius(call, "radius", v[4]);
        double[] from = Objects.requireNonNullElse(path.position(), v);
        double inX = v[0] - from[0];
        double inY = v[1] - from[1];
        double cross = inX * (v[3] - v[1]) - inY * (v[2] - v[0]);
        if (cross == 0 || radius == 0) {
            path.lineTo(v[0], v[1]);
            return;
        }
        double bend = StrictMath.atan2(cross, inX * (v[2] - v[0]) + inY * (v[3] - v[1]));
        double side = Math.signum(bend);
        // Seen along the incoming line, the centre is to one side of the point where the arc leaves that line.
        Affine circle = Affine.translation(v[0], v[1])
                .times(Affine.rotation(StrictMath.atan2(inY, inX)))
                .times(new Affine(radius, 0, 0, radius, -radius * StrictMath.tan(Math.abs(bend) / 2), side * radius));
        path.arc(circle, -side * Math.PI / 2, bend);
    }

    private static double radius(Call call, String name, double radius) {
        if (radius < 0) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure("The " + name + " provided (" + Values.format(radius) + ") is negative."));
        }
        return radius;
    }

    /** Spread over the corners as CSS spreads them, and shrunk so that no two overlap. */
    private static double[] radii(Call call, double[] rect) {
        JsValue given = call.arg(4);
        List<JsValue> list =
                given.isObject() && given.get(JsValue.ITERATOR).isCallable() ? given.toList() : List.of(given);
        if (list.isEmpty() || list.size() > 4) {
            throw JsError.rangeError(
                    call.failure(list.size() + " radii provided. Between one and four radii are necessary."));
        }
        String spread = List.of("0000", "0101", "0121", "0123").get(list.size() - 1);
        double[] radii = new double[8];
        Arrays.setAll(radii, i -> cornerRadius(call, list.get(spread.charAt(i / 2) - '0'), i % 2 == 0 ? "x" : "y"));
        double across = Math.max(radii[0] + radii[2], radii[4] + radii[6]);
        double down = Math.max(radii[1] + radii[7], radii[3] + radii[5]);
        double scale = Math.min(fit(rect[2], across), fit(rect[3], down));
        return Arrays.stream(radii).map(radius -> radius * scale).toArray();
    }

    private static double fit(double side, double radii) {
        return radii > Math.abs(side) ? Math.abs(side) / radii : 1;
    }

    private static double cornerRadius(Call call, JsValue corner, String axis) {
        double radius = (corner.isObject() ? corner.get(axis) : corner).toNumber();
        if (radius < 0) {
            throw JsError.rangeError(
                    call.failure("Radius value " + JsValue.of(radius).toText() + " is negative."));
        }
        return Double.isFinite(radius) ? radius : 0;
    }
}
