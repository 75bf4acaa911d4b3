package dev.loopscope.analysis;

import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.Job;
import dev.loopscope.result.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sentences that both ways of freezing share. */
final class Freezes {
    private static final int NAMED = 3;

    private Freezes() {}

    /** "The timeout from main.js:2 can never run. ", or nothing if no task waits. */
    static String keptWaiting(Freeze freeze) {
        List<String> names =
                freeze.waiting().stream().map(Job::describe).distinct().toList();
        if (names.isEmpty()) {
            return freeze.agent().isMainThread() ? " Nothing else can run: no timer, input or frame." : "";
        }
        String list = String.join(", ", names.subList(0, Math.min(NAMED, names.size())))
                + (names.size() > NAMED ? " and more" : "");
        return " It keeps " + list + " from ever running.";
    }

    /** " in worker-1", or nothing for the main thread. */
    static String where(Freeze freeze) {
        return freeze.agent().name().equals("main")
                ? ""
                : " in " + freeze.agent().name();
    }

    static String at(@Nullable Location location) {
        return location == null ? "" : " at " + location;
    }
}
