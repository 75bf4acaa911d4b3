package dev.loopscope.loop;

import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.result.JobQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An agent's microtasks and, in Node, its ticks: the queues that drain before any task can run.
 *
 * <p>Most checkpoints run a few jobs, and pay for nothing else. A long one counts its jobs, and at ever rarer counts
 * tries a {@link CycleProof} that it is endless. A very long one lets an await whose job would be next go on in place.
 */
public final class Checkpoint {
    public static final int MAX_WAITING = 2_200_000;

    private static final int FIRST_LOOK = 64;
    private static final int SECOND_LOOK = 256;
    private static final int LONG = 20_000;
    private static final int REMEMBERED = 8;

    /** A promise that waits for another holds a kilobyte, so a chain that grew much longer would fill a worker's heap. */
    private static final int MAX_CHAIN = 250_000;

    private static final int JOBS_BETWEEN_CHAIN_LOOKS = 1 << 16;

    private final Agent agent;
    private final ArrayDeque<Job> microtasks = new ArrayDeque<>();
    private final ArrayDeque<Job> ticks = new ArrayDeque<>(0);
    private final List<Runnable> afterDraining = new ArrayList<>(2);
    private final @Nullable Job[] recent = new Job[REMEMBERED];
    private boolean brokenOff;
    private boolean draining;
    private long ran;
    private long nextLook;
    private long startStep;
    private int lastChain;
    private @Nullable CycleProof proof;

    Checkpoint(Agent agent) {
        this.agent = agent;
    }

    /** Queues a microtask or a tick, as the job says. */
    public void add(Job job) {
        ArrayDeque<Job> queue = queueOf(job);
        if (queue.size() >= MAX_WAITING) {
            throw new Halt(
                    Halt.Reason.OUT_OF_JOBS,
                    String.format(Locale.ROOT, "more than %,d microtasks were waiting", MAX_WAITING));
        }
        queue.add(job);
        agent.meter().note(Effect.EMITS);
        if (proof != null) {
            proof.queued(job);
        }
    }

    /** Runs each time that both queues are empty. If it queues more, draining goes on. */
    public void afterDraining(Runnable step) {
        afterDraining.add(step);
    }

    /** Ticks, then microtasks, until neither is left. Does nothing from inside one of them. */
    public void perform() {
        perform(false);
    }

    /** The order at the top of a Node ES module, which itself runs in a promise job. */
    public void performMicrotasksFirst() {
        perform(true);
    }

    private void perform(boolean microtasksFirst) {
        if (draining) {
            return;
        }
        draining = true;
        ran = 0;
        nextLook = agent.world().takesShortcuts() ? FIRST_LOOK : 0;
        lastChain = Integer.MAX_VALUE;
        startStep = agent.meter().steps();
        if (microtasksFirst) {
            drain(microtasks);
        }
        do {
            drain(ticks);
            if (brokenOff) {
                brokenOff = false;
                break;
            }
            drain(microtasks);
            for (int i = 0; i < afterDraining.size() && ticks.isEmpty(); i++) {
                afterDraining.get(i).run();
            }
        } while (!ticks.isEmpty() || !microtasks.isEmpty());
        endProof();
        draining = false;
    }

    /** Ends the checkpoint after the tick that is running. All that is queued stays for the next one. */
    public void breakOff() {
        brokenOff = true;
    }

    public boolean isDraining() {
        return draining;
    }

    /** True in a checkpoint that has run far more jobs than most do. */
    public boolean isLong() {
        return draining && ran > FIRST_LOOK;
    }

    /** True if a microtask queued now would run next. Only in a long checkpoint, where it saves enough to matter. */
    boolean isNextUp() {
        return draining
                && microtasks.isEmpty()
                && ran > LONG
                && ran + 1 != nextLook
                && agent.world().takesShortcuts();
    }

    void count(Job job) {
        recent[(int) (ran++ % REMEMBERED)] = job;
    }

    /** How many jobs the checkpoint in progress has started. */
    long ran() {
        return ran;
    }

    long startStep() {
        return startStep;
    }

    /** The last few jobs that ran, oldest first. */
    List<Job> recent() {
        List<Job> jobs = new ArrayList<>();
        for (long n = Math.max(0, ran - REMEMBERED); n < ran; n++) {
            jobs.add(Objects.requireNonNull(recent[(int) (n % REMEMBERED)]));
        }
        return jobs;
    }

    /** Lets go of what is queued, when the agent will never run again. */
    void abandon() {
        microtasks.clear();
        ticks.clear();
        endProof();
    }

    private void drain(ArrayDeque<Job> queue) {
        while (!brokenOff && !queue.isEmpty()) {
            Job job = queue.remove();
            count(job);
            if (ran == nextLook) {
                startProof(job);
            }
            if (ran % JOBS_BETWEEN_CHAIN_LOOKS == 0) {
                checkChain(job);
            }
            if (proof == null) {
                agent.runInside(job);
            } else if (!proof.run(job)) {
                endProof();
            }
        }
    }

    /** The two ways take turns, ever more rarely. The dearer one leaves short checkpoints alone. */
    private void startProof(Job first) {
        endProof();
        nextLook = Math.max(2 * ran, SECOND_LOOK);
        proof = Long.numberOfTrailingZeros(ran) % 2 == 0
                ? new CycleProof.ByRenewal(agent, ticks, microtasks, first.queue())
                : new CycleProof.ByRecurrence(agent, ticks, microtasks);
    }

    /** Ends a recursion such as {@code return next().then(again)} as starvation, before it ends as a lack of memory. */
    private void checkChain(Job next) {
        int most = Math.max(MAX_CHAIN, agent.world().scenario().limits().jobs() / 20);
        int chain = Stream.concat(Stream.of(next), microtasks.stream().limit(2))
                .mapToInt(job -> JobInputs.chainLength(job, 2 * most))
                .max()
                .orElse(0);
        if (chain > most && chain > lastChain) {
            throw new Halt(
                    Halt.Reason.OUT_OF_JOBS,
                    String.format(Locale.ROOT, "more than %,d promises were waiting for each other", most));
        }
        lastChain = chain;
    }

    private void endProof() {
        if (proof != null) {
            proof.stop();
            proof = null;
        }
    }

    private ArrayDeque<Job> queueOf(Job job) {
        return job.queue() == JobQueue.NEXT_TICK ? ticks : microtasks;
    }
}
