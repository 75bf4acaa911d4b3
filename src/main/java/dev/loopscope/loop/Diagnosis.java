package dev.loopscope.loop;

import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what it means that an agent was halted. */
final class Diagnosis {
    private static final int WAITING_REPORTED = 20;

    private Diagnosis() {}

    /** Blames one callback or one checkpoint if it used most of what ran out. Otherwise the run was just too big. */
    static @Nullable Freeze of(Agent agent, Halt halt) {
        World world = agent.world();
        Meter meter = agent.meter();
        Checkpoint checkpoint = agent.checkpoint();
        boolean proven = halt.reason() == Halt.Reason.ENDLESS;
        long steps = meter.steps();
        boolean overtime = agent.now() > world.untilPs() + Agent.OVERTIME_PS;
        Job job = agent.currentJob();
        if (job != null) {
            // The user's next press matters more than any number of timers.
            Stream<Job> input = agent.waiting().filter(other -> other.priority() == Priority.INPUT);
            List<Job> waiting = Stream.concat(input.limit(2), agent.waiting().limit(WAITING_REPORTED))
                    .distinct()
                    .toList();
            boolean inCycle = checkpoint.isDraining() && checkpoint.ran() > 1;
            boolean oneCallback =
                    switch (halt.reason()) {
                        case ENDLESS -> !inCycle || !job.isTask();
                        case OUT_OF_WORK ->
                            (!inCycle || !job.isTask())
                                    && (overtime
                                            ? agent.now() - job.startPs > Agent.OVERTIME_PS / 2
                                            : steps - job.startStep > steps / 2);
                        default -> halt.loop() != null && steps - job.startStep > steps / 2;
                    };
            if (oneCallback && halt.reason() != Halt.Reason.OUT_OF_JOBS) {
                Location place = Site.locationOf(halt.loop() != null ? halt.loop() : meter.site());
                return new Freeze(
                        agent, agent.now(), false, proven, halt.message(), job, place, halt.loop(), List.of(), waiting);
            }
            if (inCycle
                    && (overtime
                            || halt.reason() != Halt.Reason.OUT_OF_WORK
                            || steps - checkpoint.startStep() > steps / 2)) {
                List<Job> cycle = checkpoint.recent();
                Job member = cycle.stream()
                        .filter(ran -> ran.site() != null)
                        .min(Comparator.comparing(
                                ran -> ran.site() == null || ran.site().loopTest() == null))
                        .orElse(job);
                Site loopTest = member.site() == null ? null : member.site().loopTest();
                return new Freeze(
                        agent,
                        agent.now(),
                        true,
                        proven,
                        halt.message(),
                        member,
                        member.location(),
                        loopTest,
                        cycle,
                        waiting);
            }
        }
        String remedy = halt.reason() == Halt.Reason.OUT_OF_WORK
                ? "Raise limits.work, or lower untilMs."
                : "Queue fewer at once, raise limits.jobs, or lower untilMs.";
        world.exceed("The run was stopped because " + halt.message() + ". " + remedy, Site.locationOf(meter.site()));
        return null;
    }
}
