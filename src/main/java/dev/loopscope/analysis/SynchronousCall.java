package dev.loopscope.analysis;

import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.node.BlockingCall;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.LongTasks;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code Sync} function holds Node's loop after start-up, where its asynchronous version would not. */
final class SynchronousCall implements Rule {
    /** Below this in one task, the trip to the pool would cost as much. */
    private static final long NOTICEABLE_PS = Time.MS;

    private static final long KEPT_WAITING_PS = 20 * Time.MS;
    private static final long IN_A_SERVER_PS = 5 * Time.MS;

    /** The calls of one function from one line. */
    private static final class Calls {
        final String api;
        final @Nullable Location place;
        int count;
        long totalPs;
        long longestInTaskPs;

        /** The part of the total that was spent while another task waited. */
        long whileAwaitedPs;

        /** The part of the total that was spent after a server had begun to listen. */
        long whileServingPs;

        Calls(String api, @Nullable Location place) {
            this.api = api;
            this.place = place;
        }
    }

    private final Worst worst;
    private final StartUp startUp;
    private final Map<String, Calls> blamed = new LinkedHashMap<>(0);

    /** Those of the main thread's latest task. */
    private final Map<String, Calls> latest = new LinkedHashMap<>(0);

    private @Nullable Job latestTask;
    private boolean serves;

    SynchronousCall(World world) {
        worst = new Worst(FindingRule.SYNCHRONOUS_CALL, world);
        world.recorder().on(BlockingCall.class, this::called);
        world.recorder().on(Loopback.Listening.class, server -> serves = true);
        world.recorder().onTaskStart(task -> {
            if (latestTask != null && task.agent() == latestTask.agent()) {
                settle(task.readyAtPs() + NOTICEABLE_PS < latestTask.endPs());
            }
        });
        // Made last, so that its listener for a task's start runs after the one above.
        startUp = new StartUp(world);
    }

    /** What to do about a task that has just ended, if it spent most of its time in such functions. */
    Optional<String> adviceFor(Job task) {
        long blockedPs =
                latest.values().stream().mapToLong(calls -> calls.totalPs).sum();
        return latest.values().stream()
                .filter(calls -> task == latestTask && blockedPs > task.durationPs() / 2)
                .max(Comparator.comparingLong(calls -> calls.totalPs))
                .map(calls -> advice(calls.api));
    }

    @Override
    public void finish() {
        settle(false);
        for (Calls calls : blamed.values()) {
            if (calls.longestInTaskPs > LongTasks.THRESHOLD_PS
                    || calls.whileAwaitedPs >= KEPT_WAITING_PS
                    || calls.whileServingPs >= IN_A_SERVER_PS) {
                worst.add(calls.api + calls.place, calls.place, calls.totalPs, () -> message(calls), advice(calls.api));
            }
        }
        worst.reportApart();
    }

    private void called(BlockingCall call) {
        if (call.task().agent().isMainThread()) {
            Location place = Site.locationOf(call.site());
            Calls calls = latest.computeIfAbsent(call.api() + place, key -> new Calls(call.api(), place));
            calls.count++;
            calls.totalPs += call.durationPs();
            calls.whileServingPs += serves ? call.durationPs() : 0;
            latestTask = call.task();
        }
    }

    private void settle(boolean awaited) {
        if (latestTask != null) {
            List<Calls> noticeable = latest.values().stream()
                    .filter(calls -> calls.totalPs >= NOTICEABLE_PS)
                    .toList();
            startUp.unlessHarmless(latestTask, () -> noticeable.forEach(calls -> blame(calls, awaited)));
            latest.clear();
            latestTask = null;
        }
    }

    private void blame(Calls inTask, boolean awaited) {
        Calls all = blamed.computeIfAbsent(inTask.api + inTask.place, key -> new Calls(inTask.api, inTask.place));
        all.count += inTask.count;
        all.totalPs += inTask.totalPs;
        all.whileServingPs += inTask.whileServingPs;
        all.longestInTaskPs = Math.max(all.longestInTaskPs, inTask.totalPs);
        all.whileAwaitedPs += awaited ? inTask.totalPs : 0;
    }

    private static String message(Calls calls) {
        return "`" + calls.api + "`" + Words.at(calls.place) + " held the event loop for "
                + Time.describe(calls.totalPs)
                + (calls.count == 1 ? "" : " in " + Words.count(calls.count, "call"))
                + (calls.longestInTaskPs == calls.totalPs
                        ? ""
                        : ", at most " + Time.describe(calls.longestInTaskPs) + " in one task")
                + ". No timer, request or other callback can run meanwhile.";
    }

    private static String advice(String api) {
        String twin = api.replaceFirst("Sync$", "");
        if (api.startsWith("child_process.")) {
            return "Use `" + twin + "`, which lets the loop turn while the child runs."
                    + (twin.endsWith("spawn") ? "" : " `util.promisify` makes it return a promise.");
        } else if (twin.matches("fs\\.(close|read|write|f[a-z]+)")) {
            return "Use `" + twin + "`, or a handle from `fs.promises.open`, which work on the thread pool.";
        } else if (api.startsWith("fs.")) {
            return "Use `await " + twin.replace("fs.", "fs.promises.") + "`, which works on the thread pool."
                    + (twin.endsWith("readFile") ? " A file that does not change can be read once, at start-up." : "");
        }
        return "Use `" + twin + "`, which works on the thread pool. `util.promisify` makes it return a promise.";
    }
}
