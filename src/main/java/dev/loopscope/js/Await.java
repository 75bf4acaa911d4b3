package dev.loopscope.js;

import com.oracle.truffle.js.runtime.builtins.JSAsyncGeneratorObject;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.PromiseCapabilityRecord;
import dev.loopscope.js.meter.Site;
import org.jspecify.annotations.Nullable;

/**
 * An async function has suspended on a promise that is still pending.
 *
 * @param ownPromise the promise that the function will settle; undefined if there is none
 */
public record Await(Realm realm, Site site, Flow flow, JsValue promise, JsValue ownPromise) {
    /** Null in code that the user does not see. {@code function} is the function's capability, or its generator. */
    static @Nullable Await of(Realm realm, JSPromiseObject promise, Object function) {
        Site site = realm.meter().site();
        return site == null ? null : new Await(realm, site, realm.flow(), new JsValue(promise), promiseOf(function));
    }

    public boolean isPending() {
        return promise.asPromise().state() == JsPromise.State.PENDING;
    }

    private static JsValue promiseOf(Object function) {
        if (function instanceof JSAsyncGeneratorObject generator
                && !generator.getAsyncGeneratorQueue().isEmpty()) {
            return promiseOf(generator.getAsyncGeneratorQueue().element().getPromiseCapability());
        }
        return function instanceof PromiseCapabilityRecord own ? new JsValue(own.getPromise()) : JsValue.UNDEFINED;
    }
}
