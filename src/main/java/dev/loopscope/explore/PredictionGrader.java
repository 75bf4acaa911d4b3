package dev.loopscope.explore;

import dev.loopscope.explore.Transcript.Line;
import dev.loopscope.explore.Transcript.Scope;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Chooser;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Result;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Grades a predicted console against all that the standards allow. The prediction may list the main thread's lines, or
 * those of all threads as a console shows them. The first reading is tried first.
 */
final class PredictionGrader {

    private static final Comparator<Attempt> LIKELIER_READING =
            Comparator.comparingLong(Attempt::knownLines).thenComparingInt(Attempt::agreeingLines);

    private final Runner runner;
    private final Scenario scenario;
    private final double leewayMs;

    /** A search for the prediction, under one reading of it. */
    private record Attempt(Scope scope, Guide guide, Search search) {
        boolean isMatched() {
            return guide.best() != null && guide.best().whole();
        }

        /** How many of the predicted lines its best run prints at all. */
        long knownLines() {
            Set<String> printed = guide.best() == null
                    ? Set.of()
                    : guide.best().transcript().lines().stream().map(Line::key).collect(Collectors.toSet());
            return guide.prediction().stream()
                    .map(Typed::key)
                    .filter(printed::contains)
                    .count();
        }

        int agreeingLines() {
            return guide.best() == null ? -1 : guide.best().agreement().lines();
        }
    }

    PredictionGrader(Runner runner, Scenario scenario) {
        this.runner = runner;
        this.scenario = scenario;
        this.leewayMs = Time.toMs(Search.reachPs(scenario));
    }

    Grading grade(List<String> typed) {
        Attempt attempt = attempt(typed, Scope.MAIN_THREAD);
        String gap = attempt.search.gap();
        if (!attempt.isMatched() && attempt.guide.namesOtherThreads()) {
            Attempt wider = attempt(typed, Scope.ALL_THREADS);
            attempt = wider.isMatched() || LIKELIER_READING.compare(wider, attempt) >= 0 ? wider : attempt;
            gap = gap != null ? gap : wider.search.gap();
        }
        Guide.Match best = attempt.guide.best();
        if (best != null && best.whole()) {
            return allowed(attempt, best);
        }
        if (best == null || gap != null) {
            return Grading.undecided("No run gave this order, but the search was not exhaustive: " + gap + ".");
        }
        return wrong(attempt, best);
    }

    private Attempt attempt(List<String> typed, Scope scope) {
        Attempt attempt = new Attempt(
                scope, new Guide(typed, scope, leewayMs, new Vocabulary(scenario)), new Search(runner, scenario));
        attempt.search.pursue(attempt.guide);
        return attempt;
    }

    private Grading wrong(Attempt attempt, Guide.Match best) {
        Scenario closest = scenario.toBuilder()
                .schedule(best.schedule())
                .trace(TraceLevel.JOBS)
                .build();
        Result run = runner.run(closest, Chooser.following(best.schedule()), world -> {});
        if (runner.stopMessage() != null) {
            return Grading.undecided(runner.stopMessage());
        }
        String word = attempt.guide.strangeWord();
        String given = attempt.search.takenAsGiven();
        BrokenRule mistake = new BrokenRule(run, attempt.guide.prediction(), best);
        return new Grading(
                Verdict.WRONG,
                mistake.explanation()
                        + (word == null
                                ? ""
                                : " Not every order was tried, but the word " + BrokenRule.quoted(word)
                                        + " is nowhere in the scenario.")
                        + (given == null ? "" : " The " + given + " are taken as given."),
                null,
                mistake.mismatch(),
                attempt.guide.prediction(),
                best.schedule(),
                null);
    }

    private Grading allowed(Attempt attempt, Guide.Match match) {
        boolean inOrder = match.agreement().inOrder();
        boolean usual = match.schedule().isEmpty() && inOrder;
        Verdict verdict = Verdict.POSSIBLE;
        String explanation = "This order is allowed, though it is not the usual one. "
                + (match.schedule().isEmpty() ? "" : match.because() + (inOrder ? "" : " "))
                + (inOrder
                        ? ""
                        : "Threads do not keep in step, so lines that they print at nearly the same time may swap.");
        if (usual) {
            Rival rival = new Rival(attempt.scope);
            Search search = new Search(runner, scenario);
            search.pursue(rival);
            if (rival.because != null) {
                explanation = match.because() + " It is not guaranteed, and here is another. " + rival.because;
            } else if (search.gap() != null) {
                explanation = match.because() + " No other was found, but the search was not exhaustive: "
                        + search.gap() + ".";
            } else {
                verdict = Verdict.CORRECT;
                explanation = search.allowing("only this order");
            }
        }
        return new Grading(verdict, explanation, usual, null, attempt.guide.prediction(), match.schedule(), null);
    }

    /** Looks for any printed lines but the usual ones. Errors and the page do not count. */
    private final class Rival implements Search.Goal {
        private final Scope scope;
        private @Nullable List<String> usual;

        @Nullable
        String because;

        Rival(Scope scope) {
            this.scope = scope;
        }

        @Override
        public boolean accept(Replay replay, Result result) {
            List<String> printed = scope == Scope.MAIN_THREAD
                    ? result.mainTexts()
                    : result.console().stream().map(ConsoleEntry::text).toList();
            usual = usual == null ? printed : usual;
            if (!usual.equals(printed)) {
                because = Reasons.forOrder(replay, result.runtime());
            } else if (scope == Scope.ALL_THREADS) {
                Line early = new Transcript(result, scope, replay.tasks(), leewayMs).firstThatMayPass();
                because = early == null
                        ? null
                        : BrokenRule.quoted(early.text()) + " comes one line sooner: threads do not keep in step.";
            }
            return because == null;
        }
    }
}
