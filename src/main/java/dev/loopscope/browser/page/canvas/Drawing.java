package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.graphics.Outline;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A context's drawing calls. Each costs time, and leaves a mark on the {@link Picture}. */
final class Drawing {
    /** Smoothing reaches into the next pixel. */
    private static final double FRINGE = 1;

    private Drawing() {}

    static void declare(Members<Context2d> members) {
        members.with(rect("fillRect", Drawing::fillRect))
                .with(rect("clearRect", Drawing::clearRect))
                .with(rect(
                        "strokeRect",
                        (context, box) ->
                                smudge(context, box.grown(context.state().strokeReach()))))
                .action("fill", 0, Drawing::fill)
                .action("stroke", 0, Drawing::stroke)
                .action("clip", 0, (context, call) -> {
                    isEvenOdd(call, hasPath(call) ? 1 : 0);
                    call.realm().meter().charge(Cost.CANVAS_STATE);
                    context.state().clipped = true;
                })
                .action("fillText", 3, Drawing::text)
                .action("strokeText", 3, Drawing::text)
                .method("measureText", 1, (context, call) -> TextMetrics.of(context.state(), call))
                .action("drawImage", 3, Drawing::image)
                .query("isPointInPath", 2, Drawing::isInPath)
                .query("isPointInStroke", 2, Drawing::isInStroke);
    }

    static void focusRing(Context2d context) {
        smudge(context, context.path().hull().grown(4));
    }

    private static Consumer<Members<Context2d>> rect(String name, BiConsumer<Context2d, Bounds> draw) {
        return members -> members.action(name, 4, (context, call) -> {
            double[] v = PathMethods.finite(call, 0, 4);
            if (v != null) {
                record(context, Cost.CANVAS_CALL, Cost.RASTER_RECTANGLE.ps());
                draw.accept(context, context.state().transform.map(Bounds.of(v[0], v[1], v[2], v[3])));
            }
        });
    }

    private static void fillRect(Context2d context, Bounds box) {
        DrawingState state = context.state();
        if (state.fill instanceof CanvasColour colour
                && colour.pixel() != Picture.UNKNOWN
                && state.isPlain()
                && isCrisp(context, box)) {
            boolean opaque = (colour.pixel() & 0xFF) == 0xFF;
            context.surface().mark(box, opaque, (below, area) -> below.withColour(area, colour.pixel(), false));
        } else {
            smudge(context, box);
        }
    }

    private static void clearRect(Context2d context, Bounds box) {
        if (!context.state().clipped && isCrisp(context, box)) {
            context.surface().clear(box);
        } else {
            context.surface().markUnknown(box.inWholePixels());
        }
    }

    private static void fill(Context2d context, Call call) {
        isEvenOdd(call, hasPath(call) ? 1 : 0);
        outline(context, hasPath(call) ? call.peer(0, Path2d.CLASS) : null, 0);
    }

    private static void stroke(Context2d context, Call call) {
        outline(
                context,
                call.count() > 0 ? call.peer(0, Path2d.CLASS) : null,
                context.state().strokeReach());
    }

    private static void outline(Context2d context, @Nullable Path2d given, double reach) {
        Outline path = given == null ? context.path() : given.outline();
        if (path.segments() > 0) {
            record(context, Cost.CANVAS_CALL, Cost.RASTER_SHAPE.ps() + path.segments() * Cost.RASTER_SEGMENT.ps());
            smudge(
                    context,
                    (given == null ? path.hull() : context.state().transform.map(path.hull())).grown(reach));
        }
    }

    private static void text(Context2d context, Call call) {
        String text = call.text(0);
        if (PathMethods.finite(call, 1, 2) != null && !text.isEmpty()) {
            call.realm().meter().charge(Cost.CHARACTER, text.length());
            record(context, Cost.CANVAS_TEXT_OR_IMAGE, Cost.RASTER_SHAPE.ps());
            smudge(context, Bounds.EVERYWHERE);
        }
    }

    private static void image(Context2d context, Call call) {
        int count = Math.min(call.count(), 9) - 1;
        if (count != 2 && count != 4 && count != 8) {
            throw call.typeError("Overload resolution failed.");
        }
        Still source = Still.ofSource(call);
        double[] v = PathMethods.finite(call, 1, count);
        if (source == null || v == null) {
            return;
        }
        record(context, Cost.CANVAS_TEXT_OR_IMAGE, Cost.RASTER_SHAPE.ps());
        Bounds from = count == 8 ? Bounds.of(v[0], v[1], v[2], v[3]) : Bounds.of(0, 0, source.width(), source.height());
        Bounds to = count == 2
                ? Bounds.of(v[0], v[1], source.width(), source.height())
                : Bounds.of(v[count - 4], v[count - 3], v[count - 2], v[count - 1]);
        copy(context, source, from, context.state().transform.map(to));
    }

    private static void copy(Context2d context, Still source, Bounds from, Bounds to) {
        Affine transform = context.state().transform;
        boolean pixelForPixel = transform.isUpright()
                && transform.a() > 0
                && transform.d() > 0
                && from.width() == to.width()
                && from.height() == to.height()
                && isWhole(from)
                && isWhole(to);
        if (pixelForPixel && context.state().isPlain()) {
            int right = (int) (to.left() - from.left());
            int down = (int) (to.top() - from.top());
            context.surface()
                    .mark(to, false, (below, area) -> below.withCopy(area, source.picture(), right, down, false));
        } else {
            smudge(context, to);
        }
    }

    private static boolean isInPath(Context2d context, Call call) {
        int first = hasPath(call) ? 1 : 0;
        boolean evenOdd = isEvenOdd(call, first + 2);
        double[] point = PathMethods.finite(call, first, 2);
        if (point != null && first == 0) {
            call.realm().meter().charge(Cost.ELEMENT_VISITED, context.path().segments());
            return context.path().fills(point[0], point[1], evenOdd);
        }
        Affine back = context.state().transform.inverse();
        return point != null
                && back != null
                && inUserSpace(context, call, back)
                        .fills(back.x(point[0], point[1]), back.y(point[0], point[1]), evenOdd);
    }

    private static boolean isInStroke(Context2d context, Call call) {
        double[] point = PathMethods.finite(call, hasPath(call) ? 1 : 0, 2);
        Affine back = context.state().transform.inverse();
        return point != null
                && back != null
                && inUserSpace(context, call, back)
                        .strokes(
                                back.x(point[0], point[1]),
                                back.y(point[0], point[1]),
                                context.state().pen());
    }

    private static Outline inUserSpace(Context2d context, Call call, Affine back) {
        Outline path = hasPath(call) ? call.peer(0, Path2d.CLASS).outline() : context.path();
        call.realm().meter().charge(Cost.ELEMENT_BUILT, path.segments());
        Outline moved = new Outline();
        moved.append(path, hasPath(call) ? Affine.IDENTITY : back);
        return moved;
    }

    private static boolean hasPath(Call call) {
        return call.arg(0).peer(Path2d.class) != null;
    }

    private static boolean isEvenOdd(Call call, int index) {
        String rule = call.text(index, "nonzero");
        if (!rule.equals("nonzero") && !rule.equals("evenodd")) {
            throw call.typeError("The provided value '" + rule + "' is not a valid enum value of type CanvasFillRule.");
        }
        return rule.equals("evenodd");
    }

    private static void record(Context2d context, Cost call, long drawingPs) {
        Realm.current().meter().charge(call);
        context.surface().record(drawingPs);
    }

    /** Something has been drawn in that box whose pixels are not worked out. */
    private static void smudge(Context2d context, Bounds box) {
        context.surface()
                .markUnknown(context.state().staysInShape() ? box.grown(FRINGE).inWholePixels() : Bounds.EVERYWHERE);
    }

    /** True if each pixel of the canvas is wholly inside the rectangle or wholly outside it. */
    private static boolean isCrisp(Context2d context, Bounds box) {
        return context.state().transform.isUpright()
                && isWhole(box.intersection(context.surface().area()));
    }

    private static boolean isWhole(Bounds box) {
        return box.equals(box.inWholePixels());
    }
}
