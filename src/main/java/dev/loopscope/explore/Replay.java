package dev.loopscope.explore;

import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Chooser;
import dev.loopscope.loop.Option;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.web.fetch.SlowResponses;
import dev.loopscope.web.resources.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One run of a search. It gives a schedule's answers and then the usual ones, and notes every choice and task. */
final class Replay implements Chooser {

    /** The options of a choice keep their tasks alive, and a schedule has a number for each. */
    private static final int MAX_CHOICES = 100_000;

    private final List<Integer> schedule;

    private final List<Choice> choices = new ArrayList<>();
    private final TaskGraph tasks = new TaskGraph();

    private @Nullable World world;
    private @Nullable StateHash state;

    private boolean withheld;
    private long weighed;
    private boolean metMocks;
    private boolean usedSockets;
    private long errorCount;

    Replay(List<Integer> schedule) {
        this.schedule = schedule;
    }

    void watch(World run) {
        world = run;
        state = new StateHash(run);
        tasks.listenTo(run.recorder());
        run.recorder().on(Resources.Mocked.class, mocked -> metMocks = true);
        run.recorder().on(Loopback.SelfConnection.class, connection -> usedSockets = true);
        run.recorder().on(Recorder.Uncaught.class, error -> errorCount++);
    }

    @Override
    public boolean isAsked() {
        withheld |= choices.size() >= MAX_CHOICES;
        return choices.size() < MAX_CHOICES;
    }

    @Override
    public int choose(List<Option> options) {
        World run = Objects.requireNonNull(world);

        OptionalLong digest = Objects.requireNonNull(state).at(options);
        int taken = choices.size() < schedule.size() ? schedule.get(choices.size()) : 0;
        choices.add(
                new Choice(options, taken, run.now(), run.recorder().console().printedByMain(), digest));

        return taken;
    }

    @Override
    public void weighed(int waiting) {
        weighed += waiting;
    }

    @Override
    public void optionsWithheld() {
        withheld = true;
    }

    List<Integer> schedule() {
        return schedule;
    }

    List<Choice> choices() {
        return choices;
    }

    TaskGraph tasks() {
        return tasks;
    }

    boolean metMocks() {
        return metMocks;
    }

    long errorCount() {
        return errorCount;
    }

    boolean leftResponseHeld() {
        return SlowResponses.of(Objects.requireNonNull(world)).holdsAny();
    }

    boolean usedSockets() {
        return usedSockets;
    }

    /** False if the run had choices that it was not asked about. */
    boolean sawEveryChoice() {
        return !withheld && tasks.isWhole();
    }

    /** About how long the run took, in steps of script. It is counted, so a search ends alike on any machine. */
    long effort() {
        long effort = 300L * tasks.size() + 20L * tasks.jobs() + 10 * weighed;
        for (Agent agent : Objects.requireNonNull(world).agents()) {
            effort += 5_000 + agent.meter().steps();
        }
        for (Choice choice : choices) {
            effort += 100L * choice.options().size();
        }
        return effort;
    }
}
