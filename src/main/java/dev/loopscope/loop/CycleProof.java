package dev.loopscope.loop;

import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Recurrence;
import dev.loopscope.js.meter.Renewal;
import dev.loopscope.result.JobQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One try at proving that a checkpoint can never drain. It runs the jobs while it lasts, and halts the agent if so.
 *
 * <p>A long checkpoint starts a try now and then, and gives it each job to run. There are two arguments. {@link
 * Renewal} shows that every job queues another like it, which covers a queue that grows. {@link Recurrence} shows that
 * the queue comes back to an earlier state, which covers jobs that hand on to each other. A try that meets anything it
 * cannot vouch for ends, and the jobs go on as if it had never been made.
 */
abstract class CycleProof {
    final Agent agent;
    final ArrayDeque<Job> ticks;
    final ArrayDeque<Job> microtasks;

    private CycleProof(Agent agent, ArrayDeque<Job> ticks, ArrayDeque<Job> microtasks) {
        this.agent = agent;
        this.ticks = ticks;
        this.microtasks = microtasks;
    }

    /** Runs the job. Returns false if no proof can come of this try. */
    abstract boolean run(Job job);

    abstract void stop();

    void queued(Job job) {}

    private static Halt proven() {
        return new Halt(Halt.Reason.ENDLESS, "each one queues another and nothing changes");
    }

    static final class ByRenewal extends CycleProof {
        private final Renewal watch;
        private final JobQueue first;
        private long jobStartStep;
        private boolean queuedAny;
        private boolean queuedOnFirst;

        /** While each job refills the first queue, the other one never gets a turn and does not matter. */
        private boolean staysOnFirst = true;

        ByRenewal(Agent agent, ArrayDeque<Job> ticks, ArrayDeque<Job> microtasks, JobQueue first) {
            super(agent, ticks, microtasks);
            this.watch = new Renewal(agent.meter());
            this.first = first;
        }

        @Override
        void queued(Job job) {
            // Settling a promise that was already awaited uses that up, which is a change.
            if (!JobInputs.wasAskedForSince(job, jobStartStep)) {
                watch.stop();
            }
            queuedAny = true;
            queuedOnFirst |= job.queue() == first;
        }

        @Override
        boolean run(Job job) {
            queuedAny = false;
            queuedOnFirst = false;
            jobStartStep = agent.meter().steps() + 1;
            watch.beforeJob(JobInputs.of(job));
            agent.runInside(job);
            staysOnFirst &= queuedOnFirst && job.queue() == first;
            boolean intact = watch.afterJob(queuedAny);
            if (intact
                    && watch.isWarm()
                    && renews(JobQueue.NEXT_TICK, ticks)
                    && renews(JobQueue.MICROTASK, microtasks)) {
                throw proven();
            }
            return intact;
        }

        @Override
        void stop() {
            watch.stop();
        }

        private boolean renews(JobQueue queue, ArrayDeque<Job> jobs) {
            return (staysOnFirst && queue != first) || jobs.stream().allMatch(job -> watch.renews(JobInputs.of(job)));
        }
    }

    static final class ByRecurrence extends CycleProof {
        private static final int MAX_WAITING = 64;

        private final Recurrence watch;

        ByRecurrence(Agent agent, ArrayDeque<Job> ticks, ArrayDeque<Job> microtasks) {
            super(agent, ticks, microtasks);
            this.watch = new Recurrence(agent.meter());
        }

        @Override
        boolean run(Job job) {
            List<List<Object>> jobs = inputsFrom(job);
            boolean intact = jobs != null && watch.beforeJob(jobs);
            boolean endless = intact && watch.isProven();
            agent.runInside(job);
            if (endless) {
                throw proven();
            }
            return intact;
        }

        @Override
        void stop() {
            watch.stop();
        }

        /** Null if too many wait, or one of them is the host's own work. */
        private @Nullable List<List<Object>> inputsFrom(Job next) {
            List<List<Object>> jobs = new ArrayList<>();
            for (Collection<Job> queue : List.of(List.of(next), ticks, microtasks)) {
                for (Job job : queue) {
                    List<Object> inputs = JobInputs.of(job);
                    if (inputs == null || jobs.size() > MAX_WAITING) {
                        return null;
                    }
                    jobs.add(Stream.concat(inputs.stream(), Stream.of(job.queue()))
                            .toList());
                }
            }
            return jobs;
        }
    }
}
