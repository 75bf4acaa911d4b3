package dev.loopscope.timing.profile;

import dev.loopscope.js.meter.Sampler.Sample;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.FlameSlice;
import dev.loopscope.scenario.TraceLevel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the profiles of the tasks that something asks about, and a flame chart of them all. */
public final class Profiles {
    public static final World.Shared<Profiles> OF_RUN = new World.Shared<>(Profiles::new);

    /** A task with its samples, which become a profile only if that is needed. */
    public final class Sampled {
        private final Job task;
        private List<Sample> samples;
        private Profile profile = Profile.EMPTY;

        private Sampled(Job task) {
            this.task = task;
            this.samples = task.agent().meter().sampler().samples();
        }

        public Job task() {
            return task;
        }

        public Profile profile() {
            if (!samples.isEmpty()) {
                profile = Profile.of(samples);
                samples = List.of();
                if (flame != null) {
                    flame.add(task, profile);
                }
            }
            return profile;
        }
    }

    private final @Nullable Flame flame;
    private @Nullable Sampled latest;

    private Profiles(World world) {
        flame = world.scenario().trace() == TraceLevel.NONE ? null : new Flame();
    }

    /** The task must have just ended. */
    public static Sampled of(Job task) {
        Profiles all = task.agent().world().get(OF_RUN);
        if (all.latest == null || all.latest.task != task) {
            all.latest = all.new Sampled(task);
        }
        return all.latest;
    }

    /** Null if there is nothing in it. */
    public @Nullable List<FlameSlice> flame() {
        return flame == null ? null : flame.slices();
    }
}
