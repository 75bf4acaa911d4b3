package dev.loopscope.explore;

import dev.loopscope.browser.policy.QueuedTask;
import dev.loopscope.browser.policy.TaskQueue;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Access;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Option;
import dev.loopscope.result.JobQueue;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Decides, from a finished run, which of the options that it passed over could lead to another order.
 *
 * <p>Any two tasks that run script may depend on each other, so both of their orders are always tried. What is pruned
 * is the browser's own housekeeping. A <em>slight</em> task is a short frame or step of loading that ran no script.
 * Only script that uses the page can tell whether it has run, so it commutes with all other tasks. Each later run
 * through the same choice is judged again, so an option is taken up as soon as any run shows that it matters.
 *
 * <p>What a task cannot tell is known from declarations alone (see {@link dev.loopscope.js.Touch}). Nothing is pruned
 * ahead of a task that may read the records of when things happened, as any undeclared API may.
 */
final class Pruning {
    private final TaskGraph tasks;
    private final long reachPs;

    /** The last place at which records may have been read; -1 if there is none. */
    private final int lastRecordsRead;

    private final int lastLoadingUse;

    /** By place: the task, or one that had to wait for it, is not slight. */
    private final boolean[] leadsToScript;

    /** By place: the task, or one that had to wait for it, read the time. */
    private final boolean[] leadsToClock;

    /** By place: the last of the tasks that had to wait for it. */
    private final int[] lastFollower;

    /** By place: it queued a task that is not a frame. */
    private final boolean[] queuesTasks;

    /** By place: the first task from there on that used the page, and the first after which the run was quiet. */
    private final int[] nextPageUse;

    private final int[] nextLull;
    private final NavigableSet<Integer> arrivals;
    private final NavigableSet<Integer> sharers = new TreeSet<>();

    /** @param reachPs the longest that any task can be put off while the loop has nothing else to run */
    Pruning(TaskGraph tasks, long reachPs) {
        int count = tasks.size();
        this.tasks = tasks;
        this.reachPs = reachPs;
        lastRecordsRead = tasks.lastThatReached(Access.RECORDS);
        lastLoadingUse = tasks.lastThatReached(Access.LOADING);
        leadsToScript = new boolean[count];
        leadsToClock = new boolean[count];
        lastFollower = new int[count];
        queuesTasks = new boolean[count];
        nextPageUse = new int[count + 1];
        nextLull = new int[count];
        arrivals = new TreeSet<>();
        nextPageUse[count] = Integer.MAX_VALUE;
        Map<TaskQueue, Integer> nextInQueue = new HashMap<>();
        for (int place = count - 1; place >= 0; place--) {
            study(place, nextInQueue);
        }
    }

    private void study(int place, Map<TaskQueue, Integer> nextInQueue) {
        Job task = tasks.get(place);
        leadsToScript[place] |= !isSlight(task);
        leadsToClock[place] |= task.accessed(Access.CLOCK);
        lastFollower[place] = Math.max(lastFollower[place], place);
        Integer next = nextInQueue.put(QueuedTask.queueOf(task), place);
        if (next != null && tasks.get(next).queuedAtPs() <= task.startPs()) {
            follows(next, place);
        }
        int cause = tasks.causeOf(place);
        if (cause >= 0) {
            follows(place, cause);
            queuesTasks[cause] |= task.queue() != JobQueue.RENDER;
        }
        nextPageUse[place] = StateHash.mayUsePage(task) ? place : nextPageUse[place + 1];
        boolean lull = place == tasks.size() - 1
                || (tasks.get(place + 1).agent() == task.agent()
                        && tasks.get(place + 1).startPs() > task.endPs() + reachPs);
        nextLull[place] = lull ? place : nextLull[place + 1];
        if (task.accessed(Access.FROM_OUTSIDE)) {
            arrivals.add(place);
        }
        if (task.accessed(Access.SHARED)) {
            sharers.add(place);
        }
    }

    private void follows(int follower, int leader) {
        leadsToScript[leader] |= leadsToScript[follower];
        leadsToClock[leader] |= leadsToClock[follower];
        lastFollower[leader] = Math.max(lastFollower[leader], lastFollower[follower]);
    }

    boolean isWorthTrying(Choice choice, Option option) {
        int chosen = tasks.placeOf(choice.chosen().job());
        int other = tasks.placeOf(option.job());
        if (chosen >= 0
                && choice.atPs() + reachPs >= tasks.get(chosen).agent().world().untilPs()) {
            // Whatever moves here may move something across the end of the run.
            return true;
        }
        return switch (option.kind()) {
            case FRAME_TIME ->
                other < 0 ? !option.job().isCancelled() : timeOfFrameMatters(other, choice.atPs(), option.atPs());
            case BREAK -> chosen < 0 || chosen < lastRecordsRead || isSoonFollowed(chosen, task -> !isSlight(task));
            case QUIET_BREAK -> chosen < 0 || chosen < lastRecordsRead || mayNoticeLoading(chosen);
            case OTHER_QUEUE, JITTER, EARLY_FRAME, LATE_THREAD ->
                chosen < 0 || pickMatters(choice, chosen, option, other);
            default -> true;
        };
    }

    private boolean pickMatters(Choice choice, int chosen, Option option, int other) {
        if (choice.chosen().kind() == Option.Kind.LATE_THREAD) {
            // The thread picks again, and has the same options then.
            return false;
        }
        boolean unnoticed = isSlight(tasks.get(chosen)) && nextPageUse[chosen] > nextLull[chosen];
        if (option.kind() == Option.Kind.LATE_THREAD) {
            return isNearEndOfRun(chosen) || (!unnoticed && mayBeOvertaken(chosen, choice.atPs(), option.atPs()));
        } else if (chosen <= lastRecordsRead) {
            return true;
        }
        return !unnoticed && (other < 0 || leadsToScript[other] || nextPageUse[chosen] <= lastFollower[other]);
    }

    /** Any delay there may push a task past {@code untilMs}. */
    private boolean isNearEndOfRun(int place) {
        Job last = tasks.get(nextLull[place]);
        return last.endPs() + reachPs >= last.agent().world().untilPs();
    }

    /** A task that comes before the load event may ask for it, or may hold it back for a later one with an image. */
    private boolean mayNoticeLoading(int place) {
        return isSoonFollowed(place, task -> task.accessed(Access.LOADING))
                || (lastLoadingUse > place && isSoonFollowed(place, task -> task.accessed(Access.PAGE)));
    }

    private boolean isSoonFollowed(int place, Predicate<Job> by) {
        return IntStream.rangeClosed(place + 1, nextLull[place])
                .mapToObj(tasks::get)
                .anyMatch(task -> task.agent() == tasks.get(place).agent() && by.test(task));
    }

    /** True for a frame that leads to nothing, and that no other task is near, either where it fell or at that time. */
    private boolean movesAlone(int frame, long toPs) {
        Job moved = tasks.get(frame);
        if (!StateHash.isSilent(moved) || lastFollower[frame] > frame) {
            return false;
        }
        return nextLull[frame] == frame && (frame == 0 || tasks.get(frame - 1).startPs() < toPs);
    }

    /** Its place among other tasks is tried at each pick. Its time matters to what it starts or holds up, and to the clock. */
    private boolean timeOfFrameMatters(int frame, long askedPs, long toPs) {
        if (frame <= lastRecordsRead || leadsToClock[frame]) {
            return true;
        } else if (movesAlone(frame, toPs)
                || (!queuesTasks[frame] && tasks.get(frame).durationPs() < Time.MS)) {
            return false;
        }
        for (int place = tasks.size() - 1; place >= 0 && tasks.get(place).startPs() >= askedPs; place--) {
            Job task = tasks.get(place);
            int cause = tasks.causeOf(place);
            // One that neither this frame nor anything after it queued keeps its own time when the frame moves.
            if (place != frame
                    && !isSlight(task)
                    && (cause < frame || task.agent() != tasks.get(frame).agent())) {
                return true;
            }
        }
        return false;
    }

    /** True if the delay could let anything pass this task, or pass a message that comes of it. */
    private boolean mayBeOvertaken(int place, long fromPs, long untilPs) {
        Job task = tasks.get(place);
        if (racesAnEnd(task, fromPs, Math.max(untilPs, task.endPs()))) {
            return true;
        }
        for (int later : arrivals.subSet(place, false, nextLull[place], true)) {
            Job arrival = tasks.get(later);
            if (arrival.agent() == task.agent()
                    && QueuedTask.queueOf(arrival) != QueuedTask.queueOf(task)
                    && QueuedTask.postedAtPs(arrival) >= fromPs
                    && arrival.readyAtPs() <= untilPs
                    && !waitsFor(later, place)) {
                return true;
            }
            if (arrival.agent() != task.agent()
                    && hasRivalSoonAfter(later, untilPs - fromPs)
                    && waitsFor(later, place)) {
                return true;
            }
        }
        if (task.accessed(Access.SHARED)) {
            for (int other : sharers.tailSet(place, false)) {
                Job rival = tasks.get(other);
                if (rival.startPs() > Math.max(untilPs, task.endPs())) {
                    break;
                }
                if (rival.agent() != task.agent() && !waitsFor(other, place)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** True if a task that was already waiting could swap with this arrival, were that so much later. */
    private boolean hasRivalSoonAfter(int place, long delayPs) {
        Job arrival = tasks.get(place);
        long jitterPs = Time.ofMs(arrival.agent().world().scenario().jitterMs());
        long untilPs = arrival.endPs() + delayPs + jitterPs;
        for (int next = place + 1; next < tasks.size() && tasks.get(next).startPs() <= untilPs; next++) {
            Job rival = tasks.get(next);
            if (rival.agent() == arrival.agent()
                    && QueuedTask.queueOf(rival) != QueuedTask.queueOf(arrival)
                    && tasks.causeOf(next) < place
                    && rival.startPs() > arrival.readyAtPs() + jitterPs
                    && !isSlight(rival)) {
                return true;
            }
        }
        return false;
    }

    /** Its own thread was terminated in that time, or another that it may have terminated. */
    private static boolean racesAnEnd(Job task, long fromPs, long untilPs) {
        return task.agent().world().agents().stream()
                .filter(agent -> agent == task.agent() || task.accessed(Access.SHARED))
                .anyMatch(agent -> agent.endedAtPs() >= fromPs && agent.endedAtPs() <= untilPs);
    }

    /** True if it comes, at some remove, from that task or from a later one of the same thread. */
    private boolean waitsFor(int later, int place) {
        for (int cause = tasks.causeOf(later); cause >= place; cause = tasks.causeOf(cause)) {
            if (tasks.get(cause).agent() == tasks.get(place).agent()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSlight(Job task) {
        return task.kind().isPageUpkeep() && StateHash.isSilent(task) && task.durationPs() < Time.MS;
    }
}
