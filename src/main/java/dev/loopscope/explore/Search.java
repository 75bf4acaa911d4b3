package dev.loopscope.explore;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Access;
import dev.loopscope.loop.Hashing;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.InputType;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs a scenario again and again, each time departing from an earlier run at one more choice.
 *
 * <p>Every limit counts simulated things, so the same scenario gets the same answer on any machine.
 */
final class Search {
    private static final long MAX_EFFORT = 100_000_000;

    /** What a search is for. */
    interface Goal {
        /** Listens to a run that is about to start. */
        default void watch(World world) {}

        /** About how long it took over the run just made, in steps of script. */
        default long effort() {
            return 0;
        }

        /** Takes in a run. Returns false to end the search. */
        boolean accept(Replay replay, Result result);

        /** Of the run just accepted: higher if other options of this choice should be tried sooner, negative if never. */
        default int promise(Choice choice) {
            return 0;
        }
    }

    private final Runner runner;
    private final Scenario scenario;
    private Leads leads;

    /** Script that reads when things happened can tell any two schedules apart, so none are merged until after that. */
    private long mergesAfterPs = -1;

    private boolean metMocks;

    private int replays;
    private long effort;
    private @Nullable String gap;

    Search(Runner runner, Scenario scenario) {
        this.runner = runner;
        this.scenario =
                scenario.toBuilder().trace(TraceLevel.NONE).schedule(List.of()).build();
        this.leads = new Leads(runner.maxReplays());
    }

    void pursue(Goal goal) {
        for (Branch branch = leads.next(); branch != null; branch = leads.next()) {
            if (replays >= runner.maxReplays() || effort > MAX_EFFORT) {
                gap = limitReached();
                return;
            }
            Replay replay = new Replay(branch.schedule());
            Result result = runner.run(scenario, replay, world -> {
                replay.watch(world);
                goal.watch(world);
            });
            replays++;
            if (runner.stopMessage() != null) {
                gap = "it was stopped. " + runner.stopMessage().replaceFirst("\\.$", "");
                return;
            }
            effort += replay.effort() + goal.effort();
            metMocks |= replay.metMocks();
            noteGapIn(replay, result);
            // No run ends with a response still held back. A later choice may yet bring the one that it waits for.
            boolean allowed = !replay.leftResponseHeld();
            if (allowed && !goal.accept(replay, result)) {
                return;
            }
            keepApartUntilRecordsAreRead(replay.tasks());
            addLeads(replay, allowed ? goal::promise : choice -> 0);
        }
        gap = leads.droppedAny() ? limitReached() : gap;
    }

    private void keepApartUntilRecordsAreRead(TaskGraph tasks) {
        int last = tasks.lastThatReached(Access.RECORDS);
        // The first task has nothing behind it to read of.
        Job reader = last > 0 ? tasks.get(last) : null;
        if (reader != null && reader.endPs() > mergesAfterPs) {
            // With room to spare, since what was merged so far must be tried afresh each time that this moves.
            mergesAfterPs = reader.endPs() + (replays == 1 ? 0 : reader.endPs()) + 2 * reachPs(scenario);
            leads = replays == 1 ? leads : new Leads(runner.maxReplays());
        }
    }

    /** The longest that any task can be put off while the loop has nothing else to run. */
    static long reachPs(Scenario scenario) {
        return Time.ofMs(scenario.jitterMs() + 1000 / scenario.device().refreshHz());
    }

    /** True if a run had a mocked response, and responses were not let come in any order. */
    boolean tookDelaysAsGiven() {
        return metMocks && !scenario.anyResponseOrder();
    }

    /** The times that the search did not vary, such as "mocked delays". Null if there are none. */
    @Nullable
    String takenAsGiven() {
        boolean hasRequests = scenario.inputs().stream().anyMatch(input -> input.type() == InputType.REQUEST);
        if (hasRequests) {
            return tookDelaysAsGiven() ? "mocked delays and the requests' times" : "requests' times";
        }
        return tookDelaysAsGiven() ? "mocked delays" : null;
    }

    /** "The standards allow only this order.", with what that rests on. */
    String allowing(String orders) {
        String given = takenAsGiven();
        return (given != null
                        ? "With the " + given + " taken as given, the"
                        : scenario.anyResponseOrder() ? "With responses in any order, the" : "The")
                + " standards allow " + orders + ".";
    }

    int replays() {
        return replays;
    }

    /** Why the search may have missed something that its goal wanted, as a clause. Null if it cannot have. */
    @Nullable
    String gap() {
        return gap;
    }

    private String limitReached() {
        return String.format(Locale.ROOT, "it reached its limit after %,d replays", replays);
    }

    private void noteGapIn(Replay replay, Result result) {
        if (result.consoleOmitted() > 0) {
            gap = "a run printed more than limits.consoleEntries";
        } else if (result.outcome().status() == Status.LIMIT_EXCEEDED
                || Boolean.FALSE.equals(result.outcome().proven())) {
            gap = "a run passed one of its limits before it ended";
        } else if (!replay.sawEveryChoice()) {
            gap = "a run had too many tasks for every choice to be tried";
        } else if (replay.usedSockets()) {
            gap = "it does not try other orders of socket events";
        }
    }

    private void addLeads(Replay replay, ToIntFunction<Choice> promiseOf) {
        if (replay.choices().isEmpty()) {
            return;
        }
        Pruning pruning = new Pruning(replay.tasks(), reachPs(scenario));
        Branch stem = Branch.USUAL;
        long answers = 0;
        for (int at = 0; at < replay.choices().size(); at++) {
            Choice choice = replay.choices().get(at);
            int promise = promiseOf.applyAsInt(choice);
            for (int option = 1; promise >= 0 && option < choice.options().size(); option++) {
                if (option != choice.taken()
                        && (!runner.prunes()
                                || pruning.isWorthTrying(
                                        choice, choice.options().get(option)))) {
                    boolean merges = runner.prunes() && choice.atPs() > mergesAfterPs;
                    long state = merges ? choice.state().orElse(answers) : answers;
                    leads.add(state, new Branch(stem, at, option), promise);
                }
            }
            stem = choice.taken() == 0 ? stem : new Branch(stem, at, choice.taken());
            answers = Hashing.mix(answers, choice.taken());
        }
    }
}
