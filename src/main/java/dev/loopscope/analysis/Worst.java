package dev.loopscope.analysis;

import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One rule's warnings: for each line, the worst time that the fault happened there, and how often it did. */
final class Worst {
    private static final int MOST_PLACES = 200;

    private record Tally(@Nullable Location place, long size, Supplier<String> message, String fix, int times) {}

    private final String rule;
    private final Recorder recorder;
    private final Map<String, Tally> byPlace = new LinkedHashMap<>(0);

    Worst(String rule, World world) {
        this.rule = rule;
        this.recorder = world.recorder();
    }

    /** The message is worded only when the run is over, and only for the largest size, which is 0 where none is worse. */
    void add(@Nullable Location place, long size, Supplier<String> message, String fix) {
        String line = String.valueOf(place);
        Tally known = byPlace.get(line);
        if (known != null && known.size >= size) {
            byPlace.put(line, new Tally(known.place, known.size, known.message, known.fix, known.times + 1));
        } else if (known != null || byPlace.size() < MOST_PLACES) {
            byPlace.put(line, new Tally(place, size, message, fix, known == null ? 1 : known.times + 1));
        }
    }

    /** Largest first, since the recorder keeps only a rule's first few. */
    void report() {
        if (byPlace.isEmpty()) {
            return;
        }
        byPlace.values().stream()
                .sorted(Comparator.comparingLong(tally -> -tally.size))
                .forEach(this::report);
    }

    private void report(Tally tally) {
        String lead = tally.size == 0 ? " This happened " : " This was the worst of ";
        String repeats = tally.times == 1 ? "" : lead + Words.count(tally.times, "time") + ".";
        recorder.report(new Finding(
                rule, Severity.WARNING, Words.capital(tally.message.get()) + repeats, tally.fix, tally.place));
    }
}
