package dev.loopscope.explore;

import dev.loopscope.result.Exploration;
import dev.loopscope.result.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Collects the distinct console orders that a search comes across. */
final class Orders implements Search.Goal {

    private static final int MAX_ORDERS = 5_000;

    /** Bounds the size of the answer. */
    private static final long MAX_CHARACTERS = 4_000_000;

    private final Map<List<String>, Exploration.Order> found = new LinkedHashMap<>();
    private long characters;
    private boolean full;

    @Override
    public boolean accept(Replay replay, Result result) {
        List<String> console = result.mainTexts();
        if (found.containsKey(console)) {
            return true;
        }
        full = found.size() >= MAX_ORDERS || characters > MAX_CHARACTERS;
        if (!full) {
            String because = Reasons.forOrder(replay, result.runtime());
            found.put(
                    console,
                    new Exploration.Order(
                            console,
                            replay.schedule(),
                            because,
                            result.outcome().status()));
            characters += because.length()
                    + 2L * replay.schedule().size()
                    + console.stream().mapToLong(text -> text.length() + 3L).sum();
        }
        return !full;
    }

    Exploration toExploration(Search search) {
        String gap = full ? "there are more than one answer can hold" : search.gap();
        String count = String.format(Locale.ROOT, "%,d order%s", found.size(), found.size() == 1 ? "" : "s");
        String message = gap != null
                ? "The search found " + count + " and was not exhaustive: " + gap + "."
                : found.size() == 1
                        ? "The standards allow only this order."
                        : "The standards allow exactly " + count + ".";
        return new Exploration(
                gap == null && found.size() == 1, gap == null, message, search.replays(), List.copyOf(found.values()));
    }
}
