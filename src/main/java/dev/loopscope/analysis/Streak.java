package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.Write;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Changes of one thing, each overwritten by the next with no frame between, as a progress bar's are in a loop. */
final class Streak {
    private static final int MOST_SAMPLED = 20;

    /** The first write of a value, and how long the value stood in all. */
    private record Stay(Write write, long ps) {}

    private final long startPs;
    private final Map<String, Stay> sample = new LinkedHashMap<>(2);
    private long sampledUntilPs;
    private Write by;
    private int count;

    Streak(Write.Overwritten first) {
        startPs = first.unseen().atPs();
        by = first.by();
        add(first);
    }

    void add(Write.Overwritten next) {
        Write unseen = next.unseen();
        by = next.by();
        count++;
        if (sample.size() < MOST_SAMPLED) {
            sample.merge(
                    unseen.value(),
                    new Stay(unseen, by.atPs() - unseen.atPs()),
                    (known, more) -> new Stay(known.write, known.ps + more.ps));
            sampledUntilPs = by.atPs();
        }
    }

    /** The write that overwrote the last of them. */
    Write by() {
        return by;
    }

    int count() {
        return count;
    }

    long spanPs() {
        return by.atPs() - startPs;
    }

    /**
     * The first change that the frame just painted has lost. Empty if lost values stood for under half of the time, as
     * when a framework clears an attribute and at once puts it back.
     */
    Optional<Write> firstLost(Write.Lookalikes shown) {
        List<Stay> lost = sample.values().stream()
                .filter(stay -> stay.write.wasLost(shown))
                .toList();
        long lostPs = lost.stream().mapToLong(Stay::ps).sum();
        return 2 * lostPs < sampledUntilPs - startPs
                ? Optional.empty()
                : lost.stream().map(Stay::write).findFirst();
    }
}
