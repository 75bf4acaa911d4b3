package dev.loopscope.analysis;

import dev.loopscope.loop.World;
import dev.loopscope.web.EventTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The event listeners that a run has added. */
final class Listeners {
    private static final int MOST_KEPT = 20_000;

    private final List<EventTarget.Listened> added = new ArrayList<>(0);

    Listeners(World world) {
        world.recorder().on(EventTarget.Listened.class, listened -> {
            if (isComplete()) {
                added.add(listened);
            }
        });
    }

    /** False if there were too many to keep. */
    boolean isComplete() {
        return added.size() < MOST_KEPT;
    }

    /** Even those that have been removed. */
    Stream<EventTarget.Listened> all() {
        return added.stream();
    }

    /** Those that have not been removed, oldest first. */
    Stream<EventTarget.Listened> live() {
        return added.stream().filter(listened -> !listened.listener().isRemoved());
    }
}
