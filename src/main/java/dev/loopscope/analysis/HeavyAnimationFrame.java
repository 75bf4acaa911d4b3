package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.AnimationFrames;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.profile.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The animation frame callbacks of one frame take longer than the frame lasts. */
final class HeavyAnimationFrame implements Rule {
    private static final String FIX =
            "Only draw in requestAnimationFrame. Work out the rest beforehand, in a Worker or in slices between frames, or do a part in each frame.";

    private final Worst worst;
    private final double refreshHz;
    private final PerAgent<List<AnimationFrames.Ran>> callbacks = new PerAgent<>(ArrayList::new);

    HeavyAnimationFrame(World world) {
        this.worst = new Worst(FindingRule.HEAVY_ANIMATION_FRAME, world);
        this.refreshHz = world.scenario().device().refreshHz();
        world.recorder().on(AnimationFrames.Ran.class, ran -> callbacks
                .of(ran.window().agent())
                .add(ran));
        world.recorder().onTaskEnd(this::ended);
    }

    @Override
    public void finish() {
        worst.report();
    }

    private void ended(Job task) {
        if (task.queue() == JobQueue.RENDER) {
            List<AnimationFrames.Ran> ran = callbacks.of(task.agent());
            AnimationFrames.Ran longest = null;
            long totalPs = 0;
            for (AnimationFrames.Ran callback : ran) {
                totalPs += callback.durationPs();
                longest = longest == null || callback.durationPs() > longest.durationPs() ? callback : longest;
            }
            if (longest != null) {
                judge(task, ran.size(), longest.name(), longest.site(), totalPs);
            }
            ran.clear();
        } else if (!task.agent().isMainThread() && task.kind() == JobKind.FRAME) {
            judge(task, 1, task.label(), task.site(), task.durationPs());
        }
    }

    private void judge(Job frame, int count, String name, @Nullable Site site, long totalPs) {
        long intervalPs = Time.ofMs(1000 / refreshHz);
        if (totalPs <= intervalPs || frame.agent().freeze() != null) {
            return;
        }
        List<Cause> causes = Spending.of(frame).stream()
                .filter(cause -> cause.function() != null)
                .toList();
        Location asked = site != null ? site.location() : frame.location();
        boolean isUsers = asked != null && (site == null || !site.isLibrary());
        Location place = isUsers || causes.isEmpty() ? asked : Spending.placeOfFinding(causes.get(0));
        // A loop asks for its first frame on one line, and for the rest on another.
        worst.add(
                name.isEmpty() ? String.valueOf(place) : name,
                place,
                totalPs,
                () -> Job.describe("animation frame callback", name, place) + Words.in(frame.agent())
                        + (count == 1 ? "" : ", with " + Words.count(count - 1, "other") + ",") + " took "
                        + Time.describe(totalPs) + ", but a frame lasts "
                        + String.format(Locale.ROOT, "%.1f", 1000 / refreshHz) + " ms at "
                        + Math.round(refreshHz) + " Hz." + Spending.describe(causes),
                FIX);
    }
}
