package dev.loopscope.export;

import dev.loopscope.result.Result;
import dev.loopscope.result.Span;
import dev.loopscope.result.StackFrame;
import dev.loopscope.result.Step;
import dev.loopscope.result.Trace;
import dev.loopscope.result.TracedJob;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A trace as a tree of {@link Slice}s for each thread. */
final class Slices {
    /** No viewer shows more, and the walks over a tree are recursive. */
    private static final int MAX_DEPTH = 200;

    private final Map<String, List<Slice>> threads = new LinkedHashMap<>();
    private final Map<Integer, Slice> jobs = new HashMap<>();

    Slices(Trace trace) {
        threads.put(Result.MAIN, new ArrayList<>());
        trace.jobs().forEach(this::addJob);
        List<Step> steps = trace.steps();
        List<StackFrame> frames = trace.frames();
        if (steps != null && frames != null) {
            addCalls(steps, frames);
        }
        threads.values().forEach(Slices::sort);
        addWork(trace.spans());
        threads.values().forEach(tasks -> Slice.settle(tasks, 0));
    }

    /** Each thread's tasks and frames. The main thread is first. */
    Map<String, List<Slice>> threads() {
        return threads;
    }

    /** Null for a job that was cancelled, folded or left out of the trace. */
    @Nullable
    Slice ofJob(@Nullable Integer id) {
        return jobs.get(id);
    }

    /** Whether the span is one of the slices. The others may overlap anything. */
    boolean holds(Span span) {
        return span.kind().equals("work") && jobs.containsKey(span.job());
    }

    private void addJob(TracedJob job) {
        List<Slice> tasks = threads.computeIfAbsent(job.thread(), unused -> new ArrayList<>());
        if (job.repeats() != null || Boolean.TRUE.equals(job.aborted())) {
            return;
        }
        Slice slice = new Slice(Slice.Kind.JOB, Wording.job(job), job.location(), job, job.startMs(), job.endMs());
        slice.step = Objects.requireNonNullElse(job.startStep(), Integer.MAX_VALUE);
        jobs.put(job.id(), slice);
        Slice task = jobs.get(job.within());
        if (task == null) {
            tasks.add(slice);
        } else {
            task.add(slice);
        }
    }

    /** A call lasts from its first step to its last, which holds even where steps between were left out. */
    private void addCalls(List<Step> steps, List<StackFrame> frames) {
        Map<Integer, Slice> calls = new HashMap<>();
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            Integer frameIndex = step.frame();
            if (frameIndex == null) {
                continue;
            }
            Slice call = calls.get(frameIndex);
            if (call != null) {
                call.end = Slice.ticks(step.atMs());
                continue;
            }
            StackFrame frame = frames.get(frameIndex);
            Slice caller = frame.parent() == null ? jobs.get(step.job()) : calls.get(frame.parent());
            if (caller != null && caller.depth < MAX_DEPTH) {
                call = new Slice(Slice.Kind.CALL, frame.name(), frame.location(), null, step.atMs(), step.atMs());
                call.step = index;
                caller.add(call);
                calls.put(frameIndex, call);
            }
        }
    }

    private void addWork(List<Span> spans) {
        List<Runnable> additions = new ArrayList<>();
        for (Span span : spans) {
            Slice job = jobs.get(span.job());
            if (job != null && holds(span)) {
                Slice work =
                        new Slice(Slice.Kind.WORK, span.label(), span.location(), null, span.startMs(), span.endMs());
                work.step = Integer.MAX_VALUE;
                Slice holder = innermostAround(work, job);
                additions.add(() -> holder.add(work));
            }
        }
        // Only now, because the search needs sorted children.
        additions.forEach(Runnable::run);
    }

    private static Slice innermostAround(Slice work, Slice outer) {
        int found = Collections.binarySearch(outer.children, work, Slice.BY_START);
        int before = found >= 0 ? found : -found - 2;
        return before >= 0 && outer.children.get(before).end >= work.end
                ? innermostAround(work, outer.children.get(before))
                : outer;
    }

    private static void sort(List<Slice> slices) {
        slices.sort(Slice.BY_START);
        slices.forEach(slice -> sort(slice.children));
    }
}
