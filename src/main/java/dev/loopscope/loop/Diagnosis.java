package dev.loopscope.loop;

import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Site;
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
    private final Runaway runaway;

    private Diagnosis(Agent agent, Halt halt) {
        this.agent = agent;
        this.halt = halt;
        this.overtime = agent.now() > agent.world().untilPs() + Agent.OVERTIME_PS;
        this.inCycle = agent.checkpoint().isDraining() && agent.checkpoint().ran() > 1;
        this.runaway = Runaway.of(agent.meter(), agent.checkpoint().isLong());
    }

    /** Blames one callback or one checkpoint if it used most of what ran out. Otherwise the run was just too big. */
    static @Nullable Freeze of(Agent agent, Halt halt) {
        Diagnosis diagnosis = new Diagnosis(agent, halt);
        Freeze freeze = halt.reason() == Halt.Reason.LIMIT ? null : diagnosis.freeze();
        if (freeze == null || halt.reason() == Halt.Reason.STOPPED) {
            agent.world().exceed(diagnosis.limit() + diagnosis.runaway.describe(), diagnosis.runaway.location());
        }
        return freeze;
    }

    private @Nullable Freeze freeze() {
        Job job = agent.currentJob();
        if (job == null) {
            return null;
        }
        return blamesCallback(job) ? blocked(job) : blamesCheckpoint() ? starved(job) : null;
    }

    private String limit() {
        String stopped = "The run was stopped because " + halt.message() + ". ";
        return switch (halt.reason()) {
            case OUT_OF_WORK -> stopped + "Raise limits.work, or lower untilMs.";
            case OUT_OF_JOBS -> stopped + "Queue fewer at once, raise limits.jobs, or lower untilMs.";
            default -> halt.message();
        };
    }

    /** Why it was given up, as a clause. */
    private String cause() {
        return halt.reason() == Halt.Reason.STOPPED ? "the run met its limit of real time or memory" : halt.message();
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
                        || (halt.reason() != Halt.Reason.OUT_OF_WORK && halt.reason() != Halt.Reason.STOPPED)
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
        return new Freeze(
                agent,
                agent.now(),
                false,
                isProven(),
                cause(),
                job,
                runaway.location(),
                runaway.loop(),
                runaway.describeGrowth(),
                List.of(),
                waiting());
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
                cause(),
                member,
                member.location(),
                loopTestOf(member),
                runaway.describeGrowth(),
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
