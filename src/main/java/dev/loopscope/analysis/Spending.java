package dev.loopscope.analysis;

import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.result.Location;
import dev.loopscope.timing.profile.Cause;
import dev.loopscope.timing.profile.Profiles;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Words for where a task spent its time. */
final class Spending {
    private static final int NAMED = 3;

    private Spending() {}

    /** The few causes that took most of a task that has just ended, largest first. */
    static List<Cause> of(Job task) {
        return Profiles.of(task).profile().causes().stream()
                .filter(cause -> !cause.isUseOfAnother())
                .limit(NAMED)
                .toList();
    }

    /** " It spent 120 ms in `sort` (main.js:4) and ...", or nothing. */
    static String describe(List<Cause> causes) {
        return causes.isEmpty()
                ? ""
                : " It spent "
                        + Words.list(causes.stream().map(Spending::describe).toList()) + ".";
    }

    /** The statement to look at for that cause; null for the browser's own work, unless script forced it. */
    static @Nullable Location place(Cause cause) {
        ScriptFunction function = cause.function();
        return function == null || (cause.site() != null && !cause.isComponent())
                ? Site.locationOf(cause.site())
                : function.location();
    }

    /** In a plain script the slow function is often a stand-in such as {@code busy(200)}, so its call is the place. */
    static @Nullable Location placeOfFinding(Cause cause) {
        Location own = place(cause);
        Location call = Site.locationOf(cause.caller());
        return own != null
                        && call != null
                        && own.generated() == null
                        && cause.rendering() == null
                        && call.file().equals(own.file())
                ? call
                : own;
    }

    private static String describe(Cause cause) {
        String time = Time.describe(cause.ps());
        ScriptFunction function = cause.function();
        if (function == null) {
            return time
                    + switch (cause.use()) {
                        case LAYOUT -> " in style and layout";
                        case DRAWING -> " drawing on a canvas";
                        case WAITING, WORKING -> " in the browser's own work";
                    };
        }
        Site caller = cause.caller();
        String from = caller == null
                ? ""
                : ", called from " + (caller.function().isEmpty() ? "" : "`" + caller.function() + "` at ")
                        + caller.location();
        return time
                + (cause.use() == Use.WAITING
                        ? " waiting in "
                        : cause.use() == Use.LAYOUT ? " forcing layout in " : " in ")
                + nameOf(cause) + " (" + place(cause) + from + insideOf(cause) + ")";
    }

    /** For a cause that is a function. */
    static String nameOf(Cause cause) {
        ScriptFunction function = Objects.requireNonNull(cause.function());
        Site site = cause.site();
        boolean isNamed = !cause.name().equals(function.isTopLevel() ? function.title() : ScriptFunction.ANONYMOUS);
        if (function.library() != null) {
            return function.library();
        }
        // A map tells where a statement starts, but not where it ends.
        boolean isQuoted = site != null && !isNamed && site.location().generated() == null;
        if (site != null && (cause.use() == Use.WAITING || isQuoted)) {
            // Which statement of a tight loop the samples fall on is chance.
            return site.loopTest() != null && cause.use() != Use.WAITING ? "a loop" : "`" + site.text() + "`";
        }
        return isNamed
                ? (cause.isComponent() ? "the component `" : "`") + cause.name() + "`"
                : function.isTopLevel() ? "the top level" : "a function";
    }

    private static String insideOf(Cause cause) {
        Cause.Inside inside = cause.inside();
        if (inside == null) {
            return "";
        }
        String name = inside.name().equals(ScriptFunction.ANONYMOUS) ? "a function" : "`" + inside.name() + "`";
        return "; " + Time.describe(inside.ps()) + " of it in " + name
                + (inside.library() == null ? "" : " of " + inside.library());
    }
}
