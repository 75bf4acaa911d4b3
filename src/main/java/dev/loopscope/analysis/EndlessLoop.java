package dev.loopscope.analysis;

import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;

/** A callback never returns. */
final class EndlessLoop implements Rule {
    EndlessLoop(World world, Listeners listeners) {
        world.recorder().on(Freeze.class, freeze -> {
            if (!freeze.starved()) {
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
        return subject + verdict + ". It holds the thread, so " + keptWaiting + ".";
    }

    private static String fix(Freeze freeze) {
        String remedy =
                "No other callback can run until this one returns. To wait for something, return and go on in its callback, or await a promise that it resolves. To repeat work, schedule each round with setTimeout.";
        return freeze.proven()
                ? remedy
                : remedy + " If it does end, raise limits.work, or model the work with loopscope.work(ms).";
    }
}
