package dev.loopscope.explore;

import dev.loopscope.loop.Access;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Recorder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The tasks of one run in the order that they started, and which of them queued which. */
final class TaskGraph {

    private static final int MAX_TASKS = 200_000;

    private final List<Job> tasks = new ArrayList<>();

    /** For each job's id: 1 more than the place of its task, or 0. */
    private int[] placeById = new int[64];

    private int jobs;
    private boolean whole = true;

    void listenTo(Recorder recorder) {
        recorder.onTaskStart(task -> {
            whole &= tasks.size() < MAX_TASKS;
            if (whole) {
                tasks.add(task);
                note(task, tasks.size() - 1);
            }
        });
        recorder.onMicrotaskEnd(job -> note(job, placeOf(job.task())));
    }

    boolean isWhole() {
        return whole;
    }

    /** Its place; -1 if there is none. */
    int lastThatReached(Access what) {
        int place = tasks.size() - 1;
        while (place >= 0 && !tasks.get(place).accessed(what)) {
            place--;
        }
        return place;
    }

    int size() {
        return tasks.size();
    }

    int jobs() {
        return jobs;
    }

    Job get(int place) {
        return tasks.get(place);
    }

    /** -1 if it never ran. */
    int placeOf(Job task) {
        return placeOfJob(task.id());
    }

    /** The place of the task that queued the one at this place; -1 if none did. */
    int causeOf(int place) {
        return placeOfJob(tasks.get(place).queuedBy());
    }

    /** The place of the task that the job with this id is, or ran in; -1 if there is none. */
    int placeOfJob(int id) {
        return id < placeById.length ? placeById[id] - 1 : -1;
    }

    private void note(Job job, int place) {
        if (job.id() >= placeById.length) {
            placeById = Arrays.copyOf(placeById, 2 * job.id());
        }
        placeById[job.id()] = place + 1;
        jobs++;
    }
}
