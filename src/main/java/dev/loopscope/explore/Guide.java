package dev.loopscope.explore;

import dev.loopscope.result.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steers a search towards a prediction. A run that has printed a wrong line cannot be put right by a later choice. */
final class Guide implements Search.Goal {

    /**
     * How far one run agrees with the prediction.
     *
     * @param lines how many predicted lines it printed before it went another way or ended
     * @param entries how many of its main thread's console entries lie wholly within those lines
     */
    record Match(int lines, int entries, boolean whole, List<Integer> schedule, String because) {}

    private final List<String> typed;
    private List<String> prediction = List.of();
    private List<String> keys = List.of();
    private @Nullable Match best;
    private int agreeingEntries;

    Guide(List<String> typed) {
        this.typed = typed;
    }

    @Override
    public boolean accept(Replay replay, Result result) {
        List<String> texts = result.mainTexts();
        if (best == null) {
            prediction = new Typed(Typed.linesOf(texts)).read(typed);
            keys = prediction.stream().map(Typed::key).toList();
        }
        int lines = 0;
        agreeingEntries = 0;
        for (String text : texts) {
            List<String> printed = Typed.linesOf(List.of(text));
            int agreeing = agreeing(printed, lines);
            lines += agreeing;
            if (agreeing < printed.size()) {
                break;
            }
            agreeingEntries++;
        }
        boolean whole = agreeingEntries == texts.size() && lines == keys.size() && result.consoleOmitted() == 0;
        if (best == null || whole || lines > best.lines) {
            best = new Match(
                    lines, agreeingEntries, whole, replay.schedule(), Reasons.forOrder(replay, result.runtime()));
        }
        return !whole;
    }

    @Override
    public int promise(Choice choice) {
        return choice.printed() <= agreeingEntries ? choice.printed() : -1;
    }

    List<String> prediction() {
        return prediction;
    }

    /** Null if no run was finished. */
    @Nullable
    Match best() {
        return best;
    }

    private int agreeing(List<String> printed, int from) {
        int count = 0;
        while (count < printed.size()
                && from + count < keys.size()
                && Typed.key(printed.get(count)).equals(keys.get(from + count))) {
            count++;
        }
        return count;
    }
}
