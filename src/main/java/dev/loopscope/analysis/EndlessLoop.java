package dev.loopscope.analysis;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;

/** A callback never returns. */
final class EndlessLoop implements Rule {
    EndlessLoop(World world) {
        world.recorder().on(Freeze.class, freeze -> {
            if (!freeze.starved()) {
                world.recorder()
                        .report(new Finding(
                                "endless-loop", Severity.ERROR, message(freeze), fix(freeze), freeze.location()));
            }
        });
    }

    private static String message(Freeze freeze) {
        String subject = (freeze.loopTest() == null ? "The code" : "The loop")
                + Freezes.at(freeze.location())
                + Freezes.where(freeze);
        String verdict = freeze.proven()
                ? " can never end: " + freeze.cause() + "."
                : " had not ended after "
                        + Time.describe(freeze.atPs() - freeze.job().startPs()) + ", when " + freeze.cause() + ".";
        return subject + verdict + Freezes.keptWaiting(freeze);
    }

    private static String fix(Freeze freeze) {
        String remedy =
                "No other callback can run until this one returns. To wait for something, return and go on in its callback, or await a promise that it resolves. To repeat work, schedule each round with setTimeout.";
        return freeze.proven()
                ? remedy
                : remedy + " If it does end, raise limits.work, or model the work with loopscope.work(ms).";
    }
}
