package dev.loopscope.explore;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Option;
import dev.loopscope.loop.Reach;
import dev.loopscope.loop.Situation;
import dev.loopscope.loop.TaskQueue;
import dev.loopscope.result.JobQueue;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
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
 */
final class Pruning {

    private static final Set<String> OF_THE_PAGE = Set.of("frame", "parse", "DOMContentLoaded", "load");

    private final TaskGraph tasks;
    private final long reachPs;
    private final boolean readsRecords;

    /** By place: the task, or one that had to wait for it, is not slight. */
    private final boolean[] leadsToScript;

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
        readsRecords = tasks.anyReached(Reach.RECORDS);
        leadsToScript = new boolean[count];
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
        lastFollower[place] = Math.max(lastFollower[place], place);
        Integer next = nextInQueue.put(task.taskQueue(), place);
        if (next != null && tasks.get(next).queuedAtPs() <= task.startPs()) {
            follows(next, place);
        }
        int cause = tasks.causeOf(place);
        if (cause >= 0) {
            follows(place, cause);
            queuesTasks[cause] |= task.queue() != JobQueue.RENDER;
        }
        nextPageUse[place] = task.reached(Reach.PAGE) ? place : nextPageUse[place + 1];
        boolean lull = place == tasks.size() - 1
                || (tasks.get(place + 1).agent() == task.agent()
                        && tasks.get(place + 1).startPs() > task.endPs() + reachPs);
        nextLull[place] = lull ? place : nextLull[place + 1];
        if (task.reached(Reach.FROM_OUTSIDE)) {
            arrivals.add(place);
        }
        if (task.reached(Reach.SHARED)) {
            sharers.add(place);
        }
    }

    private void follows(int follower, int leader) {
        leadsToScript[leader] |= leadsToScript[follower];
        lastFollower[leader] = Math.max(lastFollower[leader], lastFollower[follower]);
    }

    boolean isWorthTrying(Choice choice, Option option) {
        int chosen = tasks.placeOf(choice.chosen().job());
        int other = tasks.placeOf(option.job());
        if (option.kind() == Option.Kind.FRAME_TIME) {
            return other >= 0 && !movesAlone(other, option.atPs()) && timeOfFrameMatters(other, choice.atPs());
        } else if (option.kind() == Option.Kind.RACE || chosen < 0) {
            return true;
        } else if (option.kind() == Option.Kind.BREAK) {
            return isSoonFollowed(chosen, task -> !isSlight(task));
        } else if (option.kind() == Option.Kind.QUIET_BREAK) {
            return isSoonFollowed(chosen, task -> task.reached(Reach.LOADING));
        } else if (choice.chosen().kind() == Option.Kind.LATE_THREAD) {
            return false;
        } else if (isSlight(tasks.get(chosen)) && nextPageUse[chosen] > nextLull[chosen]) {
            return false;
        } else if (option.kind() == Option.Kind.LATE_THREAD) {
            return mayBeOvertaken(chosen, choice.atPs(), option.atPs());
        }
        return other < 0 || leadsToScript[other] || nextPageUse[chosen] <= lastFollower[other];
    }

    private boolean isSoonFollowed(int place, Predicate<Job> by) {
        return IntStream.rangeClosed(place + 1, nextLull[place])
                .mapToObj(tasks::get)
                .anyMatch(task -> task.agent() == tasks.get(place).agent() && by.test(task));
    }

    /** True for a frame that leads to nothing, and that no other task is near, either where it fell or at that time. */
    private boolean movesAlone(int frame, long toPs) {
        Job moved = tasks.get(frame);
        if (readsRecords || !Situation.isSilent(moved) || lastFollower[frame] > frame) {
            return false;
        }
        return nextLull[frame] == frame && (frame == 0 || tasks.get(frame - 1).startPs() < toPs);
    }

    /** Its place among other tasks is tried at each pick. Its time matters only to what it starts or holds up. */
    private boolean timeOfFrameMatters(int frame, long askedPs) {
        if (!queuesTasks[frame] && tasks.get(frame).durationPs() < Time.MS) {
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

    /** True if, by then, something that does not wait for this task arrived, or used what it shares. */
    private boolean mayBeOvertaken(int place, long fromPs, long untilPs) {
        Job task = tasks.get(place);
        for (int later : arrivals.subSet(place, false, nextLull[place], true)) {
            Job arrival = tasks.get(later);
            if (arrival.agent() == task.agent()
                    && arrival.taskQueue() != task.taskQueue()
                    && arrival.queuedAtPs() >= fromPs
                    && arrival.readyAtPs() <= untilPs
                    && !waitsFor(later, place)) {
                return true;
            }
        }
        if (task.reached(Reach.SHARED)) {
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
        return OF_THE_PAGE.contains(task.kind()) && Situation.isSilent(task) && task.durationPs() < Time.MS;
    }
}
