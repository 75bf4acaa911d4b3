package dev.loopscope.analysis;

import dev.loopscope.js.maps.Libraries;
import dev.loopscope.js.meter.Sampler;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.timing.profile.Cause;
import dev.loopscope.timing.profile.Profile;
import dev.loopscope.timing.profile.Profiles;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the user's code behind a long layout. The browser knows the statement that changed the most, but in an app that
 * is its framework's. Then it is the user's function that took longest since the frame before.
 */
final class LayoutCauses {
    /** It has no function where the statement itself is the user's. */
    record Behind(@Nullable Cause function, @Nullable Location place) {
        /** A sentence, or nothing. */
        String describe() {
            return function == null
                    ? ""
                    : " Most likely it is for what " + Spending.nameOf(function) + " (" + place + ") changed.";
        }
    }

    private static final class SinceFrame {
        Profiles.@Nullable Sampled longest;
        boolean hasEnded;
    }

    private final PerAgent<SinceFrame> sinceFrame = new PerAgent<>(SinceFrame::new);

    LayoutCauses(World world) {
        world.recorder().onTaskStart(task -> {
            SinceFrame since = sinceFrame.of(task.agent());
            since.longest = since.hasEnded ? null : since.longest;
            since.hasEnded = task.queue() == JobQueue.RENDER;
        });
        world.recorder().onTaskEnd(task -> {
            if (task.durationPs() > Sampler.INTERVAL_PS && task.queue() != JobQueue.RENDER) {
                ended(task, sinceFrame.of(task.agent()));
            }
        });
    }

    /** For layout or drawing in a task that has just ended. */
    Behind of(Cause work, Job task) {
        Stream<Profiles.Sampled> recent =
                Stream.concat(Stream.of(Profiles.of(task)), Stream.ofNullable(sinceFrame.of(task.agent()).longest));
        return behind(work, task, recent.map(Profiles.Sampled::profile));
    }

    /** The function is looked for in those profiles, in turn. */
    static Behind behind(Cause work, Job task, Stream<Profile> profiles) {
        Location changed = task.location() == null || (work.site() != null && task.queue() != JobQueue.RENDER)
                ? Site.locationOf(work.site())
                : task.location();
        if (changed != null
                && Libraries.of(changed.file()) == null
                && Libraries.of(changed.asRun().file()) == null) {
            return new Behind(null, changed);
        }
        return profiles.flatMap(profile -> profile.changers().stream())
                .filter(LayoutCauses::isUsers)
                .findFirst()
                .map(cause -> new Behind(cause, Spending.place(cause)))
                .orElseGet(() -> new Behind(null, changed));
    }

    private static boolean isUsers(Cause cause) {
        ScriptFunction function = cause.function();
        return function != null && function.library() == null;
    }

    private static void ended(Job task, SinceFrame since) {
        if (since.longest == null || task.durationPs() > since.longest.task().durationPs()) {
            since.longest = Profiles.of(task);
        }
    }
}
