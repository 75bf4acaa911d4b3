package dev.loopscope.timing;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Recorder;
import dev.loopscope.result.Location;
import dev.loopscope.result.LongTask;
import dev.loopscope.timing.profile.Profiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the tasks and rendering updates that kept a main thread busy for more than 50 ms. */
public final class LongTasks {
    public static final long THRESHOLD_PS = 50 * Time.MS;

    /** A long task has just ended. */
    public record Ended(Job task) {}

    /** The answer to {@link Ended}: the code that took the most of that task's time. */
    public record Blamed(@Nullable Location place) {}

    private @Nullable Location blamed;
    private final List<LongTask> found = new ArrayList<>(0);
    private long blockingPs;

    public LongTasks(Recorder recorder) {
        recorder.onTaskEnd(task -> {
            if (task.durationPs() > THRESHOLD_PS && task.agent().isMainThread()) {
                blamed = null;
                recorder.emit(new Ended(task));
                add(task);
            }
        });
        recorder.on(Blamed.class, answer -> blamed = answer.place());
    }

    private void add(Job task) {
        long excessPs = task.durationPs() - THRESHOLD_PS;
        blockingPs += excessPs;
        found.add(new LongTask(
                Time.toMs(task.startPs()),
                Time.toMs(task.durationPs()),
                Time.toMs(excessPs),
                task.id(),
                task.agent().name(),
                task.location(),
                blamed,
                Profiles.of(task).profile().functions()));
    }

    public List<LongTask> found() {
        return found.stream()
                .sorted(Comparator.comparingDouble(LongTask::startMs))
                .toList();
    }

    public double totalBlockingTimeMs() {
        return Time.toMs(blockingPs);
    }
}
