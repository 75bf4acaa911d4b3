package dev.loopscope.explore;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Reach;
import dev.loopscope.loop.Situation;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.List;
import java.util.Locale;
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

    /** False once script has read when things happened, by which it can tell any two schedules apart. */
    private boolean merges = true;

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
            Result result = runner.run(scenario, replay, replay::watch);
            replays++;
            if (runner.stopMessage() != null) {
                gap = "it was stopped. " + runner.stopMessage().replaceFirst("\\.$", "");
                return;
            }
            effort += replay.effort();
            noteGapIn(replay, result);
            if (!goal.accept(replay, result)) {
                return;
            }
            if (merges && replay.tasks().anyReached(Reach.RECORDS)) {
                merges = false;
                // What was merged so far must be told apart after all.
                leads = replays == 1 ? leads : new Leads(runner.maxReplays());
            }
            addLeads(replay, goal);
        }
        gap = leads.droppedAny() ? limitReached() : gap;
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
        }
    }

    private void addLeads(Replay replay, Goal goal) {
        if (replay.choices().isEmpty()) {
            return;
        }
        long reachPs = Time.ofMs(scenario.jitterMs() + 1000 / scenario.device().refreshHz());
        Pruning pruning = new Pruning(replay.tasks(), reachPs);
        Branch stem = Branch.USUAL;
        long answers = 0;
        for (int at = 0; at < replay.choices().size(); at++) {
            Choice choice = replay.choices().get(at);
            int promise = goal.promise(choice);
            for (int option = 1; promise >= 0 && option < choice.options().size(); option++) {
                if (option != choice.taken()
                        && pruning.isWorthTrying(choice, choice.options().get(option))) {
                    long situation = merges ? choice.situation().orElse(answers) : answers;
                    leads.add(situation, new Branch(stem, at, option), promise);
                }
            }
            stem = choice.taken() == 0 ? stem : new Branch(stem, at, choice.taken());
            answers = Situation.mix(answers, choice.taken());
        }
    }
}
