package dev.loopscope.timing.profile;

import dev.loopscope.js.meter.Sampler;
import dev.loopscope.js.meter.Sampler.Call;
import dev.loopscope.js.meter.Sampler.Sample;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.FunctionTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a task or an interaction spent its time, from the {@link Sampler}'s samples. */
public final class Profile {
    public static final Profile EMPTY = new Profile(List.of());

    private static final int MOST_FUNCTIONS = 20;

    /** A function's times. One that is on a stack twice counts once. */
    static final class Times {
        final Frame frame;
        long selfPs;
        long totalPs;
        private long countedToPs = -1;

        private Times(Frame frame) {
            this.frame = frame;
        }
    }

    final List<Stretch> stretches;

    private Profile(List<Stretch> stretches) {
        this.stretches = stretches;
    }

    /** This reads the source maps of the functions that were sampled. */
    static Profile of(List<Sample> samples) {
        IdentityHashMap<Call, @Nullable Frame> frames = new IdentityHashMap<>();
        List<Stretch> stretches = new ArrayList<>(samples.size());
        for (Sample sample : samples) {
            stretches.add(new Stretch(
                    sample.startPs(),
                    sample.endPs(),
                    frameOf(sample.call(), frames),
                    sample.site(),
                    sample.builtIn(),
                    sample.use(),
                    sample.pass()));
        }
        return new Profile(stretches);
    }

    private static @Nullable Frame frameOf(@Nullable Call top, IdentityHashMap<Call, @Nullable Frame> known) {
        Deque<Call> unknown = new ArrayDeque<>();
        Call call = top;
        for (; call != null && !known.containsKey(call); call = call.caller()) {
            unknown.push(call);
        }
        Frame frame = call == null ? null : known.get(call);
        for (Call next : unknown) {
            frame = Frame.after(frame, next);
            known.put(next, frame);
        }
        return frame;
    }

    /** The parts of those profiles that lie between two times. */
    public static Profile between(long fromPs, long toPs, List<Profile> tasks) {
        return new Profile(tasks.stream()
                .flatMap(task -> task.stretches.stream())
                .filter(stretch -> stretch.endPs() > fromPs && stretch.startPs() < toPs)
                .map(stretch -> stretch.within(fromPs, toPs))
                .toList());
    }

    /** Largest total first, and of equals the innermost. */
    public List<FunctionTime> functions() {
        return times().values().stream()
                .sorted(Comparator.comparingLong((Times times) -> -times.totalPs)
                        .thenComparingLong(times -> -times.selfPs))
                .limit(MOST_FUNCTIONS)
                .map(times -> new FunctionTime(
                        times.frame.name,
                        times.frame.function.location(),
                        Time.toMs(times.selfPs),
                        Time.toMs(times.totalPs),
                        times.frame.function.library()))
                .toList();
    }

    /** What is to blame, the largest first. */
    public List<Cause> causes() {
        return new Blame(this).causes();
    }

    /** As {@link #causes}, for who changed the page: only script counts, and a component stands for all that it calls. */
    public List<Cause> changers() {
        return new Profile(stretches.stream()
                        .filter(stretch -> stretch.use() == Sampler.Use.WORKING && stretch.top() != null)
                        .map(Stretch::asComponent)
                        .toList())
                .causes();
    }

    public long timeIn(Sampler.Use use) {
        return stretches.stream()
                .filter(stretch -> stretch.use() == use)
                .mapToLong(Stretch::ps)
                .sum();
    }

    /** In the order that they were first seen. */
    Map<ScriptFunction, Times> times() {
        Map<ScriptFunction, Times> all = new LinkedHashMap<>();
        Map<ScriptFunction, Frame> components = new HashMap<>();
        for (Stretch stretch : stretches) {
            for (Frame frame = stretch.top(); frame != null; frame = frame.caller) {
                if (frame.framework != null) {
                    components.putIfAbsent(frame.function, frame);
                }
            }
        }
        for (Stretch stretch : stretches) {
            Times times = null;
            for (Frame frame : stretch.ownFrames()) {
                times = all.computeIfAbsent(
                        frame.function, function -> new Times(components.getOrDefault(function, frame)));
                times.totalPs += times.countedToPs == stretch.endPs() ? 0 : stretch.ps();
                times.countedToPs = stretch.endPs();
            }
            if (times != null) {
                times.selfPs += stretch.ps();
            }
        }
        return all;
    }
}
