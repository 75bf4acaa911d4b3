package dev.loopscope.browser.serviceworkers;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.InputType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A registration's background syncs. A tag fires at once, as it does online, unless a {@code sync} input for it is
 * still to come: that stands for the connection coming back.
 */
final class SyncTags {
    /** Chromium tries three times: again after 5 minutes, and 15 minutes after that. */
    private static final List<Long> RETRIES_PS = List.of(300_000 * Time.MS, 900_000 * Time.MS);

    private static final class Tag {
        int attempts;
        boolean firing;
        boolean registeredAgain;
    }

    private final Registration registration;
    private final Map<String, Tag> tags = new LinkedHashMap<>();

    SyncTags(Registration registration) {
        this.registration = registration;
    }

    List<String> all() {
        return List.copyOf(tags.keySet());
    }

    void add(String name) {
        World world = registration.registry.world;
        tags.computeIfAbsent(name, unused -> new Tag());
        if (world.scenario().inputs().stream()
                .noneMatch(input -> input.type() == InputType.SYNC
                        && name.equals(input.tag())
                        && (input.waits() || Time.ofMs(input.atMs()) > world.now()))) {
            fire(name);
        }
    }

    /** Fires whether or not the tag was registered, as DevTools does. */
    void fire(String name) {
        Version version = registration.active();
        if (version == null) {
            return;
        }
        Tag tag = tags.computeIfAbsent(name, unused -> new Tag());
        tag.registeredAgain = tag.firing;
        if (!tag.firing) {
            tag.firing = true;
            boolean lastChance = ++tag.attempts > RETRIES_PS.size();
            version.whenActivated(() -> version.dispatch(
                    JobKind.other("sync"),
                    scope -> new SyncEvent(name, lastChance),
                    succeeded -> fired(name, tag, succeeded || lastChance)));
        }
    }

    private void fired(String name, Tag tag, boolean finished) {
        tag.firing = false;
        if (finished || tag.registeredAgain) {
            tags.remove(name);
            if (tag.registeredAgain) {
                fire(name);
            }
            return;
        }
        World world = registration.registry.world;
        int attempts = tag.attempts;
        world.at(world.now() + RETRIES_PS.get(attempts - 1), () -> {
            if (tags.get(name) == tag && tag.attempts == attempts) {
                fire(name);
            }
        });
    }
}
