package dev.loopscope.analysis;

import dev.loopscope.js.costs.SlowMatch;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import org.jspecify.annotations.Nullable;

/** A callback never returns. */
final class EndlessLoop implements Rule {
    /** The regular expression search that a limit has just interrupted. The freeze that follows is blamed on it. */
    private @Nullable SlowMatch halted;

    EndlessLoop(World world, Listeners listeners) {
        world.recorder().on(SlowMatch.class, match -> halted = RegexBacktracking.isEndless(match) ? match : null);
        world.recorder().on(Freeze.class, freeze -> {
            if (halted != null) {
                world.recorder().report(RegexBacktracking.endless(halted, Freezes.keptWaiting(freeze, listeners)));
                halted = null;
            } else if (!freeze.starved()) {
                String message = message(freeze, Freezes.keptWaiting(freeze, listeners));
                world.recorder()
                        .report(new Finding(
                                FindingRule.ENDLESS_LOOP, Severity.ERROR, message, fix(freeze), freeze.location()));
            }
        });
    }

    private static String message(Freeze freeze, String keptWaiting) {
        Site loop = freeze.loopTest();
        String subject = (loop == null ? "The code" : "The loop")
                + Words.at(freeze.location())
                + Words.in(freeze.agent())
                + (loop == null ? "" : " " + Freezes.condition(loop) + " and");
        String cause = loop != null && Freezes.isUnconditional(loop) ? "no turn of it can break out" : freeze.cause();
        String verdict = freeze.proven()
                ? " can never end: " + cause
                : " had not ended after "
                        + Time.describe(freeze.atPs() - freeze.job().startPs()) + ": " + freeze.cause();
        String doubt = freeze.proven() ? "" : " It may be endless, or only long.";
        return subject + verdict + "." + doubt + freeze.growth() + " It holds the thread, so " + keptWaiting + ".";
    }

    /** Slices would not help a loop that cannot end, so the advice is first to make it end. */
    private static String fix(Freeze freeze) {
        Site loop = freeze.loopTest();
        String waiting =
                "No other callback can run until this one returns, so to wait for one, go on in that callback, or await a promise that it resolves.";
        String remedy;
        if (loop == null) {
            remedy = waiting;
        } else if (Freezes.isUnconditional(loop)) {
            remedy = "Give the loop a way out: a condition, a break or a return that its turns come to. " + waiting;
        } else if (Freezes.isWaiting(loop)) {
            remedy =
                    waiting + " If the loop is meant to end by itself, check that it changes what its condition reads.";
        } else {
            remedy = "Check that each turn brings `" + loop.text() + "` closer to being false. " + waiting;
        }
        return freeze.proven()
                ? remedy
                : remedy + " If it does end, raise the limit that it met, or model the work with loopscope.work(ms).";
    }
}
