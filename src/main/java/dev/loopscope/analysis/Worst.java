package dev.loopscope.analysis;

import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One rule's warnings: for each line, the worst time that the fault happened there, and how often it did. */
final class Worst {
    private static final int MOST_PLACES = 200;

    private record Tally(@Nullable Location place, long size, Supplier<String> message, String fix, int times) {}

    private final FindingRule rule;
    private final World world;
    private final Map<String, Tally> byKey = new LinkedHashMap<>(0);

    Worst(FindingRule rule, World world) {
        this.rule = rule;
        this.world = world;
    }

    /** Only the largest occurrence has its message built, when the run is over. Pass size 0 if the fault has no measure. */
    void add(@Nullable Location place, long size, Supplier<String> message, String fix) {
        add(String.valueOf(place), place, size, message, fix);
    }

    /** For a fault that is known by something other than its line. */
    void add(String key, @Nullable Location place, long size, Supplier<String> message, String fix) {
        Tally known = byKey.get(key);
        if (known != null && known.size >= size) {
            byKey.put(key, new Tally(known.place, known.size, known.message, known.fix, known.times + 1));
        } else if (known != null || byKey.size() < MOST_PLACES) {
            byKey.put(key, new Tally(place, size, message, fix, known == null ? 1 : known.times + 1));
        }
    }

    /** Largest first, since the recorder keeps only a rule's first few. */
    void report() {
        report(world.recorder()::report);
    }

    /** As {@link #report()}, for keys that tell faults at one place apart. */
    void reportApart() {
        report(world.recorder()::reportApart);
    }

    private void report(Consumer<Finding> sink) {
        if (byKey.isEmpty()) {
            return;
        }
        byKey.values().stream()
                .sorted(Comparator.comparingLong(tally -> -tally.size))
                .forEach(tally -> sink.accept(findingOf(tally)));
    }

    private Finding findingOf(Tally tally) {
        String lead = tally.size == 0 ? " This happened " : " This was the worst of ";
        String repeats = tally.times == 1 ? "" : lead + Words.count(tally.times, "time") + ".";
        Location place = tally.place != null ? tally.place : PostedText.start(world.scenario());
        return new Finding(rule, Severity.WARNING, Words.capital(tally.message.get()) + repeats, tally.fix, place);
    }
}
