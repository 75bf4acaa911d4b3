package dev.loopscope.timing.profile;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.result.FlameSlice;
import dev.loopscope.result.FlameSlice.Kind;
import dev.loopscope.result.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The flame chart of a run's profiled tasks. Past its limit it keeps the longest slices, which include their parents. */
final class Flame {
    private static final int MOST_SLICES = 2_000;

    private static final Comparator<Slice> LONGEST_FIRST = Comparator.comparingLong(
                    (Slice slice) -> slice.startPs - slice.endPs)
            .thenComparingInt(slice -> slice.order);

    private record Label(String name, Kind kind, @Nullable Location location) {}

    private static final class Slice {
        final Label label;
        final Job task;
        final int depth;
        final int order;
        final long startPs;
        long endPs;

        Slice(Label label, Job task, int depth, int order, long startPs) {
            this.label = label;
            this.task = task;
            this.depth = depth;
            this.order = order;
            this.startPs = startPs;
        }
    }

    private final List<Slice> slices = new ArrayList<>(0);
    private int count;

    void add(Job task, Profile profile) {
        List<Slice> open = new ArrayList<>();
        for (Stretch stretch : profile.stretches) {
            List<Label> labels = labelsOf(stretch);
            int shared = 0;
            while (shared < Math.min(open.size(), labels.size())
                    && open.get(shared).label.equals(labels.get(shared))) {
                shared++;
            }
            open.subList(shared, open.size()).clear();
            for (int depth = shared; depth < labels.size(); depth++) {
                open.add(new Slice(labels.get(depth), task, depth, count++, stretch.startPs()));
                slices.add(open.get(depth));
            }
            open.forEach(slice -> slice.endPs = stretch.endPs());
        }
        if (slices.size() > 2 * MOST_SLICES) {
            trim();
        }
    }

    /** Null if there is none. */
    @Nullable
    List<FlameSlice> slices() {
        trim();
        return slices.isEmpty()
                ? null
                : slices.stream()
                        .sorted(Comparator.comparingLong((Slice slice) -> slice.startPs)
                                .thenComparingInt(slice -> slice.order))
                        .map(slice -> new FlameSlice(
                                slice.label.name,
                                slice.label.kind,
                                slice.label.location,
                                slice.task.agent().name(),
                                slice.task.id(),
                                slice.depth,
                                Time.toMs(slice.startPs),
                                Time.toMs(slice.endPs)))
                        .toList();
    }

    private void trim() {
        if (slices.size() > MOST_SLICES) {
            slices.sort(LONGEST_FIRST);
            slices.subList(MOST_SLICES, slices.size()).clear();
        }
    }

    private static List<Label> labelsOf(Stretch stretch) {
        List<Label> labels = new ArrayList<>();
        for (Frame frame : Frame.path(stretch.top())) {
            labels.add(
                    frame.isLibrary()
                            ? new Label(
                                    frame.name + " (" + frame.function.library() + ")",
                                    Kind.LIBRARY,
                                    frame.function.location())
                            : new Label(frame.name, Kind.FUNCTION, frame.function.location()));
        }
        switch (stretch.use()) {
            case LAYOUT -> labels.add(new Label(Cause.LAYOUT, Kind.LAYOUT, null));
            case DRAWING -> labels.add(new Label(Cause.DRAWING, Kind.DRAWING, null));
            case WAITING -> labels.add(new Label("Waiting", Kind.WAITING, null));
            case WORKING -> {
                if (stretch.builtIn() != null
                        && stretch.site() != null
                        && !stretch.site().isLibrary()) {
                    labels.add(new Label(stretch.builtIn(), Kind.BUILT_IN, null));
                }
            }
        }
        return labels;
    }
}
