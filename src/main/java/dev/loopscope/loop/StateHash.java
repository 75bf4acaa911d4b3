package dev.loopscope.loop;

import dev.loopscope.result.JobQueue;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sums up in one number where a run of browser loops stands: what its tasks have done, and what waits. Runs that come to
 * the same number by different schedules go on alike, unless script later reads {@link Access#RECORDS}.
 *
 * <p>The number leaves out what script cannot tell: when a task ran that used neither the page nor the clock, whether
 * that was before or after a {@linkplain #isSilent silent} one, and how many silent frames came before the last.
 */
public final class StateHash {
    /** Listing them takes time at every choice. */
    private static final int MAX_WAITING = 200;

    private static final Set<String> HOUSEKEEPING =
            Set.of("frame", "parse", "DOMContentLoaded", "load", "worker-start", "worker-ready");

    /** Kinds of task that do nothing but call script. Any other may use the page by itself, as a click does. */
    private static final Set<String> ONLY_CALL_SCRIPT =
            Set.of("timeout", "interval", "message", "postTask", "yield", "fetch");

    /** What one agent has done. */
    private static final class Past {
        long script;
        long silent;

        /** What {@code silent} was at the last silent frame; 0 if script has used the page since. */
        long rendered;

        @Nullable
        Job running;

        /** Of the running task. */
        int tasksQueued;

        int choicesMade;

        long ofPage() {
            return mix(mix(script, silent), rendered);
        }
    }

    private final World world;
    private final IdentityHashMap<Agent, Past> pasts = new IdentityHashMap<>(2);

    /** A task is known by the one that queued it, which holds from run to run where its id does not. */
    private final IdentityHashMap<Job, Long> names = new IdentityHashMap<>();

    private int queuedFromOutside;

    /** Every task so far, with its time. */
    private long history;

    /** Make it before anything happens in the world. */
    public StateHash(World world) {
        this.world = world;
        world.recorder().onTaskQueued(this::queued);
        world.recorder().onTaskStart(task -> pastOf(task.agent()).running = task);
        world.recorder().onTaskEnd(this::ended);
    }

    /** True for the browser's own work, or an input, if it ran no script. Only script that uses the page can tell. */
    public static boolean isSilent(Job task) {
        return (HOUSEKEEPING.contains(task.kind()) || task.priority() == Priority.INPUT)
                && !task.reached(Access.SCRIPT)
                && !task.reached(Access.CLOCK)
                && !task.reached(Access.LOADING);
    }

    /** True unless the task is known to neither see nor change what the silent ones do. */
    public static boolean mayUsePage(Job task) {
        boolean housekeeping = HOUSEKEEPING.contains(task.kind()) && isSilent(task);
        return task.reached(Access.PAGE) || !(housekeeping || ONLY_CALL_SCRIPT.contains(task.kind()));
    }

    /** Folds a value into a digest. It is SplitMix64's finaliser, so that each bit of either changes the whole. */
    public static long mix(long digest, long value) {
        long bits = digest * 0x9E3779B97F4A7C15L + value + 1;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** Call it once at each choice. Empty if the run has a loop of another kind, or too much is waiting. */
    public OptionalLong at(List<Option> options) {
        Agent chooser = world.turns.running();
        long digest = world.turns.digestOfErrands();
        if (chooser != null && pastOf(chooser).running != null) {
            digest = mix(digest, ++pastOf(chooser).choicesMade);
        }
        long earliestPs = world.turns.earliestPs();
        for (Agent agent : world.agents()) {
            TaskQueues queues = agent.queues;
            if (queues == null || queues.size() > MAX_WAITING) {
                return OptionalLong.empty();
            }
            digest = mix(digest, digestOf(agent, queues, Math.max(agent.now(), earliestPs)));
        }
        for (Option option : options) {
            digest = mix(mix(mix(digest, option.kind().name().hashCode()), nameOf(option.job())), option.atPs());
        }
        return OptionalLong.of(digest);
    }

    private long digestOf(Agent agent, TaskQueues queues, long nowPs) {
        Past past = pastOf(agent);
        long digest = mix(mix(past.ofPage(), nowPs), queues.digestOfFrames(nowPs));
        if (past.running != null) {
            digest = mix(mix(digest, nameOf(past.running)), past.running.startPs);
        }
        for (Job task : queues.waiting().toList()) {
            // No rule asks for how long a frame has been due.
            long readyAtPs = task.queue() == JobQueue.RENDER ? Math.max(task.readyAtPs, nowPs) : task.readyAtPs;
            digest = mix(mix(mix(mix(digest, nameOf(task)), readyAtPs), task.idledPs), task.inLine ? 1 : 0);
        }
        return digest;
    }

    private void queued(Job task) {
        long name = task.kind().hashCode();
        Agent agent = world.turns.running();
        Past cause = agent == null ? null : pastOf(agent);
        if (task.queue() == JobQueue.RENDER) {
            names.put(task, name);
        } else if (cause != null && cause.running != null) {
            names.put(task, mix(mix(name, nameOf(cause.running)), cause.tasksQueued++));
        } else {
            names.put(task, mix(mix(name, task.queuedAtPs), queuedFromOutside++));
        }
    }

    private void ended(Job task) {
        Past past = pastOf(task.agent());
        history = mix(mix(history, nameOf(task)), task.startPs);
        if (task.reached(Access.RECORDS)) {
            past.script = mix(past.script, history);
        }
        if (isSilent(task) && task.queue() == JobQueue.RENDER) {
            past.rendered = mix(past.silent, 0);
        } else if (isSilent(task)) {
            past.silent = mix(past.silent, nameOf(task));
        } else if (task.priority() == Priority.INPUT && !dependsOnWhen(task)) {
            // What an input does to the page by itself is the same whether or not it has listeners.
            past.silent = mix(past.silent, nameOf(task));
            past.script = mix(past.script, past.silent);
        } else if (dependsOnWhen(task) || mayUsePage(task)) {
            past.script = mix(mix(past.ofPage(), nameOf(task)), task.startPs);
            past.rendered = 0;
        } else {
            past.script = mix(past.script, nameOf(task));
        }
        names.remove(task);
        past.running = null;
        past.tasksQueued = 0;
        past.choicesMade = 0;
    }

    private static boolean dependsOnWhen(Job task) {
        return task.reached(Access.PAGE)
                || task.reached(Access.CLOCK)
                || task.reached(Access.SHARED)
                || !task.reached(Access.SCRIPT);
    }

    /** One that was {@linkplain Job#reissued reissued} has no name. */
    private long nameOf(Job task) {
        return names.getOrDefault(task, mix(task.queuedAtPs, task.posted));
    }

    private Past pastOf(Agent agent) {
        return pasts.computeIfAbsent(agent, unused -> new Past());
    }
}
