package dev.loopscope.worker;

import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.QueueDelays;
import dev.loopscope.result.Result;
import dev.loopscope.result.RunSummary;
import dev.loopscope.simulation.Run;
import java.util.List;

/** Runs one scenario. */
final class RunWork implements Work {
    /** The console of a run that is cut short shares this many characters, so that it always fits an answer. */
    private static final int CONSOLE_CHARS = 1 << 20;

    private final Run run;
    private volatile List<QueueDelays.Sample> queueDelays = List.of();

    RunWork(Run run) {
        this.run = run;
    }

    @Override
    public Result perform() {
        Result result = run.execute();
        queueDelays = run.queueDelays().samples();
        return result;
    }

    @Override
    public void stop(String message) {
        run.stop(message);
    }

    @Override
    public Result answerSoFar(String message) {
        Result soFar = run.resultSoFar(message);
        int share = CONSOLE_CHARS / Math.max(1, soFar.console().size());
        List<ConsoleEntry> console =
                soFar.console().stream().map(entry -> shortened(entry, share)).toList();
        return Result.killed(soFar.runtime(), soFar.outcome(), console, soFar.consoleOmitted());
    }

    @Override
    public boolean exhaustedMemory() {
        return run.exhaustedMemory();
    }

    @Override
    public RunSummary summarise(Object answer) {
        return RunSummary.of((Result) answer, queueDelays);
    }

    private static ConsoleEntry shortened(ConsoleEntry entry, int chars) {
        if (entry.text().length() <= chars) {
            return entry;
        }
        String text = entry.text().substring(0, chars) + "... " + (entry.text().length() - chars) + " more characters";
        return new ConsoleEntry(
                entry.atMs(), entry.level(), text, entry.thread(), entry.job(), entry.location(), entry.step());
    }
}
