package dev.loopscope.explore;

import dev.loopscope.loop.Chooser;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Result;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Grades a predicted console order against all that the standards allow. */
final class PredictionGrader {

    private final Runner runner;
    private final Scenario scenario;

    PredictionGrader(Runner runner, Scenario scenario) {
        this.runner = runner;
        this.scenario = scenario;
    }

    Grading grade(List<String> typed) {
        Guide guide = new Guide(typed);
        Search search = new Search(runner, scenario);
        search.pursue(guide);
        Guide.Match best = guide.best();
        if (best != null && best.whole()) {
            return allowed(guide.prediction(), best);
        }
        if (best == null || search.gap() != null) {
            return Grading.undecided(
                    "No run gave this order, but the search was not exhaustive: " + search.gap() + ".");
        }
        Scenario closest = scenario.toBuilder()
                .schedule(best.schedule())
                .trace(TraceLevel.JOBS)
                .build();
        Result run = runner.run(closest, Chooser.following(best.schedule()), world -> {});
        if (runner.stopMessage() != null) {
            return Grading.undecided(runner.stopMessage());
        }
        BrokenRule mistake = new BrokenRule(run, guide.prediction(), best.lines());
        return new Grading(
                Verdict.WRONG,
                mistake.explanation() + (search.tookDelaysAsGiven() ? " The mocked delays are taken as given." : ""),
                null,
                mistake.mismatch(),
                guide.prediction(),
                best.schedule(),
                null);
    }

    private Grading allowed(List<String> prediction, Guide.Match match) {
        boolean usual = match.schedule().isEmpty();
        Verdict verdict = Verdict.POSSIBLE;
        String explanation = "This order is allowed, though it is not the usual one. " + match.because();
        if (usual) {
            Rival rival = new Rival();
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
        return new Grading(verdict, explanation, usual, null, prediction, match.schedule(), null);
    }

    /** Looks for any console but the usual one. A prediction says nothing of errors, the page or other threads. */
    private static final class Rival implements Search.Goal {
        private @Nullable List<String> usual;

        @Nullable
        String because;

        @Override
        public boolean accept(Replay replay, Result result) {
            if (usual == null) {
                usual = result.mainTexts();
            } else if (!usual.equals(result.mainTexts())) {
                because = Reasons.forOrder(replay, result.runtime());
            }
            return because == null;
        }
    }
}
