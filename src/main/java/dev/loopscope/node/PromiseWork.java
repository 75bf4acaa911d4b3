package dev.loopscope.node;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.PromiseWatcher;
import org.jspecify.annotations.Nullable;

/** Makes each promise {@linkplain AsyncWork async work}, while a hook is enabled. */
final class PromiseWork implements PromiseWatcher {
    private static final OrdinaryObjects.Slot<AsyncWork> WORK = new OrdinaryObjects.Slot<>(AsyncWork.class);

    private final AsyncContext context;

    PromiseWork(AsyncContext context) {
        this.context = context;
    }

    /** Null for a promise that no hook has seen. */
    static @Nullable AsyncWork of(JsValue promise) {
        return WORK.find(promise);
    }

    @Override
    public void created(JsValue promise, JsValue parent) {
        if (context.hears(EnabledHooks.Event.INIT) || context.hears(EnabledHooks.Event.DESTROY)) {
            long triggerId = parent.isObject() ? track(parent).id() : context.executionId();
            AsyncWork work = WORK.put(promise, context.create(triggerId, promise));
            context.hooks().tell(EnabledHooks.Event.INIT, true, work.id(), "PROMISE", triggerId, promise);
        }
    }

    @Override
    public boolean hearsSettling() {
        return context.hears(EnabledHooks.Event.PROMISE_RESOLVE);
    }

    @Override
    public void settles(JsValue promise) {
        tell(EnabledHooks.Event.PROMISE_RESOLVE, promise);
    }

    @Override
    public void before(JsValue promise) {
        context.push(track(promise));
        tell(EnabledHooks.Event.BEFORE, promise);
    }

    @Override
    public void after(JsValue promise) {
        tell(EnabledHooks.Event.AFTER, promise);
        context.pop(track(promise));
    }

    private void tell(EnabledHooks.Event event, JsValue promise) {
        context.hooks().tell(event, true, track(promise).id());
    }

    private AsyncWork track(JsValue promise) {
        AsyncWork work = of(promise);
        return work != null ? work : WORK.put(promise, context.create(context.executionId(), promise));
    }
}
