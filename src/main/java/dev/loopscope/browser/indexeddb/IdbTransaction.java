package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.StringList;
import dev.loopscope.browser.locks.Claim;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.Guard;
import dev.loopscope.web.messaging.Clone;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/IndexedDB/#transaction">IDBTransaction</a>, and the lifetime that script sees. */
final class IdbTransaction extends EventTarget {
    static final HostClass<IdbTransaction> CLASS =
            HostClass.of("IDBTransaction", IdbTransaction.class, EventTarget.CLASS, members -> members.getter(
                            "objectStoreNames", transaction -> new StringList(transaction.storeNames()))
                    .getter("mode", transaction -> transaction.mode)
                    .getter("durability", transaction -> transaction.durability)
                    .getter("db", transaction -> transaction.database)
                    .getter("error", transaction -> transaction.error)
                    .method("objectStore", 1, IdbTransaction::objectStore)
                    .action("commit", 0, IdbTransaction::commit)
                    .action("abort", 0, IdbTransaction::abort)
                    .with(handlers("abort", "complete", "error")));

    private static final String FINISHED = "The transaction has finished.";
    private static final String INACTIVE = "The transaction is not active.";

    private enum State {
        ACTIVE,
        INACTIVE,
        COMMITTING,
        /** Finished, but for its abort event. */
        ABORTING,
        FINISHED
    }

    final IdbDatabase database;
    final TransactionRun run;
    final @Nullable Upgrade upgrade;

    private final IdbFactory client;
    private final Set<String> names;
    private final String mode;
    private final String durability;
    private final Map<Store, IdbObjectStore> handles = new HashMap<>(2);
    private final ArrayDeque<PendingRequest> pending = new ArrayDeque<>(2);
    private State state;
    private @Nullable DomException error;
    private @Nullable IdbRequest lastAsked;
    private @Nullable Job completion;
    private int errorsSeen;

    IdbTransaction(IdbDatabase database, Set<String> names, String mode, String durability, Claim claim) {
        this(database, names, mode, durability, claim, null);
    }

    IdbTransaction(IdbDatabase database, Upgrade upgrade, Claim claim) {
        this(database, Set.of(), "versionchange", "default", claim, upgrade);
    }

    private IdbTransaction(
            IdbDatabase database,
            Set<String> names,
            String mode,
            String durability,
            Claim claim,
            @Nullable Upgrade upgrade) {
        super(database.scope());
        this.database = database;
        this.client = database.connection.client;
        this.names = names;
        this.mode = mode;
        this.durability = durability;
        this.upgrade = upgrade;
        this.state = upgrade == null ? State.ACTIVE : State.INACTIVE;
        this.run = new TransactionRun(this, database.connection, claim, mode.equals("readonly"));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    protected EventTarget parentFor(Event event) {
        return database;
    }

    void requireActive(Guard guard) {
        guard.require(state == State.ACTIVE, "TransactionInactiveError", isFinished() ? FINISHED : INACTIVE);
    }

    void requireUnfinished(Guard guard) {
        guard.requireState(!isFinished(), FINISHED);
    }

    void requireWritable(Guard guard, String reason) {
        guard.require(!mode.equals("readonly"), "ReadOnlyError", reason);
    }

    Upgrade requireUpgrade(Guard guard) {
        return guard.present(upgrade, "InvalidStateError", IdbDatabase.NOT_UPGRADING);
    }

    IdbObjectStore handleOf(Store store) {
        return handles.computeIfAbsent(store, unused -> new IdbObjectStore(this, store));
    }

    /** Clones a value to store. Its getters find the transaction inactive. */
    Clone cloneOf(Call call, JsValue value) {
        state = State.INACTIVE;
        Clone clone;
        try {
            clone = Clone.forStorage(call, value);
        } finally {
            state = state == State.INACTIVE ? State.ACTIVE : state;
        }
        return clone;
    }

    IdbRequest newRequest(HostObject source) {
        return new IdbRequest(client.scope, source, this);
    }

    /** <a href="https://w3c.github.io/IndexedDB/#asynchronously-execute-a-request">Executes a request</a>. */
    IdbRequest execute(Call call, IdbRequest request, String label, PendingRequest.Operation operation) {
        client.asking();
        PendingRequest asked = add(call, request, label, operation);
        database.connection.send(() -> run.answer(asked));
        return request;
    }

    /** True if nothing has been asked since that request, so that what it read ahead still stands. */
    boolean wasLast(IdbRequest request) {
        return lastAsked == request;
    }

    /** Answers a request without the backend. No other may be pending. */
    void answerAtOnce(Call call, IdbRequest request, String label, Supplier<@Nullable Object> result) {
        client.asking();
        PendingRequest asked = add(call, request, label, unused -> result);
        asked.execute(run);
        client.scope.queueTask(TaskSource.DATABASE, asked.task);
    }

    /** Script has changed a definition. The step takes its turn among the requests. */
    void changeSchema(Consumer<TransactionRun> step) {
        scope().meter().chargeWork(Cost.DATABASE_CALL);
        database.connection.send(() -> run.perform(() -> {
            run.spend(Cost.DATABASE_WRITE, 1);
            step.accept(run);
        }));
    }

    void deliver(PendingRequest answered) {
        pending.remove(answered);
        client.answered();
        Event event = answered.settle();
        errorsSeen += answered.request.error() == null ? 0 : 1;
        dispatch(answered.request, event);
    }

    /** Fires a request's event with the transaction active, and then aborts it, commits it or leaves it waiting. */
    void dispatch(IdbRequest request, Event event) {
        if (state == State.INACTIVE) {
            state = State.ACTIVE;
        }
        request.fire(event);
        if (state != State.ACTIVE) {
            return;
        }
        if (event.listenerThrew()) {
            abortWith(new DomException("AbortError", "Uncaught exception in event handler."));
        } else if (request.error() != null && !event.isCancelled()) {
            abortWith(request.error());
        } else {
            deactivate();
        }
    }

    /** With no request left to make it active again, it commits. */
    void deactivate() {
        if (state == State.ACTIVE) {
            state = State.INACTIVE;
            if (pending.isEmpty()) {
                startCommit();
            }
        }
    }

    /** The backend has rolled it back. */
    void aborted(@Nullable DomException reason) {
        if (state != State.ABORTING) {
            stop(reason);
        }
        // The requests' error events come first.
        while (!pending.isEmpty()) {
            failNext();
        }
        finish(new Event("abort", Event.Flag.BUBBLES), false);
    }

    private PendingRequest add(Call call, IdbRequest request, String label, PendingRequest.Operation operation) {
        // A getter in an argument may have ended it since the method's own check.
        requireActive(Guard.of(call));
        run.ticket.claim.noteWork();
        PendingRequest asked = new PendingRequest(this, request, label, operation);
        pending.add(asked);
        lastAsked = request;
        return asked;
    }

    /** As in Chromium, from when it starts to commit. */
    private boolean isFinished() {
        return state != State.ACTIVE && state != State.INACTIVE;
    }

    private Set<String> storeNames() {
        return upgrade == null ? names : database.stores.keySet();
    }

    private IdbObjectStore objectStore(Call call) {
        String name = call.text(0);
        Guard guard = Guard.of(call);
        requireUnfinished(guard);
        Store store = storeNames().contains(name) ? database.stores.get(name) : null;
        return handleOf(guard.present(store, "NotFoundError", IdbDatabase.NO_SUCH_STORE));
    }

    private void commit(Call call) {
        requireUnfinished(Guard.of(call));
        Guard.of(call).requireState(state == State.ACTIVE, INACTIVE);
        startCommit();
    }

    private void abort(Call call) {
        requireUnfinished(Guard.of(call));
        abortWith(null);
    }

    private void startCommit() {
        state = State.COMMITTING;
        int seen = errorsSeen;
        Job complete = Backend.task(client.scope, "complete", () -> finish(new Event("complete"), true));
        completion = complete;
        database.connection.send(() -> run.commit(seen, complete));
    }

    private void abortWith(@Nullable DomException reason) {
        stop(reason);
        for (int i = pending.size(); i > 0; i--) {
            client.scope.queueTask(TaskSource.DATABASE, Backend.task(client.scope, "error", this::failNext));
        }
        database.connection.send(() -> run.abort(reason));
    }

    private void stop(@Nullable DomException reason) {
        state = State.ABORTING;
        error = reason;
        pending.forEach(asked -> asked.task.cancel());
        if (completion != null) {
            completion.cancel();
        }
        if (upgrade != null) {
            upgrade.revert();
        }
    }

    private void failNext() {
        PendingRequest asked = pending.poll();
        if (asked != null) {
            client.answered();
            asked.request.fire(asked.request.fail(new DomException(
                    "AbortError", "The transaction was aborted, so the request cannot be fulfilled.")));
        }
    }

    private void finish(Event event, boolean committed) {
        state = State.FINISHED;
        if (upgrade == null) {
            client.answered();
            fire(event);
        } else {
            upgrade.finish(() -> fire(event), committed);
        }
    }
}
