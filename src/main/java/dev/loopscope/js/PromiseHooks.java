package dev.loopscope.js;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.js.runtime.JSAgent;
import com.oracle.truffle.js.runtime.PromiseRejectionTracker;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.AsyncContext;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.meter.Site;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Takes a realm's promise jobs and rejections away from GraalJS and hands them to its host. */
final class PromiseHooks extends JSAgent implements PromiseRejectionTracker {
    /** Only a map key; any symbol that all realms share will do. */
    static final Symbol ORIGIN = Symbol.SYMBOL_ITERATOR;

    /** Where and when a handler was given to {@code then}, or an {@code await} began. */
    record Origin(@Nullable Site site, Flow flow, long step) {}

    private final Realm realm;

    PromiseHooks(Realm realm) {
        super(false);
        this.realm = realm;
        // enqueuePromiseJob is final, so the queue itself is replaced. To the engine it is always empty.
        Internals.write(Internals.PROMISE_QUEUE, this, new Handover(realm));
    }

    /** HostMakeJobCallback asks for this, at each {@code then} and {@code await}. */
    @Override
    @TruffleBoundary
    public AsyncContext getAsyncContextMapping() {
        return AsyncContext.empty().withMapping(ORIGIN, origin(realm));
    }

    static Origin origin(Realm realm) {
        return new Origin(realm.meter().site(), realm.flow(), realm.meter().steps());
    }

    /** The loop restores a job's origin itself. */
    @Override
    public AsyncContext asyncContextSwap(AsyncContext snapshot) {
        return snapshot;
    }

    @Override
    public void wake() {}

    @Override
    public void promiseRejected(JSDynamicObject promise, Object reason) {
        realm.engine.reword(realm, reason);
        realm.host().rejected(new JsValue(promise));
    }

    @Override
    public void promiseRejectionHandled(JSDynamicObject promise) {
        realm.host().rejectionHandled(new JsValue(promise));
    }

    @Override
    public void promiseRejectedAfterResolved(JSDynamicObject promise, Object value) {}

    @Override
    public void promiseResolvedAfterResolved(JSDynamicObject promise, Object value) {}

    @SuppressWarnings("serial")
    private static final class Handover extends ArrayDeque<JSFunctionObject> {
        private final Realm realm;

        Handover(Realm realm) {
            super(0);
            this.realm = realm;
        }

        @Override
        public void push(JSFunctionObject job) {
            PromiseJob next = new PromiseJob(realm, job);
            next.realmOr(realm).host().enqueue(next);
        }
    }
}
