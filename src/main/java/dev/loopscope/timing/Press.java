package dev.loopscope.timing;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.result.FunctionTime;
import dev.loopscope.timing.profile.Profile;
import dev.loopscope.timing.profile.Profiles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One click or key press: what the Event Timing standard calls an interaction. */
public final class Press {
    final Agent agent;
    final String type;
    final long atPs;
    final Set<Integer> blockedBy = new LinkedHashSet<>();

    /** The tasks that ran while one of its events waited for its paint. */
    final Set<Profiles.Sampled> tasks = new LinkedHashSet<>();

    String target;
    int id;
    boolean missed;

    /** Its first event to be dispatched, and its longest to be painted. */
    @Nullable
    TimedEvent first;

    @Nullable
    TimedEvent longest;

    int unpainted;

    /** The longest that any of its events took, from the user's act to the end of its handlers. */
    long handledPs;

    private @Nullable List<FunctionTime> functions;

    Press(Agent agent, String type, String target, long atPs) {
        this.agent = agent;
        this.type = type;
        this.target = target;
        this.atPs = atPs;
    }

    /** The task's profile is made now, since its samples take more room. */
    void spend(Profiles.Sampled task) {
        if (tasks.add(task)) {
            task.profile();
        }
    }

    /** Call it when the run is over. */
    List<FunctionTime> functions() {
        if (functions == null) {
            functions = profile().functions();
        }
        return functions;
    }

    /** Where the time went between its longest event and that event's paint. */
    Profile profile() {
        long fromPs = longest == null ? atPs : longest.timeStampPs();
        long toPs = longest == null || unpainted > 0 ? Time.NEVER : longest.paintPs();
        return Profile.between(
                fromPs, toPs, tasks.stream().map(Profiles.Sampled::profile).toList());
    }

    /** The standard's {@code interactionId}. */
    public int id() {
        return id;
    }

    /** Names the element that it really reached. */
    public void setTarget(String selector) {
        target = selector;
    }

    /** It reached nothing, so it is no interaction. */
    public void miss() {
        missed = true;
    }
}
