package dev.loopscope;

import dev.loopscope.protocol.RequestKind;
import dev.loopscope.protocol.Suspect;
import dev.loopscope.protocol.Trial;
import dev.loopscope.sandbox.Client;
import dev.loopscope.sandbox.Sandbox;
import dev.loopscope.sandbox.Ticket;
import dev.loopscope.sandbox.WorkerLostException;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has the runs of one diagnosis or sweep answered, by as many workers as are free. */
final class Trials {
    /** Each holds a copy of the scenario while it waits. */
    private static final int MOST_AT_ONCE = 8;

    private final Sandbox sandbox;
    private final Client client;

    Trials(Sandbox sandbox, Client client) {
        this.sandbox = sandbox;
        this.client = client;
    }

    static Trial of(Scenario scenario, @Nullable Suspect free) {
        return new Trial(
                scenario.toBuilder().trace(TraceLevel.NONE).traceFrom(null).build(), free);
    }

    /** In their order. */
    List<Trial.Answer> run(List<Trial> trials) {
        List<Trial.Answer> answers = new ArrayList<>();
        Deque<Ticket> pending = new ArrayDeque<>();
        try {
            for (Trial trial : trials) {
                if (pending.size() == MOST_AT_ONCE) {
                    answers.add(await(pending.remove()));
                }
                pending.add(sandbox.submit(RequestKind.TRIAL, trial, client));
            }
            while (!pending.isEmpty()) {
                answers.add(await(pending.remove()));
            }
            return answers;
        } finally {
            pending.forEach(Ticket::cancel);
        }
    }

    private static Trial.Answer await(Ticket ticket) {
        try {
            return ticket.await().as(Trial.Answer.class);
        } catch (WorkerLostException e) {
            return Trial.Answer.cutShort(String.valueOf(e.getMessage()));
        }
    }
}
