package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.LayoutForced;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.FindingRule;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One task reads geometry after a write, again and again. */
final class ForcedLayout implements Rule {
    /** A few are normal: measuring, moving and measuring again is how many animations start. */
    private static final int OFTEN_AT_ONE_PLACE = 4;

    private static final int OFTEN = 6;

    /** These force layout on the way to something else, as when a log appends a few lines to its own innerText. */
    private static final Set<String> INCIDENTAL = Set.of("innerText", "focus");

    private static final int OFTEN_IF_INCIDENTAL = 20;

    /** Less than this in all is lost in a frame's slack, however many reads it took. */
    private static final long NOTICEABLE_PS = 2 * Time.MS;

    private record Reads(LayoutForced first, int count) {}

    private static final class InTask {
        final Map<@Nullable Site, Reads> bySite = new LinkedHashMap<>();
        int count;
        long totalPs;
    }

    private final Worst worst;
    private final IdentityHashMap<Agent, InTask> running = new IdentityHashMap<>(1);

    ForcedLayout(World world) {
        worst = new Worst(FindingRule.FORCED_LAYOUT, world);
        world.recorder().on(LayoutForced.class, this::count);
        world.recorder().onTaskEnd(task -> {
            InTask reads = running.isEmpty() ? null : running.remove(task.agent());
            if (reads != null) {
                judge(task, reads);
            }
        });
    }

    @Override
    public void finish() {
        worst.report();
    }

    private void count(LayoutForced read) {
        if (read.writeSite() != null) {
            InTask reads = running.computeIfAbsent(read.window().agent(), unused -> new InTask());
            reads.bySite.merge(read.site(), new Reads(read, 1), (known, one) -> new Reads(read, known.count + 1));
            reads.count++;
            reads.totalPs += read.durationPs();
        }
    }

    private void judge(Job task, InTask reads) {
        Reads most = Collections.max(reads.bySite.values(), Comparator.comparingInt(Reads::count));
        boolean often = INCIDENTAL.contains(most.first.api())
                ? reads.count >= OFTEN_IF_INCIDENTAL
                : most.count >= OFTEN_AT_ONE_PLACE || reads.count >= OFTEN;
        if (often && reads.totalPs >= NOTICEABLE_PS) {
            Location place = Site.locationOf(most.first.site());
            worst.add(
                    place,
                    reads.count,
                    () -> Words.job(task) + " forced style or layout " + Words.count(reads.count, "time")
                            + ", which took "
                            + Time.describe(reads.totalPs) + ": it reads `" + most.first.api() + "`" + Words.at(place)
                            + " after the write" + Words.at(Site.locationOf(most.first.writeSite())) + ".",
                    "Read all that you need first and keep it in variables, then make all the writes. The page is then laid out once.");
        }
    }
}
