package dev.loopscope.loop;

import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what it means that an agent was halted. */
final class Diagnosis {
    private static final int WAITING_REPORTED = 20;

    private final Agent agent;
    private final Halt halt;
    private final boolean overtime;
    private final boolean inCycle;

    private Diagnosis(Agent agent, Halt halt) {
        this.agent = agent;
        this.halt = halt;
        this.overtime = agent.now() > agent.world().untilPs() + Agent.OVERTIME_PS;
        this.inCycle = agent.checkpoint().isDraining() && agent.checkpoint().ran() > 1;
    }

    /** Blames one callback or one checkpoint if it used most of what ran out. Otherwise the run was just too big. */
    static @Nullable Freeze of(Agent agent, Halt halt) {
        Diagnosis diagnosis = new Diagnosis(agent, halt);
        Job job = agent.currentJob();
        if (job != null && diagnosis.blamesCallback(job)) {
            return diagnosis.blocked(job);
        }
        if (job != null && diagnosis.blamesCheckpoint()) {
            return diagnosis.starved(job);
        }
        String remedy = halt.reason() == Halt.Reason.OUT_OF_WORK
                ? "Raise limits.work, or lower untilMs."
                : "Queue fewer at once, raise limits.jobs, or lower untilMs.";
        agent.world()
                .exceed(
                        "The run was stopped because " + halt.message() + ". " + remedy,
                        Site.locationOf(agent.meter().site()));
        return null;
    }

    private boolean blamesCallback(Job job) {
        if (halt.reason() == Halt.Reason.OUT_OF_JOBS || (inCycle && job.isTask())) {
            return false;
        }
        return isProven()
                || (overtime ? agent.now() - job.startPs > Agent.OVERTIME_PS / 2 : tookMostSteps(job.startStep));
    }

    private boolean blamesCheckpoint() {
        return inCycle
                && (overtime
                        || halt.reason() != Halt.Reason.OUT_OF_WORK
                        || tookMostSteps(agent.checkpoint().startStep()));
    }

    private boolean tookMostSteps(long sinceStep) {
        long steps = agent.meter().steps();
        return steps - sinceStep > steps / 2;
    }

    private boolean isProven() {
        return halt.reason() == Halt.Reason.ENDLESS;
    }

    private Freeze blocked(Job job) {
        Location place = Site.locationOf(
                halt.loop() != null ? halt.loop() : agent.meter().site());
        return new Freeze(
                agent, agent.now(), false, isProven(), halt.message(), job, place, halt.loop(), List.of(), waiting());
    }

    /** A job that stands in a loop says most about the cycle. */
    private Freeze starved(Job current) {
        List<Job> cycle = agent.checkpoint().recent();
        Job member = cycle.stream()
                .filter(job -> job.site() != null)
                .min(Comparator.comparing(job -> loopTestOf(job) == null))
                .orElse(current);
        return new Freeze(
                agent,
                agent.now(),
                true,
                isProven(),
                halt.message(),
                member,
                member.location(),
                loopTestOf(member),
                cycle,
                waiting());
    }

    /** The user's next press matters more than any number of timers. */
    private List<Job> waiting() {
        Stream<Job> input = agent.waiting().filter(task -> task.priority() == Priority.INPUT);
        return Stream.concat(input.limit(2), agent.waiting().limit(WAITING_REPORTED))
                .distinct()
                .toList();
    }

    private static @Nullable Site loopTestOf(Job job) {
        Site site = job.site();
        return site == null ? null : site.loopTest();
    }
}
