package dev.loopscope.node;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.loop.JobKind;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The hooks of {@code async_hooks.createHook} that are enabled. A change made inside a hook waits until it returns. */
public final class EnabledHooks {
    public enum Event {
        INIT("init"),
        BEFORE("before"),
        AFTER("after"),
        DESTROY("destroy"),
        PROMISE_RESOLVE("promiseResolve");

        public final String option;

        Event(String option) {
            this.option = option;
        }
    }

    public record Hook(JsValue self, Map<Event, JsValue> callbacks, boolean tracksPromises) {}

    private final NodeScope scope;
    private List<Hook> wanted = List.of();
    private List<Hook> active = List.of();
    private boolean wantsPromises;
    private int depth;

    EnabledHooks(NodeScope scope) {
        this.scope = scope;
    }

    public void enable(Hook hook) {
        if (!wanted.contains(hook)) {
            change(Stream.concat(wanted.stream(), Stream.of(hook)).toList());
            if (hook.tracksPromises) {
                wantsPromises = true;
                scope.realm().watchPromises(new PromiseWork(scope.asyncContext()));
            }
        }
    }

    public void disable(Hook hook) {
        if (wanted.contains(hook)) {
            change(wanted.stream().filter(other -> !other.equals(hook)).toList());
            if (wanted.isEmpty() && !hook.callbacks.isEmpty()) {
                wantsPromises = false;
                // The promise job that is running must still be left.
                scope.queueMicrotask(JobKind.PASS_THROUGH, this::stopWatchingIfIdle);
            }
        }
    }

    boolean isAnyEnabled() {
        return !active.isEmpty();
    }

    boolean hears(Event event) {
        return active.stream().anyMatch(hook -> hook.callbacks.containsKey(event));
    }

    void tell(Event event, boolean ofPromise, Object... arguments) {
        // Each id is new, so a cycle of jobs that a hook hears is no proof that nothing changes.
        scope.meter().note(Effect.CHANGES);
        depth++;
        for (Hook hook : active) {
            JsValue callback = hook.callbacks.get(event);
            if (callback != null && (hook.tracksPromises || !ofPromise)) {
                Thrown thrown = Thrown.by(() -> callback.call(hook.self, arguments));
                if (thrown != null) {
                    active = wanted = List.of();
                    throw scope.lifecycle().crash(thrown);
                }
            }
        }
        depth--;
        change(wanted);
    }

    private void change(List<Hook> hooks) {
        wanted = hooks;
        active = depth == 0 ? hooks : active;
    }

    private void stopWatchingIfIdle() {
        if (!wantsPromises) {
            scope.realm().watchPromises(null);
        }
    }
}
