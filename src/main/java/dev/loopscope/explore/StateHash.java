package dev.loopscope.explore;

import static dev.loopscope.loop.Hashing.mix;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.policy.QueuedTask;
import dev.loopscope.browser.policy.TaskQueues;
import dev.loopscope.loop.Access;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Option;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Sums up in one number where a run of browser loops stands: what its tasks have done, and what waits. Runs that come to
 * the same number by different schedules go on alike, unless script later reads {@link Access#RECORDS}.
 *
 * <p>The number leaves out what script cannot tell: when a task ran that used neither the page nor the clock, whether
 * that was before or after a {@linkplain #isSilent silent} one, and how many silent frames came before the last.
 */
final class StateHash {
    /** Listing them takes time at every choice. */
    private static final int MAX_WAITING = 200;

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
    StateHash(World world) {
        this.world = world;
        world.recorder().onTaskQueued(this::queued);
        world.recorder().onTaskStart(task -> pastOf(task.agent()).running = task);
        world.recorder().onTaskEnd(this::ended);
    }

    /** True for the browser's own work, or an input, if it ran no script. Only script that uses the page can tell. */
    static boolean isSilent(Job task) {
        return (isHousekeeping(task) || task.priority() == Priority.INPUT)
                && !task.accessed(Access.SCRIPT)
                && !task.accessed(Access.CLOCK)
                && !task.accessed(Access.LOADING);
    }

    /** True unless the task is known to neither see nor change what the silent ones do. */
    static boolean mayUsePage(Job task) {
        // A task of any other kind may use the page by itself, as a click does.
        boolean onlyCallsScript = task.kind().defersWork() || task.kind() == JobKind.FETCH;
        return task.accessed(Access.PAGE) || !(onlyCallsScript || (isHousekeeping(task) && isSilent(task)));
    }

    /** Call it once at each choice. Empty if the run has a loop of another kind, or too much is waiting. */
    OptionalLong at(List<Option> options) {
        Agent chooser = world.turns().running();
        long digest = world.turns().digestOfErrands();
        if (chooser != null && pastOf(chooser).running != null) {
            digest = mix(digest, ++pastOf(chooser).choicesMade);
        }
        long earliestPs = world.turns().earliestPs();
        for (Agent agent : world.agents()) {
            if (!(agent instanceof BrowserAgent browser) || browser.tasks().size() > MAX_WAITING) {
                return OptionalLong.empty();
            }
            digest = mix(digest, digestOf(agent, browser.tasks(), Math.max(agent.now(), earliestPs)));
        }
        for (Option option : options) {
            digest = mix(mix(mix(digest, option.kind().name().hashCode()), nameOf(option.job())), option.atPs());
        }
        return OptionalLong.of(digest);
    }

    private long digestOf(Agent agent, TaskQueues queues, long nowPs) {
        Past past = pastOf(agent);
        long digest = mix(mix(past.ofPage(), nowPs), queues.digest(nowPs, this::nameOf));
        if (past.running != null) {
            digest = mix(mix(digest, nameOf(past.running)), past.running.startPs());
        }
        return digest;
    }

    private void queued(Job task) {
        long name = task.kindName().hashCode();
        Agent agent = world.turns().running();
        Past cause = agent == null ? null : pastOf(agent);
        if (task.queue() == JobQueue.RENDER) {
            names.put(task, name);
        } else if (cause != null && cause.running != null) {
            names.put(task, mix(mix(name, nameOf(cause.running)), cause.tasksQueued++));
        } else {
            names.put(task, mix(mix(name, task.queuedAtPs()), queuedFromOutside++));
        }
    }

    private void ended(Job task) {
        Past past = pastOf(task.agent());
        history = mix(mix(history, nameOf(task)), task.startPs());
        if (task.accessed(Access.RECORDS)) {
            past.script = mix(past.script, history);
        }
        if (isSilent(task) && task.queue() == JobQueue.RENDER) {
            past.rendered = mix(past.silent, 0);
        } else if (isSilent(task)) {
            // A selectionchange only fires its event, so one that nothing heard leaves no trace.
            past.silent = task.kind() == JobKind.SELECTION_CHANGE ? past.silent : mix(past.silent, nameOf(task));
        } else if (task.priority() == Priority.INPUT && !dependsOnWhen(task)) {
            // What an input does to the page by itself is the same whether or not it has listeners.
            past.silent = mix(past.silent, nameOf(task));
            past.script = mix(past.script, past.silent);
        } else if (dependsOnWhen(task) || mayUsePage(task)) {
            past.script = mix(mix(past.ofPage(), nameOf(task)), task.startPs());
            past.rendered = 0;
        } else {
            past.script = mix(past.script, nameOf(task));
        }
        names.remove(task);
        past.running = null;
        past.tasksQueued = 0;
        past.choicesMade = 0;
    }

    private static boolean isHousekeeping(Job task) {
        return task.kind().isPageUpkeep() || task.kind() == JobKind.WORKER_START || task.kind() == JobKind.WORKER_READY;
    }

    private static boolean dependsOnWhen(Job task) {
        return task.accessed(Access.PAGE)
                || task.accessed(Access.CLOCK)
                || task.accessed(Access.SHARED)
                || !task.accessed(Access.SCRIPT);
    }

    /** One that was {@linkplain Job#reissued reissued} has no name. */
    private long nameOf(Job task) {
        return names.getOrDefault(task, mix(task.queuedAtPs(), QueuedTask.postingOrder(task)));
    }

    private Past pastOf(Agent agent) {
        return pasts.computeIfAbsent(agent, unused -> new Past());
    }
}
