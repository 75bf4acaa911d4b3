package dev.loopscope.node;

import dev.loopscope.js.Flow;
import dev.loopscope.web.Approximated;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thread's async ids, and the stack of {@linkplain AsyncWork work} whose callbacks are running.
 *
 * <p>Ids are always kept, since script may ask at any time. All else costs nothing until a hook is enabled.
 *
 * <p>A run is one in which no garbage is collected, so a promise, or a resource that script does not destroy itself, never
 * reaches a {@code destroy} hook.
 */
public final class AsyncContext {
    private final NodeScope scope;
    private final List<AsyncWork> running = new ArrayList<>(2);
    private final ArrayDeque<Long> destroyed = new ArrayDeque<>(0);
    private @Nullable EnabledHooks hooks;
    private @Nullable AsyncWork topLevel;

    /** Node's own start-up takes the first id. */
    private long lastId = 1;

    AsyncContext(NodeScope scope) {
        this.scope = scope;
    }

    /** New work of that type, such as "TCPWRAP", caused by what is running. Hooks are given the resource. */
    public AsyncWork begin(String type, @Nullable Object resource) {
        return announce(type, create(executionId(), resource));
    }

    /** Work that the hooks have not been told of. */
    public AsyncWork create(long triggerId, @Nullable Object resource) {
        return new AsyncWork(this, ++lastId, triggerId, scope.realm().flow(), resource);
    }

    public AsyncWork announce(String type, AsyncWork work) {
        work.type = type;
        if (hears(EnabledHooks.Event.INIT)) {
            if (work.isIo()) {
                Approximated.note(
                        scope,
                        "An async hook hears of fewer resources around I/O than in Node, whose own code makes more ticks, promises and requests.",
                        "Follow the context with the hook, but do not count its calls.");
            }
            hooks().tell(EnabledHooks.Event.INIT, false, work.id(), type, work.triggerId(), work.resource());
        }
        return work;
    }

    /** Runs a CommonJS main script, which has the first id and which no hook hears of. */
    public void runAsMain(Runnable script) {
        running.add(new AsyncWork(this, 1, 0, Flow.EMPTY, null));
        script.run();
        running.clear();
    }

    public long executionId() {
        return running.isEmpty() ? 0 : current().id();
    }

    /** Outside all work it is one of id 0. */
    public AsyncWork current() {
        return running.isEmpty() ? topLevel() : running.get(running.size() - 1);
    }

    public void enter(AsyncWork work) {
        push(work);
        tell(EnabledHooks.Event.BEFORE, work.id());
    }

    /** Does nothing if a handled throw has left the work already. */
    public void leave(AsyncWork work) {
        if (current() == work) {
            tell(EnabledHooks.Event.AFTER, work.id());
            pop(work);
        }
    }

    public EnabledHooks hooks() {
        if (hooks == null) {
            hooks = new EnabledHooks(scope);
        }
        return hooks;
    }

    public boolean isHooked() {
        return hooks != null && hooks.isAnyEnabled();
    }

    public boolean hears(EnabledHooks.Event event) {
        return hooks != null && hooks.hears(event);
    }

    void push(AsyncWork work) {
        running.add(work);
    }

    void pop(AsyncWork work) {
        if (current() == work) {
            running.remove(running.size() - 1);
        }
    }

    /** Leaves all the work that an uncaught error was thrown through. */
    void unwind() {
        while (!running.isEmpty()) {
            leave(current());
        }
    }

    void destroyed(long id) {
        if (hears(EnabledHooks.Event.DESTROY)) {
            if (destroyed.isEmpty()) {
                scope.agent().beforeImmediates(scope.task("destroy hooks", this::tellOfDestroyed));
            }
            destroyed.add(id);
        }
    }

    boolean owesDestroyHooks() {
        return !destroyed.isEmpty();
    }

    void tellOfDestroyed() {
        for (; !destroyed.isEmpty(); destroyed.remove()) {
            tell(EnabledHooks.Event.DESTROY, destroyed.element());
        }
    }

    private void tell(EnabledHooks.Event event, long id) {
        if (hears(event)) {
            hooks().tell(event, false, id);
        }
    }

    private AsyncWork topLevel() {
        if (topLevel == null) {
            topLevel = new AsyncWork(this, 0, 0, Flow.EMPTY, null);
        }
        return topLevel;
    }
}
