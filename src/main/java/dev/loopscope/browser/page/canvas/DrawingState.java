package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Pen;
import java.util.EnumMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code save} keeps and {@code restore} brings back. */
final class DrawingState {
    private final EnumMap<Setting, Object> settings;

    Affine transform = Affine.IDENTITY;

    /** A colour, a gradient or a pattern. */
    Object fill = CanvasColour.BLACK;

    Object stroke = CanvasColour.BLACK;
    CanvasColour shadow = CanvasColour.TRANSPARENT;
    List<Double> dashes = List.of();

    /** Null for the initial one, so that a canvas without text loads no typeface. */
    @Nullable
    CanvasFont font;

    boolean clipped;

    DrawingState() {
        settings = new EnumMap<>(Setting.class);
    }

    DrawingState(DrawingState other) {
        settings = other.settings.clone();
        transform = other.transform;
        fill = other.fill;
        stroke = other.stroke;
        shadow = other.shadow;
        dashes = other.dashes;
        font = other.font;
        clipped = other.clipped;
    }

    Object get(Setting setting) {
        return settings.getOrDefault(setting, setting.initial);
    }

    double number(Setting setting) {
        return (Double) get(setting);
    }

    void set(Setting setting, @Nullable Object value) {
        if (value != null) {
            settings.put(setting, value);
        }
    }

    boolean isInitial(Setting setting) {
        return get(setting).equals(setting.initial);
    }

    CanvasFont font() {
        return font != null ? font : CanvasFont.initial();
    }

    /** True if drawing changes only the pixels under the shape. */
    boolean staysInShape() {
        return shadow.pixel() == 0 && isInitial(Setting.FILTER) && isInitial(Setting.COMPOSITE);
    }

    /** True if drawing puts the paint on as it is. */
    boolean isPlain() {
        return staysInShape() && !clipped && isInitial(Setting.GLOBAL_ALPHA);
    }

    /** How far a stroke can reach from its path, on the canvas. */
    double strokeReach() {
        double scale =
                Math.abs(transform.a()) + Math.abs(transform.b()) + Math.abs(transform.c()) + Math.abs(transform.d());
        return number(Setting.LINE_WIDTH) * Math.max(2, number(Setting.MITER_LIMIT)) * scale / 2;
    }

    Pen pen() {
        return new Pen(
                number(Setting.LINE_WIDTH),
                get(Setting.LINE_CAP).toString(),
                get(Setting.LINE_JOIN).toString(),
                number(Setting.MITER_LIMIT),
                dashes,
                number(Setting.DASH_OFFSET));
    }
}
