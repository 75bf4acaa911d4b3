package dev.loopscope.simulation;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.result.QueueDelays;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Keeps an even sample of task queue delays: when full, it drops every other one and takes half as many. */
final class DelaySample {
    private final List<QueueDelays.Sample> samples = new ArrayList<>();
    private long seen;
    private long stride = 1;

    void add(Job task) {
        if (seen++ % stride != 0) {
            return;
        }
        if (samples.size() == QueueDelays.MAX_SAMPLES) {
            List<QueueDelays.Sample> kept = IntStream.range(0, samples.size() / 2)
                    .mapToObj(i -> samples.get(2 * i))
                    .toList();
            samples.clear();
            samples.addAll(kept);
            stride *= 2;
        }
        samples.add(new QueueDelays.Sample(
                Objects.requireNonNullElse(task.priority(), Priority.NORMAL).label(), Time.toMs(task.queueDelayPs())));
    }

    QueueDelays toDelays() {
        return new QueueDelays(List.copyOf(samples));
    }
}
