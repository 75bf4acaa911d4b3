package dev.loopscope.timing.profile;

import dev.loopscope.js.meter.Component;
import dev.loopscope.js.meter.Sampler.Call;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.js.meter.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The top of a call stack as its author thinks of it. A library shows only as the function by which it was entered, a
 * recursion as one call, and a framework's work on a component as that component.
 */
final class Frame {
    private static final int DEEPEST = 100;

    final ScriptFunction function;
    final String name;

    /** Null unless this stands for a component. */
    final Component.@Nullable Framework framework;

    final @Nullable Frame caller;
    final @Nullable Site calledFrom;
    private final int depth;

    private Frame(
            ScriptFunction function,
            String name,
            Component.@Nullable Framework framework,
            @Nullable Frame caller,
            @Nullable Site calledFrom) {
        this.function = function;
        this.name = name;
        this.framework = framework;
        this.caller = caller == null || caller.depth < DEEPEST ? caller : caller.caller;
        this.calledFrom = calledFrom;
        this.depth = this.caller == null ? 1 : this.caller.depth + 1;
    }

    /** The stack once that call has been made on this one. */
    static @Nullable Frame after(@Nullable Frame stack, Call call) {
        Component component = call.component();
        ScriptFunction function = call.function();
        Frame top = stack;
        if (function != null && !(top != null && top.takesIn(function))) {
            top = new Frame(function, function.title(), null, top, call.calledFrom());
        }
        if (component != null && !(top != null && top.function.equals(component.function()))) {
            Frame below = top != null && top.framework != null ? top.caller : top;
            top = new Frame(component.function(), component.name(), component.framework(), below, null);
        }
        return top;
    }

    private boolean takesIn(ScriptFunction called) {
        return function.equals(called) || (called.library() != null && (isLibrary() || framework != null));
    }

    boolean isLibrary() {
        return function.library() != null;
    }

    /** The innermost on this stack. */
    @Nullable
    Frame component() {
        Frame frame = this;
        while (frame != null && frame.framework == null) {
            frame = frame.caller;
        }
        return frame;
    }

    /** Outermost first. */
    static List<Frame> path(@Nullable Frame top) {
        List<Frame> path = new ArrayList<>(top == null ? 0 : top.depth);
        for (Frame frame = top; frame != null; frame = frame.caller) {
            path.add(frame);
        }
        Collections.reverse(path);
        return path;
    }
}
