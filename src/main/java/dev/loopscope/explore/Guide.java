package dev.loopscope.explore;

import dev.loopscope.explore.Transcript.Agreement;
import dev.loopscope.explore.Transcript.Line;
import dev.loopscope.explore.Transcript.Scope;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.ConsoleLine;
import dev.loopscope.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Steers a search towards a prediction. A run that has printed a wrong line cannot be put right by a later choice. */
final class Guide implements Search.Goal {

    /** The run that agrees with the prediction furthest. It is {@code whole} if both end there. */
    record Match(Transcript transcript, Agreement agreement, boolean whole, List<Integer> schedule, String because) {}

    /** A search for a line with a word that the program does not have ends at this effort, a fiftieth of the usual. */
    private static final long EFFORT_FOR_STRANGE_LINES = 2_000_000;

    private final Vocabulary vocabulary;
    private final List<String> typed;
    private final Scope scope;
    private final double leewayMs;
    private List<String> prediction = List.of();
    private List<String> keys = List.of();
    private Set<String> distinctKeys = Set.of();
    private @Nullable Match best;
    private boolean namesOtherThreads;
    private long effort;
    private @Nullable String strangeWord;

    /** Of the run just accepted: how far it agrees, and how many entries the main thread had printed by then. */
    private @Nullable Agreement latest;

    private int agreeingEntries;

    Guide(List<String> typed, Scope scope, double leewayMs, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        this.typed = typed;
        this.scope = scope;
        this.leewayMs = leewayMs;
    }

    @Override
    public boolean accept(Replay replay, Result result) {
        if (best == null) {
            prediction = new Typed(shownLines(result)).read(typed);
            keys = prediction.stream().map(Typed::key).toList();
            distinctKeys = Set.copyOf(keys);
        }
        Transcript transcript = new Transcript(result, scope, replay.tasks(), leewayMs);
        Agreement agreement = transcript.follow(keys);
        Line next = agreement.next();
        latest = agreement;
        agreeingEntries = next == null ? Integer.MAX_VALUE : mainEntriesBefore(next, result);
        namesOtherThreads = namesOtherThreads || isNamedOnAnotherThread(result);
        boolean whole = next == null && agreement.lines() == keys.size() && result.consoleOmitted() == 0;
        if (best == null || whole || agreement.lines() > best.agreement.lines()) {
            best = new Match(
                    transcript, agreement, whole, replay.schedule(), Reasons.forOrder(replay, result.runtime()));
        }
        return !whole && !givesUp(replay, result, best.agreement.lines());
    }

    private boolean givesUp(Replay replay, Result result, int wrongLine) {
        if (effort > EFFORT_FOR_STRANGE_LINES) {
            return false;
        }
        result.console().forEach(entry -> vocabulary.notePrinted(entry.text()));
        effort += replay.effort();
        // What a run would have printed past one of its limits is not known.
        if (effort > EFFORT_FOR_STRANGE_LINES
                && wrongLine < keys.size()
                && result.outcome().faithful()
                && result.consoleOmitted() == 0) {
            strangeWord = vocabulary.strangeWordIn(prediction.get(wrongLine));
        }
        return strangeWord != null;
    }

    /** The word for whose sake the search was ended early; null if it was not. */
    @Nullable
    String strangeWord() {
        return strangeWord;
    }

    @Override
    public int promise(Choice choice) {
        if (scope == Scope.MAIN_THREAD || latest == null) {
            return choice.printed() <= agreeingEntries ? choice.printed() : -1;
        }
        Line next = latest.next();
        return next == null || Time.toMs(choice.atPs()) <= next.source().atMs() + leewayMs ? latest.lines() : -1;
    }

    List<String> prediction() {
        return prediction;
    }

    /** Null if no run was finished. */
    @Nullable
    Match best() {
        return best;
    }

    /** True if, in some run, a thread other than the main one printed a line of the prediction. */
    boolean namesOtherThreads() {
        return namesOtherThreads;
    }

    private boolean isNamedOnAnotherThread(Result result) {
        return ConsoleLine.allOf(result).stream()
                .filter(line -> !line.thread().equals(Result.MAIN))
                .flatMap(line -> spellings(line).stream())
                .anyMatch(text -> distinctKeys.contains(Typed.key(text)));
    }

    private static int mainEntriesBefore(Line line, Result result) {
        return (int) result.console().subList(0, line.source().index()).stream()
                .filter(entry -> entry.thread().equals(Result.MAIN))
                .count();
    }

    private static List<String> shownLines(Result result) {
        List<String> lines = new ArrayList<>();
        ConsoleLine.allOf(result).forEach(line -> lines.addAll(spellings(line)));
        return lines;
    }

    private static List<String> spellings(ConsoleLine line) {
        return Typed.linesOf(
                line.isUncaught()
                        ? List.of(line.text(), Transcript.withoutUncaught(line.text()))
                        : List.of(line.text()));
    }
}
