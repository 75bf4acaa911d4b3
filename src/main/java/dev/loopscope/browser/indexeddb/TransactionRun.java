package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.locks.Claim;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.web.DomException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Backend}'s end of an {@link IdbTransaction}: it runs the operations in order, and can undo them. */
final class TransactionRun {
    final StoreLocks.Ticket ticket;

    private final IdbTransaction face;
    private final Connection connection;
    private final Backend backend;
    private final ArrayDeque<Runnable> backlog = new ArrayDeque<>(2);
    private final ArrayDeque<Runnable> undo = new ArrayDeque<>(2);
    private final List<DomException> errorsSent = new ArrayList<>(0);
    private boolean running;
    private boolean committing;
    private boolean ended;

    TransactionRun(IdbTransaction face, Connection connection, Claim claim, boolean readOnly) {
        this.face = face;
        this.connection = connection;
        this.backend = connection.database.backend;
        this.ticket = new StoreLocks.Ticket(claim, readOnly, this::resume);
    }

    void begin(Collection<String> stores) {
        backend.spend(Cost.DATABASE_TRANSACTION, 1);
        connection.began(this);
        connection.database.locks.request(ticket, stores, backend.now());
    }

    /** Takes the step after those before it. A {@link Violation} that it lets out aborts the transaction. */
    void perform(Runnable step) {
        if (!ended) {
            backlog.add(step);
            takeStep();
        }
    }

    void answer(PendingRequest pending) {
        perform(() -> {
            DomException error = pending.execute(this);
            if (error != null) {
                errorsSent.add(error);
            }
            connection.reply(pending.task);
        });
    }

    /** An error that script had not seen when it asked to commit aborts instead. */
    void commit(int errorsSeen, Job complete) {
        committing = true;
        perform(() -> {
            if (errorsSent.size() > errorsSeen) {
                abort(errorsSent.get(errorsSeen));
                return;
            }
            if (!undo.isEmpty() || face.upgrade != null) {
                spend(Cost.DATABASE_COMMIT, 1);
            }
            connection.reply(complete);
            end(true);
        });
    }

    void abort(@Nullable DomException error) {
        if (!ended) {
            spend(Cost.DATABASE_ROW, undo.size());
            while (!undo.isEmpty()) {
                undo.removeLast().run();
            }
            connection.reply(Backend.task(connection.client.scope, "abort", () -> face.aborted(error)));
            end(false);
        }
    }

    /** Its agent is gone. A commit that was already on its way still counts. */
    void abandon() {
        if (!committing || face.upgrade != null) {
            abort(null);
        }
    }

    /** Stops until its own agent has worked something out. */
    <T> void consult(String label, Supplier<T> question, Consumer<T> then) {
        running = false;
        connection.reply(Backend.task(connection.client.scope, label, () -> {
            T answer = question.get();
            connection.send(() -> {
                if (!ended) {
                    backlog.addFirst(() -> then.accept(answer));
                    resume();
                }
            });
        }));
    }

    void spend(Cost cost, long count) {
        backend.spend(cost, count);
    }

    void onRollback(Runnable step) {
        undo.add(step);
    }

    private void resume() {
        running = true;
        for (int i = backlog.size(); i > 0; i--) {
            backend.enqueue(this::takeStep);
        }
    }

    private void takeStep() {
        if (running && !backlog.isEmpty()) {
            try {
                backlog.remove().run();
            } catch (Violation violation) {
                abort(violation.toError());
            }
        }
    }

    private void end(boolean committed) {
        ended = true;
        backlog.clear();
        undo.clear();
        connection.database.locks.leave(ticket, backend.now());
        if (face.upgrade != null) {
            face.upgrade.ended(committed);
        }
        connection.ended(this);
    }
}
