package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.DomMatrix;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a context fills and strokes with: colours, gradients and patterns. */
final class Paints {
    static final HostClass<Paint> GRADIENT = HostClass.of(
            "CanvasGradient",
            Paint.class,
            null,
            members -> members.action("addColorStop", 2, (paint, call) -> checkStop(call)));
    static final HostClass<Paint> PATTERN = HostClass.of(
            "CanvasPattern",
            Paint.class,
            null,
            members ->
                    members.action("setTransform", 0, (paint, call) -> DomMatrix.fromInit(call, call.arg(0), false)));

    /** A gradient or a pattern. Script can read nothing back from one, and what it paints is unknown. */
    @Touches(Touch.NOTHING)
    static final class Paint extends HostObject {
        private final HostClass<Paint> type;

        private Paint(HostClass<Paint> type) {
            this.type = type;
        }

        @Override
        public HostClass<?> hostClass() {
            return type;
        }
    }

    private Paints() {}

    static void declare(Members<Context2d> members) {
        members.with(paint("fillStyle", state -> state.fill, (state, paint) -> state.fill = paint))
                .with(paint("strokeStyle", state -> state.stroke, (state, paint) -> state.stroke = paint))
                .with(paint(
                        "shadowColor",
                        state -> state.shadow,
                        (state, paint) -> state.shadow = paint instanceof CanvasColour colour ? colour : state.shadow))
                .method("createLinearGradient", 4, (context, call) -> gradient(call, 4))
                .method("createRadialGradient", 6, (context, call) -> gradient(call, 6))
                .method("createConicGradient", 3, (context, call) -> gradient(call, 3))
                .method("createPattern", 2, (context, call) -> pattern(call));
    }

    private static Consumer<Members<Context2d>> paint(
            String name, Function<DrawingState, Object> get, BiConsumer<DrawingState, Object> set) {
        return members -> members.property(
                name,
                context -> get.apply(context.state()) instanceof CanvasColour colour
                        ? colour.text()
                        : get.apply(context.state()),
                (context, value) -> {
                    Object paint =
                            value.peer(Paint.class) != null ? value.peer(Paint.class) : context.colour(value.toText());
                    if (paint != null) {
                        set.accept(context.state(), paint);
                    }
                });
    }

    private static Paint gradient(Call call, int count) {
        double[] values = IntStream.range(0, count)
                .mapToDouble(i -> call.finite(call.arg(i)))
                .toArray();
        if (count == 6 && (values[2] < 0 || values[5] < 0)) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure("The " + (values[2] < 0 ? "r0" : "r1") + " provided is less than 0."));
        }
        call.realm().meter().charge(Cost.CANVAS_STATE);
        return new Paint(GRADIENT);
    }

    private static void checkStop(Call call) {
        double offset = call.finite(call.arg(0));
        String colour = call.text(1);
        call.realm().meter().charge(Cost.CANVAS_STATE);
        if (offset < 0 || offset > 1) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure("The provided value (" + JsValue.of(offset).toText()
                            + ") is outside the range (0.0, 1.0)."));
        } else if (CanvasColour.parse(colour, () -> "black") == null) {
            throw DomException.of(
                    "SyntaxError",
                    call.failure("The value provided ('" + colour + "') could not be parsed as a color."));
        }
    }

    private static @Nullable Paint pattern(Call call) {
        Still source = Still.ofSource(call);
        String repetition = call.arg(1).isNull() ? "" : call.text(1);
        if (!Set.of("", "repeat", "no-repeat", "repeat-x", "repeat-y").contains(repetition)) {
            throw DomException.of(
                    "SyntaxError",
                    call.failure("The provided type ('" + repetition
                            + "') is not one of 'repeat', 'no-repeat', 'repeat-x', or 'repeat-y'."));
        }
        return source == null ? null : new Paint(PATTERN);
    }
}
