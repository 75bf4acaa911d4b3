package dev.loopscope;

import dev.loopscope.result.Result;
import dev.loopscope.result.RunSummary;
import dev.loopscope.sandbox.Reply;
import dev.loopscope.sandbox.Ticket;
import dev.loopscope.sandbox.WorkerLostException;
import dev.loopscope.scenario.Scenario;
import java.util.List;

/** A run that has been handed to the sandbox. */
public final class PendingRun {
    private final long startNanos = System.nanoTime();
    private final Scenario scenario;
    private final Ticket ticket;
    private final List<RunListener> listeners;

    PendingRun(Scenario scenario, Ticket ticket, List<RunListener> listeners) {
        this.scenario = scenario;
        this.ticket = ticket;
        this.listeners = listeners;
    }

    /** Waits for the result, and tells the listeners. Call it once. */
    public FinishedRun await() {
        Reply reply = replyOrLoss();
        for (RunListener listener : listeners) {
            listener.onRun(scenario, reply.summary(), System.nanoTime() - startNanos);
        }
        return new FinishedRun(reply);
    }

    /** Gives the run up, and frees its worker. */
    public void cancel() {
        ticket.cancel();
    }

    /** What the posted code does is never an exception, even when it leaves no worker to tell of it. */
    private Reply replyOrLoss() {
        try {
            return ticket.await();
        } catch (WorkerLostException e) {
            Result result = Result.lost(scenario, String.valueOf(e.getMessage()));
            return Reply.of(result, RunSummary.of(result, List.of()));
        }
    }
}
