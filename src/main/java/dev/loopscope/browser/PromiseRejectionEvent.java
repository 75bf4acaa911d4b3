package dev.loopscope.browser;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Event;

/** <a href="https://html.spec.whatwg.org/#promiserejectionevent">PromiseRejectionEvent</a>. */
@Touches(Touch.NOTHING)
public final class PromiseRejectionEvent extends Event {
    public static final HostClass<PromiseRejectionEvent> CLASS = HostClass.of(
            "PromiseRejectionEvent", PromiseRejectionEvent.class, Event.CLASS, members -> members.constructor(
                            2, PromiseRejectionEvent::new)
                    .getter("promise", event -> event.promise)
                    .getter("reason", event -> event.reason));

    private final JsValue promise;
    private final JsValue reason;

    PromiseRejectionEvent(String type, JsValue promise, Flag... flags) {
        super(type, flags);
        this.promise = promise;
        this.reason = promise.asPromise().result();
    }

    private PromiseRejectionEvent(Call call) {
        super(call);
        JsValue given = call.arg(1).get("promise");
        if (given.isUndefined()) {
            throw call.typeError(
                    "Failed to read the 'promise' property from 'PromiseRejectionEventInit': Required member is undefined.");
        }
        promise = given.isPromise() ? given : call.realm().newDeferred().resolve(given);
        reason = call.arg(1).get("reason");
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
