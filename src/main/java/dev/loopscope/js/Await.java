package dev.loopscope.js;

import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.PromiseCapabilityRecord;
import dev.loopscope.js.meter.Site;
import org.jspecify.annotations.Nullable;

/** An async function has suspended on a promise that is still pending. */
public record Await(Realm realm, Site site, Flow flow, JsValue promise, JsValue ownPromise) {
    /** Null in code that the user does not see. {@code own} is the function's capability, or else its generator. */
    static @Nullable Await of(Realm realm, JSPromiseObject promise, Object own) {
        Site site = realm.meter().site();
        JsValue result =
                own instanceof PromiseCapabilityRecord record ? new JsValue(record.getPromise()) : JsValue.UNDEFINED;
        return site == null ? null : new Await(realm, site, realm.flow(), new JsValue(promise), result);
    }

    public boolean isPending() {
        return promise.asPromise().state() == JsPromise.State.PENDING;
    }
}
