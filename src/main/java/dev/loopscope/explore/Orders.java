package dev.loopscope.explore;

import dev.loopscope.loop.World;
import dev.loopscope.result.Departure;
import dev.loopscope.result.Exploration;
import dev.loopscope.result.Result;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Collects the distinct orders that a search comes across. */
final class Orders implements Search.Goal {

    private static final int MAX_ORDERS = 5_000;

    /** Bounds the size of the answer. */
    private static final long MAX_CHARACTERS = 4_000_000;

    /** Bounds memory: pages are compared whole, though the answer has only a part of a long one. */
    private static final long MAX_PAGE_CHARACTERS = 16_000_000;

    private static final int LONGEST_PAGE = 2_000;
    private static final int BEFORE_DIFFERENCE = 200;

    private final Map<Observed, Exploration.Order> found = new LinkedHashMap<>();
    private LastPaints paints = new LastPaints();
    private long characters;
    private long pageCharacters;
    private boolean full;
    private boolean missedErrors;

    @Override
    public void watch(World world) {
        paints = new LastPaints();
        paints.listenTo(world.recorder());
    }

    @Override
    public long effort() {
        return paints.effort();
    }

    @Override
    public boolean accept(Replay replay, Result result) {
        missedErrors |= replay.errorCount() > result.errors().size();
        Observed observed = Observed.in(result, paints.pages());
        if (found.containsKey(observed)) {
            return true;
        }
        full = found.size() >= MAX_ORDERS || characters > MAX_CHARACTERS || pageCharacters > MAX_PAGE_CHARACTERS;
        if (!full) {
            Exploration.Order order = orderOf(observed, replay, result);
            found.put(observed, order);
            characters += order.toString().length();
            pageCharacters += observed.pageCharacters();
        }
        return !full;
    }

    Exploration toExploration(Search search, List<Departure> departures) {
        String gap = full
                ? "there are more than one answer can hold"
                : missedErrors ? "a run had more uncaught errors than a result lists" : search.gap();
        String count = String.format(Locale.ROOT, "%,d order%s", found.size(), found.size() == 1 ? "" : "s");
        String message = gap != null
                ? "The search found " + count + " and was not exhaustive: " + gap + "."
                : search.allowing(found.size() == 1 ? "only this order" : "exactly " + count);
        if (search.tookDelaysAsGiven()) {
            message += " Set anyResponseOrder to let responses come in any order.";
        }
        if (!departures.isEmpty()) {
            message += " A run was not faithful, so a real engine may have other orders.";
        }
        return new Exploration(
                gap == null && found.size() == 1,
                gap == null,
                search.tookDelaysAsGiven(),
                message,
                search.replays(),
                List.copyOf(found.values()),
                departures.isEmpty(),
                departures);
    }

    private Exploration.Order orderOf(Observed observed, Replay replay, Result result) {
        Observed usual = found.keySet().stream().findFirst().orElse(observed);
        Map<String, List<String>> threads = new TreeMap<>(observed.lines());
        List<String> console = Objects.requireNonNullElse(threads.remove(Result.MAIN), List.of());
        Map<String, String> pages = new TreeMap<>(observed.pages());
        pages.replaceAll((tab, page) -> excerpt(page, usual.pages().getOrDefault(tab, "")));
        String page = pages.remove(Result.MAIN);
        return new Exploration.Order(
                console,
                threads,
                result.errors(),
                page,
                pages,
                replay.schedule(),
                Reasons.forOrder(replay, result.runtime()),
                observed.status(),
                observed.exitCode());
    }

    /** A long page is shown from just before it leaves the usual one. */
    private static String excerpt(String page, String usual) {
        if (page.length() <= LONGEST_PAGE) {
            return page;
        }
        int differs = Arrays.mismatch(page.toCharArray(), usual.toCharArray());
        int from = startOfCharacter(page, Math.max(0, differs - BEFORE_DIFFERENCE));
        int to = startOfCharacter(page, Math.min(page.length(), from + LONGEST_PAGE));
        return (from > 0 ? "…" : "") + page.substring(from, to) + (to < page.length() ? "…" : "");
    }

    private static int startOfCharacter(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }
}
