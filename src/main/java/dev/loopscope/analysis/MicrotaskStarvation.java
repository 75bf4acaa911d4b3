package dev.loopscope.analysis;

import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import java.util.List;

/** Microtasks or ticks never drain. */
final class MicrotaskStarvation implements Rule {
    MicrotaskStarvation(World world, Listeners listeners) {
        world.recorder().on(Freeze.class, freeze -> {
            if (freeze.starved()) {
                String message = message(freeze, Freezes.keptWaiting(freeze, listeners));
                world.recorder()
                        .report(new Finding(
                                FindingRule.MICROTASK_STARVATION,
                                Severity.ERROR,
                                message,
                                fix(freeze),
                                freeze.location()));
            }
        });
    }

    private static String message(Freeze freeze, String keptWaiting) {
        String queue = isTicks(freeze) ? "nextTick queue" : "microtask queue";
        String doubt = freeze.proven()
                ? ""
                : " The " + queue + " had not drained when " + freeze.cause()
                        + ". The chain may be endless, or only long." + freeze.growth();
        Site loop = freeze.loopTest();
        if (loop != null && freeze.job().kind() == JobKind.AWAIT) {
            return "The loop at " + loop.location() + Words.in(freeze.agent()) + " " + Freezes.condition(loop)
                    + (Freezes.isWaiting(loop) ? ", but " : ", and ") + keptWaiting
                    + ", because each await queues another microtask." + doubt;
        }
        List<String> members =
                freeze.cycle().stream().map(Words::job).distinct().limit(3).toList();
        return Words.capital(Words.list(members)) + Words.in(freeze.agent())
                + (members.size() == 1 ? " keeps queueing itself" : " keep queueing each other") + ", so " + keptWaiting
                + ": the " + queue + " must be empty before the next task starts." + doubt;
    }

    private static String fix(Freeze freeze) {
        if (isTicks(freeze)) {
            return "Go on with setImmediate instead of process.nextTick, so that the loop reaches its next phase between rounds.";
        }
        if (freeze.cycle().stream().anyMatch(job -> job.kind() == JobKind.MUTATION_OBSERVER)) {
            return "The observer sees its own changes. Disconnect it while its callback writes, or write only when the value differs.";
        }
        return "Let tasks run between rounds, with `await new Promise((resume) => setTimeout(resume))`. Better still, await a promise that the other callback resolves, instead of polling.";
    }

    private static boolean isTicks(Freeze freeze) {
        return freeze.job().queue() == JobQueue.NEXT_TICK;
    }
}
