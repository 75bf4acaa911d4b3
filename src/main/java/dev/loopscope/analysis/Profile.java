package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.Rendering;
import dev.loopscope.js.meter.CallStack;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where each loop's latest task spent its time, from samples taken whenever the meter attends. */
final class Profile {
    /** Short tasks are never sampled, and long ones at most this often. */
    private static final long INTERVAL_PS = 250 * Time.US;

    private static final int NAMED = 3;
    private static final int MOST_PLACES = 10_000;

    /** What the thread was doing. It is blocked while it waits, as for a dialog. */
    enum Use {
        WORKING,
        BLOCKED,
        DRAWING
    }

    /** A statement and the call that led to it. Neither for the browser's own work. */
    private record Key(@Nullable Site site, @Nullable Site caller, Use use) {
        static final Key BROWSER = new Key(null, null, Use.WORKING);
        static final Key CANVAS = new Key(null, null, Use.DRAWING);

        /** The statements of a function count together, as do those of one line where there is no name. */
        List<Object> group() {
            String code = site == null
                    ? ""
                    : site.function().isEmpty() ? site.location().toString() : site.function();
            return List.of(code, Optional.ofNullable(caller), use);
        }
    }

    record Share(@Nullable Site site, @Nullable Site caller, Use use, long ps) {
        String describe() {
            if (site == null) {
                return Time.describe(ps)
                        + (use == Use.DRAWING
                                ? " drawing on a canvas"
                                : " in the browser's own work, such as style and layout");
            }
            boolean blocked = use == Use.BLOCKED;
            String code = site.function().isEmpty() || blocked ? site.text() : site.function();
            // Which statement of a tight loop the samples fall on is chance.
            String place =
                    site.function().isEmpty() && !blocked && site.loopTest() != null ? "a loop" : "`" + code + "`";
            String from = caller == null
                    ? ""
                    : ", called from " + (caller.function().isEmpty() ? "" : "`" + caller.function() + "` at ")
                            + caller.location();
            return Time.describe(ps) + (blocked ? " waiting in " : " in ") + place + " (" + site.location() + from
                    + ")";
        }
    }

    private static final class Samples {
        final Map<Key, Long> times = new LinkedHashMap<>();

        @Nullable
        Job task;

        long lastPs;
        long drawingPs;
    }

    private final PerAgent<Samples> samples = new PerAgent<>(Samples::new);

    Profile(World world) {
        world.recorder().on(Agent.Attended.class, this::sample);
        world.recorder().on(Rendering.LaidOutForInput.class, this::addLayout);
        world.recorder().on(Rendering.Drawing.class, drawing -> samplesOf(drawing.frame()).drawingPs += drawing.ps());
    }

    /** The few places that took most of that task, largest first. It must be its loop's latest. */
    List<Share> of(Job task) {
        Samples taken = samples.of(task.agent());
        Map<Key, Long> times = new LinkedHashMap<>(taken.task == task ? taken.times : Map.of());
        if (task.queue() == JobQueue.RENDER && (!times.isEmpty() || task.site() == null)) {
            // Paint comes after the last sample.
            times.merge(Key.BROWSER, task.endPs() - (times.isEmpty() ? task.startPs() : taken.lastPs), Long::sum);
        }
        long drawingPs = taken.task == task ? Math.min(taken.drawingPs, times.getOrDefault(Key.BROWSER, 0L)) : 0;
        if (drawingPs > 0) {
            times.merge(Key.BROWSER, -drawingPs, Long::sum);
            times.put(Key.CANVAS, drawingPs);
        }
        // Largest first, so that each function is shown at its heaviest statement.
        Map<List<Object>, Share> shares = new LinkedHashMap<>();
        times.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEach(time -> shares.merge(
                        time.getKey().group(),
                        new Share(time.getKey().site, time.getKey().caller, time.getKey().use, time.getValue()),
                        (sum, more) -> new Share(sum.site, sum.caller, sum.use, sum.ps + more.ps)));
        return shares.values().stream()
                .filter(share -> share.ps >= task.durationPs() / 20)
                .sorted(Comparator.comparingLong(share -> -share.ps))
                .limit(NAMED)
                .toList();
    }

    /** " It spent 120 ms in `sort` (main.js:4) and ...", or nothing. */
    static String describe(List<Share> shares) {
        return shares.isEmpty()
                ? ""
                : " It spent " + Words.list(shares.stream().map(Share::describe).toList()) + ".";
    }

    /** The call that took the most time, or else where the task came from. */
    static @Nullable Location place(List<Share> shares, Job task) {
        return shares.stream()
                .map(share -> share.site == null
                        ? task.location()
                        : Site.locationOf(share.caller != null ? share.caller : share.site))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> task.location() != null
                        ? task.location()
                        : Site.locationOf(task.agent().meter().site()));
    }

    private void sample(Agent.Attended attended) {
        Job task = attended.task();
        Meter meter = task.agent().meter();
        Samples taken = samplesOf(task);
        // In whole intervals, so that a sample does not depend on those before it, which skipped code leaves out.
        long ps = (meter.now() - taken.lastPs) / INTERVAL_PS * INTERVAL_PS;
        if (ps <= 0) {
            return;
        }
        taken.lastPs += ps;
        Site site = task.queue() == JobQueue.RENDER && !meter.isInScript() ? null : meter.site();
        Key key = new Key(
                site, site == null ? null : CallStack.callerOf(site), attended.blocked() ? Use.BLOCKED : Use.WORKING);
        if (taken.times.size() < MOST_PLACES || taken.times.containsKey(key)) {
            taken.times.merge(key, ps, Long::sum);
        }
    }

    /** A layout's end comes after its last sample. */
    private void addLayout(Rendering.LaidOutForInput layout) {
        Samples taken = samplesOf(layout.task());
        long now = layout.task().agent().now();
        if (now - layout.startPs() >= INTERVAL_PS) {
            taken.times.merge(Key.BROWSER, now - Math.max(taken.lastPs, layout.startPs()), Long::sum);
            taken.lastPs = now;
        }
    }

    private Samples samplesOf(Job task) {
        Samples taken = samples.of(task.agent());
        if (taken.task != task) {
            taken.task = task;
            taken.lastPs = task.startPs();
            taken.times.clear();
            taken.drawingPs = 0;
        }
        return taken;
    }
}
