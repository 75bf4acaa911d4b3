package dev.loopscope.browser.locks;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.Guard;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/web-locks/#api-lock-manager">LockManager</a>: {@code navigator.locks}. */
@Touches(Touch.SHARED)
public final class LockManager extends HostObject {
    public static final HostClass<LockManager> CLASS = HostClass.of(
            "LockManager", LockManager.class, null, members -> members.promising("request", 2, LockManager::request)
                    .promising("query", 0, LockManager::query));

    public static final RealmLocal<LockManager> OF_REALM =
            new RealmLocal<>(realm -> new LockManager(BrowserScope.of(realm)));

    private final BrowserScope scope;
    private final LockTable table;

    /** The task that first used it, and so had to ask the browser for access. */
    private @Nullable Job firstTask;

    private LockManager(BrowserScope scope) {
        this.scope = scope;
        this.table = LockTable.of(scope);
        scope.whenClosed(() -> scope.tellBrowser(() -> table.dropAllOf(scope)));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue request(Call call) {
        String name = call.text(0);
        Dictionary options = new Dictionary(call, call.count() > 2 ? call.arg(1) : JsValue.UNDEFINED, "LockOptions");
        boolean ifAvailable = options.flag("ifAvailable");
        boolean shared =
                options.choice("mode", "LockMode", "exclusive", "shared").equals("shared");
        AbortSignal signal = options.peer("signal", AbortSignal.class, "AbortSignal", false);
        boolean steal = options.flag("steal");
        JsValue callback = call.callback(call.count() > 2 ? 2 : 1);
        checkAccess(call);
        refuseIf(call, name.startsWith("-"), "Names cannot start with '-'.");
        refuseIf(call, steal && ifAvailable, "The 'steal' and 'ifAvailable' options cannot be used together.");
        refuseIf(call, steal && shared, "The 'steal' option may only be used with 'exclusive' locks.");
        refuseIf(call, signal != null && steal, "The 'signal' and 'steal' options cannot be used together.");
        refuseIf(
                call, signal != null && ifAvailable, "The 'signal' and 'ifAvailable' options cannot be used together.");
        if (signal != null) {
            signal.throwIfAborted();
        }
        scope.meter().chargeStep(Cost.MESSAGE_POST);
        Lock lock = new Lock(scope, table, name, shared, callback, signal, firstTask);
        scope.tellBrowser(() -> table.request(lock, ifAvailable, steal));
        return lock.result();
    }

    private JsValue query(Call call) {
        checkAccess(call);
        Deferred result = call.realm().newDeferred();
        scope.tellBrowser(() -> {
            List<Lock> held = table.held();
            List<Lock> pending = table.pending();
            scope.queueFromBrowser(TaskSource.LOCKS, "lock", () -> {
                        scope.meter().charge(Cost.ALLOCATION, 8L * (held.size() + pending.size()));
                        result.resolve(scope.realm()
                                .newObject()
                                .define(
                                        "held",
                                        held.stream().map(Lock::describe).toList())
                                .define(
                                        "pending",
                                        pending.stream().map(Lock::describe).toList()));
                    })
                    .labelled("query");
        });
        return result.promise();
    }

    private void checkAccess(Call call) {
        Guard.of(call)
                .require(
                        !scope.origin().equals("null"),
                        "SecurityError",
                        "Access to the Locks API is denied in this context.");
        firstTask = firstTask == null ? scope.runningTask() : firstTask;
    }

    private static void refuseIf(Call call, boolean condition, String reason) {
        Guard.of(call).require(!condition, "NotSupportedError", reason);
    }
}
