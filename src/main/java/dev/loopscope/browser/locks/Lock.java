package dev.loopscope.browser.locks;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.Flow;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EntryPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A request for a <a href="https://w3c.github.io/web-locks/#api-lock">Lock</a>, and then the lock: its own agent's side. */
@Touches(Touch.NOTHING)
public final class Lock extends HostObject implements Line.Member {
    /** Script has asked for a lock, perhaps from inside the callback of another. */
    public record Asked(JsValue result, boolean whileHolding) {}

    private static final Flow.Key<Lock> HELD = new Flow.Key<>(Lock.class);

    public static final HostClass<Lock> CLASS =
            HostClass.of("Lock", Lock.class, null, members -> members.getter("name", lock -> lock.name)
                    .getter("mode", Lock::mode));

    final BrowserScope scope;
    final String name;
    final boolean shared;
    final Claim claim;
    private final LockTable table;
    private final JsValue callback;

    private final Runnable ignoreSignal;
    private final Deferred result;
    private final @Nullable Site site;
    private boolean aborted;

    Lock(
            BrowserScope scope,
            LockTable table,
            String name,
            boolean shared,
            JsValue callback,
            @Nullable AbortSignal signal,
            @Nullable Job firstTask) {
        this.scope = scope;
        this.table = table;
        this.name = name;
        this.shared = shared;
        this.callback = callback;

        this.result = scope.realm().newDeferred();
        this.site = scope.meter().site();
        this.claim = new Claim(scope.agent(), Claim.Kind.LOCK, name);
        this.ignoreSignal = signal == null
                ? () -> {}
                : signal.whenAborted(() -> {
                    // DEPARTURE: Chromium starts to watch a signal only once it has been given access.
                    if (scope.runningTask() != firstTask) {
                        aborted = true;
                        result.reject(signal.reason());
                        scope.tellBrowser(() -> table.drop(this));
                    }
                });
        scope.recorder().emit(new Asked(result.promise(), isHeldIn(scope.realm().flow())));
    }

    /** True in the callback of a lock that has not been released, and after its awaits. */
    public static boolean isHeldIn(Flow flow) {
        Lock lock = flow.get(HELD);
        return lock != null && lock.result().asPromise().state() == JsPromise.State.PENDING;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Claim claim() {
        return claim;
    }

    @Override
    public boolean shares() {
        return shared;
    }

    JsValue result() {
        return result.promise();
    }

    JsValue describe() {
        return Realm.current()
                .newObject()
                .define("clientId", scope.clientId())
                .define("mode", mode())
                .define("name", name);
    }

    void granted() {
        queue(() -> {
            if (!aborted) {
                ignoreSignal.run();
                scope.realm().setFlow(scope.realm().flow().with(HELD, this));
                EntryPoint.call(scope, "LockGrantedCallback", callback, () -> JsPromise.resolve(invoke(this))
                        .whenSettled(
                                value -> release(result::resolve, value), reason -> release(result::reject, reason)));
            }
        });
    }

    /** It asked only if available, and it was not. */
    void refused() {
        queue(() -> scope.runCallback(() -> result.resolve(invoke(null))));
    }

    void stolen() {
        queue(() -> result.reject(
                new DomException("AbortError", "Lock broken by another request with the 'steal' option.")));
    }

    /** What the callback returns, or a promise that is rejected with what it throws. */
    private JsValue invoke(@Nullable Lock argument) {
        List<JsValue> returned = new ArrayList<>(1);
        Thrown thrown = Thrown.by(() -> returned.add(callback.call(JsValue.UNDEFINED, argument)));
        return thrown == null ? returned.get(0) : scope.realm().newDeferred().reject(thrown.value());
    }

    private void release(Consumer<JsValue> settle, JsValue outcome) {
        claim.noteWork();
        scope.tellBrowser(() -> table.drop(this));
        settle.accept(outcome);
    }

    private void queue(Runnable body) {
        scope.queueFromBrowser(TaskSource.LOCKS, "lock", body).labelled(name).at(site);
    }

    private String mode() {
        return shared ? "shared" : "exclusive";
    }
}
