package dev.loopscope.browser.indexeddb;

import dev.loopscope.loop.Job;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@link Backend}'s end of an {@link IdbDatabase}. It stays open until its last transaction ends. */
final class Connection {
    final Database database;
    final IdbFactory client;
    final IdbDatabase face;

    private final Set<TransactionRun> runs = new LinkedHashSet<>();
    private boolean closing;

    Connection(Database database, IdbFactory client, long version, Map<String, Store> stores) {
        this.database = database;
        this.client = client;
        this.face = new IdbDatabase(this, version, stores);
        client.connections.add(this);
    }

    /** For its agent: has the backend take that step. */
    void send(Runnable step) {
        database.backend.send(step);
    }

    void reply(Job task) {
        database.backend.reply(client.scope, task);
    }

    /** The answer is true if it means to stay open. An agent that is stuck never answers. */
    void tellVersionChange(long from, @Nullable Long to, Consumer<Boolean> answer) {
        reply(Backend.task(client.scope, "versionchange", () -> {
            boolean refused = face.announceVersionChange(from, to);
            send(() -> answer.accept(refused));
        }));
    }

    void began(TransactionRun run) {
        runs.add(run);
    }

    void ended(TransactionRun run) {
        runs.remove(run);
        if (closing) {
            close();
        }
    }

    void close() {
        closing = true;
        if (runs.isEmpty() && client.connections.remove(this)) {
            database.closed(this);
        }
    }

    /** Its page or worker is gone. */
    void drop() {
        List.copyOf(runs).forEach(TransactionRun::abandon);
        close();
    }

    void closeSpans(long endPs) {
        runs.forEach(run -> run.ticket.closeSpan(endPs));
    }
}
