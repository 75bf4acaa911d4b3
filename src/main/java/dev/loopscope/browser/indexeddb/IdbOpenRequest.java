package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.locks.Claim;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.Job;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** IDBOpenDBRequest. The {@link Backend} calls its methods, and each queues the task that tells script. */
final class IdbOpenRequest extends IdbRequest {
    static final HostClass<IdbOpenRequest> CLASS = HostClass.of(
            "IDBOpenDBRequest",
            IdbOpenRequest.class,
            IdbRequest.CLASS,
            members -> members.with(handlers("blocked", "upgradeneeded")));

    /** In place of a version. */
    static final long CURRENT = 0;

    static final long DELETE = -1;

    final IdbFactory client;
    final long version;

    /** Used only if it comes to an upgrade. */
    private final Claim claim;

    private final Job answer;
    private Runnable outcome = () -> {};

    IdbOpenRequest(IdbFactory client, String name, long version) {
        super(client.scope, null, null);
        this.client = client;
        this.version = version;
        this.claim = new Claim(owner.agent(), Claim.Kind.TRANSACTION, name);
        this.answer = Backend.task(owner, version == DELETE ? "deleteDatabase" : "open", () -> {
            client.answered();
            outcome.run();
        });
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    protected @Nullable EventTarget parentFor(Event event) {
        return null;
    }

    void opened(IdbDatabase database) {
        answer(() -> fire(
                database.isClosePending()
                        ? fail(new DomException("AbortError", "The connection was closed."))
                        : succeed(database)));
    }

    void failed(DomException error) {
        answer(() -> fire(fail(error)));
    }

    void deleted(long oldVersion) {
        answer(() -> {
            succeed(JsValue.UNDEFINED);
            fire(new IdbVersionChangeEvent("success", oldVersion, null));
        });
    }

    void blocked(long oldVersion, @Nullable Long newVersion) {
        tell("blocked", () -> fire(new IdbVersionChangeEvent("blocked", oldVersion, newVersion)));
    }

    void upgrade(IdbDatabase database, long oldVersion, long newVersion) {
        Upgrade upgrade = new Upgrade(this, database, oldVersion, newVersion);
        IdbTransaction upgrading = new IdbTransaction(database, upgrade, claim);
        upgrading.run.begin(List.of());
        tell("upgradeneeded", () -> {
            upgrade.start(upgrading);
            transaction = upgrading;
            succeed(database);
            upgrading.dispatch(this, new IdbVersionChangeEvent("upgradeneeded", oldVersion, newVersion));
        });
    }

    private void answer(Runnable step) {
        outcome = step;
        client.backend.reply(owner, answer);
    }

    private void tell(String label, Runnable body) {
        client.backend.reply(owner, Backend.task(owner, label, body).at(answer.site()));
    }
}
