package dev.loopscope.analysis;

import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Severity;
import java.util.List;

/** Microtasks or ticks never drain. */
final class MicrotaskStarvation implements Rule {
    MicrotaskStarvation(World world) {
        world.recorder().on(Freeze.class, freeze -> {
            if (freeze.starved()) {
                world.recorder()
                        .report(new Finding(
                                "microtask-starvation",
                                Severity.ERROR,
                                message(freeze),
                                fix(freeze),
                                freeze.location()));
            }
        });
    }

    private static String message(Freeze freeze) {
        String queue = isTicks(freeze) ? "nextTick queue" : "microtask queue";
        String verdict = freeze.proven()
                ? "The " + queue + Freezes.where(freeze) + " can never drain"
                : "The " + queue + Freezes.where(freeze) + " had not drained when " + freeze.cause();
        return verdict + ": " + cycle(freeze) + "." + Freezes.keptWaiting(freeze);
    }

    private static String cycle(Freeze freeze) {
        Site loop = freeze.loopTest();
        if (loop != null && freeze.job().kind().equals("await")) {
            return "the loop at " + loop.location() + " goes on while `" + loop.text()
                    + "`, and each await in it only queues another microtask";
        }
        List<String> members =
                freeze.cycle().stream().map(Job::describe).distinct().limit(3).toList();
        return members.size() == 1
                ? members.get(0) + " queues itself again"
                : String.join(" and ", members) + " keep queueing each other";
    }

    private static String fix(Freeze freeze) {
        if (isTicks(freeze)) {
            return "Go on with setImmediate instead of process.nextTick, so that the loop reaches its next phase between rounds.";
        }
        return "Let tasks run between rounds, with `await new Promise((resume) => setTimeout(resume))`. Better still, await a promise that the other callback resolves, instead of polling.";
    }

    private static boolean isTicks(Freeze freeze) {
        return freeze.job().queue() == JobQueue.NEXT_TICK;
    }
}
