package dev.loopscope.analysis;

import dev.loopscope.js.meter.Component;
import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.loop.Job;
import dev.loopscope.timing.profile.Cause;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to do about the causes of a long task. A render cannot await, so each framework has advice of its own. */
final class Advice {
    private static final String WAITING =
            "Use a form that does not block: a <dialog> for alert, confirm or prompt, fetch for a synchronous request, Atomics.waitAsync for Atomics.wait.";
    private static final String DRAWING =
            "Draw less in one frame: leave out points that fall on the same pixel, call beginPath before each shape, or draw in a Worker with transferControlToOffscreen.";
    private static final String LAYOUT =
            "Give the browser less to lay out: put `content-visibility: auto` and a `contain-intrinsic-size` on each row or card, render only those in view with a virtual list, or add them in batches.";
    private static final String FORCED_LAYOUT =
            "Read all sizes first and write afterwards, so that the page is laid out once.";

    private static final String UNMAPPED =
            "This code is minified. To see your own functions, build with source maps and post the .map files too. ";
    private static final int WIDEST_WRITTEN_LINE = 5_000;

    private Advice() {}

    /** For the first of those causes, and for the second if that is at least half as large. */
    static String of(List<Cause> causes, Job task) {
        if (causes.stream().anyMatch(Advice::isInUnmappedBundle)) {
            return UNMAPPED + forCauses(causes, task);
        }
        return forCauses(causes, task);
    }

    private static boolean isInUnmappedBundle(Cause cause) {
        ScriptFunction function = cause.function();
        return function != null
                && function.library() == null
                && function.location().generated() == null
                && function.location().column() > WIDEST_WRITTEN_LINE;
    }

    private static String forCauses(List<Cause> causes, Job task) {
        return causes.isEmpty()
                ? slices(task)
                : causes.stream()
                        .limit(2)
                        .filter(cause -> cause.ps() >= causes.get(0).ps() / 2)
                        .flatMap(cause -> Stream.of(
                                cheapFormOf(cause), isCovered(cause, causes.get(0)) ? null : forCause(cause, task)))
                        .filter(Objects::nonNull)
                        .distinct()
                        .collect(Collectors.joining(" "));
    }

    private static @Nullable String cheapFormOf(Cause cause) {
        String builtIn = cause.builtIn();
        return builtIn == null ? null : CheapForms.of(builtIn);
    }

    /** One piece of advice about script is enough. */
    private static boolean isCovered(Cause cause, Cause first) {
        return !cause.equals(first)
                && cause.use() == Use.WORKING
                && (first.use() == Use.WORKING || cause.function() == null);
    }

    private static String forCause(Cause cause, Job task) {
        ScriptFunction function = cause.function();
        if (cause.use() != Use.WORKING) {
            return switch (cause.use()) {
                case WAITING -> WAITING;
                case DRAWING -> DRAWING;
                default -> function == null ? LAYOUT : FORCED_LAYOUT;
            };
        }
        if (function == null) {
            return slices(task);
        }
        Component.Framework framework =
                cause.rendering() != null ? cause.rendering() : frameworkNamed(function.library());
        if (framework != null) {
            return inRender(cause, framework);
        }
        Cause.Inside inside = cause.inside();
        String library = function.library() != null ? function.library() : inside == null ? null : inside.library();
        if ("svelte".equals(library)
                || (library == null && function.location().file().contains(".svelte"))) {
            return "Svelte applies all the changes of one event before the next paint, and `await tick()` does not yield."
                    + " Keep results in `$derived` and large data in `$state.raw`, key each `{#each}`, and render only the rows in view."
                    + " To paint first, put " + Words.yielding(task) + " before the costly change.";
        }
        return library == null
                ? slices(task)
                : "A call into " + library
                        + " cannot be split from outside, so give it less to do at once. "
                        + RealRuntime.of(task).adviceForLongCall();
    }

    private static Component.@Nullable Framework frameworkNamed(@Nullable String library) {
        return switch (library == null ? "" : library) {
            case "react", "react-dom", "scheduler" -> Component.Framework.REACT;
            case "preact" -> Component.Framework.PREACT;
            case "vue", "@vue/runtime-core", "@vue/runtime-dom", "@vue/reactivity" -> Component.Framework.VUE;
            default -> null;
        };
    }

    private static String inRender(Cause cause, Component.Framework framework) {
        boolean isHelper = !cause.isComponent() && cause.rendering() != null;
        boolean isNamed = cause.rendering() != null && !cause.name().equals(ScriptFunction.ANONYMOUS);
        String name = isNamed ? "`" + cause.name() + "`" : isHelper ? "that function" : "the component";
        String less = isHelper
                ? "Make " + name + " cheaper, or keep its result with `useMemo`."
                : "Wrap " + name + " in `memo` and keep its props the same, or render only the rows in view.";
        return switch (framework) {
            case REACT ->
                less
                        + " To let the page answer first, set the state inside `startTransition`, or render from `useDeferredValue`.";
            case PREACT -> less + " To let the page answer first, set the state in a later task.";
            case VUE ->
                (isHelper
                                ? "A template calls " + name
                                        + " again in every render. Work its answers out once in a `computed`, such as a Set or a Map, and keep large data in a `shallowRef`."
                                : "Spare the rows of " + name
                                        + " that did not change with `v-memo`, keep large data in a `shallowRef`, or render only the rows in view.")
                        + " To let the page answer first, change the state after the next frame: `nextTick` does not yield.";
        };
    }

    private static String slices(Job task) {
        return "Split the work into slices of a few milliseconds with " + Words.yielding(task)
                + " between them, or move it to a Worker.";
    }
}
