package dev.loopscope.timing.profile;

import dev.loopscope.js.meter.Component;
import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.js.meter.Site;
import org.jspecify.annotations.Nullable;

/**
 * Something that took a good part of a profile's time.
 *
 * @param function null for the browser's own work
 * @param use what most of its own time went to
 * @param site the function's heaviest statement, or the one that forced the browser's work
 * @param caller the statement of the user's that called it, if one did for most of its time
 * @param inside the one built-in or library function in which it spent much of its time
 * @param rendering the framework that was working on a component, for most of its time
 * @param isComponent true if it is that component
 * @param hasLayout true if its time includes style and layout
 * @param isUseOfAnother true if nearly all of its time is a part of another cause's, as for one caller of a helper
 */
public record Cause(
        String name,
        @Nullable ScriptFunction function,
        Use use,
        long ps,
        @Nullable Site site,
        @Nullable Site caller,
        @Nullable Inside inside,
        Component.@Nullable Framework rendering,
        boolean isComponent,
        boolean hasLayout,
        boolean isUseOfAnother) {

    static final String LAYOUT = "Style and layout";
    static final String DRAWING = "Drawing on a canvas";

    /** A function of that library, or with none a built-in. */
    public record Inside(String name, @Nullable String library, long ps) {}

    /** True for the browser's own layout or drawing. */
    public boolean isRendering() {
        return function == null && (use == Use.LAYOUT || use == Use.DRAWING);
    }

    /** The costly built-in that it spends its time in, if there is one. */
    public @Nullable String builtIn() {
        return inside != null && inside.library == null ? inside.name : null;
    }
}
